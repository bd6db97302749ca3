"""The work that compare.py has each version do. It uses only what the release made public, and its files."""

import base64
import doctest
import json
import random
import re
import shutil
import subprocess
import sys
from contextlib import chdir
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from results import in_pdf, of_command, without_wording

import chefdeck

SOURCE, BY_RELEASE = map(Path, sys.argv[1:])
BUNDLED = ["quiz-chef", "quiz-chef-it", "crazy-chef"]
SAMPLES = ["quiz-chef.yaml", "crazy-chef.yaml", "questions.csv"]
DECKS = [*BUNDLED, *(f"decks/{name}.yaml" for name in BUNDLED), *SAMPLES]
RULES = ["", "--house-rule wild --house-rule vegan", "--house-rule drink-water --house-rule grocery-store"]
LEVELS = ["", "--level red", "--level purple --chaos"]


def commands(*lines):
    return ((line, of_command(line)) for line in lines)


def follow(line):
    """Runs a line of the manual, first making the files that it takes for granted."""
    line = line.partition(" #")[0].partition(" > ")[0].strip()
    words = line.split()
    for name in {"my-deck.yaml", "questions.xlsx", "more.csv"} & set(words[1:2] + words[3:4]):
        if not Path(name).exists() and words[0] != "new":
            of_command(f"new {name}")
    if words[0] == "replay" and not Path(words[1]).exists():
        shutil.copy("crazy-log.yaml", words[1])
    more = {"edit": " --help", "new": " --force", "play": " --force", "export": " --force"}.get(words[0], "")
    more += " --force" if words[0] == "import" and "--append" not in words else ""
    more += " --seed 1" if words[0] == "play" and "--seed" not in words else ""
    more += " --games 50" if words[0] == "simulate" and "--games" not in words else ""
    return of_command(line + more)


def manual():
    for page in [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]:
        blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
        for number, (kind, text) in enumerate(blocks):
            lines = re.findall(r"^(?:\$ )?chefdeck (.*)", text, re.MULTILINE)
            if kind == "yaml" and text.startswith("format:"):
                name = {"templates": "look.yaml", "uno": "my-labels.yaml"}.get(page.stem, f"{page.stem}-{number}.yaml")
                Path(name).write_text(text, "utf-8")
                lines += [f"print {name}"] if "\ntitle:" in text else []
                lines += [f"replay {name} --json"] if "\nmoves:" in text else []
            yield from ((f"{page.name} {number} {line}", follow(line)) for line in lines)


def help_examples():
    for module in sorted(SOURCE.glob("chefdeck/cli/commands/*.py")):
        for line in re.findall(r"^ +chefdeck (.*?)(?:   .*)?$", module.read_text("utf-8"), re.MULTILINE):
            yield line, follow(line)


def programs():
    page = SOURCE / "docs" / "python.md"
    yield page.name, doctest.testfile(str(page), module_relative=False, encoding="utf-8")._asdict()


def checks():
    for deck in DECKS:
        for size in "standard", "poker", "bridge", "uno", "tarot", "50x70":
            yield from commands(f"validate {deck} --json --card-size {size}")


def prints():
    """Each version also reprints from the release's PDF."""
    for number, deck in enumerate(DECKS):
        yield from commands(f"print {deck} -o {number}.pdf")
        shutil.copy(BY_RELEASE / "prints" / f"{number}.pdf", "release.pdf")
        yield from commands(f"print {deck} --since release.pdf -o since-{number}.pdf")
    for deck in SAMPLES:
        for flags in "--layout fold --low-ink", "--layout single --mark v2", "--side backs --reverse --offset 1,-2":
            yield from commands(f"print {deck} {flags}")
        yield from commands(f"leaflet {deck}", f"box {deck}", f"box {deck} --sleeves --paper a3")


def exports():
    for deck in DECKS:
        yield from commands(*(f"export {deck} --to {kind} --force" for kind in ("json", "csv", "xlsx")))
    for deck in SAMPLES:
        yield from commands(*(f"export {deck} --to {kind}" for kind in ("png --dpi 72", "png --preset mpc", "tts")))
    for kind in "csv", "xlsx":
        shutil.copy(BY_RELEASE / "exports" / "output" / f"quiz-chef-it.{kind}", ".")
        yield from commands(f"import quiz-chef-it.{kind} -o from-{kind}.yaml")


def conversions():
    for flags in "", "--sacrifice 7 --boxes 108,112", "--labels labels.yaml --start 3", "--labels 5167 --marks":
        yield from commands(f"uno --json --force {flags}")


def scenarios():
    files = [*Path().glob("scenarios/*/*.yaml"), *Path().glob("*-log.yaml"), *Path().glob("*-scenario.yaml")]
    yield from commands(*(f"replay {path.as_posix()} --json" for path in sorted(files)))


def games():
    """Each version also replays the release's log."""
    setups = [f"{deck} {rules}" for deck in ("crazy-chef", "crazy-chef.yaml") for rules in RULES]
    setups += [f"{deck} {level}" for deck in ("quiz-chef", "quiz-chef-it") for level in LEVELS]
    for number, setup in enumerate(setups):
        yield from commands(f"simulate {setup} --games 40 --seed {number} --json")
        luck = random.Random(number)
        keys = "".join(luck.choice(["", "1", "1", "2", "3", "y", "n", "d", "honey"]) + "\n" for _ in range(400))
        line = f"play {setup} --seed {number} --log {number}.yaml"
        yield line, of_command(line, keys)
        shutil.copy(BY_RELEASE / "games" / f"{number}.yaml", "release.yaml")
        yield f"replay of {line}", of_command("replay release.yaml --json")


def engines():
    crazy, quiz = chefdeck.load_deck("crazy-chef"), chefdeck.load_deck("quiz-chef")
    for seed in range(20):
        luck = random.Random(seed)
        rules = luck.sample(["wild", "vegan", "drink-water", "grocery-store"], seed % 5)
        for game in (
            chefdeck.CrazyChef(crazy, house_rules=rules, seed=seed),
            chefdeck.QuizChef(quiz, chaos=seed % 2 == 1, seed=seed),
        ):
            while not game.over and len(game.moves) < 500:
                move = luck.choice(game.legal_moves())
                game.push(
                    str(move).replace("...", luck.choice([game.question.answer, "gravel"]))
                    if move.verb == "guess"
                    else move
                )
            yield f"{type(game).__name__} {seed}", [game.setup(), game.state(), " / ".join(map(str, game.moves))]


def verdicts():
    """Each answer, synonym and near miss that the release's decks list."""
    for name in BUNDLED[:2]:
        deck = chefdeck.load_deck(f"decks/{name}.yaml")
        for each in (question for card in deck.cards for question in card.questions):
            known = {"answer": each.answer, "synonyms": each.synonyms, "reject": each.reject, "language": deck.language}
            guesses = [each.answer.upper(), *each.synonyms, *each.reject]
            yield f"{name} {each.answer}", {guess: chefdeck.judge(guess=guess, **known).verdict for guess in guesses}


def requests():
    for deck in "quiz-chef.yaml", "crazy-chef.yaml", "questions.csv":
        command = [sys.executable, "-m", "chefdeck", "edit", deck, "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as editor:
            try:
                address = urlsplit(editor.stdout.readline().strip())
                yield from ((f"{deck} {name}", reply) for name, reply in _replies(address))
            finally:
                editor.terminate()


def _replies(address):
    def ask(path, body=None):
        connection = HTTPConnection(address.netloc, timeout=60)
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, address.path + path, sent)
        response = connection.getresponse()
        data, kind = response.read(), response.getheader("content-type")
        connection.close()
        reply = {"status": response.status, "type": kind}
        if kind == "application/json":
            reply["body"] = json.loads(data.decode().replace(Path.cwd().as_posix(), "."))
        return reply | ({"body": in_pdf(data, words=True)} if kind == "application/pdf" else {})

    yield "page", ask("")
    yield "first state", ask("api/state", {})["body"] | {"version": ""}
    yield "copy", ask("api/copy", {"name": "mine"})
    state = ask("api/state", {})["body"]
    deck, sheet = state["deck"], base64.b64encode(b"Question,Answer\nCows give BEEP!,milk\n").decode()
    for name, body in [
        ("choices", {}),
        ("state", {"seen": state["version"]}),
        ("check", {"deck": deck | {"title": ""}}),
        ("judge", {"answer": "salt", "guess": "Salt", "synonyms": [], "reject": [], "language": "en"}),
        ("spreadsheet", {"deck": deck, "name": "more.csv", "data": sheet}),
        ("plan", {"deck": deck, "choices": {"paper": "letter", "layout": "fold", "low_ink": True}}),
        ("pdf", {"deck": deck, "choices": {"side": "backs", "reverse": True}}),
        ("save", {"deck": deck, "seen": "an older version"}),
    ]:
        yield name, without_wording(ask(f"api/{name}", body))
    preview = ask("api/preview", {"deck": deck})["body"]
    yield "preview", {key: type(value).__name__ for key, value in preview.items()}
    if "front" in preview:
        yield "picture", ask(f"pictures/{preview['front']}.jpg")
    yield "saving", ask("api/save", {"deck": deck | {"title": "New"}, "seen": state["version"]})["status"]
    yield "saved", Path(state["name"]).read_text("utf-8")


PARTS = (
    manual,
    help_examples,
    programs,
    checks,
    prints,
    exports,
    conversions,
    scenarios,
    games,
    engines,
    verdicts,
    requests,
)

if __name__ == "__main__":
    outcomes = {}
    for part in PARTS:
        folder = shutil.copytree(SOURCE / "tests" / "format-1", Path(part.__name__))
        shutil.copytree(SOURCE / "tests" / "scenarios", folder / "scenarios")
        shutil.copytree(SOURCE / "decks", folder / "decks")
        with chdir(folder):
            outcomes |= {f"{part.__name__}: {case}": outcome for case, outcome in part()}
    Path("outcomes.json").write_text(json.dumps(outcomes), "ascii")

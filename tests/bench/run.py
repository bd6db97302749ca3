"""The benchmark: `make bench`, or `make bench FLAGS="small large"` for some of its parts."""

import compileall
import csv
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from chefdeck.source import bundled
from tests.bench.processes import measure, peer
from tests.decks import LEVELS, japanese_deck, quiz_deck, save, word

SCRIPTS = Path(__file__).with_name("peers")
CHEFDECK = Path(sys.executable).with_name("chefdeck")
PRINT = [CHEFDECK, "print", "deck.yaml", "-o", "cards.pdf"]


def typst(script, folder, *fonts):
    return [peer("typst"), SCRIPTS / "run_typst.py", shutil.copy(SCRIPTS / script, folder), *fonts]


def _save_twice(data, folder):
    save(data, folder / "deck.yaml")
    columns = [(level, key) for level in LEVELS for key in ("question", "answer")]
    with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [[card["id"], *(card[level][key] for level, key in columns)] for card in data["cards"]]
        csv.writer(file).writerows([["number", *("_".join(column) for column in columns)], *rows])


def _beside_typst(count, folder):
    _save_twice(quiz_deck(count), folder)
    fonts = bundled.fonts()["FiraSans-Regular"].parent
    ours, same, plain = measure([PRINT, typst("cards.typ", folder, fonts), typst("plain.typ", folder)], folder, runs=9)
    print(f"Validate and print {count:,} cards: {ours}, a PDF of {(folder / 'cards.pdf').stat().st_size // 1000} kB")
    for name, theirs in (("the same cards", same), ("plain cards", plain)):
        print(f"  Typst, {name}: {theirs}; we take {ours.seconds / theirs.seconds:.2f} times as long")
    return ours


def small(folder):
    ours = _beside_typst(120, folder)
    (slow,) = measure([[peer("protograf"), SCRIPTS / "run_protograf.py"]], folder, runs=1)
    print(f"  protograf: {slow}; we are {slow.seconds / ours.seconds:.0f} times faster")


def large(folder):
    _beside_typst(1200, folder)
    yamllint = [peer("yamllint"), "-m", "yamllint", "-d", "relaxed", "deck.yaml"]
    checking, linting = measure([[CHEFDECK, "validate", "deck.yaml"], yamllint], folder, runs=9)
    print(f"Validate 1,200 cards: {checking}")
    print(f"  yamllint: {linting}; we are {linting.seconds / checking.seconds:.1f} times faster")


def japanese(folder):
    decks = {"english.yaml": quiz_deck(1200), "japanese.yaml": japanese_deck(1200)}
    commands = [[CHEFDECK, "print", save(data, folder / name), "-o", "cards.pdf"] for name, data in decks.items()]
    english, ours = measure(commands, folder, runs=3)
    size = (folder / "cards.pdf").stat().st_size / 1e6
    print(f"1,200 Japanese cards: {ours}, a PDF of {size:.1f} MB; {ours.seconds / english.seconds:.1f} times as long")


def _one_answer(question, rng):
    question["answer"] = "salt"


def _same_words(question, rng):
    question["question"] = f"Which of these goes best with {word(rng)} {word(rng)} in a hot pan? It is BEEP!"


def _both(question, rng):
    _one_answer(question, rng)
    _same_words(question, rng)


def huge(folder):
    kinds = {"distinct": None, "one answer": _one_answer, "most words shared": _same_words, "both": _both}
    for name, change in kinds.items():
        rng, commands = random.Random(1), []
        for count in (1200, 12_000):
            data = quiz_deck(count)
            for card in data["cards"] if change else ():
                for level in LEVELS:
                    change(card[level], rng)
            commands.append([CHEFDECK, "print", save(data, folder / f"{count}.yaml")])
        base, tenfold = measure(commands, folder, runs=3)
        print(f"12,000 cards, {name}: {tenfold}; {tenfold.seconds / base.seconds:.1f} times as long as 1,200")


def key(folder):
    commands = [[CHEFDECK, "answers", save(quiz_deck(count), folder / f"{count}.yaml")] for count in (1200, 12_000)]
    base, tenfold = measure(commands, folder, runs=3)
    print(f"The answer key of 12,000 cards: {tenfold}; {tenfold.seconds / base.seconds:.1f} times as long as 1,200")


def merge(folder):
    def merged_twice(count):
        """Into a deck of a tenth as many, which has the same ids. The second time, all of them are there."""
        save(quiz_deck(count // 10, seed=7), folder / "ours.yaml")
        command = [CHEFDECK, "import", f"{count}.yaml", "-o", "ours.yaml", "--append", "--skip-duplicates"]
        return measure([command, command], folder, runs=1)

    for count in (1200, 12_000):
        save(quiz_deck(count), folder / f"{count}.yaml")
    small, large = zip(*((merged_twice(1200), merged_twice(12_000)) for _ in range(3)), strict=True)
    for turn, name in enumerate(("Merge 12,000 cards", "The same again")):
        base, tenfold = (min(run[turn] for run in runs) for runs in (small, large))
        print(f"{name}: {tenfold}; {tenfold.seconds / base.seconds:.1f} times as long as 1,200")


_DECODE = "import glob; from PIL import Image; any(not Image.open(each).load() for each in glob.glob('*.jpg'))"


def photos(folder):
    from PIL import Image, ImageChops

    grain = Image.effect_noise((4000, 3000), 6).convert("RGB")
    for number in range(40):
        scene = Image.frombytes("RGB", (200, 150), random.Random(number).randbytes(90_000))
        photo = ImageChops.add(scene.resize(grain.size, Image.Resampling.BICUBIC), grain, offset=-128)
        photo.save(folder / f"{number}.jpg", quality=90)
    quiz = quiz_deck(10)
    for number, question in enumerate(card[level] for card in quiz["cards"] for level in LEVELS):
        question |= {"question": f"Picture {number} shows a BEEP!", "picture": f"{number}.jpg"}
    crazy = {"format": 1, "game": "crazy-chef", "title": "Photos"}
    crazy["colours"] = [{"id": "red", "ink": "#d1232a", "symbol": "circle"}]
    crazy["foods"] = [{"id": f"f{number}", "icon": f"{number}.jpg", "copies": 1} for number in range(40)]
    decks = [save(quiz, folder / "questions.yaml"), save(crazy, folder / "foods.yaml")]
    commands = [[CHEFDECK, "print", deck, "-o", deck.with_suffix(".pdf")] for deck in decks]
    pillow, *ours = measure([[sys.executable, "-c", _DECODE], *commands], folder, runs=3)
    print(f"Pillow decodes forty 12-megapixel photos: {pillow}")
    for deck, cost in zip(decks, ours, strict=True):
        size, ratio = deck.with_suffix(".pdf").stat().st_size / 1e6, cost.processor / pillow.processor
        print(f"  Print them on {deck.stem}: {cost}; {ratio:.2f} times the processor, a PDF of {size:.1f} MB")


def moves(folder):
    from tests.bench.moves import moves_per_second

    rlcard = [peer("rlcard"), SCRIPTS / "run_rlcard.py"]
    turns = [(moves_per_second(), float(subprocess.check_output(rlcard))) for _ in range(3)]
    ours, theirs = map(max, zip(*turns, strict=True))
    print(f"Crazy Chef simulation: {ours:,.0f} moves a second\n  RLCard's UNO: {theirs:,.0f}")


def release(folder):
    from tests.release.compare import installed_release

    earlier = installed_release().with_name("chefdeck")
    save(quiz_deck(120), folder / "120.yaml")
    save(quiz_deck(1200), folder / "1200.yaml")
    for work in ("--help", "print 120.yaml", "print 1200.yaml", "validate 1200.yaml"):
        ours, theirs = measure([[program, *work.split()] for program in (CHEFDECK, earlier)], folder, runs=9)
        print(f"{work}: {ours}\n  Release 1.0: {theirs}; we take {ours.seconds / theirs.seconds:.2f} times as long")


def imports(folder):
    from tests.bench.imports import main

    main()


def jobs(folder):
    from tests.bench.jobs import main

    main(folder)


def editor(folder):
    from tests.bench.editor import main

    main()


def web(folder):
    from tests.bench.one_file import main

    main()


PARTS = {
    part.__name__: part
    for part in (release, small, large, japanese, huge, key, merge, jobs, photos, moves, imports, editor, web)
}

if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    compileall.compile_dir(Path(bundled.__file__).parents[1], quiet=1)  # as pip does when it installs
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))

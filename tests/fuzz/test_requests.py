"""Sittings at the page: every request, in any order, with arguments that are right, nearly right or wrong."""

import base64
import inspect
import shutil
from pathlib import Path

from chefdeck.editor.calls import HANDLERS
from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.source import bundled
from tests.fuzz import samples
from tests.fuzz.mutations import PATHS, WORDS, spoilt_data, zip_of
from tests.fuzz.outcomes import asking

SHEET = b"Question,Answer,Topic\nCows give BEEP!,milk,Farm\n"
FACE = {"card_size": "poker", "low_ink": True, "mark": "v2"}
PAPER = {"paper": "a4", "margin": 5}
SIDES = {"layout": "duplex-short", "side": "backs", "reverse": True}
CARDS = {
    **FACE,
    **PAPER,
    **SIDES,
    "bleed": 1,
    "offset": [1, 1],
    "only": "1",
    "sets": 2,
    "blank": 1,
    "blank_alone": True,
}
THINGS = {
    "cards": CARDS,
    "answers": {**FACE, "paper": "letter", "only": ["1"]},
    "leaflet": {**FACE, **PAPER, **SIDES, "level": "red", "chaos": True, "house_rules": ["stacking"]},
    "box": {**FACE, **PAPER, "thickness": 0.3, "sleeves": True, "boxes": 2, "sets": 2, "only": "1"},
    "export": {**FACE, "delimiter": ";", "only": "1", "bleed": 1},
    "printer-test": {"paper": "a4", "side": "fronts", "offset": "1,1", "language": "it"},
    "order-trial": {"paper": "a4", "layout": "duplex-short"},
}
USUAL = {"paper": "a4", "region_paper": "letter", "offset": [0.5, 0], "reverse": True, "by_hand": True, "fold": True}
UNO = {
    "sacrifice": "2",
    "boxes": "108,112",
    "marks": True,
    "labels": "L7651",
    "start": 3,
    "offset": "1,1",
    "paper": "a4",
}
IMPORT = {"columns": "question=A", "language": "it", "title": "Farm", "without": [3], "topics": ["Farm"], "sheet": ""}
SIZES = ["20x20", "40x40", "45x200", "200x45", "100x150", "297x210", "300x300", "2000x2000", "2000x60", "a3", "large"]
EXTREMES = {
    "paper": SIZES,
    "card_size": SIZES,
    "margin": [0, 0.01, 20, 30, 50],
    "bleed": [0, 0.01, 5, 10, 20],
    "offset": ["-20,20", "0,0", "10,-10"],
    "thickness": [0.05, 3],
    "boxes": [1, 20],
    "sets": [1, 26],
    "blank": [0, 9],
    "layout": ["fold", "single", "duplex-long"],
    "only": ["", ",", "1-1", "9-1", "1-" + "9" * 5000, [], "wild", "pink-egg", "1,1"],
    "mark": WORDS,
}
SLOW = {"uno-steps", "uno-kit", "uno-deck", "looks"}


def some(options, rng):
    return {key: value for key, value in options.items() if rng.random() < 0.3}


class Sitting:
    """Keeps what the page would know from earlier replies, so that later requests are mostly sound."""

    def __init__(self, ask, rng):
        self.ask, self.rng = ask, rng
        self.of, self.deck, self.seen = "deck.yaml", {}, ""
        self.names = {"picture": "a", "print-page": "a", "version": "a", "snapshot": "a", "since": None}

    def look(self):
        if (state := self.ask("state", of=self.of).get("result", {})).get("kind") == "deck":
            self.deck, self.seen = state["deck"], state["version"]
            if versions := self.ask("versions", of=self.of)["result"]:
                self.names["version"] = self.rng.choice(versions)["name"]
        history = self.ask("print-history", of=self.of).get("result", {})
        self.names["since"] = self.rng.choice([None, *(each["id"] for each in history.get("prints", ()))])
        self.names["snapshot"] = next((each["id"] for each in history.get("half_done", ())), "a")

    def order(self):
        thing = self.rng.choice(["cards", "cards", "export", *THINGS])
        options = some(THINGS[thing], self.rng)
        if thing == "export":
            options |= {"to": self.rng.choice(["json", "csv", "xlsx", "zip", "png", "tts"]), "dpi": 30}
        more = {"look": self.rng.choice(list(bundled.looks())), "unzip_in": "C:\\Games"}
        usual = some(USUAL, self.rng)
        return {"thing": thing, "options": options, "usual": usual, "since": self.names["since"]} | some(more, self.rng)

    def file(self, request):
        files = samples.files(samples.quiz(), {"format": 1})
        del files["look/own.ttf"]
        if request == "print-dropped":
            return "old.pdf", (samples.FROZEN / "printed.pdf").read_bytes()
        if request.endswith("picture"):
            return "Lemon.png", files["lemon.png"]
        deck = (samples.FROZEN / "logs" / "deck-en.yaml").read_bytes()
        return self.rng.choice([("farm.csv", SHEET), ("party.zip", zip_of(files)), ("other.yaml", deck)])

    def sound(self, request):
        rng, wanted = self.rng, inspect.signature(HANDLERS[request]).parameters
        known = {
            "deck": spoilt_data(self.deck, rng, WORDS) if rng.random() < 0.5 else self.deck,
            "seen": self.seen,
            "name": self.names.get(
                "version" if request == "bring-back" else request, rng.choice(["picnic", rng.choice(PATHS)])
            ),
            "options": some(UNO if request.startswith("uno") else IMPORT, rng),
            "choices": some(CARDS, rng),
            "order": self.order(),
            "snapshot": self.names["snapshot"],
            "part": rng.choice(["fronts", "backs", "backs-reversed"]),
            "look": rng.choice(list(bundled.looks())),
            "pictures": ["apple", "lemon.png", "🍕"],
            "page": 0,
            "next_id": 5,
            "language": "it",
            "synonyms": ["pome"],
            "reject": ["pear"],
            **{key: rng.choice(["apple (red)", *WORDS]) for key in ("title", "words", "answer", "guess", "question")},
        }
        if "data" in wanted:
            name, data = self.file(request)
            known |= {"name": name, "data": base64.b64encode(data).decode()}
        return {key: known[key] for key in list(wanted)[1:]} | {"of": self.of, "in": rng.choice(["en", "pl"])}

    def step(self, request):
        arguments = self.sound(request)
        if self.rng.random() < 0.6:  # the deck has so many places that it would take every turn
            apart = {"deck": arguments.pop("deck")} if "deck" in arguments and self.rng.random() < 0.7 else {}
            arguments = spoilt_data(arguments, self.rng) | apart
        result = self.ask(request, **arguments).get("result")
        if result and request in ("copy", "take", "start-from-sheet", "uno-deck", "start", "rename"):
            self.of = result if isinstance(result, str) else result["name"]
        if request == "print-plan" and result and result.get("pictures"):
            self.names["print-page"] = result["pictures"]["name"]
        if request == "save" and result:
            assert self.ask("state", of=arguments.get("of", self.of))["result"]["version"] == result
        self.look()


def test_sittings(fuzz, caplog):
    often = [name for name in sorted(HANDLERS) if name not in SLOW] + ["save", "print-plan", "print-download"] * 4

    def trial(rng):
        samples.lay_out(samples.files(rng.choice([samples.quiz, samples.quiz, samples.crazy])()) | {"a.csv": SHEET})
        shutil.copytree(samples.FROZEN / "kept-prints", kept := Path(".chefdeck/decks/deck.yaml"))
        shutil.copytree(samples.FROZEN / "versions", kept / "versions")
        sitting = Sitting(asking(Dispatcher(Folder(Path())), caplog), rng)
        sitting.of = rng.choice(["deck.yaml"] * 8 + ["a.csv", "gone.yaml"])
        sitting.look()
        for _ in range(12):
            sitting.step(rng.choice(sorted(SLOW) if rng.random() < 0.02 else often))

    fuzz(5, trial)


def test_what_is_planned_with_no_problem_downloads(fuzz, caplog):
    """With choices at the ends of their ranges."""

    def trial(rng):
        samples.lay_out(samples.files(rng.choice([samples.quiz, samples.crazy])()))
        sitting = Sitting(ask := asking(Dispatcher(Folder(Path())), caplog), rng)
        order = sitting.order()
        for key in THINGS[order["thing"]]:
            if key in EXTREMES and rng.random() < 0.4:
                order["options"][key] = rng.choice(EXTREMES[key])
        request = {"order": order, "of": "deck.yaml", "in": rng.choice(["en", "de"])}
        if (plan := ask("print-plan", **request).get("result", {})).get("summary"):
            assert ask("print-download", **request)["status"] == 200, order
            if pictures := plan.get("pictures"):
                ask("print-page", name=pictures["name"], page=rng.choice([0, -1, 10**6]))

    fuzz(5, trial)


def test_every_request_refuses_what_it_does_not_know(caplog):
    ask = asking(Dispatcher(Folder(Path())), caplog)
    assert {ask(request, colour="red")["status"] for request in HANDLERS} == {400}

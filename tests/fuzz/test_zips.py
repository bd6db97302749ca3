"""A deck's zip, with odd names, odd entries and damage, at the command and dropped on the page."""

import base64
import re
import zipfile
from pathlib import Path

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from tests.fuzz import samples
from tests.fuzz.mutations import PATHS, WORDS, spoilt_bytes, spoilt_text, zip_of
from tests.fuzz.outcomes import asking, does_another_job, prints_if_valid

NAMES = [
    *PATHS,
    "__MACOSX/._deck.yaml",
    "photos/",
    "photos",
    "lemon.png/a.png",
    "LEMON.png",
    ".chefdeck/a.png",
    "é.png",
]


def spoilt_zip(rng):
    deck = rng.choice([samples.quiz, samples.quiz, samples.crazy])()
    name = rng.choice([*NAMES, *WORDS]) + rng.choice(["", ".png"])
    way = rng.randrange(7)
    if way == 0:  # the deck asks for the odd name, and it is there
        deck["picture"] = name
    files = samples.files(deck, samples.TEMPLATE | {"fonts": {}})
    del files["look/own.ttf"]
    members, chosen = list(files.items()), rng.choice(list(files))
    if way <= 1:
        members.append((name, files["lemon.png" if way == 0 else chosen]))
    elif way == 2:
        members = [(name if each == chosen else each, data) for each, data in members]
    elif way == 3:
        members = [(f"{name}/{each}", data) for each, data in members]
    elif way == 4:
        members[0] = "deck.yaml", spoilt_text(files["deck.yaml"].decode(), rng).encode()
    data = zip_of([each for each in members if each[0].partition("\0")[0]], rng.choice([0, zipfile.ZIP_DEFLATED]))
    if way == 5:  # a field in a header: its flags, method, sizes or place
        at = rng.choice(
            [found.end() for found in re.finditer(rb"PK[\x01\x03\x05][\x02\x04\x06]", data)]
        ) + rng.randrange(42)
        return data[:at] + rng.choice([b"\0", b"\1", b"\x08", b"\x80", b"\xff"]) + data[at + 1 :]
    return spoilt_bytes(data, rng) if way == 6 else data


def test_at_the_command(fuzz, run):
    def trial(rng):
        Path("party.zip").write_bytes(spoilt_zip(rng))
        if prints_if_valid("party.zip"):
            does_another_job("party.zip", rng, Path())
        if run("import", "party.zip", "-o", "new.yaml", status=None).exit_code == 0:
            prints_if_valid("new.yaml")

    fuzz(12, trial)


def test_on_the_page(fuzz, caplog):
    def trial(rng):
        ask = asking(Dispatcher(Folder(Path())), caplog)
        file = {"name": "party.zip", "data": base64.b64encode(spoilt_zip(rng)).decode()}
        reply = ask(rng.choice(["take", "take", "start-from-sheet"]), **file)
        if reply["status"] == 200:
            assert ask("state", of=reply["result"])["result"]["kind"] == "deck"
            ask("as-zip", of=reply["result"])
        else:
            assert [path for path in Path().rglob("*") if path.is_file()] == []

    fuzz(25, trial)

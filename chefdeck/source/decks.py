"""Finds a deck by its path or its bundled name, and reads it."""

import re
from collections.abc import Callable
from os import PathLike
from pathlib import Path

from chefdeck.model.crazy import CrazyDeck
from chefdeck.model.decks import Deck
from chefdeck.model.messages import did_you_mean, either, listed, quoted, say
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import DeckError, Problem, has_errors, in_order
from chefdeck.model.quiz import QuizDeck
from chefdeck.model.text import keyword
from chefdeck.source import bundled
from chefdeck.source.conform import respell_keys
from chefdeck.source.crazy_decks import build_crazy_deck
from chefdeck.source.files import SPREADSHEETS, is_file, read_bytes
from chefdeck.source.other_formats import refuse_other_data, refuse_other_text
from chefdeck.source.quiz_decks import build_quiz_deck
from chefdeck.source.seating import NO_SEATING, Seating
from chefdeck.source.yaml_reader import read_yaml
from chefdeck.source.zipped_decks import deck_file, keep_inside

DeckPath = str | PathLike[str]

_DECK_KEY = re.compile(rb"^\W*(?:format|game|cards) *:", re.IGNORECASE | re.MULTILINE)
_BUILDERS: dict[str, Callable[[Node, list[Problem]], Deck]] = {
    QuizDeck.game: build_quiz_deck,
    CrazyDeck.game: build_crazy_deck,
}


def load_deck(path: DeckPath) -> Deck:
    """Reads a deck: a YAML file, a zip with one in it, a spreadsheet of questions, or a bundled deck's name.

    Raises DeckError if the deck is malformed. `validate` goes further, to its content and whether it prints.
    """
    deck, problems = read_deck(path)
    if has_errors(problems):
        raise DeckError(problems)
    return deck


def read_deck(path: DeckPath, seating: Seating = NO_SEATING) -> tuple[Deck, list[Problem]]:
    """As much of a deck as can be made out, and its problems so far. Raises DeckError if that is nothing."""
    found = deck_file(find_deck(path))
    if is_spreadsheet(found):
        from chefdeck.source.spreadsheets.reader import read_spreadsheet  # most decks never need it

        sheet = read_spreadsheet(found, seating=seating)
        root, problems = sheet.root, sheet.problems
    else:
        root, problems = read_deck_file(found)
    deck = build_deck(root, problems)
    keep_inside(deck)
    return deck, problems


def read_deck_file(path: Path) -> tuple[Node, list[Problem]]:
    """The nodes of a YAML deck. Raises DeckError if it is a quiz in another program's format."""
    try:
        root, problems = read_yaml(path)
    except DeckError:
        _refuse_other_text(path)
        raise
    if not (isinstance(root.value, dict) and {"format", "game"} & set(map(keyword, root.value))):
        refuse_other_data(root)
        _refuse_other_text(path)
    return root, problems


def _refuse_other_text(path: Path) -> None:
    if is_file(path) and not _DECK_KEY.search(data := read_bytes(path)[:100_000].replace(b'"', b"")):
        refuse_other_text(data.decode("utf-8-sig", "replace").replace("\r", ""), str(path))


def sheet_warnings(path: DeckPath) -> list[Problem]:
    """What reading a spreadsheet left out or had to guess, for a command that shows no other warnings."""
    found = find_deck(path)
    return in_order(read_deck(found)[1]) if is_spreadsheet(found) else []


def is_spreadsheet(path: Path) -> bool:
    """By its name, except that a .txt file may be an export from Anki or a deck saved by Notepad."""
    if path.suffix.lower() == ".txt" and is_file(path):
        return not _DECK_KEY.search(read_bytes(path)[:100_000].replace(b"\0", b""))
    return path.suffix.lower() in SPREADSHEETS


def find_deck(name: DeckPath) -> Path:
    """The file that a DECK argument means. An existing file wins over a bundled deck."""
    path, ours = Path(name), bundled.decks()
    if is_file(path):
        return path
    if str(name) in ours:
        return ours[str(name)]
    if is_file(short := Path(f"{name}.yaml")):  # as `chefdeck new science` writes it
        return short
    if len(path.parts) == 1 and not path.suffix and path.name not in map(str, Path().glob("*")):
        near = did_you_mean(path.name, [*ours, *(found.name for found in Path().glob("*.y*ml"))])
        hint = near or say("Give the path of a file, or one of {decks}.", decks=listed(sorted(ours), "or"))
        raise whole_file(path).refusal("missing-file", say("there is no file or bundled deck of this name"), hint)
    return path


def build_deck(root: Node, problems: list[Problem]) -> Deck:
    """The deck in these nodes, adding to `problems` whatever is wrong with it."""
    respell_keys(root, problems)
    try:
        return _BUILDERS[_game(root)](root, problems)
    except DeckError as error:
        raise DeckError([*problems, *error.problems]) from None


def _game(root: Node) -> str:
    """The game that the deck names, or else the one that it looks like; its schema then reports the fault."""
    keys = root.value if isinstance(root.value, dict) else {}
    if "moves" in keys:
        hint = either(say("Open it with `chefdeck replay`."), say("Open a deck instead."))
        raise root.refusal("wrong-shape", say("this is a saved game, not a deck"), hint)
    if "game" not in keys and keys.keys() & {"fonts", "labels"}:
        hint = either(
            say(
                "Check it together with a deck: chefdeck validate quiz-chef --template {name}",
                name=quoted(root.document.name),
            ),
            say("Open a deck instead."),
        )
        raise root.refusal("wrong-shape", say("this is a template, not a deck"), hint)
    if "game" in keys and isinstance(named := keys["game"].value, str) and keyword(named) in _BUILDERS:
        return keyword(named)
    return CrazyDeck.game if keys.keys() & {"colours", "foods", "actions"} else QuizDeck.game

"""Finds the deck in a zip, and sees that it names nothing outside."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from chefdeck.model.decks import Deck
from chefdeck.model.messages import listed, quoted, say
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import DeckError
from chefdeck.model.text import keyword, tidy
from chefdeck.source import zips
from chefdeck.source.file_kinds import SAMPLE, Kind, kind_of
from chefdeck.source.files import YAML, is_file, read_bytes
from chefdeck.source.named_files import named_pictures
from chefdeck.source.yaml_reader import read_yaml

_GAME = re.compile(rb"""(?im)(?:^|[{,]) {0,20}["']?game["']? *:""")


def deck_file(path: Path) -> Path:
    """For a zip, the deck in it. Any other path is given back."""
    if not zips.is_zip(path):
        return path
    if not is_file(path) or zips.zip_around(path):
        read_bytes(path)  # says what is wrong with the name
        return path
    files = [each for each in zips.members(path).values() if _may_be_a_deck(each.name)]
    names = [each.name for each in files if _is_a_deck(each.data)] or [each.name for each in files]
    if not names:
        hint = say("Unzip it, and open the deck or the spreadsheet that you want.")
        raise whole_file(path).refusal("wrong-shape", say("there is no deck in this zip"), hint)
    if len(names) > 1:
        message = say("this zip holds several decks, such as {names}", names=listed(map(quoted, names[:2])))
        raise whole_file(path).refusal("wrong-shape", message, say("Unzip it, and open the one that you want."))
    return path / names[0]


def _is_a_deck(data: bytes) -> bool:
    """Rather than a template or a saved game. A program may have written it in braces, with its keys in quotes."""
    kind = kind_of(data)
    return kind is Kind.DECK or (kind is not Kind.SAVED_GAME and bool(_GAME.search(data[:SAMPLE])))


def _may_be_a_deck(name: str) -> bool:
    """What is hidden is a Mac's notes on a file, or the editor's records."""
    return name.lower().endswith(YAML) and not any(part.startswith(".") and part != "." for part in name.split("/"))


def keep_inside(deck: Deck) -> None:
    """Raises DeckError if a deck in a zip, or its template, names a file that would be looked for outside."""
    if not (holder := zips.zip_around(Path(deck.origin.document.name))):
        return

    def check(name: str, place: Node) -> None:
        folder = place.document.folder.relative_to(holder).as_posix()
        if zips.leaves(name, folder):
            raise zips.leaving(name, place)

    for name, place in named_pictures(deck):
        check(name, place)
    if template := deck.print.get("template"):
        place = deck.origin.at("print", "template")
        check(tidy(str(place.value)), place)
        for font in _fonts_in(template):
            check(tidy(str(font.value)), font)


def _fonts_in(template: Path) -> list[Node]:
    with suppress(DeckError):  # reported when the deck is checked
        root, _ = read_yaml(template)
        sections = root.value.items() if isinstance(root.value, dict) else ()
        return [text for key, section in sections if keyword(key) == "fonts" for text in _texts(section)]
    return []


def _texts(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    else:
        for child in node.children():
            yield from _texts(child)

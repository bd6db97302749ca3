"""A deck as the page holds it: plain text, lists and dictionaries, just as typed, and perhaps half-written."""

from pathlib import Path
from typing import Any

from chefdeck.model.decks import Deck
from chefdeck.model.giving_way import give_way
from chefdeck.model.nodes import Document, Node
from chefdeck.model.problems import Problem
from chefdeck.model.question_fields import REQUIRED_KEYS
from chefdeck.model.quiz import LEVELS
from chefdeck.source.decks import build_deck

Steps = tuple[str | int, ...]  # the keys and indexes that lead to a field

_UNWRITTEN = dict.fromkeys(REQUIRED_KEYS, "")
_CRAZY_FIELDS = {
    "colours": ("id", "name", "ink", "symbol"),
    "foods": ("id", "name", "icon", "copies"),
    "actions": ("id", "name", "copies"),
}


class UnsavedDeck:
    """`path` is where its file is or would be. The pictures and the template that it names are found from there."""

    def __init__(self, data: dict[str, Any], path: Path) -> None:
        self.data, self.path = data, path
        self._document = Document(str(path))
        self._fields: list[Steps] = []  # each node has a line to itself, so a line is an index here

    def read(self) -> tuple[Deck, list[Problem]]:
        """As much of it as can be made out, and its problems so far. Raises DeckError if that is nothing."""
        self._fields = []
        problems: list[Problem] = []
        return build_deck(self._node(_with_every_field(self.data), ()), problems), problems

    def field_at(self, file: str, line: int | None) -> Steps | None:
        """The field at the place of a problem or a node. None if that is in another file."""
        if file != self._document.name:
            return None
        return self._fields[line - 1] if line and line <= len(self._fields) else ()

    def _node(self, value: Any, path: Steps) -> Node:
        self._fields.append(path)
        node = Node("", self._document, len(self._fields), 1)
        if isinstance(value, dict):
            give_way()
            node.value = {key: self._node(child, (*path, key)) for key, child in value.items()}
        elif isinstance(value, list):
            node.value = [self._node(child, (*path, index)) for index, child in enumerate(value)]
        else:
            node.value = str(value)
        return node


def _with_every_field(data: dict[str, Any]) -> dict[str, Any]:
    """What is missing, as empty text: the card keeps its four bands, and each problem has a field to stand at."""
    filled = {"title": ""} | data
    if data.get("cards"):
        filled["cards"] = [
            card | {level.value: _UNWRITTEN | (card.get(level) or {}) for level in LEVELS} for card in data["cards"]
        ]
    if data.get("spare"):
        filled["spare"] = [_UNWRITTEN | question for question in data["spare"]]
    for key, empty in _CRAZY_FIELDS.items():
        if data.get(key):
            filled[key] = [dict.fromkeys(empty, "") | item for item in data[key]]
    return filled

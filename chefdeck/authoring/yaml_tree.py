"""A YAML file as a tree that can be changed, in which each part remembers where its text is and what it held."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from chefdeck.model.giving_way import give_way
from chefdeck.model.text import keyword
from chefdeck.source.yaml_reader import event_reader, with_plain_spaces

Value: TypeAlias = "str | int | bool | Sequence[Value] | Mapping[str, Value]"

MERGE = "<<"
LINE_END = re.compile(r"\r\n|\r|\n")

_UP_TO_MARKER = re.compile(r"(?:\s|#[^\r\n]*|[&!]\S*)*[-:]?")


@dataclass(slots=True, eq=False)
class Part:
    """Text, a list or a mapping. Positions count characters from the start of the file."""

    value: str | list[Part] | dict[str, Part]
    was: str | list[Part] | dict[str, Part] = field(init=False)
    head: int = 0  # where its key or dash starts
    marker: int = 0  # just after its colon or dash
    start: int = 0
    end: int = 0
    block: bool = False  # laid out by indentation
    flow: bool = False  # laid out inside [ ] or { }
    in_block: bool = False  # its parent is laid out by indentation, so comments beside it are its own
    inherited: bool = False  # comes from a merge, and has no text here
    truth: bool = False  # true or false rather than text, and so written without quotes

    def __post_init__(self) -> None:
        self.was = self.value if isinstance(self.value, str) else self.value.copy()

    @classmethod
    def of(cls, value: Value) -> Part:
        """A part that is not in the file yet."""
        if isinstance(value, bool):
            return cls(str(value).lower(), truth=True)
        if isinstance(value, str | int):
            return cls(str(value))
        if isinstance(value, Mapping):
            return cls({keyword(key): cls.of(child) for key, child in value.items()})
        return cls([cls.of(child) for child in value])

    @property
    def changed(self) -> bool:
        return self.value != self.was or any(child.changed for _, child in entries(self.value))

    def plain(self) -> Any:
        """As text, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items() if key != MERGE}
        return self.value if isinstance(self.value, str) else [child.plain() for child in self.value]


def entries(value: str | list[Part] | dict[str, Part]) -> Iterable[tuple[str | None, Part]]:
    """The children of a mapping with their keys, or of a list with None."""
    if isinstance(value, dict):
        return value.items()
    return () if isinstance(value, str) else [(None, child) for child in value]


def descendants(part: Part) -> Iterator[Part]:
    for _, child in entries(part.value):
        yield child
        yield from descendants(child)


def parse_parts(text: str) -> Part:
    """The tree of a text that the deck reader has accepted, and so is within the limits."""
    return _Parser(text).root()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        body = text.lstrip("\ufeff")
        self.line_starts = [len(text) - len(body), *(found.end() for found in LINE_END.finditer(text)), len(text)]
        self.next_event = event_reader(with_plain_spaces(LINE_END.sub("\n", body)))
        self.anchors: dict[str, Part] = {}

    def root(self) -> Part:
        self.next_event()
        self.next_event()
        return self._part(self.next_event())

    def _position(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def _part(self, event: Any) -> Part:
        if isinstance(event, yaml.AliasEvent):
            part = Part.of(self.anchors[str(event.anchor)].plain())
            part.start, part.end = self._position(event.start_mark), self._position(event.end_mark)
            return part
        start = self._position(event.start_mark)
        if isinstance(event, yaml.ScalarEvent):
            # Text after | or > takes in the line ends below it, which are not its to replace.
            typed = self.text[start : self._position(event.end_mark)].rstrip(" \t\r\n")
            part = Part(event.value, start=start, end=start + len(typed))
        else:
            part = self._collection(event, start)
        if event.anchor:
            self.anchors[event.anchor] = part
        return part

    def _collection(self, opening: Any, start: int) -> Part:
        flow = bool(opening.flow_style)
        items: list[Part] = []
        keyed: dict[str, Part] = {}
        end = start
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            if isinstance(opening, yaml.MappingStartEvent):
                key = self._part(event)
                child = keyed[keyword(str(key.value))] = self._part(self.next_event())
                child.head, child.marker = key.start, self._after_marker(key.end)
            else:
                give_way()
                items.append(child := self._part(event))
                child.marker = child.start if flow else self._after_marker(end)
                child.head = child.start if flow else child.marker - 1
            if child.start == child.end:  # nothing was typed, and the parser puts that anywhere
                child.start = child.end = child.marker
            child.in_block, end = not flow, child.end
        value = keyed | _inherited(keyed) if isinstance(opening, yaml.MappingStartEvent) else items
        return Part(value, start=start, end=self._position(event.end_mark) if flow else end, block=not flow, flow=flow)

    def _after_marker(self, position: int) -> int:
        found = _UP_TO_MARKER.match(self.text, position)
        return found.end() if found else position


def _inherited(keyed: dict[str, Part]) -> dict[str, Part]:
    merged = keyed[MERGE].plain() if MERGE in keyed else []
    parts: dict[str, Part] = {}
    for mapping in merged if isinstance(merged, list) else [merged]:
        for key in mapping if isinstance(mapping, dict) else ():
            if key not in keyed and key not in parts:
                parts[key] = Part.of(mapping[key])
                parts[key].inherited = True
    return parts

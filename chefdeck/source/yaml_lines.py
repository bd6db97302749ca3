"""A short cut where there is no libyaml: most decks have one whole value on each line, and need no scanner."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from chefdeck.source.yaml_pure import PureLoader

_MOST_NESTED = 20
_ODD = re.compile("[\t\r\x85\u2028\u2029\ufeff]")
_START = r"""(?![-?:,\[\]{}#&*!|>'"%@`])"""
_WORD, _FLOW_WORD = r"(?:[^ :]|:(?! |$))++", r"[^ :,\[\]{}]++"
_QUOTED = r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\["\\])*+\""""
_ITEM = re.compile(rf"{_QUOTED}|{_START}{_FLOW_WORD}(?: ++(?!#){_FLOW_WORD})*+")
_LIST = rf"\[(?:(?:{_ITEM.pattern})(?:, *+(?:{_ITEM.pattern}))*+)?\]"
_VALUE = rf"{_QUOTED}|{_LIST}|{_START}{_WORD}(?: ++(?!#){_WORD})*+"
_LINE = re.compile(rf"( *+)(- ++)?(?:(\w[\w-]{{0,99}}):(?: ++|$))?+({_VALUE})? *+(?:(?<![^ ])#.*)?")
_ESCAPE = re.compile(r"\\(.)")


class _NotSimpleError(Exception):
    pass


def events_in(text: str) -> Iterator[Any]:
    """Just what PureLoader gives. It takes over at the first line that is not simple."""
    loader: Any = PureLoader(text)
    given = 0
    try:
        for events in _Lines().events(text):
            given += len(events)
            yield from events
    except _NotSimpleError:
        yield from islice(iter(loader.get_event, None), given, None)


class _Lines:
    def __init__(self) -> None:
        self._open: list[tuple[int, bool]] = []  # each collection's column, and whether it is a list
        self._colon: Any = None  # where a key ends, while its value may yet be on the lines below
        self._events: list[Any] = []
        self._line = self._start = 0

    def events(self, text: str) -> Iterator[list[Any]]:
        """A line's are given only once the next is known not to carry on its text."""
        if _ODD.search(text) or not text.endswith("\n"):
            raise _NotSimpleError
        for self._line, line in enumerate(text.split("\n")):
            if not (found := _LINE.fullmatch(line)):
                raise _NotSimpleError
            if found[2] or found[3] or found[4]:
                before, self._events = self._events, []
                self._read(found)
                yield before
            self._start += len(line) + 1
        if not self._open:
            raise _NotSimpleError
        self._start = len(text)
        end = self._mark(0)
        self._close(-1, False, end)
        yield [*self._events, yaml.DocumentEndEvent(end, end, False), yaml.StreamEndEvent(end, end)]

    def _mark(self, column: int) -> Any:
        return yaml.Mark("", self._start + column, self._line, column, None, 0)

    def _read(self, found: re.Match[str]) -> None:
        indent, dash, key, value = found.groups()
        column, is_item = len(indent), bool(dash)
        if not (key or (dash and value)) or len(self._open) > _MOST_NESTED:
            raise _NotSimpleError
        here = self._mark(column)
        if not self._open:
            top = yaml.Mark("", 0, 0, 0, None, 0)
            self._events += yaml.StreamStartEvent(top, top), yaml.DocumentStartEvent(here, here, False)
            self._begin(here, is_item)
        elif self._colon and (column, is_item) > self._open[-1]:
            self._begin(here, is_item)
        elif self._colon or (column, is_item) != self._open[-1]:
            self._close(column, is_item, here)
            if self._open[-1:] != [(column, is_item)]:
                raise _NotSimpleError
        if key:
            if dash:
                self._begin(here := self._mark(found.start(3)), False)
            self._events.append(yaml.ScalarEvent(None, None, (True, False), key, here, self._mark(found.end(3))))
        self._colon = None if value else self._mark(found.end(3) + 1)
        if value:
            (self._list if value[0] == "[" else self._scalar)(value, found.start(4))

    def _begin(self, here: Any, is_list: bool) -> None:
        is_unindented = is_list and self._open[-1:] == [(here.column, False)]
        end = self._mark(here.column + 1) if is_unindented else here
        event = yaml.SequenceStartEvent if is_list else yaml.MappingStartEvent
        self._events.append(event(None, None, True, here, end, False))
        self._open.append((here.column, is_list))

    def _close(self, column: int, is_item: bool, here: Any) -> None:
        if self._colon:
            self._events.append(yaml.ScalarEvent(None, None, (True, False), "", self._colon, self._colon))
        while self._open and self._open[-1] > (column, is_item):
            self._events.append((yaml.SequenceEndEvent if self._open.pop()[1] else yaml.MappingEndEvent)(here, here))

    def _list(self, typed: str, column: int) -> None:
        start, end = column, column + len(typed)
        self._events.append(yaml.SequenceStartEvent(None, None, True, self._mark(start), self._mark(start + 1), True))
        for item in _ITEM.finditer(typed):
            self._scalar(item[0], start + item.start())
        self._events.append(yaml.SequenceEndEvent(self._mark(end - 1), self._mark(end)))

    def _scalar(self, typed: str, column: int) -> None:
        text, style = typed, None
        if typed[0] == "'":
            text, style = typed[1:-1].replace("''", "'"), "'"
        elif typed[0] == '"':
            text, style = _ESCAPE.sub(r"\1", typed[1:-1]), '"'
        start, end = self._mark(column), self._mark(column + len(typed))
        self._events.append(yaml.ScalarEvent(None, None, (not style, bool(style)), text, start, end, style))

"""Values as the user typed them, each knowing its place, so that a problem can point at it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chefdeck.model.messages import Message, naming, say
from chefdeck.model.problems import DeckError, Problem, Severity
from chefdeck.model.text import keyword


@dataclass(frozen=True, slots=True)
class Document:
    """A user's file: the name that problems give, and its lines if it is text."""

    name: str
    lines: Sequence[str] = field(default=(), repr=False)

    @property
    def folder(self) -> Path:
        return Path(self.name).parent

    def path_to(self, named: str) -> Path:
        """A path that this file names. It starts from this file's folder, and may have been typed on Windows."""
        return self.folder / named.replace("\\", "/")


@dataclass(slots=True, eq=False)
class Node:
    """Text, a list or a mapping. In a spreadsheet, `line` and `column` are the cell's row and column."""

    value: str | list[Node] | dict[str, Node]
    document: Document
    line: int | None = None
    column: int | None = None
    key: Node | None = None  # the key above this value, for problems about the key itself
    bare: bool = False  # YAML text without quotes

    def at(self, *path: str | int) -> Node:
        """The node down this path, or the nearest one above it that the user did write."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and isinstance(step, str) and step in node.value:  # noqa: SIM114
                node = node.value[step]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            else:
                break
        return node

    def plain(self) -> Any:
        """As text, lists and dictionaries, with each key in its one spelling."""
        if isinstance(self.value, dict):
            return {keyword(key): child.plain() for key, child in self.value.items()}
        return self.value if isinstance(self.value, str) else [item.plain() for item in self.value]

    def children(self) -> Iterable[Node]:
        """Those of a list or a mapping. Text has none."""
        if isinstance(self.value, dict):
            return self.value.values()
        return () if isinstance(self.value, str) else self.value

    def descendants(self) -> Iterator[Node]:
        for child in self.children():
            yield child
            yield from child.descendants()

    def named(self) -> Message:
        """This place, for a problem that stands somewhere else."""
        return naming(self, say("on line {line}", line=str(self.line)))

    def holding(self, value: str | list[Node] | dict[str, Node]) -> Node:
        """Another value in the same place."""
        return Node(value, self.document, self.line, self.column)

    def error(self, code: str, message: Message, hint: Message) -> Problem:
        return self._problem(Severity.ERROR, code, message, hint)

    def warning(self, code: str, message: Message, hint: Message) -> Problem:
        return self._problem(Severity.WARNING, code, message, hint)

    def refusal(self, code: str, message: Message, hint: Message) -> DeckError:
        """An error that stops the work, to be raised."""
        return DeckError([self.error(code, message, hint)])

    def _problem(self, severity: Severity, code: str, message: Message, hint: Message) -> Problem:
        lines = self.document.lines
        source = lines[self.line - 1] if self.line and self.line <= len(lines) else ""
        return Problem(self.document.name, self.line, self.column, severity, code, message, hint, source)


def whole_file(path: str | Path) -> Node:
    """The place for a problem that has no line."""
    return Node("", Document(str(path)))


def place_after(before: str, document: Document) -> Node:
    """The place where this much of a file's text ends."""
    return Node("", document, before.count("\n") + 1, len(before) - before.rfind("\n"))


NOWHERE = whole_file("")

"""YAML for parts that have no text yet, in the style of their neighbours."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from chefdeck.authoring.yaml_tree import MERGE, Part, entries
from chefdeck.source.decoding import encoding_of
from chefdeck.source.yaml_writer import in_quotes, scalar

_COMMENT = re.compile(r"(?<=\s)#[^\r\n]*")
_REST_OF_LINE = re.compile(r"[ \t]+#[^\r\n]*")


@dataclass(frozen=True, slots=True)
class YamlStyle:
    text: str = ""  # the file that parts with positions come from
    encoding: str = "utf-8"
    line_end: str = "\n"
    always_quote: bool = False

    def new_line(self, column: int) -> str:
        return self.line_end + " " * column

    def column(self, position: int) -> int:
        start = self.text.rfind("\n", 0, position) + 1
        start = self.text.rfind("\r", start, position) + 1 or start
        return position - (start or self.text.startswith("\ufeff"))

    def extent(self, part: Part) -> tuple[int, int]:
        """Where an entry starts and ends, with the comments just above it and those indented under it."""
        if not part.in_block:
            return part.head, part.end
        column, start = self.column(part.head), part.head
        indent = " " * column
        if self.text.startswith(indent, start - column):  # or else it shares its line with a dash
            while (above := self._line_above(start - column)) and self.text.startswith(f"{indent}#", above):
                start = above + column
        trail = re.compile(rf"[^\r\n]*(?:(?:\r\n|\r|\n){indent} +#[^\r\n]*)*").match(self.text, part.end)
        return start, trail.end() if trail else part.end

    def _line_above(self, line_start: int) -> int | None:
        """None for the file's first line, which speaks of the whole file."""
        end = max(line_start - (2 if self.text.endswith("\r\n", 0, line_start) else 1), 0)
        start = end - self.column(end)
        return start if start > self.text.startswith("\ufeff") else None

    def inline(self, part: Part, *, flow: bool) -> str:
        """On one line. `flow` is for a part inside [ ] or { }."""
        if isinstance(part.value, str):
            return part.value if part.truth else self._scalar(part.value, flow)
        inside = ", ".join(self.flow_entry(key, child) for key, child in _own(part))
        return f"[{inside}]" if isinstance(part.value, list) else f"{{{inside}}}"

    def flow_entry(self, key: str | None, part: Part) -> str:
        return ("" if key is None else f"{self._scalar(key, True)}: ") + self.inline(part, flow=True)

    def block_entry(self, key: str | None, part: Part, column: int, like: Part | None) -> str:
        """A key and its value, or a dash and its item, starting at this column."""
        if key is not None:
            return f"{self._scalar(key, False)}:{self.after_colon(part, column, like)}"
        if self.fits_a_line(part, like):
            return "- " + self.inline(part, flow=False)
        return "- " + self.block(part, column + 2, like)

    def after_colon(self, part: Part, column: int, like: Part | None) -> str:
        if self.fits_a_line(part, like):
            return " " + self.inline(part, flow=False)
        column += self._step(part, like)
        return self.new_line(column) + self.block(part, column, like)

    def block(self, part: Part, column: int, like: Part | None = None) -> str:
        """A list or mapping, one entry under another. One that has moved here brings its comments."""
        spaced = isinstance(part.value, list) and any(map(is_tall, part.value))
        lines = [self.block_entry(key, child, column, example_for(like, key, child)) for key, child in _own(part)]
        return (self.line_end * spaced + self.new_line(column)).join([*self.comments(part), *lines])

    def fits_a_line(self, part: Part, like: Part | None) -> bool:
        if isinstance(part.value, str) or not part.value:
            return True
        if isinstance(part.value, list):
            return all(isinstance(item.value, str) for item in part.value) and not (like and like.block)
        return bool(like and like.flow and like.was) and not self.comments(part)

    def comments(self, part: Part) -> list[str]:
        """Those above, inside and under a mapping's old text."""
        if not (part.end and isinstance(part.was, dict)):
            return []
        start, end = self.extent(part)
        if last := _REST_OF_LINE.match(self.text, part.end):
            end = max(end, last.end())
        found, position = _COMMENT.findall(self.text, start, part.head), part.marker
        for leaf in _leaves(part):
            found += _COMMENT.findall(self.text, position, leaf.start)
            position = leaf.end
        return [*found, *_COMMENT.findall(self.text, position, end)]

    def _step(self, part: Part, like: Part | None) -> int:
        """How far to indent. A list may stand level with its key, but a mapping may not."""
        if not (like and like.block):
            return 2
        step = self.column(next(iter(entries(like.was)))[1].head) - self.column(like.head)
        return step or (0 if isinstance(part.value, list) else 2)

    def _scalar(self, text: str, flow: bool) -> str:
        if not (text.isascii() or self.encoding.startswith("utf") or self._fits_code_page(text)):
            return '"' + text.encode("unicode_escape").decode("ascii").replace('"', '\\"') + '"'
        return in_quotes(text) if self.always_quote else scalar(text, flow=flow)

    def _fits_code_page(self, text: str) -> bool:
        try:
            return encoding_of(text.encode(self.encoding), self.encoding) == self.encoding
        except UnicodeEncodeError:
            return False


def is_tall(part: Part) -> bool:
    """Whether this is a mapping of mappings, such as a card, which reads best with an empty line above it."""
    return isinstance(part.value, dict) and any(isinstance(child.value, dict) for child in part.value.values())


def example_for(parent: Part | None, key: str | None, part: Part) -> Part | None:
    """The child of `parent` whose style a new part should copy: its namesake, or else the last of its kind."""
    if parent is None or isinstance(part.value, str) or isinstance(parent.was, str):
        return None
    if isinstance(parent.was, list):
        children: Iterable[Part] = reversed(parent.was)
    else:
        children = [*([parent.was[key]] if key in parent.was else []), *reversed(parent.was.values())]
    return next((child for child in children if child.end and type(child.was) is type(part.value)), None)


def _own(part: Part) -> list[tuple[str | None, Part]]:
    return [(key, child) for key, child in entries(part.value) if key != MERGE]


def _leaves(part: Part) -> list[Part]:
    if not (part.block or part.flow):
        return [part]
    return [leaf for _, child in entries(part.was) if not child.inherited for leaf in _leaves(child)]

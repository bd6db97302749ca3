"""The text of a changed tree. Whatever did not change is copied from the old text, character for character."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from chefdeck.authoring.yaml_style import YamlStyle, example_for, is_tall
from chefdeck.authoring.yaml_tree import Part, descendants, entries

_EMPTY_LINE = re.compile(r"(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]")
_SEPARATOR = re.compile(r"^((?:\s|#[^\r\n]*)*),")

_Entry = tuple[str | None, Part]  # with its key, which an item of a list has not


class _Span(NamedTuple):
    """A stretch of the old text."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class _Share:
    """What an entry had of the old text."""

    gap: str  # between the entry before and this one
    span: _Span  # itself, with the comments just above it and those that trail it


class _Piece(NamedTuple):
    """An entry in the new text. Of one that has gone there is only the gap, which may hold comments."""

    gap: str
    entry: str | None = None


_Shares = dict[_Entry, _Share]


def rewrite(root: Part, style: YamlStyle) -> str:
    return _Rewriter(root, style).rewritten(root, _Span(0, len(style.text)))


class _Rewriter:
    def __init__(self, root: Part, style: YamlStyle) -> None:
        self.root = root
        self.style = style

    def rewritten(self, part: Part, span: _Span, *, flow: bool = False) -> str:
        """This stretch of text, with the changes to the part that lies in it."""
        if not part.changed:
            return self._old(*span)
        shares = self._shares(part)
        still_has_entries = type(part.value) is type(part.was) and _written(part)
        if shares and still_has_entries:
            before, after = self._around(_whole(shares), span)
            return before + self._entries(part, shares) + after
        if shares and part.block:
            return self._collapsed(part, _whole(shares), span)
        return self._replaced(part, span, flow)

    def _old(self, start: int, end: int) -> str:
        return self.style.text[start:end]

    def _around(self, inner: _Span, outer: _Span) -> tuple[str, str]:
        return self._old(outer.start, inner.start), self._old(inner.end, outer.end)

    def _shares(self, part: Part) -> _Shares:
        """Those of the entries that it had. Text has none, and nor has a repeat made with *."""
        shares: _Shares = {}
        previous = None
        for key, child in entries(part.was) if part.block or part.flow else ():
            if child.inherited:
                continue
            span = _Span(*self.style.extent(child))
            gap = self._old(previous.end, span.start) if previous else ""
            shares[key, child] = _Share(gap, span)
            previous = span
        return shares

    # A value that is written afresh

    def _replaced(self, part: Part, span: _Span, flow: bool) -> str:
        before, after = self._around(_Span(part.start, part.end), span)
        follows_a_key = self.style.text[part.marker - 1] == ":"
        if follows_a_key and not flow and not self.style.fits_a_line(part, None):
            fresh = Part(part.value)  # its comments stay where they are
            return before.rstrip() + after + self.style.after_colon(fresh, self.style.column(part.head), None)
        was_empty = part.start == part.end
        return before + (" " if was_empty else "") + self.style.inline(part, flow=flow) + after

    def _collapsed(self, part: Part, old_entries: _Span, span: _Span) -> str:
        """Lines of entries become one short value, which must stand beside its key, above their comments."""
        key = self._old(span.start, part.marker)
        beside_key, after = self._around(old_entries, _Span(part.marker, span.end))
        comments = self._comments_left_in(part)
        below = (beside_key + comments).rstrip() if comments.startswith("#") else beside_key.rstrip() + comments
        return f"{key} {self.style.inline(part, flow=False)}{below}{after}"

    # A list or a mapping that is changed entry by entry

    def _entries(self, parent: Part, shares: _Shares) -> str:
        _, first = next(iter(shares))
        column = self.style.column(first.head)
        return self._joined(list(self._pieces(parent, shares, column)), parent, column)

    def _pieces(self, parent: Part, shares: _Shares, column: int) -> Iterator[_Piece]:
        old, new = list(shares), _written(parent)
        staying = set(new)
        usual_gap = self._usual_gap(parent, shares[old[-1]].gap, column)
        for kept, leaving, arriving in _differences(old, new):
            for entry in kept:
                yield _Piece(shares[entry].gap or usual_gap, self._text_of(entry, parent, shares, column))
            for entry in leaving:
                if entry in staying:  # it arrives somewhere else in this list
                    yield _Piece(shares[entry].gap)
                else:
                    yield from self._left_by(entry, shares[entry], usual_gap)
            for entry in arriving:
                yield _Piece(usual_gap, self._text_of(entry, parent, shares, column))

    def _text_of(self, entry: _Entry, parent: Part, shares: _Shares, column: int) -> str:
        key, part = entry
        if entry in shares:
            return self.rewritten(part, shares[entry].span, flow=parent.flow)
        if parent.flow:
            comments = [comment + self.style.new_line(column) for comment in self.style.comments(part)]
            return "".join(comments) + self.style.flow_entry(key, part)
        text = self.style.block_entry(key, part, column, example_for(parent, key, part))
        is_section = column == 0 and key is not None and isinstance(part.value, list)
        return self.style.line_end + text if is_section else text

    def _usual_gap(self, parent: Part, last_gap: str, column: int) -> str:
        """What parts two entries here, going by the last two."""
        new_line = self.style.new_line(column)
        if parent.flow:
            return "," + (new_line if "\n" in last_gap or "\r" in last_gap else " ")
        if not isinstance(parent.was, list):
            return new_line
        spaced = _EMPTY_LINE.search(last_gap) if last_gap else is_tall(parent.was[0])
        return self.style.line_end + new_line if spaced else new_line

    def _joined(self, pieces: Sequence[_Piece], parent: Part, column: int) -> str:
        """The first entry has no gap before it, but the comments that are left there stay above it."""
        texts: list[str] = []
        above = ""
        for gap, entry in pieces:
            if texts:
                texts.append(self._comments_in(gap, parent) if entry is None else gap + entry)
                continue
            above += self._comments_in(gap, parent)
            if entry is not None:
                texts.append(above.strip() + self.style.new_line(column) + entry if above.strip() else entry)
        return "".join(texts)

    # The comments that outlive an entry

    def _left_by(self, gone: _Entry, share: _Share, usual_gap: str) -> Iterator[_Piece]:
        _, part = gone
        yield _Piece((share.gap or usual_gap) + self._comments_above(part, share))
        if part.value == [] and (inside := self._comments_left_in(part).strip()):
            yield _Piece(usual_gap + inside)

    def _comments_above(self, gone: Part, share: _Share) -> str:
        """Those above a deleted entry stay. A mapping that has moved takes them along."""
        has_moved = isinstance(gone.was, dict) and gone in self._present
        return "" if has_moved else self._old(share.span.start, gone.head)

    def _comments_left_in(self, emptied: Part) -> str:
        """Those that stay when every entry of a list or mapping has gone."""
        gaps = (share.gap + self._comments_above(old, share) for (_, old), share in self._shares(emptied).items())
        return "".join(self._comments_in(gap, emptied) for gap in gaps)

    def _comments_in(self, gap: str, parent: Part) -> str:
        if "#" not in gap:
            return ""
        return " " + _SEPARATOR.sub(r"\1", gap) if parent.flow else gap.rstrip(" \t\r\n")

    @cached_property
    def _present(self) -> set[Part]:
        return set(descendants(self.root))


def _differences(old: list[_Entry], new: list[_Entry]) -> Iterator[tuple[list[_Entry], list[_Entry], list[_Entry]]]:
    """From top to bottom: the entries that keep their place, those that leave it, and those that arrive."""
    for verb, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        before, after = old[old_start:old_end], new[new_start:new_end]
        yield (before, [], []) if verb == "equal" else ([], before, after)


def _whole(shares: _Shares) -> _Span:
    spans = [share.span for share in shares.values()]
    return _Span(min(span.start for span in spans), max(span.end for span in spans))


def _written(part: Part) -> list[_Entry]:
    """The entries that need text of their own."""
    return [(key, child) for key, child in entries(part.value) if not child.inherited or child.changed]

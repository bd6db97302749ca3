"""Divides a text into runs: stretches that are each set in one way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from chefdeck.model.text import BLANK, SOFT_HYPHEN
from chefdeck.text.fonts import Font, Reach
from chefdeck.text.glyphs import Glyph

_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_CLOSING = "、。，．！？：；）」』】》ー"
# For a template's font that has Chinese or Japanese: a line may break between characters, but not before closing
# punctuation. These two are slow to compile and seldom needed, so `re` does it on first use.
_CJK_BREAK = rf"(?:(?<=[{_CJK}])|(?=[{_CJK}]))(?<![（「『【《])(?![{_CLOSING},.!?)])"
_HYPHEN_BREAK = r"(?<=[^-][-/–—])"


class Span(NamedTuple):
    """Words with a font or a colour of their own, inside a longer text."""

    text: str
    font: Font
    colour: str = ""


class Badge:
    """How each BEEP! is set apart: its font, and the room before and after the word, in ems."""

    def __init__(self, font: Font, before: float, after: float) -> None:
        self.font, self.before, self.after = font, before, after
        self.width = before + font.word_width(BLANK) + after
        glyphs = None
        if not font.is_plain(BLANK):
            runs = styled(BLANK, font).runs(0, len(BLANK))
            glyphs = tuple(glyph for run in runs for glyph in run.glyphs or ())
        self.run = Run(BLANK, font, "", self.width, glyphs, self)


class Run(NamedTuple):
    text: str
    font: Font
    colour: str = ""  # if it has one of its own
    measured: float | None = None  # its width, if that is known already
    glyphs: Sequence[Glyph] | None = None  # from left to right, if it is shaped
    badge: Badge | None = None

    @property
    def width(self) -> float:
        """In ems."""
        return self.font.width(self.text) if self.measured is None else self.measured

    @property
    def reach(self) -> Reach:
        if self.glyphs is None and self.font.plain:
            return Reach(*self.font.plain.reach(self.text))
        return Reach.of(self.glyphs or ())


Words = str | Sequence[str | Span]


class StyledText:
    """A text that knows the font of each of its letters, and sets them one after another. See `styled`."""

    flows = False  # whether its lines are just its letters, one after another in one font
    right_to_left = False
    ink = Reach()  # of what may not keep within an ordinary line
    least_leading = 0.0  # at which its lines do not touch
    easy_leading = 0.0  # at which its script reads well

    def __init__(self, words: Words, font: Font, badge: Badge | None = None) -> None:
        self.font, self.badge = font, badge
        if isinstance(words, str):
            self.text, self._spans = words, None
            self.flows = SOFT_HYPHEN not in words and "\n" not in words
        else:
            self._spans = [Span(each, font) if isinstance(each, str) else each for each in words]
            self.text = "".join(span.text for span in self._spans)

    def badges_in(self, line: str) -> Iterator[float]:
        """How far along each starts, in a line of a text that `flows`."""
        assert self.badge
        reached = 0.0
        for before in line.split(BLANK)[:-1]:
            reached += self.font.width(before)
            yield reached
            reached += self.badge.width

    def letter_edges(self) -> list[float] | None:
        """How far along each letter starts, and the last ends. None unless it breaks only at its spaces."""
        text, badge, place = self.text, self.badge, -1
        if "\n" in text or (not text.isascii() and self.breaks_within_words):
            return None
        if self._spans is None:
            advances = self.font.advances(text)
        else:
            advances = [advance for span in self._spans for advance in span.font.advances(span.text)]
        while badge and (place := text.find(BLANK, place + 1)) >= 0:
            advances[place : place + len(BLANK)] = badge.width, 0, 0, 0, 0
        return [0, *accumulate(advances)]

    def space_width(self) -> float:
        """The widest of its fonts' spaces, so that no line comes out longer than it was reckoned."""
        if self._spans is None:
            return self.font.word_width(" ")
        return max((span.font.word_width(" ") for span in self._spans), default=0)

    @property
    def breaks_within_words(self) -> bool:
        text = self.text
        return not text.isascii() and (SOFT_HYPHEN in text or max(text) >= _CJK[0])

    def break_points(self, start: int, end: int) -> Iterable[int]:
        """Where a line may end inside this word."""
        yield from self._places(f"(?<={SOFT_HYPHEN})", start, end)
        if max(self.text) >= _CJK[0]:
            yield from self._places(_CJK_BREAK, start, end)

    def last_resorts(self, start: int, end: int) -> Iterable[int]:
        """Where else, if the word is wider than a whole line."""
        return self._places(_HYPHEN_BREAK, start, end)

    def _places(self, pattern: str, start: int, end: int) -> Iterator[int]:
        return (start + found.start() for found in re.finditer(pattern, self.text[start:end]))

    def width(self, start: int, end: int, ending: str = "") -> float:
        if self._spans is None and not self.badge:
            return self.font.width(self.text[start:end] + ending)
        return sum(run.width for run in self.runs(start, end, ending))

    def runs(self, start: int, end: int, ending: str = "") -> list[Run]:
        """Of a stretch of the text, from left to right. `ending` is the hyphen of a word that is broken there."""
        if self._spans is None:
            return self._runs_in(self.text[start:end] + ending, self.font, "")
        return [run for span in _cut(self._spans, start, end, ending) for run in self._runs_in(*span)]

    def _runs_in(self, text: str, font: Font, colour: str) -> list[Run]:
        if not (self.badge and BLANK in text):
            shown = text.replace(SOFT_HYPHEN, "")
            return [Run(shown, font, colour)] if shown else []
        runs = []
        for between in text.split(BLANK):
            if shown := between.replace(SOFT_HYPHEN, ""):
                runs.append(Run(shown, font, colour))
            runs.append(self.badge.run)
        return runs[:-1]


def _cut(spans: Sequence[Span], start: int, end: int, ending: str) -> Iterator[Span]:
    for text, font, colour in spans:
        if end > 0 and start < len(text):
            yield Span(text[max(start, 0) : end] + (ending if end <= len(text) else ""), font, colour)
        start, end = start - len(text), end - len(text)


def styled(words: Words, font: Font, badge: Badge | None = None) -> StyledText:
    """The quick way if the fonts allow it, and otherwise shaped."""
    if isinstance(words, str):
        plain = font.is_plain(words)
    else:
        plain = all(font.is_plain(each) if isinstance(each, str) else each.font.is_plain(each.text) for each in words)
    if plain:
        return StyledText(words, font, badge)
    from chefdeck.text.shaping import ShapedText  # most decks never need HarfBuzz

    return ShapedText(words, font, badge)

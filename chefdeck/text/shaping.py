"""Text that needs more than one letter after another: other scripts, marks, emoji, or a second font."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from chefdeck.model.direction import text_is_right_to_left
from chefdeck.model.text import BLANK, RIGHT_TO_LEFT, SOFT_HYPHEN
from chefdeck.text.break_points import break_points, last_resorts
from chefdeck.text.directions import left_to_right, levels_of
from chefdeck.text.emoji import emoji_glyph, emoji_in
from chefdeck.text.font_files import FALLBACKS, FontFile
from chefdeck.text.fonts import Font, Reach
from chefdeck.text.glyphs import EM, Glyph
from chefdeck.text.runs import Badge, Run, Span, StyledText, Words, styled
from chefdeck.text.typefaces import Typeface, bundled_typeface, script_of

_BETWEEN_LINES = 0.04  # the least air between the ink of two lines, in ems


class Choice:
    """Finds each letter a typeface: the font's own, then the template's fallbacks, then ours."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self.own = Typeface(font.data, font.own_weight)
        self._named = [self.own, *(Typeface(data, font.weight, thicken=True) for data in font.fallbacks)]
        self.first_with, self._is_missing = cache(self._first_with), cache(self._lacks)

    def _first_with(self, letters: str) -> Typeface | None:
        def ours() -> Iterator[Typeface]:
            return (bundled_typeface(file, self._font.weight) for file in _fallbacks_for(letters))

        having = (face for faces in (self._named, ours()) for face in faces if all(map(face.has, letters)))
        return next(having, None)

    def emoji(self, text: str) -> dict[int, str]:
        """By their places. A single sign that the font itself has, such as ©, stays a letter."""
        return {start: each for start, each in emoji_in(text).items() if len(each) > 1 or not self.own.has(each)}

    def missing(self, text: str) -> list[str]:
        letters = dict.fromkeys(_blanked(text, self.emoji(text)))
        return list(filter(self._is_missing, letters))

    def _lacks(self, letter: str) -> bool:
        return _kind(letter) != "unseen" and not self.first_with(letter)

    def typefaces(self, text: str) -> list[Typeface]:
        """For each character. What no font has is left to the font's own, which draws a box."""
        faces, base, face = list[Typeface](), 0, self.own
        for index, kind in enumerate(map(_kind, text)):
            letter = text[index]
            if kind == "letter" or (kind == "between" and not face.has(letter)):
                face, base = self.first_with(letter) or self.own, index
            elif kind == "between":
                base = index
            elif kind == "mark" and not face.has(letter):  # it takes its letter to a typeface that has both
                if both := self.first_with(text[base] + letter):
                    faces[base:] = [both] * (index - base)
                face = both or self.first_with(letter) or self.own
            faces.append(face)
        return faces


choice_for = cache(Choice)


@cache
def _fallbacks_for(letters: str) -> list[FontFile]:
    return [file for file in FALLBACKS if any(map(file.may_have, letters))]


def _blanked(text: str, emoji: dict[int, str]) -> str:
    """With spaces for its emoji, so that no font is opened to look for them."""
    for start, each in emoji.items():
        text = text[:start] + " " * len(each) + text[start + len(each) :]
    return text


@cache
def _kind(letter: str) -> str:
    category, code = unicodedata.category(letter), ord(letter)
    if letter == "\n" or 0xFE00 <= code <= 0xFE0F or 0xE0000 <= code <= 0xE01EF:
        return "unseen"
    if category == "Cf" and unicodedata.bidirectional(letter) != "AN":  # those are signs that stand under numbers
        return "unseen"
    return {"M": "mark", "P": "between", "Z": "between"}.get(category[0], "letter")


class _Stretch(NamedTuple):
    """What is set in one way, before it is broken into lines."""

    start: int
    end: int
    level: int
    span: Span
    kind: str  # plain, glyphs or badge


class ShapedText(StyledText):
    """Shaped once and whole. A line breaks only where letters do not join, so it takes its glyphs from the whole."""

    def __init__(self, words: Words, font: Font, badge: Badge | None = None) -> None:
        super().__init__(words, font, badge)
        text, self.flows = self.text, False
        self.right_to_left = text_is_right_to_left(text, font.right_to_left)
        self._levels = levels_of(text, self.right_to_left) if RIGHT_TO_LEFT.search(text) else [0] * len(text)
        self._glyphs: list[Glyph | None] = [None] * len(text)
        self._advances = [0.0] * len(text)
        self._starts = {len(text)}  # of what cannot be parted
        self._stretches: list[_Stretch] = []
        start = 0
        for span in self._spans or [Span(text, font)]:
            self._add_span(start, span)
            start += len(span.text)
        self._reached = [0.0, *accumulate(self._advances)]
        self.ink = Reach.of(filter(None, self._glyphs))
        self.least_leading = self.ink.above + self.ink.below + _BETWEEN_LINES

    def _add_span(self, offset: int, span: Span) -> None:
        choice, text = choice_for(span.font), span.text
        whole = choice.emoji(text)
        faces = choice.typefaces(_blanked(text, whole))
        place = -1
        while (place := text.find(BLANK, place + 1)) >= 0:
            whole[place] = BLANK
        start = 0
        for place, piece in [*sorted(whole.items()), (len(text), "")]:
            for first, end in self._alike(faces, offset, start, place):
                self._add_letters(offset + first, offset + end, span, faces[first])
            start = place + len(piece)
            if piece:
                self._add_whole(offset + place, piece, span)

    def _alike(self, faces: Sequence[Typeface], offset: int, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Stretches of a span with one typeface, one direction and one script."""
        scripts = map(script_of, self.text[offset + start : offset + end])
        ways = zip(faces[start:end], self._levels[offset + start : offset + end], strict=True)
        first, first_way, script = start, None, ""
        for index, own, way in zip(range(start, end), scripts, ways, strict=True):
            if way != first_way or (own and script and own != script):
                if index > first:
                    yield first, index
                first, first_way, script = index, way, ""
            script = own or script
        if first < end:
            yield first, end

    def _add_whole(self, start: int, piece: str, span: Span) -> None:
        """An emoji or a BEEP!"""
        end, level = start + len(piece), self._levels[start]
        if piece != BLANK:
            self._glyphs[start] = glyph = emoji_glyph(piece)
            self._advances[start] = glyph.advance / EM
            self._stretches.append(_Stretch(start, end, level, span, "glyphs"))
        elif self.badge:
            self._advances[start] = self.badge.width
            self._stretches.append(_Stretch(start, end, level, span, "badge"))
        else:
            self._levels[start:end] = [level + level % 2] * len(piece)  # its own letters run from the left
            self._add_letters(start, end, span, choice_for(span.font).typefaces(BLANK)[0])
            self._starts -= set(range(start, end))
        self._starts.add(start)

    def _add_letters(self, start: int, end: int, span: Span, face: Typeface) -> None:
        letters, level, font = self.text[start:end], self._levels[start], span.font
        if level % 2 == 0 and face is choice_for(font).own and font.is_plain(letters):
            self._advances[start:end] = map(font.word_width, letters)
            self._starts.update(range(start, end))
            self._stretches.append(_Stretch(start, end, level, span, "plain"))
            return
        shown = self.text.replace("\n", " ")
        for place, glyph in face.shape(shown, start, end, level % 2 == 1, font.language):
            self._glyphs[place], self._advances[place] = glyph, glyph.advance / EM
            self._starts.add(place)
        self._stretches.append(_Stretch(start, end, level, span, "glyphs"))
        if any(map(str.isalpha, letters)):
            self.easy_leading = max(self.easy_leading, face.leading)

    # What the line breaker asks

    def letter_edges(self) -> None:
        return None

    def space_width(self) -> float:
        return max((wide for letter, wide in zip(self.text, self._advances, strict=True) if letter == " "), default=0)

    @property
    def breaks_within_words(self) -> bool:
        return True

    def break_points(self, start: int, end: int) -> Iterable[int]:
        return self._parting(start, break_points(self.text[start:end]))

    def last_resorts(self, start: int, end: int) -> Iterable[int]:
        return self._parting(start, last_resorts(self.text[start:end]))

    def _parting(self, start: int, places: Iterable[int]) -> list[int]:
        return [start + place for place in places if start + place in self._starts]

    def width(self, start: int, end: int, ending: str = "") -> float:
        return self._reached[end] - self._reached[start] + (self.font.word_width(ending) if ending else 0)

    def runs(self, start: int, end: int, ending: str = "") -> list[Run]:
        runs = [
            (stretch.level, self._run(stretch, max(start, stretch.start), min(end, stretch.end)))
            for stretch in self._stretches
            if stretch.start < end and start < stretch.end
        ]
        if ending and runs:
            runs += [(runs[-1][0], hyphen) for hyphen in styled(ending, self.font).runs(0, len(ending))]
        return left_to_right(runs)

    def _run(self, stretch: _Stretch, start: int, end: int) -> Run:
        text, width = self.text[start:end].replace(SOFT_HYPHEN, ""), self.width(start, end)
        if stretch.kind == "badge" and self.badge:
            return self.badge.run
        glyphs = tuple(filter(None, self._glyphs[start:end]))[:: -1 if stretch.level % 2 else 1]
        return Run(text, stretch.span.font, stretch.span.colour, width, None if stretch.kind == "plain" else glyphs)

"""The one line breaker."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import pairwise

from chefdeck.model.text import SOFT_HYPHEN
from chefdeck.text.blocks import LEADING, Block, Line
from chefdeck.text.fonts import Font
from chefdeck.text.runs import Badge, StyledText, Words, styled

_LOOSE_PUNCTUATION = re.compile(r" (?:(?=[?!:;»؟](?: |$))|(?<=« ))")
_PERHAPS_LOOSE = re.compile(" [?!:;»؟]")  # far quicker to look for
_WORD = re.compile("[^ \n]+")
_ACCENTED_CAPITAL = "[À-ÞĀ-ɏḀ-ỿЀ-ЏЙ]"  # and some small letters, which do no harm
_TWO_ACCENTS = "[ẤẦẨẪẮẰẲẴẾỀỂỄỐỒỔỖǕǗǙǛǺ]"
_WITH_TWO_ACCENTS = 1.45  # the leading that such a capital needs
_BADGE_TOP, _AIR = 0.91, 0.08  # in ems
_NEW_LINE = float("inf")  # as the gap before a piece
_ROUNDING = 1e-9  # in ems; a text fits its own width, in whatever order its letters are added up

# What a line may break between: its start and end in the text, then the widths of the gap before it, of itself, and
# of the hyphen that it needs at the end of a line.
_Piece = tuple[int, int, float, float, float]


class Paragraph:
    """A text that is measured once, and can then be broken at any size and width. "\\n" starts a new line."""

    def __init__(
        self, words: Words, font: Font, *, badge: Badge | None = None, leading: float = LEADING, tight: bool = False
    ) -> None:
        """A script with tall letters gets more than this leading: if it is `tight`, only what keeps its lines apart."""
        self._source = source = styled(words, font, badge)
        if source.least_leading:
            leading = max(leading, source.least_leading, 0 if tight else source.easy_leading)
        text = source.text
        if " " in text and ("«" in text or _PERHAPS_LOOSE.search(text)):
            text = _LOOSE_PUNCTUATION.sub("\xa0", text)
        self._leading, self._spaced = leading, text  # a line may break at each space that is left
        self._edges = None if "  " in f" {text} " else source.letter_edges()
        self._pieces: _Pieces | None = None

    def opened(self) -> "Paragraph":
        """With room below its tails for the accents of capitals and for a badge; or itself, if it has that already.

        Where this does not fit, the paragraph itself must be tried: what has fitted a card always will.
        """
        source = self._source
        if source.text.isascii():
            return self
        leading = _WITH_TWO_ACCENTS if re.search(_TWO_ACCENTS, source.text) else 0
        accented = re.search(_ACCENTED_CAPITAL, source.text)
        above, below = Line(source, 0, len(source.text)).reach if accented else source.ink
        leading = max(leading, below + _AIR + max(above, _BADGE_TOP if source.badge else 0))
        if leading <= self._leading:
            return self
        opened = copy(self)
        opened._leading = leading
        return opened

    def wrap(self, size: float, width: float) -> Block:
        """Fills each line in turn. No character is ever dropped."""
        limit, font = width / size + _ROUNDING, self._source.font
        if self._edges and (lines := self._at_spaces(self._edges, limit)):
            return Block(lines, font, size, self._leading)
        self._pieces = self._pieces or _Pieces(self._source, self._spaced)
        lines, too_wide = self._pieces.lines(limit)
        return Block(lines, font, size, self._leading, too_wide)

    def _at_spaces(self, edges: list[float], limit: float) -> list[Line] | None:
        """A short cut to the same lines, for most texts. None if a word is wider than a line."""
        lines, start, whole = [], 0, edges[-1]
        while whole > (reach := edges[start] + limit):
            end = self._spaced.rfind(" ", start, bisect_right(edges, reach))
            if end < 0:
                return None
            lines.append(Line(self._source, start, end))
            start = end + 1
        lines.append(Line(self._source, start, len(self._spaced)))
        return lines


class _Pieces:
    """Any text, as the words and parts of words that its lines may break between."""

    def __init__(self, source: StyledText, spaced: str) -> None:
        self._source = source
        self._pieces = self._words = list(_words(source, spaced))
        if source.breaks_within_words:
            self._pieces = [part for word in self._words for part in self._cut(word, source.break_points(*word[:2]))]
        unbroken = self._words if SOFT_HYPHEN in spaced else self._pieces
        self._widest = max((piece[3] for piece in unbroken), default=0)

    def lines(self, limit: float) -> tuple[list[Line], Line | None]:
        """And the first of them that is too wide, if any."""
        pieces = self._pieces if self._widest <= limit else self._split_too_wide(limit)
        lines: list[Line] = []
        too_wide, first, count = None, 0, len(pieces)
        while first < count:
            start, _, _, used, hyphen = pieces[first]
            last, overlong = first, used + hyphen > limit
            for index in range(first + 1, count):
                _, _, gap, wide, hyphen = pieces[index]
                used = used + wide + gap
                if used > limit:
                    break
                if used + hyphen <= limit:
                    last, overlong = index, False
            lines.append(Line(self._source, start, pieces[last][1], "-" if pieces[last][4] else ""))
            if overlong and not too_wide:
                too_wide = lines[-1]
            first = last + 1
        return lines, too_wide

    def _split_too_wide(self, limit: float) -> list[_Piece]:
        """Only what is wider than a line breaks at its hyphens and slashes, or between its syllables."""
        source, pieces = self._source, list[_Piece]()
        for piece in self._pieces:
            start, end, _, width, hyphen = piece
            # A word with soft hyphens counts whole.
            syllable = hyphen or source.text[start - 1 : start] == SOFT_HYPHEN
            if syllable:
                width = next(word[3] for word in self._words if end <= word[1])
            pieces += self._cut(piece, source.last_resorts(start, end)) if width > limit else [piece]
        return pieces

    def _cut(self, piece: _Piece, places: Iterable[int]) -> Iterator[_Piece]:
        source, (first, last, gap, _, _) = self._source, piece
        for start, end in pairwise(sorted({first, *places, last})):
            width = source.width(start, end)
            hyphen = source.width(start, end, "-") - width if source.text[end - 1] == SOFT_HYPHEN else 0
            yield start, end, gap if start == first else 0, width, hyphen


def _words(source: StyledText, spaced: str) -> Iterator[_Piece]:
    space, last_end = source.space_width(), 0
    for word in _WORD.finditer(spaced):
        start, end = word.span()
        gap = _NEW_LINE if "\n" in spaced[last_end:start] else space * (start - last_end)
        yield start, end, gap, source.width(start, end), 0
        last_end = end


def wrap(words: Words, font: Font, size: float, width: float, *, leading: float = LEADING) -> Block:
    """The words at this size, in as many lines as they need."""
    return Paragraph(words, font, leading=leading).wrap(size, width)


def one_line(words: Words, font: Font, size: float) -> Block:
    """The words at this size, however wide they are."""
    source = styled(words, font)
    return Block([Line(source, 0, len(source.text))], font, size, max(LEADING, source.least_leading))

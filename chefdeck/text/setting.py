"""The one loop that puts lines on a page."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, Literal

from reportlab.pdfgen.canvas import Canvas

from chefdeck.model.theme import READABLE, WHITE, channels, contrast
from chefdeck.text.blocks import Block
from chefdeck.text.runs import Run
from chefdeck.text.truetype import TrueType

Align = Literal["left", "centre", "right"]
# What of a block lies at the given height. "baseline" is the first, and "capitals" is the middle of its capitals.
Anchor = Literal["top", "middle", "bottom", "baseline", "capitals"]
DrawBadge = Callable[[float, float], str]  # draws one from this point on the baseline, and returns its word's colour

SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}  # of a width, before the place that it is aligned to
_CAPITALS = 0.69  # their height in ems
_AS_TYPED = re.compile(r"[ -'*-\[\]-~]*")  # ASCII keeps its own codes, but round brackets and \ are syntax
_ELSEWHERE = "\0"  # stands for a letter in a later part of its font


@cache
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = (round(channel / 255, 4) for channel in channels(colour))
    return red, green, blue


def first_baseline(block: Block, y: float, anchor: Anchor) -> float:
    if anchor == "baseline":
        return y
    if anchor == "capitals":
        return y + (block.height - block.line_height - _CAPITALS * block.size) / 2
    if anchor == "top":
        return y - block.baseline
    return y - block.baseline + (block.height / 2 if anchor == "middle" else block.height)


class Setter:
    """Sets the words of one PDF. It writes the text operators itself, since reportlab's way is several times slower."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._document = canvas, canvas._doc  # type: ignore[attr-defined]
        self._spellings: dict[TrueType, _Spelling] = {}

    def set(
        self, block: Block, x: float, baseline: float, colour: str, align: Align, draw_badge: DrawBadge | None = None
    ) -> None:
        """As one text object, which keeps the words in order for a reader of the PDF."""
        if not block.lines:
            return
        size, line_height = block.size, block.line_height
        flush = SHARE_BEFORE[align]
        # Wherever the block stands, lines that are read from the right are flush with its right side.
        if align == "left" and block.right_to_left:
            flush, x = 1, x + block.width
        steps, font, ink = ["BT"], "", ""
        last_x = last_y = 0.0  # each move is from the one before, which packs smaller
        for line in block.lines:
            runs = line.runs
            left = x - flush * sum([run.width for run in runs]) * size if flush else x
            for index, run in enumerate(runs):
                if index:
                    left += runs[index - 1].width * size
                own, start = run.colour or colour, left
                if run.badge and draw_badge:
                    own, start = draw_badge(left, baseline), left + run.badge.before * size
                if own != ink:
                    steps.append(_fill(ink := own))
                steps.append(f"{start - last_x:.3f} {baseline - last_y:.3f} Td")
                last_x, last_y = start, baseline
                for name, string in self._strings(run, own):
                    if name != font:
                        steps.append(_font(font := name, size))
                    steps.append(string)
            baseline -= line_height
        steps.append("ET")
        self._canvas.addLiteral(" ".join(steps))

    def _strings(self, run: Run, colour: str) -> list[tuple[str, str]]:
        """The names of the fonts to set it in, each with the operator that shows its part."""
        plain = run.font.plain
        if run.glyphs is None and plain:
            if (spelling := self._spellings.get(plain)) is None:
                spelling = self._spellings[plain] = _Spelling(plain, self._document)
            spelt = run.text if _AS_TYPED.fullmatch(run.text) else run.text.translate(spelling)
            if _ELSEWHERE not in spelt:
                return [(spelling.font, f"({spelt}) Tj")]
            parts: Iterable[tuple[str, bytes]] = plain.encoded(self._document, run.text)
        else:
            from chefdeck.text.embedding import encoded

            pale = contrast(colour, WHITE) < READABLE
            parts = encoded(self._document, [(pale and glyph.on_dark) or glyph for glyph in run.glyphs or ()])
        return [(name, f"<{codes.hex()}> Tj") for name, codes in parts]


class _Spelling(dict[int, str]):
    """How each letter is written between a PDF's brackets, if it is in the font's first part. Nearly all are."""

    def __init__(self, plain: TrueType, document: Any) -> None:
        self._plain, self._document = plain, document
        self.font = plain.encoded(document, " ")[0][0]

    def __missing__(self, letter: int) -> str:
        ((font, (code,)),) = self._plain.encoded(self._document, chr(letter))
        spelt = chr(code) if _AS_TYPED.fullmatch(chr(code)) else f"\\{code:03o}"
        return self.setdefault(letter, spelt if font == self.font else _ELSEWHERE)


@cache
def _fill(colour: str) -> str:
    return "{:g} {:g} {:g} rg".format(*rgb(colour))


@lru_cache(maxsize=256)
def _font(name: str, size: float) -> str:
    return f"{name} {size:.4f} Tf"

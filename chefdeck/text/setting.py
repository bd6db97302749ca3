"""Puts lines on a page. No other module writes text operators."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, Literal

from chefdeck.model.text import BLANK
from chefdeck.model.theme import READABLE, WHITE, channels, contrast
from chefdeck.text.blocks import Block
from chefdeck.text.glyphs import EM
from chefdeck.text.runs import Badge, Run
from chefdeck.text.truetype import TrueType

if TYPE_CHECKING:
    from chefdeck.text.pdf import Canvas

Align = Literal["left", "centre", "right"]
# What of a block lies at the given height. "baseline" is the first, and "capitals" is the middle of its capitals.
Anchor = Literal["top", "middle", "bottom", "baseline", "capitals"]
DrawBadge = Callable[[float, float], str]  # draws one from this point on the baseline, and returns its word's colour

SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}  # of a width, before the place that it is aligned to
_CAPITALS = 0.69  # their height in ems
_AS_TYPED = re.compile(r"[\n -'*-\[\]-~]*")  # ASCII keeps its own codes, but round brackets and \ are syntax
_ELSEWHERE = "\0"  # stands for a letter in a later part of its font


@cache
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = (round(channel / 255, 4) for channel in channels(colour))
    return red, green, blue


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    """As a PDF writes it. Cards put things in the same few places, and looking one up is quicker than writing it."""
    return f"{value + 0.0:.4f}".rstrip("0").rstrip(".")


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

    def __init__(self, canvas: "Canvas") -> None:
        self._canvas, self._document = canvas, canvas._doc  # type: ignore[attr-defined]
        self._spelling = cache(partial(_Spelling, self._document))

    def set(
        self, block: Block, x: float, baseline: float, colour: str, align: Align, draw_badge: DrawBadge | None = None
    ) -> None:
        """As one text object, which keeps the words in order for a reader of the PDF."""
        if block.lines:
            text = self._flowing(block, x, baseline, colour, align, draw_badge)
            self._canvas.addLiteral(text or self._run_by_run(block, x, baseline, colour, align, draw_badge))

    def _flowing(
        self, block: Block, x: float, baseline: float, colour: str, align: Align, draw_badge: DrawBadge | None
    ) -> str | None:
        """Most text is in one font and flush left, so that a reader of the PDF can place it from where it starts."""
        lines, font, size, leading, _ = block
        source, badge = lines[0].source, lines[0].source.badge
        if not (source.flows and font.plain) or (align != "left" and len(lines) > 1):
            return None
        if badge and not (draw_badge and badge.run.glyphs is None):
            return None
        texts = [source.text[start:end] for _, start, end, _ in lines]
        spelling = self._spelling(font.plain)
        spelt = spelling.of("\n".join(texts))
        if _ELSEWHERE in spelt:
            return None
        if align != "left":
            x -= SHARE_BEFORE[align] * lines[0].ems * size
        style = _style(colour, spelling.font, size)
        if badge and draw_badge and badge.font.plain and BLANK in spelt:
            for line, text in enumerate(texts):
                for left in source.badges_in(text) if BLANK in text else ():
                    on_badge = draw_badge(x + left * size, baseline - line * size * leading)
            own = _style(on_badge, self._spelling(badge.font.plain).font, size)
            spelt = spelt.replace(BLANK, f") Tj {own} {_with_its_room(badge)} {style} (")
        if len(lines) > 1:
            style, spelt = f"{style} {number(size * leading)} TL", spelt.replace("\n", ") Tj T* (")
        return f"BT {style} {number(x)} {number(baseline)} Td ({spelt}) Tj ET"

    def _run_by_run(
        self, block: Block, x: float, baseline: float, colour: str, align: Align, draw_badge: DrawBadge | None
    ) -> str:
        size, line_height = block.size, block.line_height
        flush = SHARE_BEFORE[align]
        # Wherever the block stands, lines that are read from the right are flush with its right side.
        if align == "left" and block.right_to_left:
            flush, x = 1, x + block.width
        steps, last_ink, last_font, points = ["BT"], "", "", number(size)
        for line in block.lines:
            runs = line.runs
            left = x - flush * sum(run.width for run in runs) * size if flush else x
            for run in runs:
                ink, start = run.colour or colour, left
                if run.badge and draw_badge:
                    ink, start = draw_badge(left, baseline), left + run.badge.before * size
                if ink != last_ink:
                    steps.append(_fill(last_ink := ink))
                steps.append(f"1 0 0 1 {number(start)} {number(baseline)} Tm")
                for font, string in self._strings(run, ink):
                    steps.append(string if font == last_font else f"{font} {points} Tf {string}")
                    last_font = font
                left += run.width * size
            baseline -= line_height
        return " ".join([*steps, "ET"])

    def _strings(self, run: Run, colour: str) -> list[tuple[str, str]]:
        """The names of the fonts to set it in, each with the operator that shows its part."""
        if run.glyphs is None and run.font.plain:
            spelling = self._spelling(run.font.plain)
            if _ELSEWHERE not in (spelt := spelling.of(run.text)) and "\n" not in spelt:
                return [(spelling.font, f"({spelt}) Tj")]
            parts = [(name, codes.hex()) for name, codes in run.font.plain.encoded(self._document, run.text)]
        else:
            from chefdeck.text.embedding import encoded

            glyphs = run.glyphs or ()
            if contrast(colour, WHITE) < READABLE:
                glyphs = [glyph.on_dark or glyph for glyph in glyphs]
            parts = encoded(self._document, glyphs)
        return [(name, f"<{codes}> Tj") for name, codes in parts]


class _Spelling(dict[int, str]):
    """How each letter is written between a PDF's brackets, if it is in the font's first part. Nearly all are."""

    def __init__(self, document: Any, plain: TrueType) -> None:
        self._plain, self._document = plain, document
        self.font = plain.encoded(document, " ")[0][0]
        self[ord("\n")] = "\n"

    def of(self, text: str) -> str:
        return text if _AS_TYPED.fullmatch(text) else text.translate(self)

    def __missing__(self, letter: int) -> str:
        ((font, (code,)),) = self._plain.encoded(self._document, chr(letter))
        spelt = chr(code) if code == letter and _AS_TYPED.fullmatch(chr(code)) else f"\\{code:03o}"
        return self.setdefault(letter, spelt if font == self.font else _ELSEWHERE)


@lru_cache(maxsize=1024)
def _style(colour: str, font: str, size: float) -> str:
    return f"{_fill(colour)} {font} {number(size)} Tf"


@cache
def _fill(colour: str) -> str:
    return f"{' '.join(map(number, rgb(colour)))} rg"


@lru_cache(maxsize=8)
def _with_its_room(badge: Badge) -> str:
    return f"[{-EM * badge.before:g} ({BLANK}) {-EM * badge.after:g}] TJ"

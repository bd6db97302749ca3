"""Paints ornament, or with low ink just outlines it."""

from collections.abc import Sequence
from typing import NamedTuple

from chefdeck.faces.pen import Outline, Pen, Point, new_outline
from chefdeck.model.theme import BLACK, READABLE, WHITE, Theme, contrast, mix, readable

_LINE = 2.0  # the least contrast of an outline on the paper


class Brush(NamedTuple):
    pen: Pen
    theme: Theme
    low_ink: bool = False
    weight: float = 0.6  # of an outline, in the units that the pen has at the time

    def paint(self, outline: Outline, colour: str) -> None:
        if self.low_ink:
            self.pen.paint(outline, WHITE, readable(colour, WHITE, _LINE), self.weight)
        else:
            self.pen.paint(outline, colour)

    def ink(self, turn: int) -> str:
        """The look's own colours, in turn."""
        inks = self.theme.style.inks or (self.theme.colours["accent"],)
        return inks[turn % len(inks)]


def tones(theme: Theme, ground: str) -> tuple[str, str]:
    """Two colours so near this ground that words can lie across all three."""
    words, paler, darker = theme.text_on(ground), mix(ground, WHITE, 0.11), mix(ground, BLACK, 0.11)
    if contrast(words, paler) < READABLE:
        return darker, mix(ground, BLACK, 0.18)
    return paler, darker if contrast(words, darker) >= READABLE else mix(ground, WHITE, 0.2)


def polygon(points: Sequence[Point]) -> Outline:
    outline = new_outline()
    outline.moveTo(*points[0])
    for point in points[1:]:
        outline.lineTo(*point)
    outline.close()
    return outline


def curved(start: Point, *curves: Sequence[float]) -> Outline:
    """A closed shape of Bézier curves, each of six numbers, and of straight lines, each of two."""
    outline = new_outline()
    outline.moveTo(*start)
    for curve in curves:
        (outline.lineTo if len(curve) == 2 else outline.curveTo)(*curve)
    outline.close()
    return outline


def oval(x: float, y: float, across: float, up: float) -> Outline:
    outline = new_outline()
    outline.ellipse(x - across, y - up, 2 * across, 2 * up)
    return outline

"""What lies behind the words of a Quiz Chef card: each level's panel, and its tab of stars."""

from collections.abc import Iterable
from typing import Any

from chefdeck.faces import shapes
from chefdeck.faces.drawer import EDGE, SAFE, Faces
from chefdeck.faces.ornament import motifs
from chefdeck.faces.ornament.labels import TABS
from chefdeck.faces.ornament.outlines import OUTLINES, Box, inset
from chefdeck.faces.pen import Pen
from chefdeck.faces.quiz_bands import Bands
from chefdeck.model.lengths import MM
from chefdeck.model.quiz import LEVELS, Level
from chefdeck.model.settings import Side
from chefdeck.model.theme import BLACK, WHITE, mix, outline, picture_ink, sign_ink


class Panels:
    """A back's panels are close to its ground in colour, so a back that drifts in the printer hardly shows it."""

    def __init__(self, faces: Faces[Any], bands: Bands) -> None:
        self.faces, self.bands, self.style, self.unit = faces, bands, faces.theme.style, faces.unit
        self._colours = {(level, side): self._choose_colour(level, side) for level in LEVELS for side in Side}

    def colour(self, level: Level, side: Side) -> str:
        """Behind this level's words."""
        return self._colours[level, side]

    def _choose_colour(self, level: Level, side: Side) -> str:
        faces, ground = self.faces, self.faces.ground(side)
        if faces.low_ink:
            return WHITE
        if side is Side.BACK and faces.theme.text_on(ground) == WHITE:
            return mix(ground, BLACK, 0.18)
        tint = faces.colours["accent" if self.style.joined else level]
        return mix(tint, WHITE, 1 - self.style.wash * (1.9 if side is Side.BACK and not self.style.joined else 1))

    def draw_all(self, pen: Pen, side: Side, top: float, panels: Iterable[tuple[Level, float]]) -> None:
        """From the top down, each with its height."""
        self.draw_sheet(pen, side, top)
        for level, height in panels:
            self.draw(pen, level, side, top - height, height)
            top -= height + self.bands.gap

    def draw_sheet(self, pen: Pen, side: Side, top: float) -> None:
        """Under all four, in a look that joins them."""
        if self.style.joined:
            height = round(top - EDGE, 1)
            pen.stamp((self, side, height), lambda: self._draw_sheet(pen, side, height))

    def draw(self, pen: Pen, level: Level, side: Side, bottom: float, height: float) -> None:
        height = round(height, 1)  # panels of nearly one height share a stamp
        pen.stamp((self, level, side, height), lambda: self._draw_band(pen, level, side, height), 0, bottom)

    def _box(self, bottom: float, height: float) -> Box:
        return EDGE, bottom, self.faces.width - 2 * EDGE, height

    def _rule(self, side: Side) -> str:
        return mix(self.colour(Level.GREEN, side), picture_ink(self.faces.colours["accent"]), 0.8)

    def _draw_sheet(self, pen: Pen, side: Side, height: float) -> None:
        shape, paper = OUTLINES[self.style.panel], self.colour(Level.GREEN, side)
        box = inset(self._box(EDGE, height), -0.3 * MM)
        if not self.faces.low_ink:
            pen.paint(shape(box, self.unit), paper)
        if side is Side.FRONT or not self.faces.low_ink:
            pen.paint(shape(inset(box, 0.55 * MM), self.unit), None, self._rule(side), 0.45)

    def _draw_band(self, pen: Pen, level: Level, side: Side, height: float) -> None:
        faces, unit, colour = self.faces, self.unit, self.faces.colours[level]
        tab = self.style.tab if side is Side.FRONT else self.style.back_tab
        if self.style.joined:
            self._draw_divider(pen, level, side, height)
        else:
            self._draw_panel(pen, level, side, height, strip=not tab)
        x = SAFE + 2.3 * unit if side is Side.BACK else EDGE + (3.6 * unit if tab else self.bands.tab / 2)
        count = LEVELS.index(level) + 1  # one star for green, up to four for red: the level without its colour
        pitch = min(3.3 * unit, (height - (3 if tab else 1.4) * unit) / count)
        stars = [(index - (count - 1) / 2) * pitch for index in range(count)]
        ink = sign_ink(colour) if faces.low_ink else faces.theme.text_on(colour)
        with pen.at(x, height / 2):
            if tab and not faces.low_ink:
                line = outline(colour, self.colour(level, side))
                TABS[tab](faces.brush(pen), (2 * unit, height / 2 - unit), stars, colour, line)
            for y in stars:
                shapes.symbol(pen, "star", 0, y, pitch * 0.39, ink)

    def _draw_panel(self, pen: Pen, level: Level, side: Side, height: float, *, strip: bool) -> None:
        faces, colour, paper = self.faces, self.faces.colours[level], self.colour(level, side)
        nearer = 0.3 * MM if faces.low_ink else 0  # a bare line keeps inside a card printer's safe area
        shape = OUTLINES[self.style.panel](inset(self._box(0, height), nearer), self.unit)
        pen.canvas.setLineJoin(1)
        if faces.low_ink:
            pen.paint(shape, None, mix(sign_ink(colour), WHITE, 0.35 if side is Side.FRONT else 0.6), 0.35)
        elif side is Side.BACK:
            pen.paint(shape, paper, mix(paper, colour, 0.4), 0.5)
        else:
            with pen.at(0, 0):
                pen.canvas.clipPath(shape, stroke=0)
                pen.box(0, 0, faces.width, height, paper)
                if strip:
                    edge = EDGE + self.bands.tab
                    pen.box(0, 0, edge, height, colour)
                    if line := outline(colour, paper):
                        pen.lines([((edge, 0), (edge, height))], line)
            if line := outline(colour if strip else paper, faces.ground(side)):
                pen.paint(shape, None, line)

    def _draw_divider(self, pen: Pen, level: Level, side: Side, height: float) -> None:
        if level is not Level.GREEN:
            x, y, unit = self.faces.width / 2, height + self.bands.gap / 2, self.unit
            reach, rule = x - SAFE - 6 * unit, self._rule(side)
            pen.lines([((x + way * 2 * unit, y), (x + way * reach, y)) for way in (-1, 1)], rule, 0.45)
            motifs.place(self.faces.brush(pen)._replace(low_ink=False), motifs.sparkle, rule, x, y, 1.1 * MM)

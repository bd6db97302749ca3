"""The back that all Crazy Chef cards share. It has no frame, so a printer's drift does not show."""

from collections.abc import Iterable
from typing import Any

from chefdeck.faces.drawer import SAFE, Faces
from chefdeck.faces.gallery import FramedPicture
from chefdeck.faces.ornament.patterns import PATTERNS
from chefdeck.faces.ornament.seals import SEALS, STAGES
from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import draw_picture, icon
from chefdeck.model.lengths import MM
from chefdeck.model.nodes import Node
from chefdeck.model.settings import Side
from chefdeck.model.theme import WHITE, mix, picture_ink
from chefdeck.text.fitting import Misfit, breakable, fit, misfit


def draw_badge(pen: Pen, faces: Faces[Any], x: float, y: float, radius: float, portrait: FramedPicture | None) -> None:
    """The deck's picture or else the mascot, on a badge that is centred here."""
    accent, seal = faces.colours["accent"], SEALS[faces.theme.style.badge]
    with pen.at(x, y, scale=radius / 100):
        seal.draw(faces.brush(pen)._replace(weight=1.2), accent)
        if not faces.low_ink:
            pen.disc(0, 0, seal.opening + (2 if portrait else 0), WHITE if portrait else mix(accent, WHITE, 0.55))
    across = radius * seal.opening / 50 * (0.94 if faces.low_ink else 0.99)
    if portrait:
        portrait.draw(pen, faces.art, x, y, picture_ink(accent), across)
    else:
        draw_picture(pen, icon(faces.theme, "chef"), x, y, 0.955 * across, accent)


class Back:
    def __init__(self, faces: Faces[Any], title: str, title_place: Node) -> None:
        self.faces = faces
        self.unit = MM * faces.scale
        self.title_place = title_place
        self.title_box = faces.width - 2 * SAFE - 3 * self.unit, 17 * self.unit
        self.title = fit(breakable(title, title_place), faces.fonts.heading, 27 * faces.scale, *self.title_box)
        # A tall title hangs lower, clear of the chef's badge.
        self.title_middle = faces.height / 2 - max(24.5 * self.unit, 18.5 * self.unit + self.title.height / 2)

    def misfits(self) -> Iterable[Misfit]:
        return misfit(self.title, *self.title_box, "title", self.title_place)

    def draw(self, pen: Pen) -> None:
        faces = self.faces
        pen.stamp(self, lambda: self._draw_picture(pen))
        colour = faces.theme.text_on(faces.ground(Side.BACK))
        pen.write(self.title, faces.width / 2, self.title_middle, colour, "centre", "middle")

    def _is_clear_of_title(self, x: float, y: float) -> bool:
        beside = abs(x - self.faces.width / 2) > self.title.width / 2 + 4 * self.unit
        return beside or abs(y - self.title_middle) > self.title.height / 2 + 3.5 * self.unit

    def _draw_picture(self, pen: Pen) -> None:
        faces, unit = self.faces, self.unit
        x, y = faces.width / 2, faces.height / 2 + 7 * unit
        brush, style = faces.brush(pen), faces.theme.style
        radius = (20 if faces.low_ink else style.badge_radius) * unit
        if not faces.low_ink:
            size = faces.width, faces.height
            PATTERNS[style.pattern](brush, size, 11 * unit, faces.ground(Side.BACK), self._is_clear_of_title)
        if style.stage:
            with pen.at(x, y):
                STAGES[style.stage](brush, radius, (0, 0), brush.ink(0))  # nothing may reach the cut
        draw_badge(pen, faces, x, y, radius, faces.portrait)

"""What stands round a Quiz Chef title: its plate and garnish, and a hat, a picture, an emblem or a set's sign."""

from typing import Any, NamedTuple

from chefdeck.faces import shapes
from chefdeck.faces.drawer import EDGE, SAFE, Faces
from chefdeck.faces.gallery import FramedPicture
from chefdeck.faces.ornament.outlines import OUTLINES
from chefdeck.faces.ornament.trims import draw_trim
from chefdeck.faces.pen import Pen
from chefdeck.faces.set_signs import draw_sign
from chefdeck.model.lengths import MM
from chefdeck.model.quiz import Special
from chefdeck.model.settings import Side
from chefdeck.model.theme import WHITE, outline, picture_ink, sign_ink

_ASIDE = 4.4  # from the id to a second emblem, in mm on a standard card


class Crest(NamedTuple):
    """Most cards of a deck share one."""

    faces: Faces[Any]
    side: Side
    special: Special | None  # whose emblem it shows
    signed: bool  # with a set's sign
    one_line: bool
    start: float  # of the title
    left: int  # where the title ends
    right: int  # where the id begins
    middle: float
    foot: float
    room: float  # extra height, for the deck's picture

    @property
    def plated(self) -> bool:
        """A back's title stands on a plate in the colour of the front."""
        return self.side is Side.BACK and self.one_line and not self.faces.low_ink

    @property
    def behind(self) -> str:
        """The colour behind the title."""
        return self.faces.colours["quiz-front"] if self.plated else self.faces.ground(self.side)

    @property
    def has_both(self) -> bool:
        """A set's sign takes the hat's place. A picture or a special's emblem is kept too, if the title leaves room."""
        wanted = self.signed and bool(self.faces.portrait or self.special)
        return wanted and self.right - self.left >= 10 * self.faces.unit

    def draw(self, pen: Pen, sign: str) -> None:
        pen.stamp(self, lambda: self._draw_shapes(pen))
        if not sign:
            return
        unit = self.faces.unit
        if self.faces.portrait:
            x = self.right - _ASIDE * unit if self.has_both else SAFE + 3.2 * unit
        else:
            x = SAFE + (2.4 if self.plated else 2.3) * unit
        draw_sign(pen, self.faces, sign, x, self.middle, 2.6 * unit)

    def _draw_shapes(self, pen: Pen) -> None:
        faces, unit, left, right, y = self.faces, self.faces.unit, self.left, self.right, self.middle
        ground, behind = faces.ground(self.side), self.behind
        if self.plated:
            start = self.start - 4 * unit if faces.portrait else SAFE - 0.9 * MM
            plate = start, y - 3.3 * unit, min(left + 2.2 * unit, right - 0.7 * MM) - start, 6.6 * unit
            pen.paint(OUTLINES[faces.theme.style.panel](plate, unit), behind, outline(behind, ground))
        free = right - left - (12.6 if self.has_both else 6.6) * unit
        spare = left + 4.2 * unit, y - 2.3 * unit, min(free, 34 * unit), 4.6 * unit
        draw_trim(faces.brush(pen), faces.theme.style.garnish, spare, ground)

        x, aside = SAFE + (2.6 if self.plated else 2.3) * unit, right - _ASIDE * unit
        if faces.portrait and (self.has_both or not self.signed):
            self._draw_portrait(pen, faces.portrait)
        elif self.special and self.has_both:
            shapes.special_emblem(pen, self.special, aside, y, 2.1 * unit, faces.theme.text_on(ground), ground)
        elif self.special and not self.signed:
            shapes.special_emblem(pen, self.special, x, y, 2.1 * unit, faces.theme.text_on(behind), behind)
        elif not self.signed:
            size = (1.95 if self.plated else 2.15) * unit
            shapes.toque(pen, x, y, size, picture_ink(faces.colours["accent"], behind))

    def _draw_portrait(self, pen: Pen, portrait: FramedPicture) -> None:
        faces, unit = self.faces, self.faces.unit
        foot = self.foot + 0.4 * unit
        highest = faces.height - EDGE + 0.4 * unit  # only its ring is nearer the cut than the bands are
        radius = min(7.8 * unit + self.room, highest - foot) / 2
        x, y = EDGE + 0.4 * unit + radius, foot + radius
        pen.disc(x, y, radius - 0.2 * unit, WHITE, stroke=faces.colours["accent"], weight=0.4 * unit)
        portrait.draw(pen, faces.art, x, y, sign_ink(faces.colours["accent"]), 2 * radius - 0.8 * unit)

"""The banner of a special card, under its title: its emblem, its name and what it does."""

from collections.abc import Iterator
from typing import Any

from chefdeck.faces import shapes
from chefdeck.faces.drawer import EDGE, SAFE, Faces
from chefdeck.faces.ornament.outlines import OUTLINES
from chefdeck.faces.pen import Pen
from chefdeck.model.quiz import QuizCard, Special
from chefdeck.model.settings import Side
from chefdeck.model.theme import WHITE, outline
from chefdeck.text.blocks import LEADING
from chefdeck.text.breaking import wrap
from chefdeck.text.fitting import (
    ONE_LINE,
    SMALLEST,
    Misfit,
    fit,
    misfit,
)

_MOST_LINES = 4


class Banner:
    def __init__(self, faces: Faces[Any], special: Special, top: float) -> None:
        self.faces, self.special, self.top = faces, special, top
        self._name_width = faces.width * 0.2
        self._name = fit(faces.theme.labels[special], faces.fonts.heading, 11.5 * faces.scale, self._name_width)
        self._effect_left = EDGE + 10.4 * faces.unit + self._name.width
        self._effect_width = faces.width - SAFE - self._effect_left
        effect = faces.label(f"{special}-effect", faces.fonts.bold)
        self._effect = wrap(effect.breakable, effect.font, max(SMALLEST, 8 * faces.scale), self._effect_width)
        self.height = max(self._effect.height, 6 * faces.unit) + 1.8 * faces.unit

    def misfits(self, card: QuizCard) -> Iterator[Misfit]:
        labels = self.faces.theme.origin
        # Where our own words do not fit, the card is too small for a special.
        place = labels.at("labels") if labels.line else card.origin.at("special")
        yield from misfit(self._name, self._name_width, ONE_LINE, "label", place, self.special)
        height = _MOST_LINES * self._effect.size * LEADING
        yield from misfit(self._effect, self._effect_width, height, "label", place, f"{self.special}-effect")

    def draw(self, pen: Pen) -> None:
        faces, unit, middle = self.faces, self.faces.unit, self.top - self.height / 2
        own = faces.colours[self.special]
        ground = WHITE if faces.low_ink else own
        colour = faces.theme.text_on(ground)

        def shape() -> None:
            box = EDGE, self.top - self.height, faces.width - 2 * EDGE, self.height
            line = outline(own, faces.ground(Side.FRONT)) or (own if faces.low_ink else None)
            pen.paint(OUTLINES[faces.theme.style.panel](box, unit), ground, line, 1)
            shapes.special_emblem(pen, self.special, EDGE + 4.2 * unit, middle, 2.6 * unit, colour, ground)

        pen.stamp(self, shape)
        pen.write(self._name, EDGE + 8.2 * unit, middle, colour, anchor="middle")
        pen.write(self._effect, self._effect_left, middle, colour, anchor="middle")

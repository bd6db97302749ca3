"""The art on each panel of a box, the right way up once it is folded."""

from chefdeck.faces.pen import Pen
from chefdeck.faces.set_signs import draw_sign
from chefdeck.model.crazy import CrazyDeck
from chefdeck.model.lengths import MM
from chefdeck.model.messages import say
from chefdeck.model.problems import Problem
from chefdeck.model.settings import Side
from chefdeck.printing.artwork import Artwork, Shown
from chefdeck.printing.box.net import Panel
from chefdeck.printing.facts import draw_facts
from chefdeck.printing.poster import draw_backdrop, draw_poster, fit_tagline, fit_title
from chefdeck.source.catalogues import is_translated
from chefdeck.text.fitting import SMALLEST

_BROAD = 52 * MM  # a side or a lid with room for the emblem
_NOTCH_ROOM = 7 * MM
_FACTS_ROOM = 10 * MM


class Panels:
    def __init__(self, art: Artwork) -> None:
        self.art = art
        self.warnings: list[Problem] = []

    def draw(self, pen: Pen, panel: Panel, number: str, sign: str) -> None:
        """`number` tells one of several boxes from the rest, and `sign` one set from another."""
        left, bottom, right, top = (edge * MM for edge in panel.box)
        width, height = right - left, top - bottom
        # The top lid hangs from the back, so its far edge is the one at the front.
        turn = 180 if panel.name == "top" else 0
        if panel.name == "side" and width < _BROAD:  # it reads downwards, like the spine of a book
            width, height, turn = height, width, -90
        with pen.at((left + right) / 2, (bottom + top) / 2, turn=turn), pen.at(-width / 2, -height / 2):
            if panel.name == "front":
                self._draw_front(pen, width, height, sign)
            elif panel.name == "back":
                self._draw_back(pen, width, height, number)
            else:
                self._draw_spine(pen, width, height, sign)

    def _draw_front(self, pen: Pen, width: float, height: float, sign: str) -> None:
        art = self.art
        draw_backdrop(art, pen, width, height, _NOTCH_ROOM)
        too_long = say("the title does not fit on the box even at {size} pt", size=SMALLEST)
        with pen.at(0, _FACTS_ROOM):
            pen.clip(0, -_FACTS_ROOM, width, height)
            draw_poster(art, pen, width, height - _NOTCH_ROOM - _FACTS_ROOM, too_long)
        radius = min(4.2 * MM, width / 15)
        taken = 2 * radius + MM if sign else 0
        draw_facts(art, pen, (width - taken) / 2, 0.55 * _FACTS_ROOM, 10, width - 5 * MM - taken)
        if sign:
            draw_sign(pen, art.faces, sign, width - 2 * MM - radius, 0.6 * _FACTS_ROOM, radius)

    def _draw_back(self, pen: Pen, width: float, height: float, number: str) -> None:
        art, unit = self.art, min(width / 65, height / 90)
        top, bottom = height - 6 * unit, max(9 * unit, 6 * MM) if number else 5 * unit
        if is_translated(art.deck.language):
            tagline = fit_tagline(art, 4.6 * unit, width - 8 * unit)
            pen.write(tagline, width / 2, top, art.on_ground, "centre")
            top -= tagline.height + 3 * unit
        if isinstance(art.deck, CrazyDeck):
            self._draw_spread(pen, width, top, bottom, unit)
        else:
            card = art.samples.card()
            tall = art.card_height(0.54 * width, 0.78 * (top - bottom))
            middle, shift = (top + bottom) / 2, 0.07 * tall
            art.draw_card(pen, Shown(card, Side.BACK), 0.655 * width, middle + shift, tall, -6)
            art.draw_card(pen, Shown(card), 0.345 * width, middle - shift, tall, 6)
        if number:
            pen.text(number, width / 2, 3 * MM, pen.fonts.heading, 10, art.on_ground, "centre")

    def _draw_spread(self, pen: Pen, width: float, top: float, bottom: float, unit: float) -> None:
        """Two rows of three cards."""
        art = self.art
        across, down = (width - 8 * unit) / 3, min((top - bottom) / 2, 28 * unit)
        tall = art.card_height(across - 2 * unit, down - 3 * unit)
        for index, shown in enumerate(art.variety(9)[-6:]):
            row, column = divmod(index, 3)
            x, y = width / 2 + (column - 1) * across, (top + bottom) / 2 + (0.5 - row) * down
            art.draw_card(pen, shown, x, y, tall, 3 if index % 2 else -3)

    def _draw_spine(self, pen: Pen, width: float, height: float, sign: str) -> None:
        """The sign is at its start, so that it shows on a shelf."""
        radius = min(0.36 * height, width / 11)
        taken = 2 * radius + MM if sign else 0
        with pen.at(taken, 0):
            self._draw_title(pen, width - taken, height)
        if sign:
            draw_sign(pen, self.art.faces, sign, 2.5 * MM + radius, height / 2, radius)

    def _draw_title(self, pen: Pen, width: float, height: float) -> None:
        art, shortest = self.art, min(width, height)
        radius = 0.27 * shortest if shortest >= _BROAD else 0
        emblem = 2.2 * radius
        room = width - 8 * MM, max(0.7 * height, height - 8 * MM) - emblem
        title, fault = fit_title(art, min(width / 7.5, 0.55 * height), *room)
        if fault:
            message = say(
                "the title does not fit the box's narrow panels even at {size} pt, so some are left plain",
                size=SMALLEST,
            )
            self.warnings.append(fault.place.warning("title-left-off", message, say("Shorten it, to have it on all.")))
            art.draw_pattern(pen, width, height)
        else:
            art.draw_pattern(pen, width, height, (max(title.width, emblem), title.height + emblem))
            top = (height + title.height + emblem) / 2
            if radius:
                art.draw_emblem(pen, width / 2, top - radius, radius)
            pen.write(title, width / 2, top - emblem, art.on_ground, "centre")

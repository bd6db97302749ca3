"""The guide's pictures. They hold no words of ours, so each is a part of a fixed size."""

from collections.abc import Sequence

from chefdeck.faces.pen import Pen, Point
from chefdeck.model.crazy import WILD, Action, Food
from chefdeck.model.lengths import MM
from chefdeck.model.theme import WHITE
from chefdeck.printing.layout import Area, Part
from chefdeck.uno import sketches
from chefdeck.uno.artwork import UnoArtwork
from chefdeck.uno.conversion import DRAW_FOUR, EXTRA_WILD, Relabelling
from chefdeck.uno.instructions import Instructions, is_new
from chefdeck.uno.stickers import Sticker

_SIGNS = {DRAW_FOUR: "+4", EXTRA_WILD: "?", WILD.face: WILD.face}
_MARKED_COLOURS = {"penalty": "blue", "blocker": "red"}
# Strokes of a marker, in millimetres.
_TICK = [[(-1.6, -0.1), (-0.4, -1.3), (1.6, 1.2)]]
_CROSS = [[(-1.3, 1.3), (1.3, -1.3)], [(1.3, 1.3), (-1.3, -1.3)]]
_ARROW = [
    [(0, 0), (0.2, -2), (1.1, -4), (2.8, -5.5), (4.8, -6.1), (7.5, -6.2)],
    [(5.5, -4.2), (7.6, -6.2), (5.5, -8.2)],
]


def _draw_strokes(pen: Pen, strokes: Sequence[Sequence[Point]], colour: str, weight: float) -> None:
    with pen.at(0, 0, scale=MM):
        for points in strokes:
            pen.stroke(points, colour, weight)


class Pictures:
    def __init__(self, art: UnoArtwork, steps: Instructions, *, stickers: bool = True) -> None:
        """Without `stickers`, the relabelled cards are written on."""
        self.stickers = stickers
        self.art, self.steps, self.number = art, steps, str(steps.conversion.sacrifice)

    def picked_out(self, card: str) -> Part:
        """Two cards, with a tick if they are kept and a cross if they go."""
        art, keep, tall = self.art, card == WILD.face, 22.5 * MM

        def draw(pen: Pen) -> None:
            sketches.draw_card(pen, art, 10 * MM, -14.8 * MM, tall, None, _SIGNS[card], turn=8)
            sketches.draw_card(pen, art, 13.5 * MM, -14.5 * MM, tall, None, _SIGNS[card], turn=-4)
            with pen.at(21 * MM, -23 * MM):
                pen.disc(0, 0, 3.5 * MM, art.ink_of("green" if keep else "red"), stroke=WHITE, weight=1)
                _draw_strokes(pen, _TICK if keep else _CROSS, WHITE, 0.9)

        return Part(27 * MM, draw, 26 * MM)

    def before_and_after(self, relabelling: Relabelling) -> Part:
        art, colour, tall = self.art, relabelling.colour, 45 * MM

        def draw(pen: Pen) -> None:
            sketches.draw_card(pen, art, 7.8 * MM, -13 * MM, 22 * MM, colour, self.number, turn=5)
            with pen.at(7.5 * MM, -27 * MM):
                _draw_strokes(pen, _ARROW, art.ink, 0.8)
            with sketches.card(pen, art, 31.5 * MM, -tall / 2, tall, colour, self.number):
                self._finish(pen, relabelling)

        return Part(tall, draw, 46 * MM)

    def written_on(self, height: float) -> Part:
        art, example, width = self.art, self.steps.conversion.relabel[1], 26 * MM

        def draw(pen: Pen) -> None:
            with sketches.card(pen, art, width / 2, 0.2 * MM - height / 2, 26.5 * MM, example.colour, self.number, 3):
                sketches.cross_out(pen, art)
                sketches.write_on(pen, art, art.names[example.becomes])

        return Part(height, draw, width)

    def fanned(self, height: float) -> Part:
        """A hand of relabelled cards."""
        width, pivot, reach = 48 * MM, 39.5 * MM, 40.3 * MM

        def draw(pen: Pen) -> None:
            for index, each in enumerate(self.steps.conversion.relabel):
                with (
                    pen.at(width / 2, -height / 2 - pivot, turn=12 - 8 * index),
                    sketches.card(pen, self.art, 0, reach, 24.5 * MM, each.colour, self.number),
                ):
                    self._finish(pen, each)

        return Part(height, draw, width)

    def _finish(self, pen: Pen, relabelling: Relabelling) -> None:
        sketches.cross_out(pen, self.art)
        if self.stickers:
            sketches.stick_on(pen, self.art, Sticker(relabelling.becomes, relabelling.colour))
        else:
            sketches.write_on(pen, self.art, self.art.names[relabelling.becomes])

    def marked(self, mark: str) -> Part:
        """UNO's own cards that take this mark."""
        examples, pitch = [action for action in self.steps.marked(mark) if not is_new(action)], 12 * MM

        def draw(pen: Pen) -> None:
            for place, action in enumerate(examples):
                colour = _MARKED_COLOURS[mark] if action.colours else None
                with sketches.card(pen, self.art, 5.5 * MM + place * pitch, -7.8 * MM, 13.5 * MM, colour, action.id):
                    sketches.add_mark(pen, self.art, mark)

        return Part(16 * MM, draw, 26.5 * MM)

    def food(self, food: Food) -> Part:
        """A tile with its number. The one that has moved is outlined."""
        art, tile = self.art, Area(0, 0, 9.4 * MM, 21 * MM)
        middle, edge = tile.width / 2, art.ink if food is self.steps.moved_food else None

        def draw(pen: Pen) -> None:
            pen.box(*tile.box, WHITE, radius=2 * MM, stroke=edge, weight=1)
            art.draw_number(pen, food.number, middle, -3.8 * MM, 13, art.ink)
            art.draw_food(pen, food, middle, -11.2 * MM, 8.6 * MM)
            if food.meat:
                art.draw_mark(pen, "meat", middle, -18.1 * MM, 3.4 * MM)

        return Part(tile.height, draw, tile.width)

    def pile(self, action: Action | None) -> Part:
        """An action in each of its colours, or else some number cards. It is centred on its left edge."""
        art, middle = self.art, -7.5 * MM

        def draw_numbers(pen: Pen) -> None:
            for place, (colour, food) in enumerate(zip(art.faces.suits, self.steps.deck.foods[1:4], strict=False), -1):
                sketches.draw_card(pen, art, 3.2 * MM * place, middle, 14 * MM, colour, str(food.number), -8 * place)

        def draw_action(pen: Pen) -> None:
            assert action
            colours = action.colours or (None,)
            for place, colour in enumerate(colours):
                x = 1.5 * MM * (place - (len(colours) - 1) / 2)
                sketches.draw_card(pen, art, x, middle, 14.5 * MM, colour, action.id)

        return Part(16.9 * MM, draw_action if action else draw_numbers)

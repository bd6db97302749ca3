"""The scales on the back of the calibration sheet, and the cross on its front that they are read against.

The cross lies on the page's two centre lines, so it is in the same place whichever way the paper is turned over.
Each step of a scale is a pair of arrows, half a millimetre further over than the last. The back is read from its own
side, where right and down mean what they mean to --offset: so the step that the cross runs through is the offset.
"""

from dataclasses import dataclass

from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import MM
from chefdeck.model.messages import Reader
from chefdeck.model.theme import WHITE

BLACK = "#000000"  # whatever the template says: nothing else shows so well through card
STEP = 0.5  # mm; also the width of the cross's lines, and of the gap between two arrows
REACH = 6  # mm either way

ARROW = [(0, 0.3), (1.5, 1.15), (3.2, 1.15), (3.2, -1.15), (1.5, -1.15), (0, -0.3)]  # from its blunt tip, in mm
_STEPS = round(REACH / STEP)
_ROW, _COLUMN = 3.3 * MM, 7.2 * MM
_LABEL = 8.5


@dataclass(frozen=True, slots=True)
class Gauge:
    """One of the offset's two numbers."""

    name: str
    applied: float  # what the page is already moved by. The numbers allow for it, so that nobody need add up
    sign: int  # -1 if the number grows leftwards or upwards as the sheet is held
    millimetre: float  # a true one, in the units of a drawing that may be shrunk to suit the paper
    reader: Reader

    def steps(self) -> list[tuple[int, float, float]]:
        """Each step's place in line, its number, and how far right or down its arrows meet."""
        middle = round(self.applied / STEP)
        numbers = {place: (middle + self.sign * place) * STEP for place in range(-_STEPS, _STEPS + 1)}
        return [(place, each, self.sign * (each - self.applied) * self.millimetre) for place, each in numbers.items()]

    def draw_upright(self, pen: Pen, middle: float, highlight: str) -> None:
        """A column of steps on the upright line of the cross, centred at this height."""
        pen.box(-6 * MM, middle - _ROW / 2, 18 * MM, _ROW, highlight, radius=_ROW / 2)
        for place, number, right in self.steps():
            y = middle - place * _ROW
            self._draw_arrows(pen, right, y, turn=0)
            self._draw_number(pen, number, right + 7.6 * MM, y)

    def draw_level(self, pen: Pen, highlight: str) -> None:
        """A row of steps on the level line of the cross."""
        pen.box(-_COLUMN / 2.4, -9.5 * MM, _COLUMN / 1.2, 15 * MM, highlight, radius=_ROW / 2)
        for place, number, down in self.steps():
            self._draw_arrows(pen, place * _COLUMN, -down, turn=90)
            self._draw_number(pen, number, place * _COLUMN, -6 * MM - down)

    def _draw_arrows(self, pen: Pen, x: float, y: float, turn: int) -> None:
        gap = STEP / 2 * self.millimetre
        for half_turn in (0, 180):
            with pen.at(x, y, turn=turn + half_turn):
                pen.polygon([(gap + along * MM, across * MM) for along, across in ARROW], BLACK)

    def _draw_number(self, pen: Pen, number: float, x: float, y: float) -> None:
        font = pen.fonts.regular if number % 1 else pen.fonts.bold
        text = ("+" if number > 0 else "") + self.reader.number(number)
        pen.text(text, x, y - 0.33 * _LABEL, font, _LABEL, BLACK, "centre")

    def draw_name(self, pen: Pen, x: float, y: float, ground: str) -> None:
        pen.disc(x, y, 3 * MM, ground)
        pen.text(self.name, x, y - 4, pen.fonts.heading, 11.5, WHITE, "centre")


def draw_cross(pen: Pen, across: float, up: float, millimetre: float) -> None:
    """Its arms reach so far from the origin."""
    pen.lines([((-across, 0), (across, 0)), ((0, -up), (0, up))], BLACK, STEP * millimetre)

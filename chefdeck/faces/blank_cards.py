"""Cards to fill in by hand."""

from functools import partial
from typing import Any, NamedTuple

from chefdeck.faces import shapes
from chefdeck.faces.crazy import CrazyFaces
from chefdeck.faces.drawer import EDGE, SAFE, Faces
from chefdeck.faces.pen import Pen
from chefdeck.faces.quiz import UNWRITTEN, QuizFaces
from chefdeck.model.lengths import MM
from chefdeck.model.quiz import BEEPS, LEVELS, Beep, Level
from chefdeck.model.settings import Side
from chefdeck.model.theme import BLACK, WHITE, mix, sign_ink

_LINE_PITCH = 5.2 * MM  # the least that a hand can write in


class Blank(NamedTuple):
    turn: int  # blank cards take the colours in turn, as written ones do


def draw_blank(pen: Pen, faces: Faces[Any], blank: Blank, side: Side, sign: str) -> None:
    """One face without its ground."""
    with faces.as_read(pen):
        if isinstance(faces, QuizFaces):
            _draw_quiz(pen, faces, blank.turn, side, sign)
        elif isinstance(faces, CrazyFaces) and side is Side.FRONT:
            _draw_dish(pen, faces, blank.turn, sign)
        elif isinstance(faces, CrazyFaces):
            faces.draw_back(pen, sign)


def _rule(pen: Pen, left: float, right: float, y: float, paper: str) -> None:
    pen.lines([((left, y), (right, y))], mix(paper, BLACK, 0.42), 0.4)


def _draw_quiz(pen: Pen, faces: QuizFaces, turn: int, side: Side, sign: str) -> None:
    top = faces.header.bottom - faces.header.draw(pen, UNWRITTEN, side, 0, sign)
    gap = faces.bands.gap
    height = round((top - EDGE - 3 * gap) / len(LEVELS), 1)
    faces.panels.draw_sheet(pen, side, top)
    for index, level in enumerate(LEVELS):
        bottom, beep = top - height - index * (height + gap), BEEPS[(turn + index) % len(BEEPS)]
        faces.panels.draw(pen, level, side, bottom, height)
        with pen.at(0, bottom):
            _draw_lines(pen, faces, level, beep, side, height)


def _draw_lines(pen: Pen, faces: QuizFaces, level: Level, beep: Beep, side: Side, height: float) -> None:
    """With the sign of the BEEP's colour: before an answer, as on any card, and after a question."""
    unit, panel = faces.unit, faces.panels.colour(level, side)
    left, right, paper = faces.bands.text_left[side], faces.width - SAFE - unit, panel
    if faces.theme.text_on(panel) == WHITE:  # no pen would show on it
        paper = WHITE
        pen.box(left - 0.7 * unit, 0.7 * unit, right - left + 1.4 * unit, height - 1.4 * unit, paper, radius=unit)
    count = max(int((height - unit) / (_LINE_PITCH * (1 if side is Side.FRONT else 1.4))), 1)
    foot = min(2.2 * unit, height / 5)
    pitch = (height - foot) / count
    marker = left - 3.5 * unit, height - pitch + min(2.4 * unit, pitch / 2)
    if side is Side.FRONT:
        marker = right - 1.9 * unit, min(foot + 1.9 * unit, height / 2)
    faces.draw_marker(pen, beep, *marker, paper if side is Side.FRONT else panel)
    for line in range(count):
        _rule(pen, left, right - (5 * unit if side is Side.FRONT and not line else 0), foot + line * pitch, paper)


def _draw_dish(pen: Pen, faces: CrazyFaces, turn: int, sign: str) -> None:
    """An empty plate to draw on, a line for the name, and a place for the number in two corners."""
    suits, unit, x = faces.deck.colours, faces.unit, faces.plate[0]
    suit = suits[turn % len(suits)] if suits else None
    ink = suit.ink if suit else faces.colours["crazy-back"]
    on_ink = sign_ink(ink) if faces.low_ink else faces.theme.text_on(ink)
    faces.draw_setting(pen, ink, [], sign)
    pen.stamp((faces, "empty plate", ink), partial(faces.draw_plate, pen, ink, WHITE))
    middle = faces.draw_nameplate(pen, 19.5 * unit, 4.8 * unit, ink)
    _rule(pen, x - 16 * unit, x + 16 * unit, middle - 2.7 * unit, WHITE)
    left, top = SAFE + 0.6 * unit - faces.width / 2, faces.height / 2 - SAFE - 0.6 * unit
    for angle in (0, 180):
        with pen.at(faces.width / 2, faces.height / 2, turn=angle):
            pen.box(left, top - 9.2 * unit, 8.8 * unit, 9.2 * unit, WHITE, radius=1.6 * unit, stroke=on_ink)
            _rule(pen, left + 1.6 * unit, left + 7.2 * unit, top - 7.6 * unit, WHITE)
            if suit:
                shapes.symbol(pen, suit.symbol, left + 4.4 * unit, top - 12.9 * unit, 2.3 * unit, on_ink)
    faces.draw_small_print(pen, suit.name if suit else "", on_ink)
    faces.draw_sign(pen, sign)

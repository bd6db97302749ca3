"""What a sheet carries besides its cards: cut marks, a fold line, a footer and a ruler."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from chefdeck.faces.pen import Line, Pen, Point
from chefdeck.model.lengths import MM
from chefdeck.model.sheets import FOOTER, Box, Grid
from chefdeck.text.breaking import Paragraph, one_line
from chefdeck.text.fitting import squeeze
from chefdeck.text.runs import Span

_TICK = 5.5  # how far a cut mark reaches from the card's bleed, room allowing
_TICK_GAP = 0.4
_CROSS = 1.3  # each arm
_BLACK, _GREY = "#000000", "#555555"
_HAIRLINE = 0.35
_FOOTER_SIZE = 6.5
_measured = lru_cache(maxsize=1)(Paragraph)  # the title, which is on every sheet


def in_points(lines: Iterable[Line]) -> list[Line]:
    """From millimetres."""
    return [((x * MM, y * MM), (to_x * MM, to_y * MM)) for (x, y), (to_x, to_y) in lines]


def _clamped(x: float, y: float, room: Box) -> Point:
    return round(min(max(x, room.left), room.right), 3), round(min(max(y, room.bottom), room.top), 3)


def _corners(cut: Box) -> list[tuple[float, float, int, int]]:
    """Each corner, with the way out of the card from it."""
    return [
        (x, y, across, up)
        for x, across in ((cut.left, -1), (cut.right, 1))
        for y, up in ((cut.bottom, -1), (cut.top, 1))
    ]


def draw_ticks(pen: Pen, cuts: Sequence[Box], bleed: float, room: Box, colour: str = _BLACK) -> None:
    """Marks in line with each cut, wherever one can lie outside the cards. Empty slots get none."""
    taken = [cut.grown(bleed + 0.01, bleed + 0.01) for cut in cuts]
    ticks: dict[Line, None] = {}
    for cut in cuts:
        for x, y, across, up in _corners(cut):
            for step_x, step_y in ((across, 0), (0, up)):
                start, end = (
                    _clamped(x + step_x * (bleed + reach), y + step_y * (bleed + reach), room)
                    for reach in (_TICK_GAP, _TICK)
                )
                on_a_card = any(box.left <= end[0] <= box.right and box.bottom <= end[1] <= box.top for box in taken)
                if start != end and not on_a_card:
                    ticks[start, end] = None
    pen.lines(in_points(ticks), colour, _HAIRLINE)


def draw_crosses(pen: Pen, cuts: Sequence[Box], room: Box, colour: str) -> None:
    """At the cards' corners, where they survive the first cut and guide those across it."""
    arms: dict[Line, None] = {}
    for cut in cuts:
        for x, y, _, _ in _corners(cut):
            arms[_clamped(x - _CROSS, y, room), _clamped(x + _CROSS, y, room)] = None
            arms[_clamped(x, y - _CROSS, room), _clamped(x, y + _CROSS, room)] = None
    pen.lines(in_points(arms), colour, _HAIRLINE)


def draw_fold(pen: Pen, grid: Grid) -> None:
    room, (width, height) = grid.room, grid.paper
    if grid.sideways:
        fold = (width / 2, room.bottom), (width / 2, room.top)
    else:
        fold = (room.left, height / 2), (room.right, height / 2)
    pen.lines(in_points([fold]), _GREY, 0.5, (4, 3))


def draw_footer(pen: Pen, grid: Grid, title: str, words: str) -> None:
    """The title, the sheet's own words and a ruler, in the strip that the grid keeps for them."""
    room, first = grid.room, grid.fronts[0].cut
    # As far in as the cut marks allow, since printers lose the very edge.
    if grid.footer_at_side:
        inset = min(max(first.left - _TICK - 4 - room.left, 0), 2)
        x, y, turn, length = room.left - FOOTER + inset, room.top, -90, room.top - room.bottom
    else:
        inset = min(max(grid.paper.height - first.top - _TICK - 2 - room.bottom, 0), 2)
        x, y, turn, length = room.left, room.bottom - FOOTER + inset, 0, room.right - room.left
    indent = min(6, length / 30)
    length -= 2 * indent
    ruler = 50 if length > 130 else 10
    regular, heading = pen.fonts.regular, pen.fonts.heading
    with pen.at(x * MM, y * MM, turn=turn), pen.at(indent * MM, 0.7 * MM):
        start = length - ruler
        pen.stamp(("ruler", start, ruler), lambda: _draw_small_ruler(pen, start, ruler))
        space = (start - 11) * MM
        footer = squeeze(words, regular, _FOOTER_SIZE, space)
        # The cards carry the whole title; here it may be cut short.
        after_title = one_line(f" · {words}", regular, footer.size)
        shown = _measured(title, heading).wrap(footer.size, max(space - after_title.width, 1))
        if shown.lines and not shown.too_wide:
            footer = one_line([Span(shown.lines[0].text, heading), f" · {words}"], regular, footer.size)
        pen.write(footer, 0, 0, _GREY, anchor="baseline")


def _draw_small_ruler(pen: Pen, start: float, length: int) -> None:
    marks: list[Line] = [((start, 0), (start + length, 0))]
    marks += [((start + at, 0), (start + at, 0.9 if at % 10 else 1.7)) for at in range(0, length + 1, 5)]
    pen.lines(in_points(marks), _GREY, _HAIRLINE)
    pen.text(f"{length} mm", (start - 1.2) * MM, 0, pen.fonts.regular, _FOOTER_SIZE, _GREY, "right")


def draw_ruler(pen: Pen, x: float, y: float, length: int, colour: str) -> None:
    """So many millimetres, rightwards from here, with the centimetres numbered above."""
    marks: list[Line] = [((x, y), (x + length * MM, y))]
    for step in range(length + 1):
        rise = 1.2 if step % 5 else 1.9 if step % 10 else 2.6
        marks.append(((x + step * MM, y), (x + step * MM, y + rise * MM)))
    pen.lines(marks, colour, 0.4)
    for step in range(0, length + 1, 10):
        pen.text(str(step), x + step * MM, y + 3.4 * MM, pen.fonts.regular, 8, colour, "centre")

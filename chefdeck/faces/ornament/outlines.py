"""The edges that a box can have. None leaves the box, or comes as far in as the words that it may hold."""

from collections.abc import Callable, Sequence
from math import dist

from chefdeck.faces.ornament.brush import curved
from chefdeck.faces.pen import Outline, Point, new_outline
from chefdeck.model.lengths import MM

Box = tuple[float, float, float, float]  # left, bottom, width and height
_DEPTH = 0.65 * MM  # words keep 1 mm from the box, on a card of any size


def scalloped(points: Sequence[Point], depths: Sequence[float], lean: float = 0.12) -> Outline:
    """Anticlockwise through the points, with each step bulging by its depth. A negative one bites."""
    curves = []
    for (x, y), (to_x, to_y), depth in zip(points, [*points[1:], points[0]], depths, strict=True):
        across, up, share = to_x - x, to_y - y, 4 / 3 * depth / (dist((x, y), (to_x, to_y)) or 1)
        out_x, out_y = up * share, -across * share
        first = x + lean * across + out_x, y + lean * up + out_y
        second = to_x - lean * across + out_x, to_y - lean * up + out_y
        curves.append((*first, *second, to_x, to_y))
    return curved(points[0], *curves)


def _sides(box: Box, corner: float) -> list[tuple[Point, Point]]:
    """The foot, right, top and left of a box whose corners are cut off."""
    left, bottom, width, height = box
    right, top, corner = left + width, bottom + height, min(corner, width / 3, height / 3)
    return [
        ((left + corner, bottom), (right - corner, bottom)),
        ((right, bottom + corner), (right, top - corner)),
        ((right - corner, top), (left + corner, top)),
        ((left, top - corner), (left, bottom + corner)),
    ]


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def inset(box: Box, by: float) -> Box:
    return box[0] + by, box[1] + by, box[2] - 2 * by, box[3] - 2 * by


def rounded(box: Box, unit: float) -> Outline:
    outline = new_outline()
    outline.roundRect(*box, min(1.8 * unit, box[2] / 2, box[3] / 2))
    return outline


def cloud(box: Box, unit: float, depth: float = _DEPTH) -> Outline:
    points, depths, corner = [], [], 2.6 * depth
    for start, end in _sides(inset(box, depth), corner):
        count = max(round(dist(start, end) / (4.6 * unit)), 1)
        points += [_along(start, end, step / count) for step in range(count + 1)]
        depths += [*[depth] * count, 1.35 * depth]
    return scalloped(points, depths)


def plaque(box: Box, unit: float, corner: float = 1.3 * MM) -> Outline:
    """With hollow corners."""
    points = [point for side in _sides(box, corner) for point in side]
    return scalloped(points, [0, -0.29 * dist(points[1], points[2]) / 2**0.5] * 4, lean=0.22)


def _perforated(box: Box, unit: float, sides: Sequence[bool]) -> Outline:
    points, depths, hole = [], [], 0.62 * MM
    for (start, end), has_holes in zip(_sides(box, 0.9 * MM), sides, strict=True):
        length = dist(start, end)
        count = max(round(length / (2.7 * unit)), 2)
        points.append(start)
        for step in range(1, count) if has_holes else ():
            points += [_along(start, end, step / count + side * hole / length) for side in (-1, 1)]
            depths += [0, -hole]
        points.append(end)
        depths += [0, -0.26 * MM]
    return scalloped(points, depths, lean=0.05)


OUTLINES: dict[str, Callable[[Box, float], Outline]] = {
    "rounded": rounded,
    "cloud": cloud,
    "plaque": plaque,
    "ticket": lambda box, unit: _perforated(box, unit, (False, True, False, True)),
    "stamp": lambda box, unit: _perforated(box, unit, (True, True, True, True)),
}

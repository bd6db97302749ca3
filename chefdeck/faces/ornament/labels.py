"""What lies behind a food's name, and behind a level's stars. Each is centred on the origin."""

from chefdeck.faces.ornament import outlines
from chefdeck.faces.ornament.brush import Brush, oval, polygon
from chefdeck.faces.pen import Point
from chefdeck.model.theme import WHITE, mix


def ribbon(brush: Brush, half: Point, unit: float, colour: str, line: str) -> None:
    pen, (across, up) = brush.pen, half
    tail = [(-2, 2.7), (3.4, 2.7), (1.6, -1.2), (3.4, -5.1), (-2, -5.1)]
    for side in () if brush.low_ink else (-1, 1):
        points = [(side * (across + x * unit), y * unit) for x, y in tail]
        pen.polygon(points, mix(colour, WHITE, 0.72), stroke=line, weight=0.4 * unit)
    radius = (1.6 if brush.low_ink else 1) * unit
    pen.box(-across, -up, 2 * across, 2 * up, WHITE, radius=radius, stroke=line, weight=brush.weight)


def cloud(brush: Brush, half: Point, unit: float, colour: str, line: str) -> None:
    across, up, puff = *half, 1.3 * unit
    box = outlines.inset((-across, -up, 2 * across, 2 * up), -puff)
    brush.pen.canvas.setLineJoin(1)
    brush.pen.paint(outlines.cloud(box, 1.3 * unit, puff), WHITE, line, brush.weight)


def plaque(brush: Brush, half: Point, unit: float, colour: str, line: str) -> None:
    across, up = half
    box, paper = (-across, -up, 2 * across, 2 * up), WHITE if brush.low_ink else brush.ink(1)
    brush.pen.paint(outlines.plaque(outlines.inset(box, -unit), unit, 1.8 * unit), paper, line, 0.6 * brush.weight)
    brush.pen.paint(
        outlines.plaque(outlines.inset(box, -0.25 * unit), unit, 1.6 * unit), None, line, 0.3 * brush.weight
    )


def banner(brush: Brush, half: Point, unit: float, colour: str, line: str) -> None:
    across, up = half
    tip = across + 3.2 * unit
    points = [(-tip, -up), (tip, -up), (across, 0), (tip, up), (-tip, up), (-across, 0)]
    if not brush.low_ink:
        brush.pen.polygon([(x, y - 0.9 * unit) for x, y in points], line)
    brush.pen.canvas.setLineJoin(1)
    brush.pen.polygon(points, WHITE, stroke=line, weight=0.7 * brush.weight)


# `half` is half the width and half the height that must stay clear.
NAMEPLATES = {nameplate.__name__: nameplate for nameplate in (ribbon, cloud, plaque, banner)}
NEARLY_WHITE = "#f5f5f5"  # no nameplate is darker


def pill(brush: Brush, half: Point, stars: list[float], colour: str, line: str | None) -> None:
    across, up = half
    brush.pen.box(-across, -up, 2 * across, 2 * up, colour, radius=across, stroke=line)


def beads(brush: Brush, half: Point, stars: list[float], colour: str, line: str | None) -> None:
    radius = min(1.12 * half[0], half[1] + 0.2 * half[0] - stars[-1])
    for y in stars if line else ():
        brush.pen.paint(oval(0, y, radius, radius), None, line, 1)
    for y in stars:
        brush.pen.paint(oval(0, y, radius, radius), colour)


def cartouche(brush: Brush, half: Point, stars: list[float], colour: str, line: str | None) -> None:
    across = 0.95 * half[0]
    tip = min(half[1] + 0.2 * across, stars[-1] + 1.75 * across)
    shoulder = tip - 0.6 * across
    points = [(0, -tip), (across, -shoulder), (across, shoulder), (0, tip), (-across, shoulder), (-across, -shoulder)]
    brush.pen.paint(polygon(points), colour, line)


def pennant(brush: Brush, half: Point, stars: list[float], colour: str, line: str | None) -> None:
    across, up = half
    top, foot = up + 0.35 * across, -min(up + 0.2 * across, stars[-1] + 2.2 * across)
    notch = min(foot + 0.7 * across, stars[0] - 0.75 * across)
    points = [(-across, top), (-across, foot), (0, max(notch, foot)), (across, foot), (across, top)]
    brush.pen.paint(polygon(points), colour, line)


# `half` is half the width and half the height that one may take, and `stars` are the heights of its stars.
TABS = {tab.__name__: tab for tab in (pill, beads, cartouche, pennant)}

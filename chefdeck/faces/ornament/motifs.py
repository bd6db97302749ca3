"""Small things that ornament is made of. Each is centred on the origin, and reaches about 1 from it."""

from collections.abc import Callable
from math import sin

from chefdeck.faces import shapes
from chefdeck.faces.ornament.brush import Brush, curved, oval, polygon
from chefdeck.faces.ornament.outlines import Box, scalloped
from chefdeck.faces.pen import Outline, new_outline
from chefdeck.model.theme import BLACK, WHITE, mix

Motif = Callable[[Brush, str], None]


def place(brush: Brush, motif: Motif, colour: str, x: float, y: float, size: float, turn: float = 0) -> None:
    with brush.pen.at(x, y, turn=turn, scale=size):
        motif(brush._replace(weight=brush.weight / size), colour)


def cloud(brush: Brush, colour: str) -> None:
    puffs = [(1.08, -0.42, 1.12, 0.14, 0.68, 0.15), (0.7, 0.42, 0.38, 0.5, 0.24, 0.33)]
    puffs += [(0.1, 0.7, -0.56, 0.62, -0.54, 0.12), (-1.1, 0.24, -1.16, -0.42, -0.68, -0.42)]
    brush.paint(curved((-0.68, -0.42), (0.68, -0.42), *puffs), colour)


def petals(count: int, radius: float, depth: float) -> Outline:
    return scalloped(shapes.ring(count, [radius - depth]), [depth] * count, lean=0.02)


def flower(brush: Brush, colour: str) -> None:
    brush.paint(scalloped(shapes.ring(6, [0.56]), [0.5] * 6, lean=-0.4), colour)
    brush.paint(oval(0, 0, 0.33, 0.33), mix(colour, WHITE, 0.8))


def leaf(brush: Brush, colour: str) -> None:
    """From the origin, to the right."""
    brush.paint(curved((0, 0), (0.25, 0.26, 0.7, 0.22, 1, 0), (0.7, -0.22, 0.25, -0.26, 0, 0)), colour)


def twig(brush: Brush, colour: str) -> None:
    """Of olive, growing to the right."""
    brush.paint(polygon([(-1, -0.025), (0.45, -0.015), (0.45, 0.015), (-1, 0.025)]), colour)
    for x, turn in ((-0.68, 38), (-0.42, -38), (-0.16, 36), (0.1, -34), (0.3, 30), (0.42, -4)):
        place(brush, leaf, colour, x, 0, 0.6, turn)
    brush.paint(oval(-0.66, -0.2, 0.11, 0.15), colour)


def balloon(brush: Brush, colour: str) -> None:
    brush.paint(polygon([(0, -0.8), (-0.13, -1.05), (0.13, -1.05)]), mix(colour, BLACK, 0.15))
    right = (0.35, -0.8, 0.78, -0.3, 0.78, 0.2), (0.78, 0.68, 0.44, 1, 0, 1)
    left = (-0.44, 1, -0.78, 0.68, -0.78, 0.2), (-0.78, -0.3, -0.35, -0.8, 0, -0.9)
    brush.paint(curved((0, -0.9), *right, *left), colour)
    if not brush.low_ink:
        with brush.pen.at(-0.38, 0.5, turn=-32):
            brush.paint(oval(0, 0, 0.1, 0.23), mix(colour, WHITE, 0.65))


def sparkle(brush: Brush, colour: str) -> None:
    brush.paint(scalloped(shapes.ring(4, [1]), [-0.42] * 4, lean=0.42), colour)


def streamer(brush: Brush, colour: str) -> None:
    brush.pen.stroke([(step / 10, 0.26 * sin(step * 0.62)) for step in range(-10, 11)], colour, 0.22)


def dot(brush: Brush, colour: str) -> None:
    brush.paint(oval(0, 0, 0.36, 0.36), colour)


def scrap(brush: Brush, colour: str) -> None:
    brush.paint(polygon([(-0.55, -0.22), (0.5, -0.28), (0.55, 0.22), (-0.5, 0.28)]), colour)


def gingham(brush: Brush, box: Box, pitch: float, colour: str, ground: str) -> None:
    """Checks that cover a box, and so may need clipping. The middle one is dark."""
    pen, (left, bottom, width, height) = brush.pen, box
    columns, rows = (range(-(count := int(side / pitch / 4 + 0.5)), count + 1) for side in (width, height))
    xs = [left + width / 2 + (2 * column - 0.5) * pitch for column in columns]
    ys = [bottom + height / 2 + (2 * row - 0.5) * pitch for row in rows]
    threads, crossings = new_outline(), new_outline()
    for x in xs:
        threads.rect(x, bottom, pitch, height)
        for y in ys:
            crossings.rect(x, y, pitch, pitch)
    pen.box(*box, ground)
    for y in ys:
        pen.box(left, y, width, pitch, mix(colour, ground, 0.52))
    pen.paint(threads, mix(colour, ground, 0.52))
    pen.paint(crossings, colour)


BULLETS: dict[str, Motif] = {
    "hat": lambda brush, colour: shapes.toque(brush.pen, 0, 0, 1, colour),
    "flower": flower,
    "twig": lambda brush, colour: place(brush, twig, colour, 0, 0, 1.25, 45),
    "balloon": balloon,
}

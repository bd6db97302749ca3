"""Draws the bundled icons, which are flat shapes in a square of 100, as vectors."""

import io
from functools import cache
from typing import Any, NamedTuple

from chefdeck.faces.pen import Outline, Pen, new_outline, rgb

_INK = "#010203"  # stands for `currentColor`, so that one reading serves every ink
_RULES = {"evenodd": 0, "nonzero": 1}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


class _Shape(NamedTuple):
    path: Outline
    matrix: tuple[float, ...]
    fill: str | None
    rule: int
    stroke: str | None
    weight: float
    cap: int
    join: int


def draw_icon(pen: Pen, data: bytes, ink: str) -> None:
    """Centred on the origin."""
    canvas: Any = pen.canvas
    with pen.at(-50, 50):
        canvas.scale(1, -1)
        pen.clip(0, 0, 100, 100)
        for shape in _shapes(data):
            canvas.saveState()
            canvas.transform(*shape.matrix)
            if shape.fill:
                canvas.setFillColor(rgb(ink if shape.fill == _INK else shape.fill))
            if shape.stroke:
                canvas.setStrokeColor(rgb(ink if shape.stroke == _INK else shape.stroke))
                canvas.setLineWidth(shape.weight)
                canvas.setLineCap(shape.cap)
                canvas.setLineJoin(shape.join)
            canvas.drawPath(shape.path, stroke=bool(shape.stroke), fill=bool(shape.fill), fillMode=shape.rule)
            canvas.restoreState()


@cache
def _shapes(data: bytes) -> list[_Shape]:
    from svgelements import SVG, Shape  # Quiz Chef's cards never need it

    drawing = SVG.parse(io.BytesIO(data), reify=False, color=_INK)
    return [
        _Shape(
            _path(shape),
            tuple(shape.transform[index] for index in range(6)),
            shape.fill.hexrgb,
            _RULES[shape.values.get("fill-rule", "nonzero")],
            shape.stroke.hexrgb,
            shape.stroke_width,
            _CAPS[shape.values.get("stroke-linecap", "butt")],
            _JOINS[shape.values.get("stroke-linejoin", "miter")],
        )
        for shape in drawing.elements()
        if isinstance(shape, Shape)
    ]


def _path(shape: Any) -> Outline:
    from svgelements import Arc, Close, Line, Move, QuadraticBezier

    path = new_outline()
    for step in shape.segments(transformed=False):
        if isinstance(step, Move):
            path.moveTo(*step.end)
        elif isinstance(step, Close):
            path.close()
        elif isinstance(step, Line):
            path.lineTo(*step.end)
        elif isinstance(step, QuadraticBezier):
            first, second = (end + (step.control - end) * (2 / 3) for end in (step.start, step.end))
            path.curveTo(*first, *second, *step.end)
        else:
            for curve in step.as_cubic_curves() if isinstance(step, Arc) else [step]:
                path.curveTo(*curve.control1, *curve.control2, *curve.end)
    return path

"""Puts each piece of each box on a sheet of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces.ornament.brush import polygon
from chefdeck.faces.pen import Pen, Point
from chefdeck.model.lengths import MM
from chefdeck.model.messages import NOTHING, Message, say, sentences
from chefdeck.model.problems import Problem, in_order
from chefdeck.printing.artwork import Artwork
from chefdeck.printing.box.legend import GLUE, Legend
from chefdeck.printing.box.net import Piece
from chefdeck.printing.box.panels import Panels
from chefdeck.printing.box.plan import BLEED, BoxPlan, plan_box
from chefdeck.printing.marks import in_points

_LEGEND_INSET = 3 * MM  # inside the margin


class Boxes(NamedTuple):
    plan: BoxPlan
    pdf: bytes
    warnings: list[Problem]


def draw_boxes(
    proof: Proof, thickness: float, sleeves: bool, boxes: int | None, signs: Sequence[str], blank: int
) -> Boxes:
    settings, art = proof.settings, Artwork(proof)
    art.card_count += blank
    width, height = settings.paper.points
    edge = settings.margin * MM + _LEGEND_INSET
    legend, panels = Legend(art, width - 2 * edge), Panels(art)
    plan = plan_box(proof, (legend.height + _LEGEND_INSET) / MM, thickness, sleeves, boxes, blank)
    plan = replace(plan, sets=len(signs))
    pen = Pen.for_pages(settings.paper, art.theme, proof.deck.title)
    middle = (height + (0 if plan.legend_apart else legend.height + _LEGEND_INSET)) / 2
    for sign, box in product(signs, range(1, plan.boxes + 1)):
        for index, piece in enumerate(plan.pieces, 1):
            left, bottom, right, top = piece.bounds
            with (
                pen.at(width / 2, middle, turn=90 * plan.turned),
                pen.at(-(left + right) / 2 * MM, -(bottom + top) / 2 * MM),
            ):
                _draw_piece(pen, piece, legend, panels, f"{box}/{plan.boxes}" if plan.boxes > 1 else "", sign)
            if not plan.legend_apart:
                with pen.at(edge, edge):
                    legend.draw(pen, _caption(plan, box, index))
            pen.end_page()
    if plan.legend_apart:
        with pen.at(edge, (height - legend.height) / 2):
            legend.draw(pen, _size(plan))
        pen.end_page()
    return Boxes(plan, pen.finish(), in_order(panels.warnings))


def _size(plan: BoxPlan) -> Message:
    width, height, depth = (round(length, 1) for length in plan.inside)
    return say("{width} x {height} x {depth} mm inside", width=width, height=height, depth=depth)


def _caption(plan: BoxPlan, box: int, piece: int) -> Message:
    boxes, pieces = plan.boxes, len(plan.pieces)
    which_box = say("Box {number} of {total}", number=box, total=boxes) if boxes > 1 else NOTHING
    which_piece = say("Piece {number} of {total}", number=piece, total=pieces) if pieces > 1 else NOTHING
    return sentences(which_box, which_piece, _size(plan), between=" · ")


def _points(points: Iterable[Point]) -> list[Point]:
    return [(x * MM, y * MM) for x, y in points]


def _draw_piece(pen: Pen, piece: Piece, legend: Legend, panels: Panels, number: str, sign: str) -> None:
    art = legend.art
    pen.canvas.setLineJoin(1)  # or the bleed would grow spikes at sharp corners
    if not art.low_ink:
        pen.polygon(_points(piece.outline), art.ground, stroke=art.ground, weight=2 * BLEED * MM)
    glue = _points(piece.glue)
    edge, height, short = glue[1][0], glue[3][1], 1.2 * MM
    with pen.at(0, 0):
        pen.clip(edge, 0, -edge - short, height)  # short of the fold, so that the box's corner keeps its colour
        legend.draw_glue(pen, glue)
    with pen.at((edge - short) / 2, height / 2, turn=90):
        pen.text(art.worded(GLUE), 0, -2.7, pen.fonts.bold, 8, legend.ink, "centre")
    with pen.at(0, 0):
        pen.canvas.clipPath(polygon(_points(piece.outline)), stroke=0)  # a look's ornament crosses the thumb notch
        for panel in piece.panels:
            panels.draw(pen, panel, number, sign)
    legend.draw_folds(pen, in_points(piece.folds))
    legend.draw_cuts(pen, in_points([*pairwise([*piece.outline, piece.outline[0]]), *piece.slits]))

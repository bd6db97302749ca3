"""Lays cards out on pages."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces.blank_cards import Blank, draw_blank
from chefdeck.faces.pen import Pen
from chefdeck.model.decks import Card
from chefdeck.model.lengths import MM, Size
from chefdeck.model.progress import Progress
from chefdeck.model.settings import Layout, Side
from chefdeck.model.sheets import FOLD_GAP, Grid, plan_grid
from chefdeck.model.theme import WHITE, mix
from chefdeck.printing import marks
from chefdeck.printing.pages import Page, draw_pages, front_and_back

# How far the ground runs past the outermost cuts. A back has further to drift.
_OVERRUN = {Side.FRONT: 1.5, Side.BACK: 4.0}
_ON_DARK_AND_WHITE = "#858585"


class Copy(NamedTuple):
    card: Card | Blank
    sign: str  # of its set, if it is in one

    def draw(self, pen: Pen, proof: Proof, side: Side) -> None:
        if isinstance(self.card, Blank):
            draw_blank(pen, proof.faces, self.card, side, self.sign)
        else:
            proof.faces.draw(pen, self.card, side, self.sign)


def draw_cards(proof: Proof, cards: Sequence[Copy], progress: Progress) -> Pen:
    """Every page of these cards, in a PDF that is still to be finished."""
    pen, pages = _pen_and_pages(proof, cards)
    draw_pages(pen, proof.settings, pages, progress)
    return pen


def draw_one_page(proof: Proof, cards: Sequence[Copy], index: int) -> bytes:
    """A PDF of just this page of them, counted from 0."""
    pen, pages = _pen_and_pages(proof, cards)
    draw_pages(pen, proof.settings, [pages[-1 - index if proof.settings.reverse else index]])
    return pen.finish()


def _pen_and_pages(proof: Proof, cards: Sequence[Copy]) -> tuple[Pen, list[Page]]:
    settings = proof.settings
    if settings.layout is Layout.SINGLE:
        page = Size(*(side + 2 * settings.bleed for side in settings.card_size))
        pages: list[Page] = [partial(_face_page, proof, card, side) for card in cards for side in settings.side.printed]
    else:
        page, pages = settings.paper, list(_sheet_pages(proof, cards))
    return Pen(page.points, proof.faces.fonts, proof.deck.title), pages


def _face_page(proof: Proof, card: Copy, side: Side, pen: Pen) -> None:
    faces, bleed = proof.faces, proof.settings.bleed * MM
    pen.canvas.setTrimBox((bleed, bleed, bleed + faces.width, bleed + faces.height))
    pen.canvas.setBleedBox((0, 0, faces.width + 2 * bleed, faces.height + 2 * bleed))
    with pen.at(bleed, bleed):
        reach = bleed + MM  # past the page's edge, so that no white line shows there
        pen.box(-reach, -reach, faces.width + 2 * reach, faces.height + 2 * reach, faces.ground(side))
        card.draw(pen, proof, side)


def _sheet_pages(proof: Proof, cards: Sequence[Copy]) -> Iterator[Page]:
    grid = plan_grid(proof.settings)
    assert grid, "the validator refuses a card that does not fit the paper"
    count, sheets = len(grid.fronts), grid.sheets(len(cards))
    for sheet in range(sheets):
        page = partial(_sheet_page, proof, grid, cards[sheet * count : (sheet + 1) * count], f"{sheet + 1}/{sheets}")
        if proof.settings.layout is Layout.FOLD:
            yield partial(page, (Side.FRONT, Side.BACK))
        else:
            yield from front_and_back(proof.settings, partial(page, (Side.FRONT,)), partial(page, (Side.BACK,)))


def _sheet_page(proof: Proof, grid: Grid, cards: Sequence[Copy], number: str, sides: Sequence[Side], pen: Pen) -> None:
    pen.stamp((sides, len(cards)), partial(_draw_grounds, proof, grid, len(cards), sides, pen))
    for side in sides:
        for card, (cut, turn) in zip(cards, grid.slots(side), strict=False):
            # The corner of the slot that the card's own lower left corner is turned to.
            x, y = cut.right if turn in (90, 180) else cut.left, cut.top if turn in (180, 270) else cut.bottom
            with pen.at(x * MM, y * MM, turn=turn):
                card.draw(pen, proof, side)
    if len(sides) > 1:
        marks.draw_fold(pen, grid)
    labels = proof.faces.theme.labels
    what = " + ".join(labels[f"{side}s"] for side in sides)
    marks.draw_footer(pen, grid, proof.deck.title, f"{labels['sheet']} {number} · {what}")


def _draw_grounds(proof: Proof, grid: Grid, count: int, sides: Sequence[Side], pen: Pen) -> None:
    """The colour under so many cards, and the marks to cut them by."""
    faces, bleed = proof.faces, proof.settings.bleed
    cuts = {side: [slot.cut for slot in grid.slots(side)[:count]] for side in sides}
    for side in sides:
        overrun = _OVERRUN[side] if len(sides) == 1 else min(_OVERRUN[side], FOLD_GAP - 1)
        reach = max(bleed, overrun) + 0.1  # neighbours overlap, or a viewer would show a hairline between them
        for cut in cuts[side] if faces.ground(side) != WHITE else ():
            left, bottom, right, top = (edge * MM for edge in cut.grown(reach, reach).within(grid.room))
            pen.box(left, bottom, right - left, top - bottom, faces.ground(side))
    dark = any(faces.theme.text_on(faces.ground(side)) == WHITE for side in sides)
    every_cut = [cut for side in sides for cut in cuts[side]]
    marks.draw_ticks(pen, every_cut, bleed, grid.room, _ON_DARK_AND_WHITE if dark else "#000000")
    if Side.FRONT in sides:  # on a back that has drifted, a cross would be left inside the card
        ground = faces.ground(Side.FRONT)
        marks.draw_crosses(pen, cuts[Side.FRONT], grid.room, mix(ground, faces.theme.text_on(ground), 0.6))

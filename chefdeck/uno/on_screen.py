"""The guide's steps for a screen: its pictures one by one, each with its words."""

from typing import NamedTuple

from chefdeck.faces.pictures import PixelPen
from chefdeck.faces.raster import page_pixels
from chefdeck.model.messages import NOTHING, Message, say, sentences, verbatim
from chefdeck.printing.layout import Part
from chefdeck.uno.artwork import UnoArtwork
from chefdeck.uno.guide_pictures import Pictures
from chefdeck.uno.instructions import (
    FOODS_HEADING,
    MARK_STICKERS,
    MARKS,
    WITH_A_MARKER,
    WITH_STICKERS,
    Instructions,
)

_SCALE = 3  # pixels to a point: sharp on a screen of double density
_MARGIN = 4  # points, for the corners of cards that are turned
_PILE_WIDTH = 56


class Figure(NamedTuple):
    png: bytes
    title: Message
    text: Message


class ShownStep(NamedTuple):
    kind: str
    heading: Message
    aside: Message
    figures: list[Figure]


def shown_steps(art: UnoArtwork, steps: Instructions, *, stickers: bool) -> list[ShownStep]:
    pictures, names = Pictures(art, steps, stickers=stickers), art.names
    removals = [
        Figure(_png(art, pictures.picked_out(pile.card)), pile.title, pile.text)
        for pile in (*steps.removals, steps.wilds_to_keep)
    ]
    relabellings = [
        Figure(_png(art, pictures.before_and_after(each)), verbatim(names[each.becomes]), steps.becomes(each))
        for each in steps.conversion.relabel
    ]
    marks = [Figure(_png(art, pictures.marked(mark)), name, steps.how_to_mark(mark)) for mark, name in MARKS.items()]
    piles = []
    for copies, action in steps.tally:
        pile = pictures.pile(action)._replace(width=_PILE_WIDTH)
        piles.append(Figure(_png(art, pile, left=_PILE_WIDTH / 2), verbatim(str(copies)), steps.pile_name(action)))
    foods = [Figure(_png(art, pictures.food(food)), NOTHING, verbatim(food.name)) for food in steps.deck.foods]
    way = sentences(say("Each card gets two stickers."), WITH_STICKERS) if stickers else WITH_A_MARKER
    how = sentences(steps.no_match, way)
    return [
        ShownStep("take-out", steps.take_out, steps.take_out_more, removals),
        ShownStep("relabel", steps.relabel, how, relabellings),
        ShownStep("mark", steps.mark, MARK_STICKERS if steps.mark_stickers else NOTHING, marks),
        ShownStep("count", steps.count, steps.players, piles),
        ShownStep("foods", FOODS_HEADING, steps.closing, foods),
    ]


def _png(art: UnoArtwork, part: Part, left: float = 0) -> bytes:
    width, height = (round((side + 2 * _MARGIN) * _SCALE) for side in (part.width, part.height))
    pen = PixelPen((width, height), art.fonts)
    with pen.at(0, height, scale=_SCALE):
        part.draw_at(pen, _MARGIN + left, -_MARGIN)
    pen.end_page()
    return page_pixels(pen.finish(), 0, max(width, height)).png(72 * _SCALE, level=1)

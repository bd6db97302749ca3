"""How large a box must be, and into how many boxes and pieces it must be split to fit the paper. In millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass

from chefdeck.checks.validator import Proof
from chefdeck.model import limits
from chefdeck.model.lengths import Size
from chefdeck.model.messages import Remedy, either, say, say_count
from chefdeck.model.nodes import whole_file
from chefdeck.printing.box.net import Inside, Piece, piece_of

BLEED = 1.5

_CLEARANCE = 2  # each way: for the box's own flaps, and for cards that were cut by hand
_SLEEVE = Inside(4, 4, 0.25)  # what one adds to a card
_LEAST_DEPTH = 6  # a thinner box cannot be folded
_ANY_BOXES = Remedy(say("Use as many boxes as it takes"), {"boxes": None})


@dataclass(frozen=True, slots=True)
class BoxPlan:
    boxes: int  # for each set
    cards: int  # in the fullest box. All are the same size
    inside: Inside
    pieces: list[Piece]  # of each box
    turned: bool  # whether they lie on their sides
    legend_apart: bool  # whether the legend needs a page of its own
    sets: int = 1

    @property
    def in_all(self) -> int:
        return self.sets * self.boxes

    @property
    def sheets(self) -> int:
        return self.in_all * len(self.pieces) + self.legend_apart


def plan_box(
    proof: Proof, legend_height: float, thickness: float, sleeves: bool, boxes: int | None, blank: int = 0
) -> BoxPlan:
    """The fewest boxes that fit the paper, unless `boxes` says how many. They hold so many `blank` cards too."""
    settings, count = proof.settings, len(proof.cards) + blank
    card = Inside(*settings.card_size, thickness)
    if sleeves:
        card = Inside(*(own + added for own, added in zip(card, _SLEEVE, strict=True)))
    room = Size(*(side - 2 * (settings.margin + BLEED) for side in settings.paper))
    place = whole_file(proof.deck.origin.document.name)
    if boxes and boxes > count:
        message = say_count(
            "{count} card cannot be shared among {boxes} boxes",
            "{count} cards cannot be shared among {boxes} boxes",
            count,
            boxes=boxes,
        )
        hint = either(say("Ask for fewer with --boxes, or leave it out."), say("Ask for fewer boxes."), _ANY_BOXES)
        raise place.refusal("too-many-boxes", message, hint)
    for number in [boxes] if boxes else range(1, limits.BOXES + 1):
        for plan in _plans(card, number, -(-count // number), room, legend_height):
            # In a box that is deeper than it is tall, the cards fall over once a few are out.
            if boxes or plan.inside.depth <= plan.inside.height:
                return plan
    if not any(_plans(card, 1, 1, room, legend_height)):
        message = say(
            "no box for cards of {size} fits on paper of {paper}", size=settings.card_size, paper=settings.paper
        )
        hint = either(
            say("Use larger paper, such as --paper a3, or less margin."),
            say("Use larger paper, or less margin."),
            Remedy(say("Use A3 paper"), {"paper": "a3"}),
        )
        raise place.refusal("box-too-large", message, hint)
    if boxes:
        message = say_count(
            "a box for {count} card does not fit on paper of {paper}",
            "a box for {count} cards does not fit on paper of {paper}",
            -(-count // boxes),
            paper=settings.paper,
        )
        hint = either(
            say("Leave out --boxes, or use larger paper."), say("Use more boxes, or larger paper."), _ANY_BOXES
        )
        raise place.refusal("box-too-large", message, hint)
    message = say_count(
        "{count} card would need more than {most} boxes on this paper",
        "{count} cards would need more than {most} boxes on this paper",
        count,
        most=limits.BOXES,
    )
    hint = either(
        say("Check --thickness, or split the deck into smaller ones."),
        say("Check the cards' thickness, or split the deck into smaller ones."),
    )
    raise place.refusal("too-many-boxes", message, hint)


def _plans(card: Inside, boxes: int, cards: int, room: Size, legend_height: float) -> Iterator[BoxPlan]:
    """Every way that fits, the handiest first."""
    depth = max(cards * card.depth + _CLEARANCE, _LEAST_DEPTH)
    inside = Inside(card.width + _CLEARANCE, card.height + _CLEARANCE, depth)
    whole, halves = [piece_of(inside, ["back", "front"])], [piece_of(inside, ["back"]), piece_of(inside, ["front"])]
    for legend_apart in (False, True):
        for pieces in (whole, halves):
            left, bottom, right, top = pieces[0].bounds
            for turned in (False, True):
                width, height = (top - bottom, right - left) if turned else (right - left, top - bottom)
                if width <= room.width and height <= room.height - (0 if legend_apart else legend_height):
                    yield BoxPlan(boxes, cards, inside, pieces, turned, legend_apart)

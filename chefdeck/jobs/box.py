"""A tuck box for a deck."""

from dataclasses import dataclass

from chefdeck.jobs.approval import approved_faces
from chefdeck.jobs.decks import GivenDeck, if_untranslated, stem_of
from chefdeck.jobs.options import FaceOptions, require_blank, require_few_enough, require_sets, require_within
from chefdeck.jobs.results import Result, ready
from chefdeck.model import limits
from chefdeck.model.lengths import Size, read_length
from chefdeck.model.made_files import File
from chefdeck.model.messages import Message, say, say_count, sentences
from chefdeck.model.sets import signs_of
from chefdeck.printing.advice import paper_name, sets_in_words
from chefdeck.printing.box.plan import BoxPlan
from chefdeck.printing.box.sheets import draw_boxes
from chefdeck.printing.picking import with_only


@dataclass(frozen=True, kw_only=True)
class BoxOptions(FaceOptions):
    thickness: str | float = 0.32  # of one card
    sleeves: bool = False
    boxes: int | None = None
    sets: int | None = None
    blank: int | None = None  # in each set
    only: str | tuple[str, ...] | None = None
    paper: str | Size | None = None
    margin: str | float | None = None


def box(deck: GivenDeck, options: BoxOptions) -> Result:
    require_within(options.boxes, 1, limits.BOXES)
    require_sets(options.sets)
    require_blank(options.blank)
    thickness = read_length(str(options.thickness), *limits.CARD_THICKNESS)
    signs, blank = signs_of(options.sets), options.blank or 0
    proof = with_only(approved_faces(deck, **options.settings()), options.only)
    require_few_enough(proof.deck, len(signs) * (len(proof.cards) + blank))
    plan, pdf, warnings = draw_boxes(proof, thickness, options.sleeves, options.boxes, signs, blank)
    summary = _summary(plan, _what(plan, options.sleeves), paper_name(proof.settings.paper))
    english = if_untranslated(proof.deck, say("the number of players and the steps for folding will be in English"))
    return Result(
        summary=sentences(summary, sets_in_words(signs)),
        advice=say('Print at 100% ("actual size"), one-sided, on thin card.'),
        figures={"boxes": plan.in_all, "cards": plan.cards, "pieces": len(plan.pieces), "sheets": plan.sheets},
        problems=[*proof.problems, *warnings, *english],
        inputs=proof.inputs,
        make=ready(File(f"{stem_of(deck)}-box.pdf", pdf)),
    )


def _what(plan: BoxPlan, sleeves: bool) -> Message:
    if plan.in_all == 1 and sleeves:
        return say_count("a box for {count} sleeved card", "a box for {count} sleeved cards", plan.cards)
    if plan.in_all == 1:
        return say_count("a box for {count} card", "a box for {count} cards", plan.cards)
    boxes = say_count("{count} box", "{count} boxes", plan.in_all)
    if sleeves:
        return say_count(
            "{boxes}, each for up to {count} sleeved card",
            "{boxes}, each for up to {count} sleeved cards",
            plan.cards,
            boxes=boxes,
        )
    return say_count(
        "{boxes}, each for up to {count} card", "{boxes}, each for up to {count} cards", plan.cards, boxes=boxes
    )


def _summary(plan: BoxPlan, what: Message, paper: str) -> Message:
    named = {"boxes": what, "size": plan.inside, "paper": paper}
    if len(plan.pieces) > 1:
        return say_count(
            "{boxes}, {size} inside, in two pieces, on {count} sheet of {paper}.",
            "{boxes}, {size} inside, in two pieces, on {count} sheets of {paper}.",
            plan.sheets,
            **named,
        )
    return say_count(
        "{boxes}, {size} inside, on {count} sheet of {paper}.",
        "{boxes}, {size} inside, on {count} sheets of {paper}.",
        plan.sheets,
        **named,
    )

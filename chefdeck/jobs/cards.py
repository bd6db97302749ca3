"""A deck's cards, as a PDF of sheets to cut out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from chefdeck.checks.validator import Proof
from chefdeck.faces.blank_cards import Blank
from chefdeck.jobs.approval import approved, approved_for_blanks
from chefdeck.jobs.decks import GivenDeck, is_sheet, stem_of
from chefdeck.jobs.options import PrintOptions, pdf_name, require_blank, require_few_enough, require_sets
from chefdeck.jobs.results import Result
from chefdeck.model.made_files import File
from chefdeck.model.messages import NOTHING, Message, say, say_count, sentences, verbatim
from chefdeck.model.progress import Progress
from chefdeck.model.settings import PrintSettings
from chefdeck.printing.advice import cards_on_paper, pages_of, paper_figures, printer_advice, sets_in_words
from chefdeck.printing.cards import PrintRun, plan_run, signs_to_print
from chefdeck.printing.picking import with_only
from chefdeck.printing.reprint_record import ReprintRecord, record_of_pdf
from chefdeck.printing.sheets import draw_one_page
from chefdeck.source.seating import NO_SEATING


@dataclass(frozen=True, kw_only=True)
class CardsOptions(PrintOptions):
    only: str | tuple[str, ...] | None = None  # ids; in one text, with commas between
    since: Path | None = None  # an earlier print
    sets: int | None = None
    blank: int | None = None  # in each set
    blank_alone: bool = False  # none of the deck's own cards


@dataclass(frozen=True, slots=True, kw_only=True)
class Cards(Result):
    settings: PrintSettings  # as the options, the deck and the environment settled them
    throw_away: Message  # which printed cards have changed or gone, if any
    record: ReprintRecord  # which the PDF carries
    sets: int
    written: int  # the cards that are not blank
    pages: int
    one_page: Callable[[int], bytes]  # as a PDF of its own, for a look at it before the rest is drawn


def cards(deck: GivenDeck, options: CardsOptions, earlier: ReprintRecord | None = None) -> Cards:
    """There is no file if no card has changed `since`. `earlier` is that print's record, if it is read already."""
    run = _plan(deck, options, earlier)
    settings, count = run.proof.settings, len(run.cards)
    blank = sum(isinstance(each.card, Blank) for each in run.cards)

    def make(progress: Progress) -> list[File]:
        return [File(file_name(deck, options), run.pdf(progress))] if count else []

    return Cards(
        summary=_summary(run, blank) if count else _nothing_to_print(run),
        advice=printer_advice(settings) if count else NOTHING,
        settings=settings,
        throw_away=_throw_away(run.throw_away),
        record=run.record,
        sets=len(run.signs),
        written=count - blank,
        pages=pages_of(count, settings),
        one_page=partial(draw_one_page, run.proof, run.cards),
        figures=paper_figures(count, settings) | {"throw_away": dict(run.throw_away)},
        problems=run.warnings,
        inputs=run.inputs,
        make=make,
    )


def file_name(deck: GivenDeck, options: CardsOptions) -> str:
    ending = "-blank" if options.blank_alone else "-changes" if options.since else ""
    return pdf_name(stem_of(deck) + ending, options.side)


def _plan(deck: GivenDeck, options: CardsOptions, earlier: ReprintRecord | None) -> PrintRun:
    require_sets(options.sets)
    require_blank(options.blank)
    since = (options.since, earlier or record_of_pdf(options.since, seats=is_sheet(deck))) if options.since else None
    earlier, blank = since[1] if since else None, options.blank or 0
    proof, signs = _wanted(deck, options, earlier), signs_to_print(options.sets, earlier)
    require_few_enough(proof.deck, len(signs) * (len(proof.cards) + blank))
    return plan_run(proof, since, signs, blank)


def _wanted(deck: GivenDeck, options: CardsOptions, earlier: ReprintRecord | None) -> Proof:
    approve = approved_for_blanks if options.blank else approved
    proof = approve(deck, earlier.seating if earlier else NO_SEATING, **options.settings())
    return replace(proof, picked=()) if options.blank_alone else with_only(proof, options.only)


def _summary(run: PrintRun, blank: int) -> Message:
    blanks = say_count("{count} card is blank.", "{count} cards are blank.", blank) if blank else NOTHING
    signs = sorted({each.sign for each in run.cards})
    return sentences(cards_on_paper(len(run.cards), run.proof.settings), blanks, sets_in_words(signs))


def _nothing_to_print(run: PrintRun) -> Message:
    if run.throw_away:
        return say("No card is new or changed since that print, so nothing was written.")
    return say("Nothing has changed since that print, so nothing was written.")


def _throw_away(old: Counter[str]) -> Message:
    if not old:
        return NOTHING
    named = [_old_card(name, copies) for name, copies in old.items()]
    names = Message(lambda reader: ", ".join(map(reader.word, named)))
    return say_count(
        "Throw away {count} old card: {names}", "Throw away {count} old cards: {names}", old.total(), names=names
    )


def _old_card(name: str, copies: int) -> Message:
    card = say("card {id}", id=name) if name.isdigit() else verbatim(name)
    return say_count("{card} ({count} copy)", "{card} ({count} copies)", copies, card=card) if copies > 1 else card

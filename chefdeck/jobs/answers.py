"""An answer key for a quiz."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from chefdeck.checks.validator import Proof
from chefdeck.jobs.approval import approved
from chefdeck.jobs.decks import GivenDeck, if_untranslated, is_sheet, stem_of
from chefdeck.jobs.options import FaceOptions
from chefdeck.jobs.results import Result
from chefdeck.model.lengths import Size
from chefdeck.model.made_files import File
from chefdeck.model.messages import NOTHING, Message, either, say, say_count
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.quiz import LEVELS, QuizDeck
from chefdeck.model.settings import Layout
from chefdeck.printing.advice import paper_name
from chefdeck.printing.answer_key import AnswerKey
from chefdeck.printing.picking import with_only
from chefdeck.printing.reprint_record import ReprintRecord, prints_of, record_of_pdf
from chefdeck.source.seating import NO_SEATING, seats_of

_MOST_PDFS_TRIED = 20


@dataclass(frozen=True, kw_only=True)
class AnswersOptions(FaceOptions):
    paper: str | Size | None = None
    only: str | tuple[str, ...] | None = None
    since: Path | None = None  # the last print, which knows the card that each row of a spreadsheet is on


def answers(
    deck: GivenDeck, options: AnswersOptions, look_in: Iterable[Path] = (), printed: ReprintRecord | None = None
) -> Result:
    """Without `since`, a spreadsheet's last print is looked for in these folders. `printed` is its record, if read."""
    settings = options.settings() | {"layout": Layout.SINGLE}
    proof = approved(deck, **settings)
    if not isinstance(proof.deck, QuizDeck):
        message = say("an answer key lists questions, and a Crazy Chef deck has none")
        raise proof.deck.origin.at("game").refusal("wrong-game", message, say("Choose a Quiz Chef deck."))
    last = options.since or (_last_print(proof.deck, look_in) if is_sheet(deck) else None)
    printed = printed or (record_of_pdf(last, seats=is_sheet(deck)) if last else None)
    if is_sheet(deck):
        proof = approved(deck, printed.seating if printed else NO_SEATING, **settings)
    key = AnswerKey(proof := with_only(proof, options.only))
    questions, pages = len(proof.cards) * len(LEVELS), key.page_count()
    english = if_untranslated(proof.deck, say("the heading and the page numbers will be in English"))
    return Result(
        summary=_summary(questions, pages, paper_name(proof.settings.paper)),
        advice=_numbered_as_in(last) if last and is_sheet(deck) else NOTHING,
        figures={"questions": questions, "pages": pages, "sheets": pages},
        problems=[*proof.problems, *(_unprinted(proof, last, printed) if last and printed else ()), *english],
        inputs=[*proof.inputs, *filter(None, [last])],
        make=lambda progress: [File(f"{stem_of(deck)}-answers.pdf", key.pdf(pages, progress))],
    )


def _numbered_as_in(path: Path) -> Message:
    return either(
        say("The cards are numbered as in {file}.", file=str(path)),
        say("The cards are numbered as in your last print."),
    )


def _last_print(deck: QuizDeck, folders: Iterable[Path]) -> Path | None:
    """The newest PDF that holds most of these questions."""
    marks = {seat.mark for seat in seats_of(deck)}
    saved = {}
    for path in (path for folder in folders for path in folder.glob("*.pdf")):
        with suppress(OSError):
            saved[path] = path.stat().st_mtime_ns
    for path in sorted(saved, key=lambda path: -saved[path])[:_MOST_PDFS_TRIED]:
        with suppress(DeckError):
            if 2 * len(marks & {seat.mark for seat in record_of_pdf(path).seating.seats}) > len(marks):
                return path
    return None


def _unprinted(proof: Proof, path: Path, printed: ReprintRecord) -> Iterator[Problem]:
    had = {each._replace(sign="") for each in printed.prints}
    if not any(each in had for each in prints_of(proof, proof.deck.cards)):
        return  # it was printed in another size or look, which tells nothing about its words
    names = {each.name for each in printed.prints}
    if changed := sum(each.name in names and each not in had for each in prints_of(proof, proof.cards)):
        message = say_count(
            "{count} card has changed since this print, and the key has its new words",
            "{count} cards have changed since this print, and the key has their new words",
            changed,
        )
        on_page = say_count(
            "{count} card has changed since your last print, and the key has its new words",
            "{count} cards have changed since your last print, and the key has their new words",
            changed,
        )
        yield whole_file(path).warning(
            "not-reprinted", either(message, on_page), say("Print the cards that have changed.")
        )


def _summary(questions: int, pages: int, paper: str) -> Message:
    named = {"questions": say_count("{count} question", "{count} questions", questions), "paper": paper}
    return say_count(
        "{questions} on {count} page of {paper}.", "{questions} on {count} pages of {paper}.", pages, **named
    )

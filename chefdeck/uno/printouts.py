"""Makes every file of a conversion, and writes all of them or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from chefdeck.checks.validator import approve
from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import SettingError, Size
from chefdeck.model.made_files import File
from chefdeck.model.messages import Message, Remedy, either, say, say_count, sentences
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import Problem
from chefdeck.printing.advice import paper_name
from chefdeck.printing.pages import Page
from chefdeck.source.files import is_file
from chefdeck.source.folders import write_folder
from chefdeck.uno import stickers
from chefdeck.uno.artwork import UnoArtwork
from chefdeck.uno.conversion import Conversion
from chefdeck.uno.deck_file import deck_yaml, is_untouched
from chefdeck.uno.guide import guide_page
from chefdeck.uno.instructions import Instructions
from chefdeck.uno.label_sheets import Product
from chefdeck.uno.reference import reference_pages

SMALLEST_PAPER = Size(139, 210)  # takes in A5 and half Letter; on less, the guide would be too small to read

_DECK = "deck.yaml"


class Labels(NamedTuple):
    """Sticky labels to print on, from which of them, and how far right and down to move the print."""

    product: Product
    start: int = 1
    offset: tuple[float, float] = (0, 0)


class _Pages(NamedTuple):
    """Those of the guide, the reference cards or the stickers."""

    name: str  # of their own file
    title: Message
    paper: Size
    pages: list[Page]
    summary: Message


@dataclass(frozen=True, slots=True)
class Printouts:
    steps: Instructions
    files: list[File]
    inputs: list[Path]
    warnings: list[Problem]
    art: UnoArtwork
    contents: dict[str, Message]  # of the guide, the reference cards and the stickers, by their own files' names

    def write(self, folder: Path, *, force: bool = False) -> None:
        if not force:
            _guard_edited_deck(folder / _DECK)
        write_folder(folder, ((file.name, file.data) for file in self.files), self.inputs)


def make_printouts(
    conversion: Conversion,
    *,
    labels: Labels | None = None,
    marks: bool = False,
    paper: Size | None = None,
    template: Path | None = None,
    language: str = "en",
    as_one: bool = False,
    with_stickers: bool = True,
) -> Printouts:
    """Without a paper, the guide and the cards take that of the labels. `as_one` puts all the pages in one PDF."""
    deck = conversion.deck(language)
    proof = approve(deck, paper=paper or (labels.product.sheet.paper if labels else None), template=template)
    paper = proof.settings.paper
    _check_paper(paper)
    art, steps = UnoArtwork(proof), Instructions(conversion, deck, proof.faces.theme.labels, mark_stickers=marks)
    parts = [_guide(art, steps, paper, with_stickers=with_stickers), _reference(art, steps, paper)]
    parts += [_stickers(art, steps, paper, labels)] if with_stickers else []
    if as_one:
        summary = sentences(*(part.summary for part in parts), between="; ")
        files = [File("uno.pdf", _pdf(art, parts), summary)]
    else:
        files = [File(part.name, _pdf(art, [part]), part.summary) for part in parts]
    inputs = [*proof.inputs, *([Path(labels.product.origin.document.name)] if labels else [])]
    contents = {part.name: part.summary for part in parts}
    return Printouts(steps, [*files, _deck(art, steps)], inputs, proof.problems, art, contents)


def _check_paper(paper: Size) -> None:
    if any(side < least for side, least in zip(sorted(paper), SMALLEST_PAPER, strict=True)):
        hint = either(
            say("Give --paper a size of at least {size}.", size=SMALLEST_PAPER),
            say("Use paper of at least {size}.", size=SMALLEST_PAPER),
            Remedy(say("Use A4 paper"), {"paper": "a4"}),
        )
        raise SettingError(say("The guide would be too small to read on paper of {paper}", paper=paper), hint)


def _pdf(art: UnoArtwork, parts: Sequence[_Pages]) -> bytes:
    pen = Pen.for_pages(parts[0].paper, art.theme, art.worded(parts[0].title))
    for part in parts:
        pen.canvas.setPageSize(part.paper.points)  # sticky labels may come on another paper
        for page in part.pages:
            page(pen)
            pen.end_page()
    return pen.finish()


def _guide(art: UnoArtwork, steps: Instructions, paper: Size, *, with_stickers: bool) -> _Pages:
    summary = say("these steps in pictures, on 1 sheet of {paper}", paper=paper_name(paper))
    return _Pages("guide.pdf", steps.title, paper, [guide_page(art, steps, paper, stickers=with_stickers)], summary)


def _reference(art: UnoArtwork, steps: Instructions, paper: Size) -> _Pages:
    pages, cards = reference_pages(art, steps, paper)
    summary = say_count(
        "{count} card on {sheets}", "{count} cards on {sheets}", cards, sheets=_sheets(pages, paper_name(paper))
    )
    return _Pages("reference-cards.pdf", say("{game} reference cards", game=steps.deck.title), paper, pages, summary)


def _stickers(art: UnoArtwork, steps: Instructions, paper: Size, labels: Labels | None) -> _Pages:
    wanted = stickers.stickers_for(steps)
    if labels:
        paper = labels.product.sheet.paper
        pages = stickers.on_labels(art, wanted, labels.product.sheet, labels.start, labels.offset)
        sheets = say_count(
            "{count} sheet of {product} ({paper}), from label {start}",
            "{count} sheets of {product} ({paper}), from label {start}",
            len(pages),
            product=labels.product.name,
            paper=paper_name(paper),
            start=str(labels.start),
        )
    else:
        pages = stickers.on_plain_paper(art, wanted, paper)
        sheets = _sheets(pages, paper_name(paper))
    summary = say_count("{count} sticker on {sheets}", "{count} stickers on {sheets}", len(wanted), sheets=sheets)
    return _Pages("stickers.pdf", say("{game} stickers", game=steps.deck.title), paper, pages, summary)


def _sheets(pages: Sequence[Page], paper: str) -> Message:
    return say_count("{count} sheet of {paper}", "{count} sheets of {paper}", len(pages), paper=paper)


def _deck(art: UnoArtwork, steps: Instructions) -> File:
    total = steps.conversion.total
    about = say_count(
        "{title}, with the {number}s relabelled: {count} card.",
        "{title}, with the {number}s relabelled: {count} cards.",
        total,
        title=steps.title,
        number=steps.conversion.sacrifice,
    )
    summary = say_count("the same {count} card, to print or play", "the same {count} cards, to print or play", total)
    return File(_DECK, deck_yaml(steps.deck, art.worded(about)), summary)


def _guard_edited_deck(path: Path) -> None:
    if is_file(path) and not is_untouched(path):
        message = either(
            say("this deck is not as `chefdeck uno` wrote it, so it was left as it is and nothing was written"),
            say("this deck has been changed, so it was left as it is and nothing was written"),
        )
        hint = either(
            say("To keep it, rename it or choose another folder with -o. To replace it, add --force."),
            say("To keep it, rename it."),
            Remedy(say("Replace it"), {"force": True}),
        )
        raise whole_file(path).refusal("file-exists", message, hint)

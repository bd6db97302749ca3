"""A folded leaflet of the rules, in a deck's look."""

from dataclasses import dataclass, replace
from typing import Literal

from chefdeck.jobs.approval import approved_faces
from chefdeck.jobs.decks import GivenDeck, stem_of
from chefdeck.jobs.options import FaceOptions, pdf_name
from chefdeck.jobs.results import Result, ready
from chefdeck.jobs.variants import game_setup
from chefdeck.model.lengths import Size
from chefdeck.model.made_files import File
from chefdeck.model.messages import say, say_count, sentences
from chefdeck.model.settings import Layout
from chefdeck.printing.advice import page_count, paper_name, printer_advice
from chefdeck.printing.leaflet.booklet import draw_leaflet
from chefdeck.printing.leaflet.contents import doubts, read_variants

_FOLD_ONE = say("Fold it in half, with the cover outside.")
_FOLD_SEVERAL = say("Pile the sheets in order, first sides down, and fold them together, with the cover outside.")


@dataclass(frozen=True, kw_only=True)
class LeafletOptions(FaceOptions):
    level: str | None = None
    chaos: bool | None = None
    house_rules: tuple[str, ...] = ()
    paper: str | Size | None = None
    layout: Literal["duplex-long", "duplex-short"] = "duplex-short"
    margin: str | float | None = None
    side: str | None = None
    reverse: bool | None = None


def leaflet(deck: GivenDeck, options: LeafletOptions) -> Result:
    """With no variant picked, it tells all that the deck has cards for."""
    proof = approved_faces(deck, **options.settings())
    settings = replace(proof.settings, layout=Layout(options.layout))
    picked = {"level": options.level, "chaos": options.chaos or None, "house_rules": options.house_rules}
    with game_setup(proof.deck, picked) as given:
        variants = read_variants(**given)
    pdf, sheets = draw_leaflet(replace(proof, settings=settings), variants)
    summary = say_count(
        "{pages} on {count} sheet of {paper}.",
        "{pages} on {count} sheets of {paper}.",
        sheets,
        pages=page_count(4 * sheets),
        paper=paper_name(settings.paper),
    )
    return Result(
        summary=summary,
        advice=sentences(printer_advice(settings), _FOLD_ONE if sheets == 1 else _FOLD_SEVERAL),
        figures={"pages": 4 * sheets, "sheets": sheets},
        problems=[*proof.problems, *doubts(proof.deck, variants)],
        inputs=proof.inputs,
        make=ready(File(pdf_name(f"{stem_of(deck)}-leaflet", settings.side), pdf)),
    )

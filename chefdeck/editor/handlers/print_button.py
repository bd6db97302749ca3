"""For programs that send a deck: what its print would take, and its PDF. Cards with errors are left out."""

from typing import Any

from chefdeck.editor.calls import Call, handler
from chefdeck.editor.deck_data import DeckData
from chefdeck.editor.printing.ready_cards import LeftOut, errors_of, on_ready_cards, without_spares
from chefdeck.faces.raster import DRAWING
from chefdeck.jobs.cards import Cards, CardsOptions, cards
from chefdeck.jobs.check import check
from chefdeck.model.lengths import PAPERS, size_name
from chefdeck.model.made_files import File
from chefdeck.model.problems import DeckError
from chefdeck.model.settings import PrintSettings


@handler
def plan(call: Call, /, deck: DeckData, choices: CardsOptions) -> dict[str, Any]:
    """An error that is not on a card stops the print, and is in `problems`."""
    options = call.with_flags(choices)
    unready: list[str] = []
    with DRAWING:
        try:
            result = _ready_cards(call, deck, options, unready)
        except DeckError as error:
            proof = call.deck and check(call.deck, options).proof
            chosen = {"choices": _as_choices(proof.settings)} if proof else {}
            return {"unready": unready, "problems": errors_of(error)[:5], **chosen}
    told = {"summary": result.summary, "advice": result.advice, "figures": result.figures}
    return {"unready": unready, "problems": [], "choices": _as_choices(result.settings), **told}


@handler
def pdf(call: Call, /, deck: DeckData, choices: CardsOptions) -> File | None:
    with DRAWING:
        return next(iter(_ready_cards(call, deck, call.with_flags(choices), []).files(call.progress)), None)


def _ready_cards(call: Call, deck: DeckData, options: CardsOptions, unready: list[str]) -> Cards:
    return on_ready_cards(call, without_spares(deck), lambda ready: cards(ready, options), LeftOut(unready))


def _as_choices(settings: PrintSettings) -> dict[str, object]:
    paper = size_name(settings.paper, PAPERS) if settings.paper in PAPERS.values() else str(settings.paper)
    return {"paper": paper, "layout": settings.layout, "low_ink": settings.low_ink}

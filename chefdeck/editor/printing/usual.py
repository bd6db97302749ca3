"""Fills in an order's options from what the browser remembers of the paper and the printer."""

import os
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from chefdeck.jobs.cards import CardsOptions
from chefdeck.jobs.leaflet import LeafletOptions
from chefdeck.jobs.options import Options
from chefdeck.jobs.printer_test import PrinterTestOptions
from chefdeck.model.settings import Layout


@dataclass(frozen=True, kw_only=True)
class Usual:
    paper: str | None = None
    region_paper: str | None = None
    layout: Literal["duplex-long", "duplex-short"] | None = None
    offset: tuple[float, float] | None = None
    reverse: bool = False  # for backs that are fed by hand
    by_hand: bool = False  # it prints one side only
    fold: bool = False  # and its owner would rather fold cards than turn them


def with_usual(options: Options, usual: Usual, from_deck: dict[str, Any]) -> Options:
    """A choice beats the deck, and the deck what is remembered. But the printer decides which edge it turns on."""
    given, settled = options.settings(), dict[str, Any]()
    if "paper" not in given and "paper" not in from_deck:
        settled["paper"] = usual.paper or (None if os.environ.get("CHEFDECK_PAPER") else usual.region_paper)
    if isinstance(options, LeafletOptions):
        if usual.by_hand:
            settled["layout"] = usual.layout or Layout.DUPLEX_LONG.value
    elif isinstance(options, CardsOptions | PrinterTestOptions):
        settled |= _turning(options, usual, from_deck.get("layout"))
    names = {each.name for each in fields(options)}
    return replace(options, **{name: value for name, value in settled.items() if name in names})


def _turning(options: CardsOptions | PrinterTestOptions, usual: Usual, of_deck: Layout | None) -> dict[str, Any]:
    measured = usual.layout or Layout.DUPLEX_LONG
    if isinstance(options, PrinterTestOptions):
        # By hand, the sheet's steps for the long edge are the page's own, whichever edge they turn out to give.
        return {"layout": Layout.DUPLEX_LONG if usual.by_hand else measured, "offset": usual.offset}
    if options.layout or (of_deck and not of_deck.is_duplex):
        layout = options.layout or of_deck
    else:
        layout = Layout.FOLD if usual.fold else usual.layout or of_deck
    is_measured = (layout or Layout.DUPLEX_LONG) == measured  # an offset belongs to one flip edge
    return {"layout": layout, "offset": options.offset or (usual.offset if is_measured else None)}

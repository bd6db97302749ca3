"""Pictures of the pages of the last few plans, so that leafing through one does not check the deck again."""

import gc
import os
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from chefdeck.faces.raster import DRAWING, page_pixels
from chefdeck.jobs.cards import Cards
from chefdeck.jobs.results import Result

_LONGEST = 1000  # pixels
_MOST_CARDS = 8000  # in the decks of all the plans that are kept. A plan holds its deck, at about 13 MB a thousand


class _Plan(NamedTuple):
    name: str
    pages: int
    draw: Callable[[int], bytes]
    cards: int


_latest: deque[_Plan] = deque(maxlen=4)


def make_room(cards: int) -> None:
    """Forgets the oldest plans, before work on a deck of so many cards."""
    while _latest and cards + sum(plan.cards for plan in _latest) > _MOST_CARDS:
        _latest.popleft()
        gc.collect()  # see editor/sweeping.py


def of_pdf(result: Result, cards: int) -> dict[str, object] | None:
    """The name to ask for its pages by, and how many there are."""
    if isinstance(result, Cards):
        draw = result.one_page
        return _named(result.pages, lambda index: _png(draw(index), 0), cards)
    import pypdfium2

    pdf = next(iter(result.files())).data
    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        return _named(len(document), lambda index: _png(pdf, index), 0)


def of_pictures(result: Result, cards: int) -> dict[str, object] | None:
    """Only the first two, since each is drawn after those before it."""
    return _named(2, lambda index: next(islice(result.files(), index, None)).data, cards)


def picture(name: str, index: int) -> bytes | None:
    """None if the plan is forgotten, and must be asked for again."""
    with DRAWING:
        return next((plan.draw(index) for plan in _latest if plan.name == name and 0 <= index < plan.pages), None)


def _named(pages: int, draw: Callable[[int], bytes], cards: int) -> dict[str, object] | None:
    if not pages:
        return None
    name = os.urandom(12).hex()
    _latest.append(_Plan(name, pages, draw, cards))
    return {"name": name, "pages": pages}


def _png(pdf: bytes, index: int) -> bytes:
    return page_pixels(pdf, index, _LONGEST).png(96, level=1)

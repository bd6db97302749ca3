"""Frees a long deck as soon as a request is done with it.

A deck's faces and their parts refer to each other, so only a full sweep frees them, and with them the deck. The editor
has Python sweep seldom, which would leave several decks lying in memory.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 300_000  # about 2,500 cards


@contextmanager
def sweeping_after_long_work() -> Iterator[None]:
    before = _objects_made()
    yield
    if _objects_made() - before >= _MANY_OBJECTS:
        gc.collect()


def _objects_made() -> int:
    """Roughly: Python makes a small sweep each time that so many more are alive."""
    return int(gc.get_stats()[0]["collections"]) * gc.get_threshold()[0]

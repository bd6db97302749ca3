"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # called with how many steps are done, and how many there are


def no_progress(done: int, total: int) -> None:
    """For work that nobody is watching."""

"""Any input gives a result or a clear problem, and nothing else.

CHEFDECK_FUZZ=100 runs a hundred times as many seeds. CHEFDECK_FUZZ=250-251 runs those two alone.
"""

import os
import random
import shutil
import signal
import traceback
from contextlib import contextmanager
from pathlib import Path

import pytest

from chefdeck.model.problems import DeckError
from tests.fuzz.outcomes import assert_clear


def seeds(usual):
    first, is_range, last = os.environ.get("CHEFDECK_FUZZ", "1").partition("-")
    return range(int(first), int(last) + 1) if is_range else range(usual * int(first))


class Endless(KeyboardInterrupt):
    """Of a kind that no reader takes for damage."""


@contextmanager
def watchdog(seconds=30):
    """Of processor time, so that an endless loop names its seed before it fills the memory."""

    def bark(*_):
        raise Endless

    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@pytest.fixture
def fuzz(tmp_path, monkeypatch):
    """Calls `trial(rng)` once for each seed, in an empty folder that it may not leave. Reports each fault once."""
    home, neighbour = tmp_path / "outer" / "home", tmp_path / "outer" / "neighbour.yaml"

    def fuzz(usual, trial):
        faults = {}
        for seed in seeds(usual):
            home.mkdir(parents=True)
            neighbour.write_text("untouched")
            monkeypatch.chdir(home)
            try:
                try:
                    with watchdog():
                        trial(random.Random(seed))
                except DeckError as error:
                    assert_clear(error.problems)
                around = {*tmp_path.iterdir(), *home.parent.iterdir()}
                assert around == {home, home.parent, neighbour} and neighbour.read_text() == "untouched"
            except (Exception, Endless) as fault:
                last = traceback.extract_tb(fault.__traceback__)[-1]
                told = f"seed {seed}\n{''.join(traceback.format_exception(fault, limit=-5))[-2500:]}"
                faults.setdefault((type(fault), Path(last.filename).name, last.lineno), told)
            monkeypatch.chdir(tmp_path)
            shutil.rmtree(home.parent)
        if faults:
            pytest.fail("\n".join(faults.values()), pytrace=False)

    return fuzz

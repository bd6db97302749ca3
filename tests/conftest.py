import gc
import textwrap

import pytest
from click.testing import CliRunner

from chefdeck.cli import main
from chefdeck.faces.raster import DRAWING
from tests.languages.made_up import made_up_language  # noqa: F401


def pytest_configure(config):
    """Slow tests are left out, unless `-m` chooses or a file or a folder is named."""
    if config.args_source != pytest.Config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow"


def pytest_itemcollected(item):
    if {"browser", "firefox"} & set(item.fixturenames) and not item.get_closest_marker("quick"):
        item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # or every later collection of garbage walks through all the tests and the modules


@pytest.fixture(autouse=True)
def clean_room(tmp_path, monkeypatch):
    """Every test runs in an empty folder, without the settings of whoever runs it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CHEFDECK_PAPER", raising=False)
    monkeypatch.delenv("CHEFDECK_OFFSET", raising=False)


@pytest.fixture
def run():
    """Runs a chefdeck command. An exception, which a user would see as a traceback, fails the test.

    So does an exit status other than `status`, unless that is None.
    """

    def run(*arguments, input=None, status=0):
        with DRAWING:  # a test's editor may be drawing in another thread, with the same fonts
            result = CliRunner().invoke(main, [str(part) for part in arguments], input=input, catch_exceptions=False)
        assert status in (None, result.exit_code), result.output
        return result

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a text file into the test's folder, and returns its path."""

    def write(text, name="deck.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(textwrap.dedent(text).encode("utf-8"))
        return path

    return write

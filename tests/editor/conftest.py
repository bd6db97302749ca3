import os
from contextlib import ExitStack

import pytest

from tests.editor.pages import DECK, EditorPage
from tests.editor.serving import PATIENCE, chromium, find_chromium, give_up, in_a_thread


@pytest.fixture
def deck(write):
    return write(DECK)


@pytest.fixture
def serve():
    """Starts an editor, which stops when the test ends."""
    with ExitStack() as editors:
        yield lambda *arguments, **flags: editors.enter_context(in_a_thread(*arguments, **flags))


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        give_up("the editor's page is tested in Chromium, and there is none on PATH")
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000)
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens an editor in a new tab, perhaps at a place such as "#/uno". An exception on any page fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(PATIENCE * 1000)
    errors = []
    context.on("weberror", lambda fault: errors.append(fault.error.stack))
    yield lambda editor, place="": EditorPage(context.new_page(), editor.address + place)
    context.close()
    assert not errors


@pytest.fixture
def tab(visit, serve, deck):
    return visit(serve(deck)).ready()


@pytest.fixture
def home(visit, serve):
    """The first screen, over the test's own folder."""
    return visit(serve())


if os.environ.get("CHEFDECK_ONE_FILE"):
    from tests.web.as_the_editor import pytest_collection_modifyitems, serve, visit  # noqa: F401

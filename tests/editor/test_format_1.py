"""What a release's page left in the browser is picked up by this one."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editor.firefox import wait_for
from tests.editor.pages import ONE_FILE, read
from tests.test_format_1 import SAMPLES

pytestmark = pytest.mark.skipif(ONE_FILE, reason="that page stored under the server's address, and by a path on disk")

KEEP = "(stored) => Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, value))"


@pytest.fixture
def come_back(visit, serve, write):
    """Opens a sample deck in a browser that holds what the release stored. PATH in a key stands for the deck's."""

    def come_back(game):
        deck = write((SAMPLES / "unsaved" / f"{game}.yaml").read_text("utf-8"))
        stored = json.loads((SAMPLES / "unsaved" / f"{game}.json").read_text("utf-8"))
        tab = visit(serve(deck)).ready()
        tab.page.evaluate(KEEP, {key.replace("PATH", str(deck.resolve())): value for key, value in stored.items()})
        tab.page.reload()
        expect(tab.page.get_by_text("Picked up the changes")).to_be_visible()
        tab.saved()
        return tab, deck

    return come_back


def test_unsaved_questions(come_back):
    _, deck = come_back("quiz-chef")
    before = (SAMPLES / "unsaved" / "quiz-chef.yaml").read_text("utf-8")
    assert deck.read_text("utf-8") == before.replace("honey", "nectar").replace("Sake", "Mirin")


def test_an_unsaved_title(come_back):
    _, deck = come_back("crazy-chef")
    assert read(deck) == read(SAMPLES / "unsaved" / "crazy-chef.yaml") | {"title": "Saturday market"}


def test_the_usual_paper(come_back):
    tab, _ = come_back("quiz-chef")
    tab.page.locator("#print").click()
    expect(tab.page.get_by_role("main")).to_contain_text("1 sheet of Letter")


def test_the_language_the_printer_and_the_work_of_a_page_whose_editor_stopped(visit, serve, run, tmp_path):
    shutil.copytree(SAMPLES / "party", tmp_path, dirs_exist_ok=True)
    deck, stored = Path("quiz-chef.yaml").resolve(), json.loads(Path("local-storage.json").read_bytes())
    before = deck.read_text("utf-8")
    tab = visit(serve(deck)).ready()
    tab.page.evaluate(KEEP, {key.replace("PATH", str(deck)): value for key, value in stored.items()})
    tab.page.reload()
    expect(tab.status).to_contain_text("Salvato in")
    wait_for(lambda: deck.read_text("utf-8") == before.replace("answer: lemon", "answer: citron"))
    tab.page.locator("#print").click()
    run("print", deck, "--paper", "a3", "--layout", "duplex-short", "--offset", "1,-0.5", "-o", "expected.pdf")
    assert tab.download("Scarica").read_bytes() == Path("expected.pdf").read_bytes()

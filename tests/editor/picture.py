"""The pictures of the editor in the docs."""

import io
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from chefdeck.source import bundled
from tests.editor.pages import EditorPage
from tests.editor.serving import chromium, in_a_thread

_DRAWN = "() => [...document.images].every((image) => image.complete) && document.fonts.status === 'loaded'"
_HAS_THUMBNAILS = """() => ["quiz-card", "crazy-card"].every((name) =>
    performance.getEntriesByType("resource").some((entry) => entry.name.endsWith(`${name}.webp`)))"""
_WITHOUT_THIS_COMPUTER = "document.querySelector('.shelf header small').remove()"


def draw(images: Path) -> None:
    """The bundled deck, open at its first card with a guess on trial, and then the first screen."""
    with TemporaryDirectory() as folder, chromium() as browser:
        deck = shutil.copy(bundled.decks()["quiz-chef"], Path(folder, "my-deck.yaml"))
        with in_a_thread(deck) as editor:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            tab = EditorPage(page, editor.address).ready()
            tab.answer("Yellow").focus()
            page.get_by_label("Try a guess").fill(tab.answer("Yellow").input_value().replace("o", "a", 1))
            expect(page.locator("#verdict strong")).to_be_visible()
            page.wait_for_function(_DRAWN)
            _save(page, images / "editor.png")
            shutil.copy(bundled.decks()["crazy-chef"], Path(folder, "my-crazy-chef.yaml"))
            tab.go("#/")
            expect(page.locator(".entry")).to_have_count(2)
            page.wait_for_function(_HAS_THUMBNAILS)
            page.evaluate(_WITHOUT_THIS_COMPUTER)
            _save(page, images / "first-screen.png")


def _save(page, path):
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(path, optimize=True)

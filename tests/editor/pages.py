"""The editor's page as its user sees it, and a deck to open in it."""

import os
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.editor.serving import give_up

ONE_FILE = bool(os.environ.get("CHEFDECK_ONE_FILE"))
imports_modules = pytest.mark.skipif(ONE_FILE, reason="it imports the page's modules, which only the server offers")
stops_the_server = pytest.mark.skipif(ONE_FILE, reason="it stops the server, which chefdeck.html has not")
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SIZES = {"desk": (1280, 720), "zoomed": (640, 360), "tablet": (820, 1180)}
_SCROLLS_SIDEWAYS = """() => [...document.querySelectorAll("html, main")].some((each) =>
    each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX !== "hidden")"""
# Requests go by fetch to the server, and by message to a worker of chefdeck.html.
_HOLD = """(only) => {
  const [send, post] = [fetch, Worker.prototype.postMessage];
  const gate = new Promise((open) => (window.letGo = open));
  const hold = (name) => (!only || name === only) && ((window.held = true), gate);
  window.fetch = async (address, options) => {
    if (String(address).startsWith("api/")) await hold(address.slice("api/".length));
    return send(address, options);
  };
  Worker.prototype.postMessage = async function (message) {
    if (message.kind === "ask") await hold(message.name);
    post.call(this, message);
  };
}"""

DECK = """\
# Year 5, summer term
format: 1
game: quiz-chef
title: Picnic   # printed on the cards

cards:
  # Start with this one.
  - id: 1
    green: {question: Bees make BEEP!, answer: honey}
    yellow:
      question: 'Wine is made from BEEP!'
      answer: grapes  # checked in the library
    orange: {question: Tofu is made from BEEP! beans., answer: soya, synonyms: soy}
    red: {question: Sake is brewed from BEEP!, answer: rice}

  - id: 2
    green: {question: Hens lay BEEP!, answer: eggs}
    yellow: {question: Cider comes from BEEP!, answer: apples}
    orange: {question: Pesto is green with BEEP!, answer: basil}
    red: {question: Perry comes from BEEP!, answer: pears}  # too hard?
"""


def read(path):
    return yaml.load(path.read_bytes(), yaml.BaseLoader)


def replace_file(path, text):
    """As most text editors save: a new file, renamed over the old."""
    draft = path.with_name("draft.tmp")
    draft.write_bytes(text.encode("utf-8"))
    draft.replace(path)


class EditorPage:
    def __init__(self, page, address):
        self.page = page
        self.status, self.trouble = page.locator("#status"), page.locator("#trouble")
        self.rows, self.dialog = page.get_by_role("listbox").get_by_role("option"), page.get_by_role("dialog")
        page.goto(address)

    def ready(self):
        expect(self.page.locator("#front[src], #faces img[src]").first).to_be_visible()
        return self

    def band(self, level):
        return self.page.get_by_role("region", name=f"{level} question")

    def question(self, level):
        return self.band(level).get_by_role("textbox", name=f"{level} question")

    def answer(self, level):
        return self.band(level).get_by_role("textbox", name="Answer")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def saved(self):
        self.page.wait_for_function("() => document.querySelector('#status')?.textContent.startsWith('Saved in')")

    def go(self, place):
        self.page.evaluate("(place) => { location.hash = place }", place)

    def hold(self, request=None):
        """Holds up this request, or all. Returns a function that waits for one to be held, and one that lets go."""
        self.page.evaluate(_HOLD, request)
        return lambda: self.page.wait_for_function("() => window.held"), lambda: self.page.evaluate("() => letGo()")

    def barriers(self):
        """What axe-core finds serious, and whether the page is wider than the window, at each size of screen."""
        if not AXE.is_file():
            give_up("axe-core is not installed: run npm ci")
        self.page.evaluate(AXE.read_text("utf-8") + ";0")
        found, before = [], self.page.viewport_size
        for name in ["desk"] if ONE_FILE else SIZES:  # both have the same styles
            width, height = SIZES[name]
            self.page.set_viewport_size({"width": width, "height": height})
            for fault in self.page.evaluate("async () => (await axe.run({preload: false})).violations"):
                if fault["impact"] in ("serious", "critical"):
                    found += [(name, fault["id"], node["html"]) for node in fault["nodes"]]
            if self.page.evaluate(_SCROLLS_SIDEWAYS):
                found.append((name, "scrolls sideways"))
        self.page.set_viewport_size(before)
        return found

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).press("Enter")
        return download.value.path()

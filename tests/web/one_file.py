"""chefdeck.html, built once, and a browser profile that opens it from disk with no network."""

import base64
import os
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.editor.pages import EditorPage
from tests.editor.serving import PATIENCE, give_up
from web.build import build
from web.tools import CACHE, BuildError, npm_versions, write

_WATCH_WORKERS = """
globalThis.workers = [];
globalThis.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.push(this); }
};"""
STORE = Path(__file__).with_name("store.js")


@cache
def built():
    """Alone in a folder whose name has spaces and accents."""
    try:
        npm_versions()
    except BuildError as lack:
        give_up(str(lack))
    path = CACHE / f"Żurek et crème {os.environ.get('PYTEST_XDIST_WORKER', '1')}" / "chefdeck.html"
    write(path, build())
    return path


class Profile:
    """One browser's storage, and the tabs that share it."""

    def __init__(self, context):
        self.context = context
        self.errors, self.requests = [], []
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(path=STORE)
        context.add_init_script(_WATCH_WORKERS)
        context.on("weberror", lambda fault: self.errors.append(fault.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        context.on("request", lambda asked: asked.is_navigation_request() or self.requests.append(asked.url[:100]))

    def open(self, place="", file=None, page=None):
        return EditorPage(page or self.context.new_page(), (file or built()).as_uri() + place)

    def in_store(self, script, argument=None):
        """From a page beside the file, which starts no Python."""
        with self.context.new_page() as page:
            page.goto(STORE.as_uri())
            return page.evaluate(script, argument)

    def put(self, files):
        given = {path: None if data is None else base64.b64encode(data).decode() for path, data in files.items()}
        self.in_store("(files) => storeFiles(files)", given)

    def stored(self, version=1):
        files = self.in_store("(version) => storedFiles(version)", version)
        return {path: base64.b64decode(data) for path, data in files.items()}


@contextmanager
def new_profile(browser):
    """An exception on any page, a breach of the policy or a request for anything fails the test."""
    with browser.new_context(viewport={"width": 1280, "height": 720}, offline=True, locale="en-GB") as context:
        profile = Profile(context)
        yield profile
    assert not profile.errors, profile.errors
    assert not [address for address in profile.requests if not address.startswith(("data:", "blob:"))]


def choose(tab, *paths):
    """Opens files as the first screen's button does."""
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Open a copy, or add pictures").click()
    chooser.value.set_files(paths)


def download(tab, button="Download"):
    with tab.page.expect_download() as started:
        tab.page.get_by_role("button", name=button, exact=button == "Download").first.click()
    started.value.save_as(path := Path("downloads", started.value.suggested_filename))
    return path

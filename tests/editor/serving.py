"""A running editor and a browser to drive it, for the tests, the benchmark and the picture in the docs."""

import gc
import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

from chefdeck.editor.folder import Folder
from chefdeck.editor.server import Editor

PATIENCE = 60  # seconds; a wait ends as soon as its condition holds, so only a failure takes this long
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The address bar's own pages cost each window a second. This list replaces Playwright's, so the rest are from that.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,LensOverlay,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


class Client:
    """Asks an editor what its page would."""

    def __init__(self, address, stop):
        self.address, self.stop = address, stop
        self.url = urlsplit(address)

    def request(self, path, body=None, headers=None):
        """A path that starts with a slash goes without the key."""
        connection = HTTPConnection(self.url.netloc, timeout=PATIENCE)
        try:
            target = path if path.startswith("/") else self.url.path + path
            connection.request("GET" if body is None else "POST", target, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, dict(response.getheaders()), response.read())
        finally:
            connection.close()

    def ask(self, job, status=200, **body):
        answer = self.request(f"api/{job}", json.dumps(body))
        assert answer.status == status, answer.body
        return answer.body if answer.body.startswith(b"%PDF") else answer.json()


@contextmanager
def in_a_thread(deck=None, port=0, **flags):
    gc.collect()  # a PDF that an earlier test left open must not be closed while the editor is drawing
    editor = Editor(Folder(Path(), flags) if deck is None else Folder.around(str(deck), flags), port)
    thread = threading.Thread(target=editor.run)
    thread.start()

    def stop():
        editor.stop()
        thread.join(PATIENCE)

    try:
        yield Client(editor.address, stop)
    finally:
        editor.stop()


@contextmanager
def as_a_command(*arguments):
    """Its `stop` gives the command a signal, and returns its exit status and its standard error."""
    command = [sys.executable, "-m", "chefdeck", "edit", *map(str, arguments), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:

        def stop(signal):
            process.send_signal(signal)
            return process.wait(PATIENCE), process.stderr.read()

        try:
            yield Client(process.stdout.readline().strip(), stop)
        finally:
            process.kill()


def command_writes(run, *arguments):
    """The bytes that a download from the page should have."""
    run(*arguments, "-o", "expected.pdf")
    return Path("expected.pdf").read_bytes()


def give_up(reason):
    (pytest.fail if os.environ.get("CHEFDECK_REQUIRE_BROWSER") else pytest.skip)(reason)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [*_QUIET, f"--disable-features={_FEATURES_OFF}"]
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)

"""A reply as lines of JSON: `{"progress": [done, total]}` while the work goes on, and then the reply itself."""

import asyncio
import json
import threading
import time
from collections.abc import Callable

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from chefdeck.editor.dispatch import Reply, Stopped
from chefdeck.model.progress import Progress

JSON_LINES = "application/x-ndjson"

_BETWEEN_REPORTS = 0.1  # seconds


class StreamedReply(Response):
    """If the page stops listening, the work stops at its next report. A save makes none, and so is never cut short."""

    def __init__(self, work: Callable[[Progress], Reply]) -> None:
        super().__init__()
        self._work = work
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()  # an empty one is the end
        self._loop = asyncio.get_running_loop()
        self._abandoned = threading.Event()
        self._due = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watching = asyncio.create_task(self._watch(receive))
        working = asyncio.create_task(run_in_threadpool(self._run))
        try:
            headers = [(b"content-type", JSON_LINES.encode("ascii"))]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            while line := await self._lines.get():
                await send({"type": "http.response.body", "body": line, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            self._abandoned.set()
            watching.cancel()
            await working

    async def _watch(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._abandoned.set()

    def _run(self) -> None:
        try:
            self._put(self._work(self._report))
        except Stopped:
            pass
        finally:
            self._loop.call_soon_threadsafe(self._lines.put_nowait, b"")

    def _report(self, done: int, total: int) -> None:
        if self._abandoned.is_set():
            raise Stopped
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + _BETWEEN_REPORTS
            self._put({"progress": [done, total]})

    def _put(self, content: object) -> None:
        self._loop.call_soon_threadsafe(self._lines.put_nowait, json.dumps(content).encode("ascii") + b"\n")

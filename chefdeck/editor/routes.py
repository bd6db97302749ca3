"""Carries the page's requests to `dispatch` over HTTP, and serves the page. The routes are private to it."""

import asyncio
import base64
import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from chefdeck.editor.assets import assets
from chefdeck.editor.dispatch import Dispatcher, Reply, refusal, wrong_request
from chefdeck.editor.folder import Folder
from chefdeck.editor.guide import guide
from chefdeck.editor.page_words import page_words
from chefdeck.editor.previews import as_jpeg
from chefdeck.editor.replies import on_page
from chefdeck.editor.streaming import JSON_LINES, StreamedReply
from chefdeck.model import limits
from chefdeck.model.giving_way import patiently, urgently
from chefdeck.model.messages import say
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.progress import Progress, no_progress
from chefdeck.source.catalogues import is_translated

_MOST_BYTES = limits.FILE_BYTES + limits.UNZIPPED_BYTES * 4 // 3  # a deck, and a zip in base 64
_PATIENCE = 15  # seconds for a request to arrive; Ctrl+C waits for each one that has begun
# A keystroke's picture does not wait for a long deck to be saved or checked.
_PACE: dict[str, Callable[[], AbstractContextManager[None]]] = {
    **dict.fromkeys(("preview", "picture"), urgently),
    **dict.fromkeys(("save", "check", "state"), patiently),
}


def make_app(folder: Folder, key: str) -> Starlette:
    dispatcher, files = Dispatcher(folder), assets()

    def dispatch(name: str, arguments: object, progress: Progress = no_progress) -> Reply:
        with _PACE.get(name, nullcontext)():
            return dispatcher.dispatch(name, arguments, progress)

    async def ask(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            body = await _body(request)
            if body is None:
                return _whole(_too_large(request.headers.get("accept-language", "")))
            arguments = await run_in_threadpool(json.loads, body)
        except (ClientDisconnect, TimeoutError):
            return Response(status_code=400)
        except (ValueError, RecursionError):
            return _whole(wrong_request(say("It is not JSON.")))
        if request.headers.get("accept") == JSON_LINES:
            return StreamedReply(lambda progress: dispatch(name, arguments, progress))
        reply = await run_in_threadpool(dispatch, name, arguments)
        return _file(reply["result"]) if name == "pdf" and reply.get("result") else _whole(reply)

    def picture(request: Request) -> Response:
        png = dispatch("picture", request.path_params).get("result")
        if png and request.url.path.endswith(".jpg"):
            return Response(as_jpeg(base64.b64decode(png["data"])), media_type="image/jpeg")
        return _file(png) if png else Response(status_code=404)

    def words(request: Request) -> Response:
        wishes = request.query_params.get("in", "").split(",")
        return Response(
            json.dumps(page_words(next(filter(is_translated, wishes), "en"))), media_type="application/json"
        )

    def guide_pages(request: Request) -> Response:
        return Response(json.dumps(guide()), media_type="application/json")

    async def asset(request: Request) -> Response:
        if found := files.get(request.path_params["address"]):
            return Response(found[0].read_bytes(), media_type=found[1])
        return Response(status_code=404)

    routes = [Route("/api/{name}", ask, methods=["POST"]), Route("/words.json", words)]
    routes += [Route("/guide.json", guide_pages)]
    routes += [Route(f"/pictures/{{name}}.{kind}", picture) for kind in ("png", "jpg")]
    routes += [Route("/{address:path}", asset)]
    return Starlette(routes=[Mount(f"/{key}", routes=routes)])


async def _body(request: Request) -> bytearray | None:
    """None if it is too large."""
    if int(request.headers.get("content-length", 0)) > _MOST_BYTES:
        return None
    body = bytearray()
    async with asyncio.timeout(_PATIENCE):
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_BYTES:
                return None
    return body


def _too_large(language: str) -> Reply:
    """Its body is never read, so the language comes from a header."""
    message = say("this is past the limit of {most} MB a file", most=limits.FILE_BYTES // 2**20)
    hint = say("Make it smaller, or split it into several files.")
    return refusal(413, [NOWHERE.error("limit", message, hint)], on_page(language))


def _whole(reply: Reply) -> Response:
    """The result by itself, in ASCII, which can carry even a file name that is not valid Unicode."""
    return Response(json.dumps(reply.get("result", reply)), reply["status"], media_type="application/json")


def _file(file: dict[str, str]) -> Response:
    return Response(base64.b64decode(file["data"]), media_type=file["type"])

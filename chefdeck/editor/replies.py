"""Turns what a handler returns into plain JSON, worded for the page."""

import base64
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from chefdeck.editor.problems import ToMendByHand, at_its_field, at_its_line
from chefdeck.jobs.unsaved import UnsavedDeck
from chefdeck.model.made_files import File
from chefdeck.model.messages import AT_THE_COMMAND, Message, Reader
from chefdeck.model.problems import Problem
from chefdeck.source.catalogues import reader_for

_MEDIA_TYPES = {".pdf": "application/pdf", ".png": "image/png", ".json": "application/json", ".csv": "text/csv"}


def on_page(language: str = "en") -> Reader:
    return replace(reader_for(language), on_page=True)


def as_json(value: object, reader: Reader, deck: UnsavedDeck | None = None) -> Any:
    """Messages, problems, files and bytes may stand anywhere in it. A problem of `deck` is led to its field."""
    if isinstance(value, str):
        return value.worded(reader) if isinstance(value, Message) else str(value)
    if isinstance(value, Mapping):
        return {str(key): as_json(item, reader, deck) for key, item in value.items()}
    if isinstance(value, File):
        media_type = _MEDIA_TYPES.get(Path(value.name).suffix, "application/octet-stream")
        return as_json(value._asdict() | {"type": media_type}, reader)
    if isinstance(value, list | tuple):
        return [as_json(item, reader, deck) for item in value]
    if isinstance(value, Problem):
        return as_json(at_its_field(value, deck, reader) if deck else at_its_line(value, reader), reader)
    if isinstance(value, ToMendByHand):  # the command's words say more of keys, but are only in English
        return as_json(at_its_line(value.problem, AT_THE_COMMAND if reader.language == "en" else reader), reader)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode("ascii")
    if value is None or isinstance(value, int | float):
        return value
    raise TypeError(f"A reply cannot hold a {type(value).__name__}.")

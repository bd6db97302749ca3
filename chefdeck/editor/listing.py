"""What the first screen says of a file. Only its start is read, so that a large folder is listed at once."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from chefdeck.model.games import CRAZY_CHEF, QUIZ_CHEF
from chefdeck.model.problems import DeckError
from chefdeck.source.decoding import decode
from chefdeck.source.file_kinds import SAMPLE
from chefdeck.source.files import SPREADSHEETS, YAML, is_file
from chefdeck.source.yaml_reader import parse_yaml, yaml_encoding

SPREADSHEET = "spreadsheet"

_USUAL_HEAD = 2048  # bytes
_TITLE = re.compile(r"(?im)^title *:")
_GAME = re.compile(r"""(?im)(?:^|[{,])[ \t"']*game["' ]*:[ \t"']*(?:(crazy)|quiz)""")
_LIST = re.compile(r"(?im)^(?:(foods)|cards|spare) *:")
_FORMAT = re.compile(r"(?im)^(?:format|game) *:")
_ITEM = re.compile(r"(?i)\b(?:question|answer|copies|symbol) *:|BEEP!")  # other programs have `cards` too
_SAVED_GAME = re.compile(r"(?im)^(?:moves|deck|players) *:")
_HEAD = re.compile(r"(?im)^(title|language) *:(.*)$")


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    kind: str  # a game, or SPREADSHEET
    changed: float  # in seconds since 1970
    title: str = ""
    language: str = ""


def entry_for(path: Path, *, was_deck: bool = False) -> Entry | None:
    """None unless it is a deck or a spreadsheet. A deck may be broken, and one that `was_deck` past knowing."""
    suffix = path.suffix.lower()
    if suffix not in YAML + SPREADSHEETS or not is_file(path):
        return None
    try:
        changed = path.stat().st_mtime
        if suffix in SPREADSHEETS:
            return Entry(path.name, SPREADSHEET, changed)
        with path.open("rb") as file:
            text = _as_text(file.read(_USUAL_HEAD), _USUAL_HEAD)
            if not (_GAME.search(text) and _TITLE.search(text)):
                file.seek(0)
                text = _as_text(file.read(SAMPLE), SAMPLE)
    except OSError:
        return None
    game = _GAME.search(text) or ((_FORMAT.search(text) or _ITEM.search(text)) and _LIST.search(text))
    if not game and was_deck and not _FORMAT.search(text):
        return Entry(path.name, QUIZ_CHEF, changed)
    if not game or _SAVED_GAME.search(text):
        return None
    head = {key.lower(): _value(typed) for key, typed in _HEAD.findall(text)[:2]}
    return Entry(path.name, CRAZY_CHEF if game[1] else QUIZ_CHEF, changed, **head)


def _as_text(start: bytes, most: int) -> str:
    whole_lines = start if len(start) < most else start[: start.rfind(b"\n") + 1]
    with suppress(DeckError):
        return decode(whole_lines, "", yaml_encoding(start))
    return start.decode("utf-16" if start.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", "replace")


def _value(typed: str) -> str:
    with suppress(DeckError):
        read = parse_yaml(f"value: {typed.strip()}\n", "")[0].plain()
        if isinstance(read, dict) and isinstance(value := read.get("value"), str):
            return value
    return ""

"""Comments that leave the file with a card, or with a part of one, and come back with it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from chefdeck.authoring.drafts import Draft
from chefdeck.authoring.yaml_style import YamlStyle
from chefdeck.authoring.yaml_tree import LINE_END, parse_parts
from chefdeck.editor.changes import origins, rewritten
from chefdeck.editor.deck_data import LISTS, DeckData
from chefdeck.model.problems import DeckError
from chefdeck.source.yaml_reader import yaml_encoding

_COMMENT = re.compile(r"(?<![^\s])#[^\r\n]*")
_MOST_LETTERS = 200_000


class _Item(NamedTuple):
    """An item of a list, laid out by indentation."""

    key: str
    position: int
    start: int  # of the comments above it
    head: int
    end: int
    column: int


def with_lost(kept: list[list[str]], before: bytes, after: bytes) -> list[list[str]]:
    """Adds the items that lose a comment: each is its list's key, the comments above it, and its text, unindented."""
    text = _decoded(before)
    lost = _comments(text) - _comments(_decoded(after))
    if not lost:
        return kept
    for item in _items(text):
        above, own = text[item.start : item.head], text[item.head : item.end]
        if any(comment in lost for comment in _comments(above + own)):
            entry = [item.key, _unindented(above, item.column), _unindented(own, item.column)]
            kept = [*(each for each in kept if each != entry), entry]
    while sum(len(above) + len(own) for _, above, own in kept) > _MOST_LETTERS:
        kept = kept[1:]
    return kept


def with_comments_back(data: bytes, name: str, old: DeckData, wanted: DeckData, kept: list[list[str]]) -> bytes:
    """`data` holds `wanted`. Whatever has come back since `old` gets the text that it had, if it lacks its comments."""
    returning = dict(_returning(old, wanted, kept)) if kept else {}
    if not returning:
        return data
    text = was = _decoded(data)
    for item in reversed(list(_items(text))):
        if entry := returning.get((item.key, item.position)):
            text = _put_back(text, item, entry[1], entry[2])
    if text != was:
        with suppress(DeckError, UnicodeError):  # the old text may not suit the file as it is now
            return rewritten(text.encode(yaml_encoding(data)), name, wanted)
    return data


def _returning(old: DeckData, wanted: DeckData, kept: list[list[str]]) -> Iterator[tuple[tuple[str, int], list[str]]]:
    for key in {entry[0] for entry in kept} & wanted.keys():
        entries, gone = [], []
        for entry in reversed(kept):
            with suppress(DeckError):
                if entry[0] == key:
                    gone.append(Draft(f"{key}:\n{entry[2]}\n".encode()).get([key, 0]) or {})
                    entries.append(entry)
        before = old.get(key, [])
        for position, (item, source) in enumerate(zip(wanted[key], origins(before, wanted[key]), strict=True)):
            if source is not None and item == before[source]:
                continue
            # An item that stayed must be just as it was. One that is new here may have been typed in already.
            alike = (index for index, each in enumerate(gone) if each | {"id": ""} == item | {"id": ""})
            index = next(alike, origins(gone, [item | {"id": ""}])[0] if source is None else None)
            is_copy = source is None and any(each | {"id": ""} == item | {"id": ""} for each in before)
            if index is not None and not is_copy:
                yield (key, position), entries[index]


def _put_back(text: str, item: _Item, above: str, own: str) -> str:
    if not _comments(text[item.head : item.end]) < _comments(own):
        return text
    new_line = (found.group() if (found := LINE_END.search(text)) else "\n") + " " * item.column
    above, own = above.replace("\n", new_line), own.replace("\n", new_line)
    before, after = text[: item.head], text[item.end :]
    # The comments above it stayed when it left, and may now be below it.
    if above and after.lstrip().startswith(above):
        after = after.replace(above, "", 1)
    return before + ("" if above.strip() in before + after else above) + own + after


def _items(text: str) -> Iterator[_Item]:
    style, root = YamlStyle(text, "utf-8", "\n"), parse_parts(text).value
    for key, part in root.items() if isinstance(root, dict) else ():
        if key in LISTS and part.block and isinstance(part.value, list):
            for position, item in enumerate(part.value):
                start, end = style.extent(item)
                yield _Item(key, position, start, item.head, end, style.column(item.head))


def _unindented(text: str, column: int) -> str:
    return "\n".join(line.removeprefix(" " * column) for line in LINE_END.split(text))


def _comments(text: str) -> Counter[str]:
    """And whatever in quotes looks like one, which does no harm."""
    return Counter(_COMMENT.findall(text) if "#" in text else ())


def _decoded(data: bytes) -> str:
    return data.decode(yaml_encoding(data))

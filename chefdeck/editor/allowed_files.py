"""Keeps a deck in a request from reaching files that the deck on disk does not name."""

import os
import re
from collections.abc import Iterator, Set
from pathlib import Path

from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.text import tidy
from chefdeck.source.files import is_file

_KEYS = {"icon", "picture", "template"}
_LEADS_AWAY = re.compile(r"^[./\\]|[/\\]\.|[:\0]")  # upwards, from a root or a drive, or to what is hidden


def paths_in(deck: object) -> set[str]:
    """Whatever in a deck's data may be a path."""
    return {name for name in map(tidy, _names(deck, "")) if name}


def _names(value: object, parent: str) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _names(item, parent)
    elif isinstance(value, dict):
        if parent in ("foods", "actions") and not tidy(str(value.get("icon", ""))):
            yield str(value.get("id", ""))  # which stands in for the icon
        for key, child in value.items():
            if isinstance(child, dict | list):
                yield from _names(child, key)
            elif key in _KEYS:
                yield str(child)


def needing_permission(names: Set[str], folder: Path) -> set[str]:
    """All but those that lead to nothing inside the folder, such as an emoji or a bundled icon's name."""

    def is_harmless(name: str) -> bool:
        path = folder / name.replace("\\", "/")
        return not _LEADS_AWAY.search(name) and is_inside(path, folder) and not is_file(path)

    return {name for name in names if not is_harmless(name)}


def refuse_files_in(deck: object, folder: Path, brought: Set[str] = frozenset()) -> None:
    """For a deck from outside, which may name no file of this folder but those that it `brought`."""
    refuse_files(needing_permission(paths_in(deck) - brought, folder))


def refuse_files(names: Set[str]) -> None:
    if names:
        message = say("the page may not open {name}, since the deck's file does not name it", name=quoted(min(names)))
        hint = say("Choose another, or name it in the deck's file with a text editor.")
        raise NOWHERE.refusal("unreadable-file", message, hint)


def is_inside(path: Path, folder: Path) -> bool:
    """After following every link."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))

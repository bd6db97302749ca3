"""The names that the page may give to a file of the folder."""

import os
from pathlib import Path

from chefdeck.model.made_files import numbered
from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.source.files import YAML

_NOT_IN_A_NAME = set('/\\:*?"<>|')
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{number}" for port in ("com", "lpt") for number in range(10))}
_MOST_BYTES = 200


def is_plain_name(name: str) -> bool:
    """Whether it names a file in the folder itself, and one that is not hidden, on every system."""
    if not name or name.startswith(".") or not name.isprintable() or _NOT_IN_A_NAME & set(name):
        return False
    return len(name.encode()) <= _MOST_BYTES and name.partition(".")[0].strip().lower() not in _DEVICES


def stem_for(title: str) -> str:
    """`Fruit, Fish` gives `fruit-fish`."""
    stem = "-".join("".join(letter if letter.isalnum() else " " for letter in title.lower()).split())[:40]
    return stem if is_plain_name(stem) else "my-deck"


def new_path(folder: Path, name: str, instead_of: Path | None = None) -> Path:
    """For a deck of this name. Raises DeckError if the name will not do, or is taken."""
    name, place = name.strip(), whole_file(name)
    if not is_plain_name(name):
        raise place.refusal(
            "bad-value", say("that will not do as a file name"), say("Use letters, digits and hyphens.")
        )
    path = folder / (name if name.lower().endswith(YAML) else f"{name}.yaml")
    if os.path.lexists(path) and not (instead_of and _is_respelling(path, instead_of)):
        raise place.refusal("file-exists", say("{name} is already there", name=path.name), say("Choose another name."))
    return path


def _is_respelling(path: Path, old: Path) -> bool:
    """Where capitals do not count, `Picnic.yaml` seems to be there already when `picnic.yaml` is."""
    return path.name.lower() == old.name.lower() and path.name not in (each.name for each in path.parent.iterdir())


def free_name(folder: Path, stem: str, suffix: str = ".yaml") -> str:
    """`picnic.yaml`, or else `picnic-2.yaml`."""
    return next(name for name in numbered(stem, suffix) if not os.path.lexists(folder / name))

"""Files that have been made, and are yet to be written or sent."""

import io
import stat
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from chefdeck.model.messages import NOTHING, Message

_UNIX = 3  # a zip names the system whose permissions it holds


class File(NamedTuple):
    name: str  # with no folder
    data: bytes
    summary: Message = NOTHING  # where the files of one job differ


def zipped_files(files: Iterable[File], name: str) -> File:
    """The same files always give the same bytes: there are no dates, and no compression, which differs by system."""
    import zipfile

    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(file.name)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, file.data)
    return File(name, packed.getvalue())


def numbered(stem: str, ending: str = "") -> Iterator[str]:
    """The names to try until one is free: `deck.yaml`, `deck-2.yaml`, and so on."""
    yield stem + ending
    yield from (f"{stem}-{number}{ending}" for number in count(2))

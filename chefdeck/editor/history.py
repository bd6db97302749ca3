"""A deck's earlier versions, as gzipped files beside an index, which holds the fields of `History`."""

import gzip
import json
import re
import time
import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from chefdeck.editor.kept_json import DAMAGE, finite, read_json
from chefdeck.model.digests import digest
from chefdeck.model.messages import say
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.problems import DeckError
from chefdeck.source.files import is_file, read_bytes, write_whole

FORMAT = 1
MOST_VERSIONS = 200
MOST_BYTES = 10 * 2**20  # on the disk, for one deck

_RECENT = 20  # the newest versions are the last to go
_SITTING = 600  # seconds; steady writing leaves a version this often
_NAME = re.compile(r"[0-9a-f]{64}")

# Who wrote it: the page, another program, or the page before it gave way in a conflict.
Author = Literal["page", "outside", "aside"]


def name_of(data: bytes) -> str:
    return digest(data)


@dataclass(slots=True)
class Version:
    name: str
    by: Author
    cards: int | None  # None for Crazy Chef
    time: float
    since: float  # when the first of the saves that it stands for was made
    size: int
    unique: int = 0  # how many of its letters the next version lacks


@dataclass(slots=True)
class History:
    """What is remembered of one deck. Load it, change it and store it within one turn at the deck."""

    folder: Path
    versions: list[Version] = field(default_factory=list)  # the oldest first
    highest: int = 0  # of all the ids that its cards have had
    wrote: list[int] = field(default_factory=list)  # see take_backs.py
    replaced: list[int] = field(default_factory=list)
    commented: list[list[str]] = field(default_factory=list)  # see lost_comments.py
    is_newer: bool = False  # kept by a later release, and so left alone

    @classmethod
    def load(cls, folder: Path) -> "History":
        """Empty if there is none, or it is damaged: a deck must open all the same."""
        try:
            index = read_json((folder / "index.json").read_bytes())
            if index["format"] != FORMAT:
                return cls(folder, is_newer=True)
            return cls(
                folder,
                [_version(each) for each in index["versions"]],
                int(index["highest"]),
                [int(sign) for sign in index["wrote"]],
                [int(sign) for sign in index["replaced"]],
                [[str(key), str(above), str(text)] for key, above, text in index["commented"]],
            )
        except DAMAGE:
            return cls(folder, _found_in(folder))

    def last(self, *authors: Author) -> Version | None:
        return next((version for version in reversed(self.versions) if version.by in authors), None)

    def read(self, name: str) -> bytes:
        """Raises DeckError if it is no longer there."""
        if any(version.name == name for version in self.versions) and (data := self._stored(name)) is not None:
            return data
        raise NOWHERE.refusal(
            "missing-file", say("this version is no longer kept"), say("Choose an earlier or a later one.")
        )

    def add(self, data: bytes, by: Author, cards: int | None, lost: int | None = None) -> None:
        """`lost` counts the letters of the file's last version that this one lacks, if that is known."""
        if self.is_newer:
            return
        now, name, before = time.time(), name_of(data), self.last("page", "outside")
        packed = gzip.compress(data, 3, mtime=0)
        if self._stored(name) != data:
            write_whole(self._file(name), packed)
        version = Version(name, by, cards, now, now, len(packed), len(data) if by == "aside" else 0)
        if before and by != "aside":
            before.unique = len(data) if lost is None else lost
            if lost == 0 and before.by == by == "page" and now - before.since < _SITTING:
                version.since = before.since
                self.versions.remove(before)
        self.versions.append(version)

    def store(self) -> None:
        if self.is_newer:
            return
        self._thin()
        index = {key: getattr(self, key) for key in ("highest", "wrote", "replaced", "commented")}
        index = {"format": FORMAT, "versions": [asdict(version) for version in self.versions], **index}
        write_whole(self.folder / "index.json", json.dumps(index).encode("ascii"))
        kept = {version.name for version in self.versions}
        for name in _names_in(self.folder) - kept:
            with suppress(OSError):
                self._file(name).unlink()

    def _thin(self) -> None:
        """First to go are those that are old, were soon replaced, and hold little that the next one lacks."""
        versions, now = self.versions, time.time()

        def worth(index: int) -> float:
            version, following = versions[index], versions[index + 1]
            return (version.unique + 1) * (abs(following.time - version.time) + 1) / (abs(now - version.time) + 1)

        while len(versions) > 2 and (len(versions) > MOST_VERSIONS or sum(v.size for v in versions) > MOST_BYTES):
            index = min(range(len(versions) - min(_RECENT, len(versions) // 2)), key=worth)
            gone = versions.pop(index)
            if index:
                versions[index - 1].unique += gone.unique

    def _stored(self, name: str) -> bytes | None:
        with suppress(DeckError, OSError, EOFError, zlib.error):
            if is_file(self._file(name)):
                return gzip.decompress(read_bytes(self._file(name)))
        return None

    def _file(self, name: str) -> Path:
        return self.folder / f"{name}.yaml.gz"


def _version(stored: dict[str, Any]) -> Version:
    if not _NAME.fullmatch(stored["name"]) or stored["by"] not in ("page", "outside", "aside"):
        raise ValueError(stored)
    cards = None if stored["cards"] is None else int(stored["cards"])
    times = finite(stored["time"]), finite(stored["since"])
    return Version(stored["name"], stored["by"], cards, *times, int(stored["size"]), int(stored["unique"]))


def _names_in(folder: Path) -> set[str]:
    names = (path.name.removesuffix(".yaml.gz") for path in folder.glob("*.yaml.gz"))
    return set(filter(_NAME.fullmatch, names))


def _found_in(folder: Path) -> list[Version]:
    """The versions that outlive their index."""
    try:
        files = {name: (folder / f"{name}.yaml.gz").stat() for name in _names_in(folder)}
    except OSError:
        return []
    found = (Version(name, "outside", None, file.st_mtime, file.st_mtime, file.st_size) for name, file in files.items())
    return sorted(found, key=lambda version: version.time)

"""Prints that are half done. The backs are drawn with the fronts and kept, so nothing done since can change them."""

import json
import time
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from chefdeck.editor.kept_json import DAMAGE, finite, read_json
from chefdeck.model.digests import digest
from chefdeck.model.made_files import File, zipped_files
from chefdeck.model.messages import say
from chefdeck.model.nodes import NOWHERE
from chefdeck.source.files import write_whole
from chefdeck.source.zips import unzipped

VERSION = 1
Part = Literal["fronts", "backs", "backs-reversed"]

_ABOUT = "about.json"
_DAMAGED = (*DAMAGE, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
_SHOWN = {"thing": str, "layout": str, "summary": str, "figures": dict, "left_out": dict}  # what the page relies on


class Snapshots:
    """Each is one zip, so that it is there whole or not at all."""

    def __init__(self, kept: Path) -> None:
        self._folder = kept / "by-hand"

    def add(self, parts: Mapping[Part, File], about: Mapping[str, object]) -> None:
        names = {part: file.name for part, file in parts.items()}
        told = json.dumps({**about, "version": VERSION, "when": time.time(), "names": names})
        files = [File(_ABOUT, told.encode("ascii")), *(File(f"{part}.pdf", file.data) for part, file in parts.items())]
        name = digest(b"".join(file.data for file in parts.values()))[:12]
        packed = zipped_files(files, f"{name}.zip")
        write_whole(self._folder / packed.name, packed.data)

    def all(self) -> list[dict[str, Any]]:
        """What each says of itself, with its id. The newest first."""
        return sorted(self._read(), key=lambda about: -about["when"])

    def part(self, name: str, part: Part) -> File:
        for about in self._read(name):
            with suppress(*_DAMAGED), zipfile.ZipFile(self._folder / f"{about['id']}.zip") as archive:
                return File(str(about["names"][part]), unzipped(archive, archive.getinfo(f"{part}.pdf")))
        hint = say("It was finished in another tab. If you still need backs, print the fronts again too.")
        raise NOWHERE.refusal("missing-file", say("this print is no longer kept"), hint)

    def remove(self, name: str) -> None:
        for about in list(self._read(name)):
            with suppress(OSError):
                (self._folder / f"{about['id']}.zip").unlink()

    def _read(self, name: str | None = None) -> Iterator[dict[str, Any]]:
        """A file that is damaged, or of a later version, is left alone."""
        for path in self._folder.glob("*.zip"):
            if name in (None, path.stem):
                with suppress(*_DAMAGED):
                    with zipfile.ZipFile(path) as archive:
                        about = read_json(unzipped(archive, archive.getinfo(_ABOUT)))
                    if about["version"] == VERSION and all(type(about[key]) is kind for key, kind in _SHOWN.items()):
                        yield about | {"id": path.stem, "when": finite(about["when"])}

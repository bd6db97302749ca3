"""A deck's zip is read as a folder, and never unpacked: `party.zip/photos/nonna.jpg` is a file in it."""

import io
import os
import re
import stat
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from chefdeck.model import limits
from chefdeck.model.made_files import File, zipped_files
from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import DeckError
from chefdeck.source.decoding import ZIP

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_ROOTED = re.compile(r"/|[A-Za-z]:")
_LISTED = b"PK\x01\x02"  # starts each entry in a zip's own list
_UTF8_NAME = 0x800
_CODE_PAGES = ("cp850", "cp852", "cp857", "cp866")  # western and central Europe, Turkish and Cyrillic
_SEND_AGAIN = say("Ask for it again, or export the deck as a zip once more.")


class Member(NamedTuple):
    name: str
    data: bytes


def is_zip(path: Path) -> bool:
    if path.suffix:
        return path.suffix.lower() == ".zip"
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(ZIP)) == ZIP
    return False


def zip_around(path: Path) -> Path | None:
    """The zip that this path leads into, if any."""
    holder = next(filter(os.path.isfile, path.parents), None)
    return holder if holder and is_zip(holder) else None


def zipped(path: Path) -> bytes | None:
    """None unless it is a file in a zip."""
    holder = zip_around(path)
    if not holder:
        return None
    files, key = members(holder), key_of(path.relative_to(holder).as_posix())
    member = files.get(key) or next((each for each in files.values() if _may_mean(each.name, key)), None)
    return member.data if member else None


def _may_mean(name: str, key: str) -> bool:
    """Windows writes names in its country's code page, without saying which, and zipfile reads them as American."""
    if name.isascii() or name.count("/") != key.count("/"):
        return False
    return all(wanted in _readings(part) for part, wanted in zip(name.split("/"), key.split("/"), strict=True))


@lru_cache(maxsize=2 * limits.ZIPPED_FILES)
def _readings(name: str) -> set[str]:
    written = name.encode("cp437", "replace")
    return {key_of(name), *(key_of(written.decode(page, "replace")) for page in _CODE_PAGES)}


def key_of(name: str) -> str:
    """One for all the spellings that some system takes for the same file."""
    return unicodedata.normalize("NFC", _plainest(name)).casefold()


def _plainest(name: str) -> str:
    return os.path.normpath(name.replace("\\", "/")).replace("\\", "/")


def leaves(name: str, folder: str = "") -> bool:
    """Whether a path that starts from this folder of a zip leads out of it."""
    rooted = _ROOTED.match(name.replace("\\", "/"))
    return bool(rooted) or ".." in PurePosixPath(_plainest(f"./{folder}/{name}")).parts


def leaving(name: str, place: Node) -> DeckError:
    message = say("{name} leads out of the zip", name=quoted(name))
    return place.refusal("unsafe-zip", message, _SEND_AGAIN)


def members(path: Path) -> Mapping[str, Member]:
    """By `key_of`. Raises DeckError unless the whole zip is sound."""
    try:
        status = path.stat()
        if status.st_size > limits.UNZIPPED_BYTES:
            raise too_large(path)
        return _members(path, (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except OSError as fault:
        message = say("this file cannot be read: {reason}", reason=fault.strerror)
        hint = say("Check that you may open it, and close any other program that is using it.")
        raise whole_file(path).refusal("unreadable-file", message, hint) from None


@lru_cache(maxsize=1)
def _members(path: Path, _version: tuple[int, ...]) -> dict[str, Member]:
    import zipfile

    data = path.read_bytes()
    if data.count(_LISTED) > 10 * limits.ZIPPED_FILES:  # counting takes a moment, where listing them takes minutes
        raise too_many(path)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        entries = _checked(archive.infolist(), path)
        return {key: Member(_name(each), unzipped(archive, each)) for key, each in entries.items()}
    except DeckError:
        raise
    except Exception as fault:  # a damaged file can make the library fail in any way at all
        message = say("this cannot be read as a zip: it is damaged, has a password, or is another kind of file")
        raise whole_file(path).refusal("unreadable-zip", message, _SEND_AGAIN) from fault


def unzipped(archive: "ZipFile", entry: "ZipInfo") -> bytes:
    """The other methods, and a read with no length, would unzip any amount whatever size the entry claims."""
    import zipfile

    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _checked(entries: "list[ZipInfo]", path: Path) -> "dict[str, ZipInfo]":
    place = whole_file(path)
    files: dict[str, ZipInfo] = {}
    for entry in entries:
        name = _name(entry)
        if leaves(name) or ".." in name.split("/"):
            raise leaving(name, place)
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            message = say("{name} in this zip is a link, not a file", name=quoted(name))
            raise place.refusal("unsafe-zip", message, _SEND_AGAIN)
        if not name.endswith("/") and files.setdefault(key_of(name), entry) is not entry:
            message = say("this zip has two files called {name}", name=quoted(name))
            raise place.refusal("unsafe-zip", message, _SEND_AGAIN)
    if len(files) > limits.ZIPPED_FILES:
        raise too_many(path)
    if sum(entry.file_size for entry in files.values()) > limits.UNZIPPED_BYTES:
        raise too_large(path)
    return files


def _name(entry: "ZipInfo") -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:  # a Mac writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")


def too_many(path: Path) -> DeckError:
    message = say("a zip may hold {most} files at most", most=limits.ZIPPED_FILES)
    return whole_file(path).refusal("limit", message, say("Split the deck into several."))


def too_large(path: Path) -> DeckError:
    message = say("a zip may hold {most} MB at most", most=limits.UNZIPPED_BYTES // 2**20)
    return whole_file(path).refusal("limit", message, say("Use smaller pictures, or split the deck into several."))


def zip_of(files: Mapping[str, bytes], name: Path) -> bytes:
    """Raises DeckError rather than make one that would be refused."""
    if len(files) > limits.ZIPPED_FILES:
        raise too_many(name)
    packed = zipped_files((File(member, data) for member, data in files.items()), name.name).data
    if len(packed) > limits.UNZIPPED_BYTES:
        raise too_large(name)
    return packed

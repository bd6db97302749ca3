"""Keeps the photos that the page brings, each byte for byte in a new file.

Such a file's name ends in a checksum of what it holds. So a photo that is brought twice is kept once, and a request
may name one before any deck on disk does: only someone who has had the photo can know that name.
"""

import os
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from chefdeck.editor.allowed_files import is_inside
from chefdeck.editor.thumbnails import thumbnail
from chefdeck.model import limits
from chefdeck.model.digests import digest
from chefdeck.model.made_files import numbered
from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.pictures import Picture, PictureError
from chefdeck.model.problems import DeckError
from chefdeck.model.text import tidy
from chefdeck.pictures.svg import is_svg
from chefdeck.source.files import is_file, is_folder, read_bytes, write_whole
from chefdeck.source.locks import turn_at

_FOLDER = "pictures"
_ENDINGS = {b"\xff\xd8": "jpg", b"\x89PNG": "png", b"RIFF": "webp", b"GIF8": "gif"}
_OUR_NAME = re.compile(rf"(?:{_FOLDER}/)?[\w-]+-([0-9a-f]{{10}})\.(?:jpg|png|webp|gif|svg)")
_LONGEST_STEM = 40


def keep_photo(folder: Path, name: str, data: bytes) -> str:
    """The path for a deck to name it by. Raises DeckError, and writes nothing, if it cannot be printed."""
    _check(name, data)
    stem = _stem(name)
    place = folder / _FOLDER
    is_usable = is_inside(place, folder) and (is_folder(place) or not os.path.lexists(place))
    names = numbered(f"{_FOLDER}/{stem}" if is_usable else stem, f"-{_end(data)}")
    with turn_at(place):
        kept = next(each for each in names if not os.path.lexists(folder / each) or was_brought(folder, each))
        if not is_file(folder / kept):
            write_whole(folder / kept, data)
    return kept


def photo_name(name: str, data: bytes) -> str:
    """For a picture that comes with another deck's question."""
    end = _end(data)
    return f"{_FOLDER}/{_stem(name.removesuffix(end))}-{end}"


def _stem(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", tidy(PurePosixPath(name).stem.lower())))[:_LONGEST_STEM] or "photo"


def _end(data: bytes) -> str:
    """By what the file holds, since its name may mislead."""
    ending = next((ending for start, ending in _ENDINGS.items() if data.startswith(start)), "svg")
    return f"{_checksum(data)}.{ending}"


def was_brought(folder: Path, name: str) -> bool:
    """Whether this is a photo that `keep_photo` wrote, and is still as it was then."""
    match = _OUR_NAME.fullmatch(name)
    if match and is_inside(folder / name, folder) and is_file(folder / name):
        with suppress(DeckError):
            return _checksum(read_bytes(folder / name, most=limits.PICTURE_BYTES)) == match[1]
    return False


def _checksum(data: bytes) -> str:
    return digest(data)[:10]


def _check(name: str, data: bytes) -> None:
    if len(data) > limits.PICTURE_BYTES:
        message = say('"{path}" is larger than the limit of {most} MB', path=name, most=limits.PICTURE_BYTES // 2**20)
        raise NOWHERE.refusal("limit", message, say("Make it smaller."))
    try:
        thumbnail(Picture(data, vector=is_svg(data)))
    except PictureError as fault:
        raise NOWHERE.refusal("unusable-art", fault.about(quoted(name)), fault.hint) from None

"""Finds and reads a deck's pictures. Whether they will print is for `checks/pictures.py` to say."""

from functools import lru_cache
from pathlib import Path

from chefdeck.model import limits
from chefdeck.model.decks import Deck
from chefdeck.model.messages import either, quoted, say, sentences, suggestion
from chefdeck.model.nodes import Node
from chefdeck.model.pictures import Picture
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.text import keyword
from chefdeck.pictures.svg import is_svg
from chefdeck.source import bundled
from chefdeck.source.files import is_file, near_miss, read_bytes
from chefdeck.source.named_files import named_pictures
from chefdeck.text.emoji import is_emoji

_BITMAP_STARTS = (b"\x89PNG", b"\xff\xd8", b"RIFF", b"GIF8")


def read_art(deck: Deck, problems: list[Problem]) -> dict[str, Picture]:
    """The picture for each name in the deck, as far as they can be read."""
    pictures = {}
    for name, place in named_pictures(deck):
        try:
            if name not in pictures:
                pictures[name] = read_picture(name, place)
        except DeckError as error:
            problems += error.problems
    return pictures


def read_picture(icon: str, place: Node) -> Picture:
    """Raises DeckError if there is none of this name."""
    if is_emoji(icon):
        return Picture(b"", vector=True, emoji=icon.replace("\ufe0f", ""))
    ours, path = bundled.icons(), place.document.path_to(icon)
    if keyword(icon) in ours:
        return Picture(ours[keyword(icon)].read_bytes(), vector=True, bundled=True)
    if not is_file(path):
        if "://" in icon:
            message = say("{name} is a web address, and nothing is fetched", name=quoted(icon))
            hint = either(
                say("Save the picture beside the deck, and name its file."), say("Save the picture, and choose it.")
            )
            raise place.refusal("unusable-art", message, hint)
        if path.suffix:
            hint = either(
                sentences(near_miss(path), say("It was looked for in {folder}.", folder=path.absolute().parent)),
                say("Choose the picture again."),
            )
            raise place.refusal("unusable-art", say("{name} is not there", name=quoted(icon)), hint)
        message = either(say("{name} is not a bundled icon", name=quoted(icon)), say("this has no picture yet"))
        hint = either(
            sentences(suggestion(icon, bundled.pictures()), say("Or give one emoji, or a picture file.")),
            say("Choose one of the pictures."),
        )
        raise place.refusal("unusable-art", message, hint)
    data = _shared(path, read_bytes(path, place, limits.PICTURE_BYTES))
    if is_svg(data) or (path.suffix.lower() == ".svg" and not data.startswith(_BITMAP_STARTS)):
        return Picture(data, vector=True)
    return Picture(data, vector=False)


def _shared(path: Path, data: bytes) -> bytes:
    """The same object while the file is the same, or the editor would hash and keep a photo for every keystroke."""
    last = _last_read(path)
    if last != [data]:
        last[:] = [data]
    return last[0]


@lru_cache(maxsize=256)
def _last_read(_path: Path) -> list[bytes]:
    return []

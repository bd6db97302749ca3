"""A picture once it is read, and once it is decoded."""

import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from chefdeck.model.messages import Message, verbatim

_SHARE = r"(100(?:\.0+)?|[0-9]{1,2}(?:\.[0-9]+)?) ?%?"
FOCUS_PATTERN = f"^{_SHARE}[ ,]+{_SHARE}$"


class Focus(NamedTuple):
    """Which part of a picture its frame shows, in percent: 0 is its left or its top, and 100 its right or its foot."""

    across: float
    down: float


CENTRED = Focus(50.0, 50.0)


def read_focus(text: str) -> Focus:
    match = re.match(FOCUS_PATTERN, text)
    return Focus(float(match[1]), float(match[2])) if match else CENTRED


@dataclass(frozen=True, slots=True)
class Picture:
    """The bytes of an SVG or a bitmap, as they are in its file; or an emoji."""

    data: bytes
    vector: bool
    bundled: bool = False
    summed_by: Callable[[bytes], int] = field(default=zlib.crc32, compare=False, repr=False)
    emoji: str = ""

    @property
    def has_pixels(self) -> bool:
        """Whether it is an author's file, which is decoded, rather than one of our drawings."""
        return not (self.bundled or self.emoji)

    @property
    def checksum(self) -> int:
        """What stands for it in a card's fingerprint."""
        return _sum(self.summed_by, self.data)


@lru_cache(maxsize=256)  # a deck's own picture is on every card
def _sum(summed_by: Callable[[bytes], int], data: bytes) -> int:
    return summed_by(data)


@dataclass(frozen=True, slots=True)
class Bitmap:
    """Upright sRGB pixels, packed as a PDF holds them."""

    width: int
    height: int
    colour: bytes  # a JPEG file, or else three bytes to a pixel, deflated
    jpeg: bool = False
    alpha: bytes | None = None  # one byte to a pixel, deflated
    blank: bool = False  # nothing of it would show on white


CUT_MARGIN = 3  # pixels that stay beyond a rounded corner, since a viewer blends each with its neighbours


class Cut(NamedTuple):
    """The square of a bitmap that its frame shows, in pixels. It is painted white outside its rounded corners."""

    left: int
    top: int
    side: int
    radius: float


class PictureError(Exception):
    """Why a picture cannot be printed. Only the caller knows its name, so `about` makes the message from that."""

    def __init__(self, about: Callable[[Message], Message], hint: Message) -> None:
        super().__init__(about(verbatim("the picture")))
        self.about, self.hint = about, hint

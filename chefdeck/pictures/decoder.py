"""The one door to Pillow and resvg, or in chefdeck.html to the browser.

Each raises PictureError for a picture that cannot be printed, and remembers what it has made.
"""

import sys
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache

from chefdeck.model.pictures import Bitmap, Cut
from chefdeck.pictures.svg import Svg

_IN_A_BROWSER = sys.platform == "emscripten"
# A drawing deflates to about the size of its JPEG, and a photograph to five times that or more.
_PHOTO_RATIO = 3


@lru_cache(maxsize=256)
def decode_bitmap(data: bytes, most: int) -> Bitmap:
    """A bitmap file as a browser shows it, with at most so many pixels on its longer side."""
    if _IN_A_BROWSER:
        from chefdeck.pictures import with_browser

        return with_browser.decode_bitmap(data, most)
    from chefdeck.pictures import with_pillow

    return with_pillow.packed(with_pillow.shown(data, most))


@lru_cache(maxsize=256)
def draw_svg(svg: Svg, pixels: int, ink: str) -> Bitmap:
    """With so many pixels on its longer side, and the ink for its `currentColor`."""
    if _IN_A_BROWSER:
        from chefdeck.pictures import with_browser

        return with_browser.draw_svg(svg, pixels, ink)
    from chefdeck.pictures import with_pillow, with_resvg

    return with_pillow.packed(with_pillow.shown(with_resvg.png_of(svg, pixels, ink), pixels))


@lru_cache(maxsize=256)
def cut_out(bitmap: Bitmap, cut: Cut) -> Bitmap:
    """Of one with no clear ground. A photograph becomes a JPEG, whatever kind of file it came in."""
    if _IN_A_BROWSER:
        from chefdeck.pictures import with_browser

        jpeg, deflated = with_browser.cut_out(bitmap, cut)
    else:
        from chefdeck.pictures import with_pillow

        jpeg, deflated = with_pillow.cut_out(bitmap, cut)
    if deflated and len(deflated) < _PHOTO_RATIO * len(jpeg):
        return Bitmap(cut.side, cut.side, deflated)
    return Bitmap(cut.side, cut.side, jpeg, jpeg=True)


def expect_cuts(cuts: Callable[[], Iterable[tuple[Bitmap, Cut]]]) -> None:
    """A browser starts the job again whenever it lacks a cut, so it then makes all of these at once."""
    if _IN_A_BROWSER:
        from chefdeck.pictures import with_browser

        with_browser.expected_cuts = cuts


@lru_cache(maxsize=256)
def earlier_checksum(data: bytes) -> int:
    """What stood for a bitmap in the fingerprints of release 1.0. A browser knows it only for a plain one."""
    if _IN_A_BROWSER:
        return zlib.crc32(data)
    from chefdeck.pictures import pillow_checksum

    return pillow_checksum.checksum(data)

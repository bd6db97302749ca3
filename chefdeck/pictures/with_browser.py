"""In chefdeck.html, the browser decodes bitmaps and its own resvg draws SVGs: see web/worker/pictures.js."""

import json
from collections.abc import Callable, Iterable
from typing import Any
from xml.etree.ElementTree import tostring

from browser import pictures
from fontpkg_fira_sans import ROOT
from pyodide.ffi import to_js

from chefdeck.model import limits
from chefdeck.model.digests import digest
from chefdeck.model.messages import say
from chefdeck.model.pictures import CUT_MARGIN, Bitmap, Cut, PictureError
from chefdeck.pictures import faults
from chefdeck.pictures.svg import FONT, Svg
from chefdeck.pictures.svg_text import Png, svg_text

expected_cuts: Callable[[], Iterable[tuple[Bitmap, Cut]]] = tuple


class NotYet(BaseException):
    """A browser decodes only while Python is not running. The worker catches this, decodes, and asks again."""


def decode_bitmap(data: bytes, most: int) -> Bitmap:
    return _bitmap(_decoded(data, most, png=False))


def draw_svg(svg: Svg, pixels: int, ink: str) -> Bitmap:
    fonts = [path.read_bytes() for path in sorted((ROOT / "files").glob("*.ttf"))] if svg.words else []
    name = digest(tostring(svg.root))
    wish = {"name": name, "pixels": pixels, "font": FONT, "seconds": limits.SVG_SECONDS}
    match _given(pictures.svg(svg_text(svg, pixels, ink, _as_png), to_js(fonts), json.dumps(wish))):
        case {"fault": "slow"}:
            raise faults.too_slow()
        case {"fault": _}:
            raise faults.undrawable()
        case drawn:
            return _bitmap(drawn)


def cut_out(bitmap: Bitmap, cut: Cut) -> tuple[bytes, bytes | None]:
    if (answer := _ask_for_cut(bitmap, cut)) is None:
        for other in expected_cuts():
            _ask_for_cut(*other)
    found = _given(answer)
    return bytes(found["jpeg"]), bytes(found["deflated"]) if found.get("deflated") else None


def _ask_for_cut(bitmap: Bitmap, cut: Cut) -> Any:
    whole = {"width": bitmap.width, "height": bitmap.height, "jpeg": bitmap.jpeg}
    return pictures.cut(to_js(bitmap.colour), json.dumps(whole | cut._asdict() | {"margin": CUT_MARGIN}))


def _as_png(data: bytes, most: int) -> Png:
    found = _decoded(data, most, png=True)
    return Png(bytes(found["png"]), found["width"], found["height"])


def _decoded(data: bytes, most: int, *, png: bool) -> dict[str, Any]:
    match _given(pictures.bitmap(to_js(data), json.dumps({"most": most, "png": png, "limits": faults.MOST_PIXELS}))):
        case {"fault": "large", "limit": limit}:
            raise faults.too_large(limit)
        case {"fault": "hidden"}:
            raise PictureError(
                lambda name: say("this browser will not let chefdeck read the pixels of {name}", name=name),
                say("Turn off its protection against fingerprinting for this page, or use another browser."),
            )
        case {"fault": _}:
            raise faults.unreadable(data)
        case found:
            return found


def _given(answer: Any) -> dict[str, Any]:
    if answer is None:
        raise NotYet
    return dict(answer.to_py())


def _bitmap(found: dict[str, Any]) -> Bitmap:
    alpha = bytes(found["alpha"]) if found.get("alpha") else None
    return Bitmap(found["width"], found["height"], bytes(found["colour"]), "jpeg" in found, alpha, found["blank"])

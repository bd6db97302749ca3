"""An SVG as resvg is given it: at its size, in its ink, and with the pictures inside it made plain."""

import base64
import copy
from collections.abc import Callable
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from chefdeck.model import limits
from chefdeck.model.messages import say, sentences
from chefdeck.model.pictures import PictureError
from chefdeck.pictures import faults
from chefdeck.pictures.svg import AS_PNG, Svg

_INNER_DETAIL = 3  # a picture inside may be cropped, and so needs more pixels than the whole


class Png(NamedTuple):
    """A bitmap, upright and in sRGB, with the size that it had before it was shrunk."""

    data: bytes
    width: float
    height: float


AsPng = Callable[[bytes, int], Png]  # from a bitmap file, and the most pixels on its longer side


def svg_text(svg: Svg, pixels: int, ink: str, as_png: AsPng) -> str:
    """With so many pixels on its longer side, if it has a size."""
    root = _whole(svg, pixels, _within_the_limit(as_png))
    root.set("style", f"{root.get('style', '').rstrip(';')};color:{ink}".lstrip(";"))
    if svg.size:
        width, height = (str(max(1, round(side * pixels / max(svg.size)))) for side in svg.size)
        root.attrib.update(width=width, height=height)
    return tostring(root, "unicode")


def _within_the_limit(as_png: AsPng) -> AsPng:
    """The pictures inside count together, each once."""
    decoded = 0.0

    @cache
    def counted(data: bytes, most: int) -> Png:
        nonlocal decoded
        if decoded > 2 * limits.PICTURE_PIXELS:
            raise faults.too_large(limits.PICTURE_PIXELS)
        png = as_png(data, most)
        decoded += png.width * png.height
        return png

    return counted


def _whole(svg: Svg, pixels: int, as_png: AsPng) -> Element:
    """resvg heeds no profile or turn, and passes over what it cannot read."""
    root = copy.deepcopy(svg.root)
    for element in root.iter():
        inner = svg.inside.get(element.get("href", ""))
        if isinstance(inner, Svg):
            element.set("href", _address("svg+xml", tostring(_whole(inner, pixels, as_png), "utf-8")))
        elif inner is not None:
            _put_bitmap(element, inner, pixels * _INNER_DETAIL, as_png)
    return root


def _put_bitmap(element: Element, data: bytes, most: int, as_png: AsPng) -> None:
    try:
        png = as_png(data, most)
    except PictureError:
        raise PictureError(
            lambda name: say("{name} has a picture inside it that is damaged or too large", name=name),
            sentences(say("Save it again."), AS_PNG),
        ) from None
    if "width" not in element.attrib and "height" not in element.attrib:
        element.attrib.update(width=str(png.width), height=str(png.height))
    element.set("href", _address("png", png.data))


def _address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode('ascii')}"

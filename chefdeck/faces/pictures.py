"""Draws a bundled icon or an emoji as vectors, and an author's picture as pixels."""

from functools import lru_cache
from typing import Any, NamedTuple

from chefdeck.faces.icons import draw_icon
from chefdeck.faces.pen import Pen
from chefdeck.model.digests import digest
from chefdeck.model.pictures import CENTRED, Bitmap, Cut, Focus, Picture
from chefdeck.model.theme import BLACK, Theme

# On the longer side. A picture is decoded once for each of these that it is wanted at, so they are few.
_PIXELS = (400, 520, 660, 840, 1000, 1600, 2400)
_LINE_DPI, _PHOTO_DPI = 450, 300
_USUAL_SHAPE = 4 / 3  # of a photo
_NEAR_ENOUGH = 0.9  # of the pixels that are wanted: not worth decoding again


class PixelPen(Pen):
    """Draws a page that will become pixels, at a resolution that may be finer than a printer's."""

    dpi: float = 0


class Frame(NamedTuple):
    """A square with rounded corners, which may be a disc."""

    side: float
    radius: float
    inner: float  # the square for an emoji or a picture that stays whole, and may fill its corners
    icon: float  # the square for one of our icons, which keep inside a circle

    @classmethod
    def disc(cls, side: float) -> "Frame":
        return cls(side, side / 2, 0.69 * side, 0.91 * side)

    @classmethod
    def tile(cls, side: float, radius: float) -> "Frame":
        return cls(side, radius, 0.94 * side, side)


def icon(theme: Theme, name: str) -> Picture:
    """A bundled icon."""
    return Picture(theme.icons[name].read_bytes(), vector=True, bundled=True)


def draw_picture(pen: Pen, picture: Picture, x: float, y: float, size: float, ink: str) -> None:
    """Whole and centred here, as large as fits a square of this size. An SVG's `currentColor` becomes the ink."""
    if picture.emoji:
        pen.emoji(picture.emoji, x, y, size)
    elif picture.bundled:
        with pen.unmirrored(x), pen.at(x, y, scale=size / 100):
            key = picture.data, ink if b"currentColor" in picture.data else None
            pen.stamp(key, lambda: draw_icon(pen, picture.data, ink))
    else:
        _draw_whole(pen, _decoded(picture, max(660, size * _dpi(pen, _LINE_DPI) / 72), ink), x, y, size)


def draw_framed(
    pen: Pen, picture: Picture, x: float, y: float, frame: Frame, ink: str, focus: Focus = CENTRED, scale: float = 1
) -> None:
    """Centred here. A picture with no clear ground fills the frame, and any other stays whole.

    A frame that is drawn at a smaller `scale` shares its pixels with the one at full size.
    """
    if not picture.has_pixels:
        draw_picture(pen, picture, x, y, scale * (frame.icon if picture.bundled else frame.inner), ink)
        return
    bitmap, side = bitmap_for(picture, frame, ink, _dpi(pen, 0)), frame.side * scale
    if bitmap.alpha:
        _draw_whole(pen, bitmap, x, y, scale * frame.inner)
        return
    cut = cut_for(bitmap, frame, focus)
    with pen.unmirrored(x), pen.at(x - side / 2, y - side / 2):
        pen.clip(0, 0, side, side, frame.radius * scale)
        if isinstance(pen, PixelPen):  # nobody gets its PDF, and a preview should not wait for the cut
            pixel, below = side / cut.side, bitmap.height - cut.top - cut.side
            _place(pen, bitmap, -cut.left * pixel, -below * pixel, bitmap.width * pixel, bitmap.height * pixel)
        else:
            from chefdeck.pictures.decoder import cut_out

            _place(pen, cut_out(bitmap, cut), 0, 0, side, side)  # anyone could take a hidden part out of the PDF


def cut_for(bitmap: Bitmap, frame: Frame, focus: Focus) -> Cut:
    side = min(bitmap.width, bitmap.height)
    left, top = (bitmap.width - side) * focus.across / 100, (bitmap.height - side) * focus.down / 100
    return Cut(round(left), round(top), side, round(side * frame.radius / frame.side, 1))


def bitmap_for(picture: Picture, frame: Frame, ink: str = BLACK, dpi: float = 0) -> Bitmap:
    """With as many pixels as this frame can print, if it has them. Raises PictureError if it cannot be printed."""
    across = frame.side / 72 * max(dpi, _PHOTO_DPI)
    bitmap = _decoded(picture, max(across * _USUAL_SHAPE, frame.inner / 72 * max(dpi, _LINE_DPI)), ink)
    longer, shorter = max(bitmap.width, bitmap.height), min(bitmap.width, bitmap.height)
    if (
        bitmap.alpha or shorter >= _NEAR_ENOUGH * across or longer not in _PIXELS
    ):  # at any other size, it has no more to give
        return bitmap
    return _decoded(picture, across * longer / shorter, ink)


def _dpi(pen: Pen, least: float) -> float:
    return max(least, pen.dpi if isinstance(pen, PixelPen) else 0)


def _decoded(picture: Picture, wanted: float, ink: str) -> Bitmap:
    from chefdeck.pictures import decoder  # a deck with no pictures of its own need not wait for these
    from chefdeck.pictures.svg import read_svg

    pixels = next((step for step in _PIXELS if step >= wanted), _PIXELS[-1])
    if not picture.vector:
        return decoder.decode_bitmap(picture.data, pixels)
    svg = read_svg(picture.data)
    return decoder.draw_svg(svg, pixels, ink if svg.takes_ink else BLACK)


def _draw_whole(pen: Pen, bitmap: Bitmap, x: float, y: float, size: float) -> None:
    width, height = (side * size / max(bitmap.width, bitmap.height) for side in (bitmap.width, bitmap.height))
    with pen.unmirrored(x):
        _place(pen, bitmap, x - width / 2, y - height / 2, width, height)


def _place(pen: Pen, bitmap: Bitmap, left: float, bottom: float, width: float, height: float) -> None:
    with pen.at(left, bottom):
        pen.canvas.scale(width, height)
        pen.canvas.doForm(_embedded(pen, bitmap))


def _embedded(pen: Pen, bitmap: Bitmap) -> str:
    """Its name in the PDF, which holds it once. reportlab's own way in needs Pillow, and packs the pixels anew."""
    name, document = _name(bitmap), pen.canvas._doc
    if not document.hasForm(name):
        image = _stream(bitmap, bitmap.colour, "DeviceRGB", "DCTDecode" if bitmap.jpeg else "FlateDecode")
        if bitmap.alpha:
            image.dictionary["SMask"] = document.Reference(_stream(bitmap, bitmap.alpha, "DeviceGray", "FlateDecode"))
        document.Reference(image, document.getXObjectName(name))
    return name


@lru_cache(maxsize=256)
def _name(bitmap: Bitmap) -> str:
    pixels = bitmap.colour + (bitmap.alpha or b"")
    return f"p{bitmap.width}x{digest(pixels)[:24]}"


def _stream(bitmap: Bitmap, data: bytes, colours: str, packing: str) -> Any:
    from chefdeck.text.pdf import PDFDictionary, PDFName, PDFStream

    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": colours, "Filter": packing}
    numbers = {"Width": bitmap.width, "Height": bitmap.height, "BitsPerComponent": 8, "Interpolate": "true"}
    return PDFStream(PDFDictionary({key: PDFName(name) for key, name in names.items()} | numbers), data)

"""Decodes a bitmap as a browser does: upright, and in sRGB."""

import io
import math
import struct
import warnings
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw

from chefdeck.model import limits
from chefdeck.model.pictures import CUT_MARGIN, Bitmap, Cut
from chefdeck.pictures import faults
from chefdeck.pictures.svg_text import Png

_FORMATS = tuple(faults.MOST_PIXELS)
_STRIP_PIXELS = 2_000_000
_LONG_SIDE = 1_000_000  # pixels. Whole rows are copied, so a picture longer than this costs thrice the memory
_NEARLY_WHITE = 245
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_COLOUR_NOTES = ("icc_profile", "gamma", "srgb", "transparency")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error, TypeError, LookupError)


class Shown(NamedTuple):
    image: Image.Image  # RGB, or RGBA
    photo: bool  # it came as a JPEG, and so loses nothing that matters as one
    shrunk_by: float


def shown(data: bytes, most: int) -> Shown:
    """With at most so many pixels on its longer side."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as file,
        ):
            most_pixels = faults.MOST_PIXELS.get(file.format or "", limits.PICTURE_PIXELS)
            if max(file.size) > _LONG_SIDE:
                most_pixels = min(most_pixels, limits.LONG_PICTURE_PIXELS)
            if file.width * file.height > most_pixels:
                raise faults.too_large(most_pixels)
            shrink = max(1, max(file.size) / most)
            image = _in_srgb(_shrunk(file, shrink), file.info)
            turn = _turn(file)
            return Shown(image if turn is None else image.transpose(turn), file.format in ("JPEG", "MPO"), shrink)
    except Image.DecompressionBombError:
        raise faults.too_large(limits.PICTURE_PIXELS) from None
    except _DAMAGE:
        raise faults.unreadable(data) from None


def as_png(data: bytes, most: int) -> Png:
    image, _, shrunk_by = shown(data, most)
    image.save(file := io.BytesIO(), "PNG", compress_level=1, icc_profile=None)
    return Png(file.getvalue(), image.width * shrunk_by, image.height * shrunk_by)


def packed(picture: Shown) -> Bitmap:
    colour = picture.image.convert("RGB")
    alpha = picture.image.getchannel("A") if picture.image.mode == "RGBA" else None
    on_white = Image.new("RGB", colour.size, "white")
    on_white.paste(colour, mask=alpha)
    blank = not on_white.point(lambda level: level < _NEARLY_WHITE).getbbox()
    if picture.photo:
        return Bitmap(*colour.size, _jpeg(colour), jpeg=True, blank=blank)
    if alpha is None or not ImageChops.invert(alpha).getbbox():
        return Bitmap(*colour.size, zlib.compress(colour.tobytes()), blank=blank)
    # Viewers blend neighbouring pixels before they mask them, so black under the clear ones would leave a dark rim.
    colour.paste("white", mask=alpha.point(lambda level: 0 if level else 255))
    return Bitmap(*colour.size, zlib.compress(colour.tobytes()), alpha=zlib.compress(alpha.tobytes()), blank=blank)


def cut_out(bitmap: Bitmap, cut: Cut) -> tuple[bytes, bytes | None]:
    """As a JPEG, and also deflated unless it was a JPEG already."""
    if bitmap.jpeg:
        whole: Image.Image = Image.open(io.BytesIO(bitmap.colour))
    else:
        whole = Image.frombytes("RGB", (bitmap.width, bitmap.height), zlib.decompress(bitmap.colour))
    part = Image.new("RGB", (cut.side, cut.side), "white")
    inside = Image.new("1", part.size)
    box = -CUT_MARGIN, -CUT_MARGIN, cut.side - 1 + CUT_MARGIN, cut.side - 1 + CUT_MARGIN
    ImageDraw.Draw(inside).rounded_rectangle(box, int(cut.radius) + CUT_MARGIN, fill=1)
    part.paste(whole.crop((cut.left, cut.top, cut.left + cut.side, cut.top + cut.side)), mask=inside)
    return _jpeg(part), None if bitmap.jpeg else zlib.compress(part.tobytes())


def _jpeg(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def _turn(file: Image.Image) -> Image.Transpose | None:
    """A photograph is often stored on its side, with a note to turn it. A damaged note is no note."""
    with suppress(*_DAMAGE):
        return _TURNS.get(file.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _shrunk(file: Image.Image, shrink: float) -> Image.Image:
    """Never holds a second copy at full size, and of a JPEG not even one."""
    width, height = (max(1, round(side / shrink)) for side in file.size)
    file.draft(None, (width, height))
    file.load()
    # Pillow puts a PNG's captions among its own notes, and so would take one called "gamma" for the real thing.
    for key in _COLOUR_NOTES:
        if isinstance(file.info.get(key), str):
            del file.info[key]
    step = max(1, int(max(file.size) / max(width, height) / 2))
    rows = step * max(1, _STRIP_PIXELS // (file.width * step))
    size = math.ceil(file.width / step), math.ceil(file.height / step)
    reduced = Image.new(_plain(file.crop((0, 0, 1, 1))).mode, size)
    for top in range(0, file.height, rows):
        strip = _plain(file.crop((0, top, file.width, min(top + rows, file.height))))
        reduced.paste(strip.reduce(step), (0, top // step))
    return reduced.resize((width, height), Image.Resampling.LANCZOS)


def _plain(image: Image.Image) -> Image.Image:
    """At eight bits, with no palette, and still in its own colours."""
    if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
        clear = image.info.get("transparency")
        wide = image.convert("I")
        grey = wide.point([level >> 8 for level in range(2**16)], "L")
        if clear is None:
            return grey
        return Image.merge("LA", (grey, wide.point([255 * (level != clear) for level in range(2**16)], "L")))
    if image.mode in ("1", "L", "LA"):
        return image.convert("LA" if image.has_transparency_data else "L")
    if image.mode == "CMYK":
        return image
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _in_srgb(image: Image.Image, notes: dict[Any, Any]) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colour = _converted(image.convert(image.mode.removesuffix("A")), notes)
    if alpha:
        colour.putalpha(alpha)
    return colour


def _converted(image: Image.Image, notes: dict[Any, Any]) -> Image.Image:
    if profile := notes.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):  # browsers, too, pass over a profile that is damaged or unfit
            srgb = ImageCms.createProfile("sRGB")
            if converted := ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB"):
                return converted
    image = image.convert("RGB")
    gamma = notes.get("gamma")
    if gamma and "srgb" not in notes and abs(gamma * 2.2 - 1) > 0.05:
        return image.point(lambda level: round(255 * _srgb_level((level / 255) ** (1 / gamma))))
    return image


def _srgb_level(light: float) -> float:
    return 12.92 * light if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)

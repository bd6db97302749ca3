"""Damaged and unusual pictures. One that prints must look the same without its camera's notes."""

import base64
import io
import re
import struct
import zlib
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from chefdeck.model.pictures import PictureError
from chefdeck.pictures.decoder import decode_bitmap
from chefdeck.pictures.private_notes import without_notes
from tests.decks import quiz_deck, save
from tests.fuzz.mutations import spoilt_bytes, spoilt_xml
from tests.fuzz.outcomes import prints_if_valid
from tests.noted_photos import PROFILE, photo

MODES = {
    "PNG": ["1", "L", "LA", "P", "I;16", "RGB", "RGBA"],
    "JPEG": ["L", "RGB", "CMYK"],
    "GIF": ["P"],
    "WEBP": ["RGBA"],
}
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="30" viewBox="0 0 40 30">
<style>:root { --ink: oklch(60% 0.2 30) } .a { fill: var(--ink, red); transform: rotate(0.1turn) }</style>
<defs><linearGradient id="g"><stop offset="0.5" stop-color="hsl(20 50% 50%)"/></linearGradient>
<clipPath id="c"><circle r="20"/></clipPath><filter id="f"><feOffset dx="1"/></filter></defs>
<g id="all" clip-path="url(#c)" style="stroke: currentColor; font: 12px serif">
<rect class="a" width="9" height="9" filter="url(#f)"/><path id="p" d="M0 0L9 9Z" fill="url(#g)"/></g>
<use href="#p" x="5"/><text y="20" font-size="8">Yum</text><image width="9" height="9" href="{inner}"/></svg>"""
SVG_VALUES = ["#all", "url(#all)", "a.png", "data:,", "data:image/svg+xml,&lt;svg/>", "100%", "1e-320", "0 0 1e-9 1e9"]
SVG_VALUES += ["var(--a)", "--a:var(--a);fill:var(--a)", "rgb(1e999 0 0)", "lab(nan 0 0)", "color(a 1)", "@a{", "}}{"]


@cache
def noted(kind):
    return photo(kind)


def bitmap(rng):
    kind = rng.choice(["PNG", "PNG", "JPEG", "JPEG", "GIF", "WEBP"])
    if rng.random() < 0.5:
        return noted(rng.choice([kind, kind, "MPO"]))
    mode, size = rng.choice(MODES[kind]), rng.choice([(1, 1), (1, 900), (900, 1), (9, 7)])
    image = Image.frombytes(mode, size, rng.randbytes(4 * 900))
    more = rng.choice(
        [{}, {"icc_profile": PROFILE}, {"progressive": True}, {"transparency": 1} if mode in "LP" else {}]
    )
    frames = {"save_all": True, "append_images": [image.rotate(90)]} if kind != "JPEG" and rng.random() < 0.2 else {}
    image.save(file := io.BytesIO(), kind, **more, **frames)
    return file.getvalue()


def spoilt_png(data, rng):
    """With right checksums, or the decoder would look no further."""
    chunks, at = [], 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        chunks.append((data[at + 4 : at + 8], data[at + 8 : end]))
        at = end + 4
    at = rng.randrange(len(chunks))
    if rng.random() < 0.5:
        chunks[at] = chunks[at][0], spoilt_bytes(chunks[at][1], rng)
    else:
        kind = rng.choice(b"gAMA tRNS PLTE sRGB cHRM iCCP eXIf acTL fcTL pHYs tEXt zTXt iTXt IHDR".split())
        texts = [
            name + b"\0" + text for name in (b"gamma", b"exif", b"icc_profile", b"transparency") for text in (b"1", b"")
        ]
        body = rng.choice(
            [b"", b"\0\0\0\1", b"\xff" * 4, rng.randbytes(rng.choice([1, 2, 6, 8, 26])), rng.choice(texts)]
        )
        chunks.insert(max(at, 1), (kind, body))
    packed = (struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4) for kind, body in chunks)
    return data[:8] + b"".join(packed)


def spoilt_bitmap(rng):
    data = bitmap(rng)
    if data.startswith(b"\x89PNG") and rng.random() < 0.8:
        return spoilt_png(data, rng)
    at = rng.choice([0, *(found.start() for found in re.finditer(rb"Exif|MM\0\*|acsp|MPF|\xff[\xc0-\xc4\xda]", data))])
    return data[:at] + spoilt_bytes(data[at:], rng)


def spoilt_svg(rng):
    inner = base64.b64encode(rng.choice([bitmap, bitmap, spoilt_bitmap])(rng)).decode()
    svg = spoilt_xml(SVG, rng, SVG_VALUES).replace("{inner}", f"data:image/png;base64,{inner}")
    return svg.encode(rng.choice(["utf-8"] * 4 + ["utf-8-sig", "utf-16"]))


def has_one_whole_turn(data):
    """Viewers differ on which way up a picture is, if its notes are damaged or doubled."""
    exif = re.search(rb"(?s)MM\0\*.{66}", noted("JPEG"))[0]
    return exif in data and len(re.findall(rb"(?i)exif", data)) == 1


def test_decoding_and_taking_notes_out(fuzz):
    def trial(rng):
        data = spoilt_bitmap(rng)
        bare = without_notes(data)
        assert bare is None or zlib.crc32(bare) == zlib.crc32(data)
        try:
            shown = decode_bitmap(data, 40)
        except PictureError as fault:
            assert fault.about("it") and fault.hint
        else:
            assert bare is not None, "it prints, but cannot go into a zip"
            if not data.startswith(b"GIF"):  # Pillow reads on past a frame's false end, where we stop
                copy = decode_bitmap(bare, 40)
                assert sorted([copy.width, copy.height]) == sorted([shown.width, shown.height])
                assert copy == shown or not has_one_whole_turn(data)

    fuzz(130, trial)


@pytest.mark.parametrize("spoilt, count", [(spoilt_bitmap, 10), (spoilt_svg, 3)])
def test_printing(fuzz, spoilt, count):
    def trial(rng):
        Path("own.art").write_bytes(data := spoilt(rng))
        if prints_if_valid(save(quiz_deck(1, picture="own.art"), Path("deck.yaml"))):
            assert without_notes(data)

    fuzz(count, trial)

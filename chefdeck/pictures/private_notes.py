"""Takes a camera's notes, such as where it stood, out of a picture's file. The pixels, turn and profile stay."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from chefdeck.pictures.same_checksum import with_checksum
from chefdeck.pictures.svg import is_svg

_EXIF = b"Exif\0\0"
_ORIENTATION = 0x0112
_WHOLE_NUMBERS = {3: "H", 4: "I", 8: "h", 9: "i"}  # by their kind in EXIF
_XMP_TURN = re.compile(rb'tiff:Orientation(?:="|>)([0-9])')

_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # of a JPEG's segments, or of its end
_APP0, _APP1, _APP15, _COMMENT, _SCAN, _END = 0xE0, 0xE1, 0xEF, 0xFE, 0xDA, 0xD9
_JPEG_KEEPS = {_APP0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_PNG_KEEPS = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs acTL fcTL fdAT"
_WEBP_KEEPS = (b"VP8X", b"ICCP", b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L")
_HAS_EXIF, _HAS_XMP = 0x08, 0x04
_GIF_KEEPS = (b"!\xf9", b"!\xff\x0bNETSCAPE", b"!\xff\x0bICCRGBG1")
_EMBEDDED = re.compile(rb"(;base64,)((?:[A-Za-z0-9+/=\s]++|&#x?[0-9A-Fa-f]+;)++)")
_SVG_NOTES = re.compile(rb"<metadata\b(?:[^<]++|<(?!/?metadata\b))*+</metadata\s*>")


def without_notes(data: bytes) -> bytes | None:
    """With its checksum as it was, so that no card's fingerprint changes. None if it is no picture that we know."""
    bare = _bare(data)
    return bare if bare is None or bare == data else with_checksum(bare, zlib.crc32(data))


def _bare(data: bytes) -> bytes | None:
    with suppress(struct.error, IndexError, UnicodeError, RecursionError):
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"\x89PNG"):
            return _png(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return _webp(data)
        if data.startswith(b"GIF8"):
            return _gif(data)
        if is_svg(data):
            return _svg(data)
    return None


def _turn_only(exif: bytes, xmp: bytes) -> bytes:
    """EXIF that says which way up the picture is, and no more. Empty if it is upright."""
    turn = _turn_in(exif.removeprefix(_EXIF))
    if turn is None and (found := _XMP_TURN.search(xmp)):
        turn = int(found[1])
    if turn not in range(2, 9):
        return b""
    return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION, 3, 1, turn, 0, 0)


def _turn_in(exif: bytes) -> int | None:
    if not (order := {b"II*\0": "<", b"MM\0*": ">"}.get(exif[:4])):
        return None
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, start)
        for at in range(start + 2, start + 2 + 12 * count, 12):
            tag, kind, values = struct.unpack_from(f"{order}HHI", exif, at)
            if tag == _ORIENTATION and kind in _WHOLE_NUMBERS and values in (1, 2):
                return int(struct.unpack_from(order + _WHOLE_NUMBERS[kind], exif, at + 8)[0])
    return None


def _jpeg(data: bytes) -> bytes:
    kept, exif, xmp, marker = [], b"", b"", _END
    for marker, segment in _segments(data):
        if marker == _APP1 and segment.startswith(_EXIF, 4):
            exif = exif or segment[4:]
        elif marker == _APP1:
            xmp += segment
        elif marker in _JPEG_KEEPS:
            kept += [segment] if segment.startswith(_JPEG_KEEPS[marker], 4) else []
        elif not (_APP0 <= marker <= _APP15 or marker == _COMMENT):
            kept.append(segment)
    if _APP0 <= marker <= _APP15 or marker == _COMMENT:  # damage has made a note of its end
        kept.append(bytes([0xFF, _END]))
    if turn := _turn_only(exif, xmp):
        note = struct.pack(">BBH", 0xFF, _APP1, 2 + len(_EXIF + turn)) + _EXIF + turn
        kept.insert(1 if kept[0][1] == _APP0 else 0, note)
    return data[:2] + b"".join(kept)


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Up to the picture's end. Phones put further pictures and films after that, with notes of their own."""
    found = _MARKER.search(data, 2)
    while found and found[0][1] != _END:
        marker, start = found[0][1], found.start()
        end = found.end() + struct.unpack_from(">H", data, found.end())[0]
        found = _MARKER.search(data, end)
        if marker == _SCAN:
            end = found.start() if found else len(data)
        yield marker, data[start:end]
    if found:
        yield _END, found[0]


def _png(data: bytes) -> bytes:
    kept, exif, xmp, at, kind = [], b"", b"", 8, b""
    while at + 8 <= len(data) and kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        chunk, at = data[at : at + length + 12], at + length + 12
        if kind in _PNG_KEEPS.split():
            kept.append(chunk)
        elif kind == b"eXIf":
            exif = chunk[8:-4]
        elif kind == b"iTXt":
            xmp += chunk
    if turn := _turn_only(exif, xmp):
        kept.insert(1, struct.pack(">I", len(turn)) + b"eXIf" + turn + struct.pack(">I", zlib.crc32(b"eXIf" + turn)))
    return data[:8] + b"".join(kept)


def _webp(data: bytes) -> bytes:
    kept, notes, at = [], {}, 12
    end = min(len(data), 8 + struct.unpack_from("<I", data, 4)[0])
    while at + 8 <= end:
        kind, length = struct.unpack_from("<4sI", data, at)
        chunk = data[at : at + 8 + length + length % 2]
        at += len(chunk)
        if kind in _WEBP_KEEPS:
            kept.append(chunk)
        else:
            notes[kind] = chunk[8:]
    if kept[0].startswith(b"VP8X"):
        turn = _turn_only(notes.get(b"EXIF", b""), notes.get(b"XMP ", b""))
        flags = kept[0][8] & ~(_HAS_EXIF | _HAS_XMP) | (_HAS_EXIF if turn else 0)
        kept[0] = kept[0][:8] + bytes([flags]) + kept[0][9:]
        kept += [struct.pack("<4sI", b"EXIF", len(turn)) + turn] if turn else []
    body = b"WEBP" + b"".join(kept)
    return b"RIFF" + struct.pack("<I", len(body)) + body


def _gif(data: bytes) -> bytes:
    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    at = 13 + palette(data[10])
    kept = [data[:at]]
    while at + 10 < len(data) and (kind := data[at : at + 1]) != b";":  # it may be cut short, and still print
        start = at
        if kind not in (b",", b"!"):  # neither a frame nor a note, and viewers pass over it
            at += 1
            continue
        at += 11 + palette(data[at + 9]) if kind == b"," else 2
        while at < len(data) and data[at]:
            at += data[at] + 1
        at += 1
        if kind == b"," or data.startswith(_GIF_KEEPS, start):
            kept.append(data[start:at])
    return b"".join(kept) + b";"


def _svg(data: bytes) -> bytes:
    """It may have photographs inside it, and a copy of their notes."""

    def embedded(found: re.Match[bytes]) -> bytes:
        with suppress(ValueError):
            inner = base64.b64decode(re.sub(rb"&#\w+;", b"", found[2]) + b"==")
            if (bare := _bare(inner)) and bare != inner:
                return found[1] + base64.b64encode(bare)
        return found[0]

    text = data
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        text = re.sub(r"\A<\?xml[^>]*>", "", data.decode("utf-16")).encode("utf-8")
    bare = _SVG_NOTES.sub(lambda notes: b"" if b"GPS" in notes[0] else notes[0], _EMBEDDED.sub(embedded, text))
    return data if bare == text else bare

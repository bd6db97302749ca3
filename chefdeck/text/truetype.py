"""The quick way: a TrueType font whose letters are set one after another, and embedded by reportlab."""

import io
import struct
import unicodedata
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from chefdeck.model.text import RIGHT_TO_LEFT, SOFT_HYPHEN

_JOINING = ((0x900, 0x109F), (0x1100, 0x11FF), (0x1780, 0x18AF))  # the scripts of India and beyond, and Hangul's parts


class _Advances(dict[str, float]):
    """In ems. A deck has few of a font's letters, so each is looked up as it comes."""

    def __init__(self, face: Any) -> None:
        self._face = face
        self.update({"\xa0": self[" "], SOFT_HYPHEN: 0})

    def __missing__(self, letter: str) -> float:
        return self.setdefault(letter, self._face.charWidths.get(ord(letter), self._face.defaultWidth) / 1000)


class TrueType:
    def __init__(self, name: str, data: bytes) -> None:
        self.name, self._font = name, _register(name, data)
        self._face = face = self._font.face
        self._has_ascii = all(map(self._has, map(chr, range(32, 127))))
        self._met = {"\xa0", SOFT_HYPHEN, "\n"}  # the letters so far that it can set
        self._advance = _Advances(face).__getitem__
        self.letter_reach = cache(self._read_reach)

    def can_set(self, text: str) -> bool:
        if self._has_ascii and text.isascii() and text.isprintable():
            return True
        return self._met.issuperset(text) or self._meet(text)

    def _meet(self, text: str) -> bool:
        self._met.update(letter for letter in set(text) - self._met if self._has(letter) and _stands_alone(letter))
        return self._met.issuperset(text)

    def _has(self, letter: str) -> bool:
        return bool(self._face.charToGlyph.get(ord(letter)))

    def width(self, text: str) -> float:
        return sum(map(self._advance, text), 0.0)

    def advances(self, text: str) -> list[float]:
        return list(map(self._advance, text))

    def encoded(self, document: Any, text: str) -> list[tuple[str, bytes]]:
        """The names of the fonts to set this in, each with its codes. A PDF holds the font in parts of 256."""
        parts = self._font.splitString(text, document)
        return [(self._font.getSubsetInternalName(subset, document), codes) for subset, codes in parts]

    def reach(self, text: str) -> tuple[float, ...]:
        return tuple(map(max, zip(*map(self.letter_reach, text), strict=True)))

    def _read_reach(self, letter: str) -> tuple[float, float]:
        face = self._face
        glyph = face.charToGlyph.get(ord(letter), 0)
        header = face.get_table("glyf")[slice(*face.glyphPos[glyph : glyph + 2])][:10]
        if len(header) < 10:  # a space has no outline
            return 0, 0
        _, _, lowest, _, highest = struct.unpack(">5h", header)
        return highest / face.unitsPerEm, -lowest / face.unitsPerEm


@cache
def _stands_alone(letter: str) -> bool:
    joins = any(first <= ord(letter) <= last for first, last in _JOINING)
    return not (joins or unicodedata.category(letter)[0] == "M" or RIGHT_TO_LEFT.match(letter))


def _register(name: str, data: bytes) -> Any:
    """Makes a font known to reportlab by this name."""
    file = io.BytesIO(data)
    file.name = name
    font = TTFont(name, file, asciiReadable=True)
    # Given a face whose own name it has met, reportlab would keep the earlier font, though this is another file.
    own_name, font.face.name = font.face.name, name.encode("ascii")
    pdfmetrics.registerFont(font)
    font.face.name = own_name
    return font

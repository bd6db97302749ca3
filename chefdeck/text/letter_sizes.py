"""Which letters a TrueType font has, and how large each is, in ems."""

import struct
from abc import ABC, abstractmethod
from bisect import bisect_left
from typing import Any

from chefdeck.text.font_tables import tables_of


class LetterSizes(ABC):
    em: int  # in the font's own units

    @abstractmethod
    def glyph(self, letter: str) -> int:
        """Its number, or 0 if the font lacks it."""

    @abstractmethod
    def advance(self, letter: str) -> float: ...

    @abstractmethod
    def _outline(self, glyph: int) -> bytes | memoryview: ...

    def reach(self, letter: str) -> tuple[float, float]:
        """Above the baseline, and below it."""
        outline = self._outline(self.glyph(letter))
        if len(outline) < 10:  # a space has none
            return 0, 0
        _, _, lowest, _, highest = struct.unpack_from(">5h", outline)
        return highest / self.em, -lowest / self.em


class AnyFontSizes(LetterSizes):
    """As reportlab has read them, which also proves that it can embed the font."""

    def __init__(self, face: Any) -> None:
        # reportlab would meet such damage only while it saves the PDF. It always embeds ASCII.
        face.makeSubset(list(range(32, 127)))
        if max(face.glyphPos) > face.get_table_pos("glyf")[1] + 3:  # the last may be padded
            raise ValueError("its outlines are cut short")
        self._face, self.em = face, face.unitsPerEm

    def glyph(self, letter: str) -> int:
        glyph = int(self._face.charToGlyph.get(ord(letter), 0))
        return glyph if glyph < self._face.numGlyphs else 0

    def advance(self, letter: str) -> float:
        return float(self._face.getCharWidth(ord(letter)) / 1000)

    def _outline(self, glyph: int) -> bytes:
        return bytes(self._face.get_table("glyf")[slice(*self._face.glyphPos[glyph : glyph + 2])])


class FiraSizes(LetterSizes):
    """The same for Fira Sans, whose files are known: looked up as they are wanted, with no need of reportlab."""

    def __init__(self, data: bytes) -> None:
        self._tables = tables_of(data)
        (self.em,), (self._long_places,) = self._read(b"head", 18), self._read(b"head", 50)
        (self._advances,) = self._read(b"hhea", 34)
        (start,) = self._read(b"cmap", 8, "I")  # of its first map, which is in format 4
        (self._step,) = self._read(b"cmap", start + 6)  # the length of each of that map's four lists
        self._lasts = self._read(b"cmap", start + 14, f"{self._step // 2}H")
        self._firsts_at = start + 16 + self._step

    def _read(self, table: bytes, place: int, form: str = "H") -> tuple[int, ...]:
        return struct.unpack_from(f">{form}", self._tables[table], place)

    def glyph(self, letter: str) -> int:
        if (code := ord(letter)) > 0xFFFF:
            return 0
        place = self._firsts_at + 2 * bisect_left(self._lasts, code)
        (first,), (shift,), (skip,) = (self._read(b"cmap", place + index * self._step) for index in range(3))
        if code < first:
            return 0
        (number,) = self._read(b"cmap", place + 2 * self._step + skip + 2 * (code - first)) if skip else (code,)
        return (number + shift) & 0xFFFF if number or not skip else 0

    def advance(self, letter: str) -> float:
        return self._read(b"hmtx", 4 * min(self.glyph(letter), self._advances - 1))[0] / self.em

    def _outline(self, glyph: int) -> memoryview:
        if self._long_places:
            start, end = self._read(b"loca", 4 * glyph, "2I")
        else:
            start, end = (2 * half for half in self._read(b"loca", 2 * glyph, "2H"))
        return self._tables[b"glyf"][start:end]

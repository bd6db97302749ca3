"""Puts shaped glyphs into a PDF as Type 3 fonts, which can hold any outline and any colour.

Each glyph stands for its own letters, so the text can be searched and copied however it was joined or reordered.
"""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from chefdeck.text.emoji import opacities
from chefdeck.text.glyphs import EM, Glyph
from chefdeck.text.pdf import BasicFonts, PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress

_CODES = 256  # in a font
_MAP_START = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange"""
_MAP_END = "endcmap CMapName currentdict /CMap defineresource pop end end"
_HIDDEN_BREAKS = dict.fromkeys((0xAD, 0x200B))
_MAP_ROWS = 100  # the most in one section


class _Fonts(dict[Glyph, tuple[str, str]]):
    """Those of one PDF. Glyphs are numbered as they come: each gets its font's name, and its code in hexadecimal."""

    def __missing__(self, glyph: Glyph) -> tuple[str, str]:
        index, code = divmod(len(self), _CODES)
        return self.setdefault(glyph, (f"/G{index}", f"{code:02x}"))

    def addObjects(self, document: Any) -> None:
        """reportlab calls this as it finishes the file."""
        glyphs = list(self)
        for index, first in enumerate(range(0, len(glyphs), _CODES)):
            font = _font(document, f"G{index}", glyphs[first : first + _CODES])
            document.idToObject[BasicFonts].dict[f"G{index}"] = document.Reference(font)


_IN_DOCUMENT: WeakKeyDictionary[Any, _Fonts] = WeakKeyDictionary()


def encoded(document: Any, glyphs: Sequence[Glyph]) -> list[tuple[str, str]]:
    """The names of the fonts to set these in, each with its codes in hexadecimal."""
    if (fonts := _IN_DOCUMENT.get(document)) is None:
        fonts = _IN_DOCUMENT[document] = _Fonts()
        document.delayedFonts.append(fonts)
    parts, last = list[tuple[str, str]](), ""
    for name, code in map(fonts.__getitem__, glyphs):
        parts.append((name, parts.pop()[1] + code if name == last else code))
        last = name
    return parts


def _font(document: Any, name: str, glyphs: Sequence[Glyph]) -> PDFDictionary:
    def stream(content: str) -> Any:
        return document.Reference(PDFStream(content=content, filters=[PDFZCompress]))

    names = [f"g{code:03}" for code in range(len(glyphs))]
    lefts, bottoms, rights, tops = zip(*(glyph.ink for glyph in glyphs), strict=True)
    drawings = {name: stream(_drawing(glyph)) for name, glyph in zip(names, glyphs, strict=True)}
    entries = {
        "Type": PDFName("Font"),
        "Subtype": PDFName("Type3"),
        "Name": PDFName(name),
        "FontBBox": PDFArray([min(lefts), min(bottoms), max(rights), max(tops)]),
        "FontMatrix": PDFArray([1 / EM, 0, 0, 1 / EM, 0, 0]),
        "FirstChar": 0,
        "LastChar": len(glyphs) - 1,
        "Widths": PDFArray([glyph.advance for glyph in glyphs]),
        "Encoding": PDFDictionary({"Differences": PDFArray([0, *map(PDFName, names)])}),
        "CharProcs": PDFDictionary(drawings),
        "ToUnicode": stream(_letters(glyphs)),
        "Resources": opacities() if any(glyph.coloured for glyph in glyphs) else PDFDictionary(),
    }
    return PDFDictionary(entries)


def _drawing(glyph: Glyph) -> str:
    start = "d0" if glyph.coloured else f"{' '.join(map(str, glyph.ink))} d1"
    return f"{glyph.advance} 0 {start}\n{glyph.drawing()}"


def _letters(glyphs: Sequence[Glyph]) -> str:
    texts = (glyph.text.translate(_HIDDEN_BREAKS).encode("utf-16-be", "replace") for glyph in glyphs)
    rows = [f"<{code:02x}> <{text.hex()}>" for code, text in enumerate(texts)]
    sections = (rows[first : first + _MAP_ROWS] for first in range(0, len(rows), _MAP_ROWS))
    return "\n".join(
        [_MAP_START, *(f"{len(some)} beginbfchar\n{' '.join(some)}\nendbfchar" for some in sections), _MAP_END]
    )

"""The quick way: a TrueType font whose letters are set one after another, and embedded by reportlab."""

import io
import unicodedata
from functools import cache
from typing import Any

from chefdeck.model.digests import digest
from chefdeck.model.text import RIGHT_TO_LEFT, SOFT_HYPHEN
from chefdeck.text.letter_sizes import AnyFontSizes, FiraSizes, LetterSizes

_ALWAYS = f"\xa0{SOFT_HYPHEN}\n"  # these need no glyph of their own
_JOINING = ((0x900, 0x109F), (0x1100, 0x11FF), (0x1780, 0x18AF))  # the scripts of India and beyond, and Hangul's parts


class _Advances(dict[str, float]):
    """In ems. A deck has few of a font's letters, so each is looked up as it comes."""

    def __init__(self, sizes: LetterSizes) -> None:
        self._sizes = sizes
        self.update({"\xa0": self[" "], SOFT_HYPHEN: 0})

    def __missing__(self, letter: str) -> float:
        return self.setdefault(letter, self._sizes.advance(letter))


class TrueType:
    def __init__(self, data: bytes, *, is_fira: bool) -> None:
        self._data = data
        self._sizes = sizes = FiraSizes(data) if is_fira else AnyFontSizes(self.embeddable.face)
        self._has_ascii = is_fira or all(map(sizes.glyph, map(chr, range(32, 127))))
        self._can_set_letter = cache(self._sets_alone)
        self._advance, self._reach = _Advances(sizes).__getitem__, cache(sizes.reach)

    @property
    def embeddable(self) -> Any:
        """reportlab's own font."""
        return _registered(self._data)

    def can_set(self, text: str) -> bool:
        if self._has_ascii and text.isascii() and text.isprintable():
            return True
        return all(map(self._can_set_letter, text))

    def _sets_alone(self, letter: str) -> bool:
        return letter in _ALWAYS or (bool(self._sizes.glyph(letter)) and _stands_alone(letter))

    def width(self, text: str) -> float:
        return sum(map(self._advance, text), 0.0)

    def advances(self, text: str) -> list[float]:
        return list(map(self._advance, text))

    def encoded(self, document: Any, text: str) -> list[tuple[str, bytes]]:
        """The names of the fonts to set this in, each with its codes. A PDF holds the font in parts of 256."""
        font = self.embeddable
        return [(font.getSubsetInternalName(part, document), codes) for part, codes in font.splitString(text, document)]

    def reach(self, text: str) -> tuple[float, ...]:
        return tuple(map(max, zip(*map(self._reach, text), strict=True)))


@cache
def _stands_alone(letter: str) -> bool:
    joins = any(first <= ord(letter) <= last for first, last in _JOINING)
    return not (joins or unicodedata.category(letter)[0] == "M" or RIGHT_TO_LEFT.match(letter))


@cache
def name_of(data: bytes) -> str:
    return f"font-{digest(data)[:12]}"


@cache
def _registered(data: bytes) -> Any:
    """Makes a font known to reportlab."""
    from chefdeck.text.pdf import TTFont, registerFont

    file = io.BytesIO(data)
    file.name = name = name_of(data)
    font = TTFont(name, file, asciiReadable=True)
    # Given a face whose own name it has met, reportlab would keep the earlier font, though this is another file.
    own_name, font.face.name = font.face.name, name.encode("ascii")
    registerFont(font)
    font.face.name = own_name
    return font

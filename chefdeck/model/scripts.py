"""What differs between writing systems when texts are compared."""

import re
import unicodedata
from collections.abc import Iterable

# As they stand between the brackets of a pattern.
HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
SOUTHEAST_ASIAN = "\u0e01-\u0edf\u1000-\u109f\u1780-\u17d3"
_KANA, _HANGUL = "\u3041-\u30ff", "\uac00-\ud7a3"
# In these a word may stand inside a longer stretch: there are no spaces, or Korean adds its particles.
UNSPACED = f"[{HAN}{_KANA}{_HANGUL}{SOUTHEAST_ASIAN}]"
# The vowels and tones of India and Southeast Asia and the voicing of kana: unlike an accent, none may be left out.
NEEDED_MARKS = frozenset(
    mark
    for mark in map(chr, (*range(0x900, 0x10A0), *range(0x1780, 0x17E0), 0x3099, 0x309A))
    if unicodedata.category(mark)[0] == "M" and unicodedata.combining(mark) != 7  # a dot below may be left out
)

_OTHER_WIDTHS = "[\u3000\uff01-\uffee\ufb1d-\ufdff\ufe70-\ufefc]+"  # and the ready-shaped letters of Arabic and Hebrew
_OPTIONAL = (*range(0x591, 0x5BE), 0x5BF, 0x5C1, 0x5C2, 0x5C7, *range(0x64B, 0x653), 0x670)  # vowel marks
_UNSEEN = (0x640, 0x61C, *range(0x200C, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A))  # or only stretching
_ALIKE = (
    dict.fromkeys((*_OPTIONAL, *_UNSEEN), "")
    | {code: chr(code - 0x60) for code in range(0x30A1, 0x30F7)}  # katakana as hiragana
    | {ord(one): other for one, other in zip("أإآٱىیکة׳״ँ،؛、", "ااااييكه'\"ं,;,", strict=True)}
)


def one_spelling(text: str) -> str:
    """Without what a writer may choose: vowel marks in Arabic and Hebrew, full-width forms, either kind of kana."""
    if text.isascii() or max(text) < "\u0590":
        return text
    return re.sub(_OTHER_WIDTHS, lambda found: unicodedata.normalize("NFKC", found[0]), text).translate(_ALIKE)


def is_unspaced(text: str) -> bool:
    return not text.isascii() and bool(re.search(UNSPACED, text))


def colon_in(language: str) -> str:
    """French has a space before it."""
    return "\xa0:" if re.match(r"fr(?![a-z])", language.lower()) else ":"


def list_separator(items: Iterable[str]) -> str:
    """The comma of their script, or a semicolon if they have commas of their own."""
    whole = "".join(items)
    if re.search("[\u0620-\u064a]", whole):
        return "؛ " if "،" in whole or "," in whole else "، "
    return "; " if "," in whole else ", "

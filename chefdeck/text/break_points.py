"""Where a line may break inside a stretch that has no spaces, by the Unicode Line Breaking Algorithm."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from uniseg.linebreak import line_break, line_break_boundaries

from chefdeck.model.text import BLANK

_IDEOGRAPH, _LETTER = "字", "a"
_BETWEEN_IDEOGRAPHS = re.compile(f"(?<={_IDEOGRAPH})(?={_IDEOGRAPH})")
_HANGUL = ("H2", "H3", "JL", "JV", "JT")
_THAI = re.compile("[\u0e01-\u0e4e]{2,}")
# Between syllables of Korean, Thai, Lao, Myanmar or Khmer. Some vowels belong to the letter after or before them.
_SYLLABLE = re.compile("(?<![เ-ไເ-ໄ\u1039\u17d2])(?=[가-힣ก-ฮเ-ไກ-ຮເ-ໄက-ဪក-ឳ](?![\u103a\u0e4c\u0ecc\u17cb]))")


class _StandIns(dict[int, str]):
    """One character for all that break alike. The library is slow, and so has few different stretches to look at."""

    def __init__(self) -> None:
        self._of_kind = {("ID", True, ""): _IDEOGRAPH}

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        kind, category = line_break(letter).name, unicodedata.category(letter)
        if kind in _HANGUL:  # Korean has spaces, and reads better with its words whole
            return self.setdefault(code, _LETTER)
        wide = unicodedata.east_asian_width(letter) in ("F", "W", "H")
        key = kind, wide, category if category in ("Pi", "Pf", "Mn", "Mc") else ""
        return self.setdefault(code, self._of_kind.setdefault(key, letter))


_STAND_INS = _StandIns()


def break_points(word: str) -> Iterator[int]:
    start = 0
    for stretch in _BETWEEN_IDEOGRAPHS.split(word.replace(BLANK, _LETTER * len(BLANK)).translate(_STAND_INS)):
        for place in _boundaries(stretch):
            yield start + place
        start += len(stretch)
    for thai in _THAI.finditer(word):
        yield from (thai.start() + place for place in (0, *_thai_word_ends(thai[0])) if _may_part(word, thai, place))


def _may_part(word: str, thai: re.Match[str], place: int) -> bool:
    """At the edge of Thai letters, only from a BEEP!: punctuation stays with them."""
    if place == 0:
        return word.endswith(BLANK, 0, thai.start())
    return place < len(thai[0]) or word.startswith(BLANK, thai.end())


def last_resorts(word: str) -> Iterator[int]:
    """For a word that is wider than a whole line."""
    return (found.start() for found in _SYLLABLE.finditer(word))


@lru_cache(maxsize=4096)
def _boundaries(stretch: str) -> tuple[int, ...]:
    return tuple(line_break_boundaries(stretch))


def _thai_word_ends(letters: str) -> Iterator[int]:
    """The algorithm leaves Thai, which has no spaces between its words, to a model of the language."""
    return accumulate(map(len, _thai_model().parse(letters)))


@cache
def _thai_model() -> Any:
    import budoux

    return budoux.load_default_thai_parser()

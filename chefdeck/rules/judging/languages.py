"""The small words, numbers, units and spellings of each language, from the files in words/."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from chefdeck.model.text import base_language, fold

_FOLDER = Path(__file__).with_name("words")

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

Words = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Language:
    """words/en.yaml says what each part is for."""

    code: str
    articles: Words
    hedges: tuple[Words, ...]  # folded, longest first
    afterthoughts: tuple[Words, ...]  # likewise
    links: Words
    and_words: Words
    or_words: Words
    minus: Words
    numbers: Mapping[str, Fraction]
    units: Mapping[str, str]  # a word or symbol, and its unit's English name
    twins: Mapping[str, str]  # a spelling, and the one that stands for it
    sounds: Mapping[str, str]  # likewise
    keyboard: Words
    endings: tuple[Words, ...]
    before_a_vowel: Words
    before_some_consonants: Words
    before_one_gender: Words

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    def is_small(self, word: str) -> bool:
        return fold(word) in self.articles + self.links


@lru_cache(maxsize=64)
def language_of(tag: str) -> Language:
    """The language of a tag such as `en-GB`. One that has no file has no small words."""
    return _language(base_language(tag))


@cache
def kitchen_words() -> frozenset[str]:
    return frozenset(_read("kitchen"))


@cache
def _language(code: str) -> Language:
    has_file = code in (path.stem for path in _FOLDER.glob("??.yaml"))
    lists = _read(code) if has_file else {}
    units = [*_read("units").items(), *lists.get("units", {}).items()]
    twins = [spellings.split() for spellings in lists.get("twins", ())]
    return Language(
        code,
        articles=tuple(lists.get("articles", ())),
        hedges=_phrases(lists.get("hedges", [])),
        afterthoughts=_phrases(lists.get("afterthoughts", [])),
        links=tuple(lists.get("links", ())),
        and_words=tuple(lists.get("and", ())),
        or_words=tuple(lists.get("or", ())),
        minus=tuple(lists.get("minus", ())),
        numbers={word: Fraction(value) for value, words in lists.get("numbers", {}).items() for word in words.split()},
        units={word: unit for unit, words in units for word in (unit, *words.split())},
        twins={other: usual for usual, *others in twins for other in others},
        sounds={spelling: row.split()[0] for row in lists.get("sounds", ()) for spelling in row.split()},
        keyboard=tuple(lists.get("keyboard", QWERTY)),
        endings=tuple(tuple(row.split()) for row in lists.get("endings", ())),
        before_a_vowel=tuple(lists.get("before a vowel", ())),
        before_some_consonants=tuple(lists.get("before some consonants", ())),
        before_one_gender=tuple(lists.get("before one gender", ())),
    )


def _phrases(texts: list[str]) -> tuple[Words, ...]:
    return tuple(sorted((tuple(fold(text).split()) for text in texts), key=len, reverse=True))


def _read(name: str) -> Any:
    # This loader keeps every word as text, even `no` and `null`.
    return yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))

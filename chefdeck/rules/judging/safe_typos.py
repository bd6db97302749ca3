"""The few typos that are safe to accept where the word list lacks many rare words, as all but the English ones do."""

import re
from functools import cache

from rapidfuzz.distance import OSA

from chefdeck.model.text import fold
from chefdeck.rules.judging.endings import inflections
from chefdeck.rules.judging.languages import Language
from chefdeck.rules.judging.typos import VOWELS, are_side_by_side
from chefdeck.rules.judging.word_list import is_common_word

_TINY = 5  # letters. With one more or fewer, this is often another word
_SHORT = 6  # letters. Most changes to so few that can still be said make another word
_LONG = 9  # letters. So many may have any one of them wrong, or be both misheard and mistyped


def is_plain_slip(guess: str, answer: str, language: Language) -> bool:
    """Whether it is said as the answer is, or one finger slipped."""
    heard, wanted = _as_said(guess, language), _as_said(answer, language)
    if _undoubled(guess) == _undoubled(answer):
        return True
    if _accents(guess) - _accents(answer):  # nobody adds one by accident
        return heard == wanted and len(guess) <= len(answer)
    if heard == wanted or _undoubled(fold(guess)) == _undoubled(fold(answer)):
        return True
    if _is_form_of_another(guess, answer, language):
        return False
    if _is_one_slip(fold(guess), fold(answer), language):
        return True
    if len(answer) < _LONG:
        return False
    is_wrong_inside = guess[0] == answer[0] and guess[-2:] == answer[-2:] and OSA.distance(guess, answer) == 1
    return is_wrong_inside or _is_one_slip(heard, wanted, language)


def _accents(word: str) -> set[str]:
    return {letter for letter in word if not letter.isascii()}


def _is_form_of_another(guess: str, answer: str, language: Language) -> bool:
    """The list may lack a word, and still have its singular or its plural."""
    others = inflections(guess, language) - inflections(answer, language)
    return any(is_common_word(form, language) for form in others if form[:-1] != answer[:-1])


def _is_one_slip(guess: str, answer: str, language: Language) -> bool:
    """Two letters swapped, one left out, or the next key along hit instead or as well.

    People seldom lose or move a first letter, and words often differ there.
    """
    pairs = enumerate(zip(guess, answer, strict=False))
    place = next((place for place, (one, other) in pairs if one != other), min(len(guess), len(answer)))
    typed, meant = guess[place:], answer[place:]
    if typed == meant[1:]:
        return place > 0 and len(answer) > _TINY
    if typed == meant[1:2] + meant[:1] + meant[2:]:
        return place > 0
    if typed[1:] == meant:
        beside = answer[max(place - 1, 0) : place + 1]
        is_inside = bool(meant) and len(answer) > _TINY  # at the end, it may make a verb: compoter
        return is_inside and any(are_side_by_side(typed[0], key, language.keyboard) for key in beside)
    if typed[1:] != meant[1:] or not are_side_by_side(typed[0], meant[0], language.keyboard):
        return False
    return len(answer) > _SHORT or (typed[0] in VOWELS) != (meant[0] in VOWELS)


def _as_said(word: str, language: Language) -> str:
    return _undoubled(fold(_spelt_otherwise(language).sub(lambda found: language.sounds[found[0]], word)))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


@cache
def _spelt_otherwise(language: Language) -> re.Pattern[str]:
    return re.compile("|".join(sorted(language.sounds, key=len, reverse=True)))

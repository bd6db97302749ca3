"""Whether the fingers or the ear explain how one folded word was typed for another."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import DamerauLevenshtein, Levenshtein

from chefdeck.rules.judging.languages import QWERTY, Language
from chefdeck.rules.judging.likeness import Likeness
from chefdeck.rules.judging.spelling import outlines, sound

VOWELS = frozenset("aeiouy")

_KEYS = {key: (row, column + row / 2) for row, keys in enumerate(QWERTY) for column, key in enumerate(keys)}
_CONFUSED = ("bp", "dt", "fv", "gk", "ckq", "csxz", "mn", "aeiouy")
_HOPELESS = 9  # edits. No word is allowed nearly as many


def typo_likeness(guess: str, answer: str, language: Language) -> Likeness:
    edits = DamerauLevenshtein.distance(guess, answer)
    if edits >= _HOPELESS:
        return Likeness.DIFFERENT
    if _is_stutter(guess, answer) or (edits <= 2 and _is_jumble(guess, answer)):
        return Likeness.TYPO
    same_consonants = _have_same_consonants(guess, answer, language)
    if edits <= _edits_allowed(guess, answer, language):
        is_explained = edits == 1 or same_consonants or not _has_stray_letter(guess, answer)
        return Likeness.TYPO if is_explained else Likeness.NEAR
    is_half_right = _starts_right(guess, answer, language) and 2 * edits <= len(answer) + 1
    return Likeness.NEAR if edits == 1 or same_consonants or is_half_right else Likeness.DIFFERENT


def are_side_by_side(key: str, other: str, keyboard: Sequence[str] = QWERTY) -> bool:
    return any(key + other in row or other + key in row for row in keyboard)


def _edits_allowed(guess: str, answer: str, language: Language) -> int:
    """Longer words may have more slips, and more again the better they sound."""
    allowed = _edits_for_length(answer)
    if len(answer) >= 4 and _have_same_consonants(guess, answer, language):
        return allowed + _edits_for_sound(guess, answer, language)
    return allowed if _starts_right(guess, answer, language) else min(allowed, 1)


def _edits_for_length(answer: str) -> int:
    if len(answer) >= 11:
        return 3
    if len(answer) >= 7:
        return 2
    shortest = 3 if VOWELS & set(answer) else 4  # every letter counts in MSG
    return 1 if len(answer) >= shortest else 0


def _edits_for_sound(guess: str, answer: str, language: Language) -> int:
    """For a guess that has the answer's consonants."""
    edits = 1
    if len(answer) >= 6 and sound(guess, language) == sound(answer, language):
        edits += 1
    # Three consonants with the vowels in their places seldom agree by chance.
    if any(len(outline.replace(".", "")) >= 3 for outline in outlines(guess, language) & outlines(answer, language)):
        edits += _edits_for_length(answer) + 1 if len(answer) >= 7 else 1
    return edits


def _have_same_consonants(guess: str, answer: str, language: Language) -> bool:
    return bool(_consonants(guess, language) & _consonants(answer, language))


def _consonants(word: str, language: Language) -> set[str]:
    return {outline.replace(".", "") for outline in outlines(word, language)}


def _starts_right(guess: str, answer: str, language: Language) -> bool:
    heard, wanted = ({each[:1] for each in _consonants(word, language)} for word in (guess, answer))
    return guess[0] == answer[0] or bool(heard & wanted)


def _is_stutter(guess: str, answer: str) -> bool:
    """A few letters typed twice: `banananana`, `cucucumber`."""
    return len(answer) >= 5 and re.sub(r"(\w{2,3})\1", r"\1", guess, count=1) == answer


def _is_jumble(guess: str, answer: str) -> bool:
    """The right letters, with the first in its place."""
    return len(answer) >= 5 and guess[0] == answer[0] and sorted(guess) == sorted(answer)


def _has_stray_letter(guess: str, answer: str) -> bool:
    """Whether it brings in a letter that is no slip for any near its place: the p of `entrepot`, for entrecote."""
    for edit in Levenshtein.editops(answer, guess):
        if edit.tag == "delete" or (typed := guess[edit.dest_pos]) in answer:
            continue
        nearby = answer[max(edit.src_pos - 1, 0) : edit.src_pos + 2]
        if not any(_is_slip_for(typed, meant) for meant in nearby):
            return True
    return False


def _is_slip_for(typed: str, meant: str) -> bool:
    """The keys touch, or the sounds are alike. Of other alphabets we know neither, so any letter may be a slip."""
    if typed not in _KEYS or meant not in _KEYS:
        return True
    (row, column), (other_row, other_column) = _KEYS[typed], _KEYS[meant]
    keys_touch = abs(row - other_row) <= 1 and abs(column - other_column) <= 1
    return keys_touch or any(typed in letters and meant in letters for letters in _CONFUSED)

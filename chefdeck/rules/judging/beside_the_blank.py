"""What a question lets a guess say besides the answer: the words beside its blank, and a number's unit."""

import re
from collections.abc import Iterator
from itertools import pairwise

from chefdeck.model.text import BLANK, fold, tidy, with_blanks
from chefdeck.rules.judging.languages import Language, Words
from chefdeck.rules.judging.numbers import is_number
from chefdeck.rules.judging.phrases import SCALES, Phrase, without_hedges, words_of
from chefdeck.rules.judging.word_likeness import word_likeness

_BRACKETED = re.compile(r"\[[^\[\]]*\]")
_SENTENCE_END = re.compile(r"[?!:;]|(?<=\w{4})\.\s")  # but not the full stop of `Dr.`


def without_neighbours(guess: Words, question: str, language: Language) -> Iterator[Words]:
    """Each part of the guess that may fill the blank: `dog`, if it is `a hot dog` and the question has `hot BEEP!`"""
    for before, after in _sides(question, language):
        # English also turns `cubes of BEEP!` round.
        turned = before[-2:-1] if language.is_english and before[-1:] == ("of",) else ()
        for whole in dict.fromkeys([guess, without_hedges(guess, language)]):
            for rest in (whole, *_without_start(whole, before, language)):
                parts = (rest, *_without_end(rest, after, language), *_without_end(rest, turned, language))
                yield from (part for part in parts if part != whole)


def only_adds_a_unit(guess: Phrase, answer: Phrase, question: str, language: Language) -> bool:
    """`100 °C` is the answer 100, unless the question speaks of other units. So is `8 legs`, if it asks for legs."""
    if len(guess.words) != 2 or guess.words[:1] != answer.words or not is_number(answer.words[0]):
        return False
    added, asked = guess.words[1], words_of(question.replace("°C", " celsius").replace("°F", " fahrenheit"), language)
    if added not in language.units:
        return not language.is_small(added) and not is_number(added) and added in asked
    beside = [word for _, after in _sides(question, language) for word in after[:2]]
    # Away from the blank, a lone letter is seldom a unit: vitamin C, l'huile.
    units = _units(beside, language) or _units([word for word in asked if len(word) > 1], language)
    if units & set(SCALES):
        units.add("degrees")
    elif "degrees" in units:
        units.update(SCALES)
    return not units or added in units


def _units(words: list[str], language: Language) -> set[str]:
    return {language.units[fold(word)] for word in words if fold(word) in language.units}


def _sides(question: str, language: Language) -> Iterator[tuple[Words, Words]]:
    """The words before and after each blank, as far as its sentence goes."""
    marked = with_blanks(tidy(question))
    if BLANK not in marked:
        marked = _BRACKETED.sub(BLANK, marked)
    for before, after in pairwise(marked.split(BLANK)):
        yield words_of(_SENTENCE_END.split(before)[-1], language), words_of(_SENTENCE_END.split(after)[0], language)


def _without_start(guess: Words, before: Words, language: Language) -> Iterator[Words]:
    for cut in range(1, len(guess)):
        if _leads(guess[:cut][::-1], before[::-1], language):
            yield guess[cut:]
    if guess and before and _may_be_joined(before[-1], guess[0], language) and guess[0].startswith(before[-1]):
        yield (guess[0].removeprefix(before[-1]), *guess[1:])


def _without_end(guess: Words, after: Words, language: Language) -> Iterator[Words]:
    for cut in range(1, len(guess)):
        if _leads(guess[cut:], after, language):
            yield guess[:cut]
    if guess and after and _may_be_joined(after[0], guess[-1], language) and guess[-1].endswith(after[0]):
        yield (*guess[:-1], guess[-1].removesuffix(after[0]))


def _leads(said: Words, neighbours: Words, language: Language) -> bool:
    """Whether the neighbours begin with what was said, small words aside. Both run outwards from the blank."""
    if said == neighbours[: len(said)]:
        return True
    guessed, asked = ([word for word in words if not language.is_small(word)] for words in (said, neighbours))
    if not 0 < len(guessed) <= len(asked):
        return False
    return all(word_likeness(one, other, language).is_right for one, other in zip(guessed, asked, strict=False))


def _may_be_joined(neighbour: str, word: str, language: Language) -> bool:
    """As in `hotdog` and `Tomatensuppe`."""
    return (
        len(neighbour) >= 3 and len(word) - len(neighbour) >= 2 and word.isalpha() and not language.is_small(neighbour)
    )

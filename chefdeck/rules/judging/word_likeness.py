"""How near one word is to another: the same, another form of it, another real word, or a typo."""

from rapidfuzz.distance import DamerauLevenshtein

from chefdeck.model.scripts import is_unspaced
from chefdeck.model.text import bare_letters, fold
from chefdeck.rules.judging.endings import inflections
from chefdeck.rules.judging.languages import Language, kitchen_words
from chefdeck.rules.judging.likeness import Likeness
from chefdeck.rules.judging.numbers import is_number
from chefdeck.rules.judging.rare_words import may_be_a_word
from chefdeck.rules.judging.safe_typos import is_plain_slip
from chefdeck.rules.judging.spelling import sound, spelling
from chefdeck.rules.judging.typos import typo_likeness
from chefdeck.rules.judging.word_list import is_common_word, roots, singulars

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})
_JOINED_ARTICLES = ("ال", "ה")
_SHORT_UNSPACED = 6  # letters. Nearly any change to so few makes another word
_LONG_WORD = 8  # letters. Two words as long as this are seldom alike by chance


def word_likeness(guess: str, answer: str, language: Language) -> Likeness:
    if guess == answer:
        return Likeness.SAME
    if is_number(guess) or is_number(answer):
        return Likeness.DIFFERENT
    if fold(guess) == fold(answer):
        return Likeness.ACCENT if _are_two_words(guess, answer, language) else Likeness.SAME
    if not answer.isascii() and (marked := _in_other_scripts(guess, answer)):
        return marked
    if len(guess) == 1 or len(answer) == 1:
        return Likeness.DIFFERENT
    if singulars(guess, language) & singulars(answer, language):
        return Likeness.ACCENT if _are_two_words(guess, answer, language) else Likeness.FORM
    if _spellings(guess, language) & _spellings(answer, language):
        return Likeness.FORM
    if _is_also_a_verb(guess, answer, language):
        return Likeness.FORM
    if _is_real(guess, answer, language):
        return _real_word(guess, answer, language)
    if _is_a_form_without_accents(guess, answer, language):
        return Likeness.FORM
    return _misspelt(guess, answer, language)


def _in_other_scripts(guess: str, answer: str) -> Likeness | None:
    if is_unspaced(answer) and bare_letters(guess) == bare_letters(answer):
        return Likeness.ACCENT  # a tone or a voicing mark makes another word
    shorter, longer = sorted((guess, answer), key=len)
    return Likeness.FORM if len(shorter) > 1 and longer in (the + shorter for the in _JOINED_ARTICLES) else None


def _are_two_words(guess: str, answer: str, language: Language) -> bool:
    """Whether their accents matter, as in Polish `maki` and `mąki`. English borrows its accents, and drops them."""
    if language.is_english or not (is_common_word(guess, language) and is_common_word(answer, language)):
        return False
    return not _accented_forms(guess, language) & _accented_forms(answer, language)


def _accented_forms(word: str, language: Language) -> set[str]:
    return {form.translate(_LIGATURES) for form in (word, *roots(word, language))}


def _spellings(word: str, language: Language) -> set[str]:
    return {spelling(form, language) for form in singulars(word, language)}


def _is_also_a_verb(guess: str, answer: str, language: Language) -> bool:
    """The list gives each word one root, so it has Spanish `sales` under `salir`, and not as the plural of `sal`."""
    noun, plural = sorted((guess, answer), key=len)
    if len(noun) == len(plural) or plural not in inflections(noun, language):
        return False
    listed = roots(plural, language)
    return bool(listed) and not listed & inflections(plural, language) and noun in roots(noun, language)


def _is_a_form_without_accents(guess: str, answer: str, language: Language) -> bool:
    """The list has `Nüsse` and `ogórków`, but not `Nuesse` or `ogorkow`."""
    typed = spelling(fold(guess), language)
    forms = [form for form in inflections(answer, language) if spelling(fold(form), language) == typed]
    return any(roots(form, language) & roots(answer, language) for form in forms)


def _is_real(guess: str, answer: str, language: Language) -> bool:
    """Whether the guess is a word in its own right. Whoever types `hamm` for ham does not mean the town."""
    if is_common_word(guess, language) or (language.is_english and fold(guess) in kitchen_words()):
        return True
    is_a_name = bool(roots(guess, language))
    sounds_the_same = len(guess) >= len(answer) and sound(fold(guess), language) == sound(fold(answer), language)
    return is_a_name and not (sounds_the_same and is_common_word(answer, language))


def _real_word(guess: str, answer: str, language: Language) -> Likeness:
    """Another real word is never a typo, but the game is spoken, so one that sounds the same goes to the vote."""
    if _accented_forms(guess, language) & _accented_forms(answer, language):
        return Likeness.RELATED
    if guess in inflections(answer, language):
        return Likeness.NEAR
    guess, answer = fold(guess), fold(answer)
    edits = DamerauLevenshtein.distance(guess, answer)
    if edits <= 2 and sound(guess, language) == sound(answer, language):
        return Likeness.NEAR
    if len(guess) >= _LONG_WORD and (edits == 1 or answer.startswith(guess)):
        return Likeness.NEAR
    looks_like_a_typo = edits <= 2 and len(answer) - edits > 2
    return Likeness.OTHER_WORD if looks_like_a_typo else Likeness.DIFFERENT


def _misspelt(guess: str, answer: str, language: Language) -> Likeness:
    nearest = min(typo_likeness(one, other, language) for one, other in _comparable(guess, answer, language))
    is_short = len(answer) < _SHORT_UNSPACED and is_unspaced(answer)
    if nearest is Likeness.TYPO and (is_short or may_be_a_word(guess, answer, language)):
        return Likeness.NEAR
    if nearest is Likeness.TYPO and language.sounds and not _is_slip(guess, answer, language):
        return Likeness.NEAR
    return nearest


def _is_slip(guess: str, answer: str, language: Language) -> bool:
    """Or else a regular form that the list lacks."""
    if guess in inflections(answer, language):
        return True
    return any(is_plain_slip(guess, form, language) for form in {answer, *roots(answer, language)})


def _comparable(guess: str, answer: str, language: Language) -> list[tuple[str, str]]:
    """A typo may come on top of a plural or another spelling."""
    pairs = [(fold(guess), fold(answer))]
    if len(answer) > 4 and fold(guess)[0] == fold(answer)[0]:
        # Only real singulars: `haggis` is not the plural of anything.
        forms = [form for form in singulars(answer, language) if form == fold(answer) or roots(form, language)]
        pairs += [(one, spelling(form, language)) for one in _spellings(guess, language) for form in forms]
    return pairs

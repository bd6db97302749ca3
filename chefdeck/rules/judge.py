"""Decides whether a guess is the answer, and leaves to the table what it cannot decide."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from chefdeck.model.messages import Message, quoted, say
from chefdeck.model.text import tidy
from chefdeck.rules.judging.beside_the_blank import only_adds_a_unit, without_neighbours
from chefdeck.rules.judging.languages import Language, Words, language_of
from chefdeck.rules.judging.likeness import Likeness
from chefdeck.rules.judging.phrase_likeness import phrase_likeness
from chefdeck.rules.judging.phrases import Phrase, alternatives, is_list, readings, words_of

_MOST_WORDS = 40  # longer texts must match exactly, which keeps the judge quick


class Verdict(StrEnum):
    ACCEPT = "accept"
    DISPUTE = "dispute"  # the table votes
    REJECT = "reject"


class Judgement(NamedTuple):
    """A verdict, and a sentence that explains it. The sentence may give the answer away."""

    verdict: Verdict
    reason: Message


_AMONG_NEIGHBOURS = {
    Likeness.SAME: Likeness.SAME_IN_PLACE,
    Likeness.FORM: Likeness.FORM_IN_PLACE,
    Likeness.TYPO: Likeness.TYPO_IN_PLACE,
}


def judge(
    *,
    answer: str,
    guess: str,
    synonyms: Iterable[str] = (),
    reject: Iterable[str] = (),
    language: str = "en",
    question: str = "",
) -> Judgement:
    """The verdict on one guess. `synonyms` are right too, and `reject` holds near misses that are wrong.

    Given the `question`, a guess may include the words beside its blank.
    """
    tongue = language_of(language)
    heard = _Guess(guess, question or "", tongue)
    right = [each for text in (answer, *_texts(synonyms)) for each in alternatives(text, tongue)]
    nearness, nearest = heard.nearest(right)
    if nearness is not Likeness.EXACT and (wrong := _texts(reject)):
        miss, missed = heard.nearest(wrong)
        if miss.is_right and miss <= nearness:
            return Judgement(Verdict.REJECT, say("The card rules out {guess}.", guess=quoted(missed)))
    if nearness is Likeness.MORE and is_list(guess, tongue):
        nearness = Likeness.LIST
    return Judgement(_verdict(nearness), _reason(nearness, quoted(tidy(nearest))))


def _verdict(likeness: Likeness) -> Verdict:
    if likeness.is_right:
        return Verdict.ACCEPT
    return Verdict.REJECT if likeness.is_wrong else Verdict.DISPUTE


def _reason(likeness: Likeness, answer: Message) -> Message:
    match likeness:
        case Likeness.EXACT:
            return say("It is {answer}.", answer=answer)
        case Likeness.SAME:
            return say("It is {answer}, written another way.", answer=answer)
        case Likeness.FORM:
            return say("It is another form or spelling of {answer}.", answer=answer)
        case Likeness.TYPO:
            return say("It is {answer} with a typo.", answer=answer)
        case Likeness.WITH_UNIT:
            return say("It is {answer}, with what it counts or measures.", answer=answer)
        case Likeness.SAME_IN_PLACE:
            return say("It is {answer}, with words from the question.", answer=answer)
        case Likeness.FORM_IN_PLACE:
            return say("It is another form or spelling of {answer}, with words from the question.", answer=answer)
        case Likeness.TYPO_IN_PLACE:
            return say("It is {answer} with a typo, and with words from the question.", answer=answer)
        case Likeness.ACCENT:
            return say("Only an accent sets it apart from {answer}, but that makes it another word.", answer=answer)
        case Likeness.RELATED:
            return say("It comes from the same word as {answer}.", answer=answer)
        case Likeness.NEAR:
            return say("It is close to {answer}, but may mean something else.", answer=answer)
        case Likeness.REORDERED:
            return say("It has the words of {answer} in another order.", answer=answer)
        case Likeness.PART:
            return say("It is only part of {answer}.", answer=answer)
        case Likeness.MORE:
            return say("It says more than {answer}.", answer=answer)
        case Likeness.LIST:
            return say("It is several guesses, not one.")
        case Likeness.OTHER_NUMBER:
            return say("The number is not the one in {answer}.", answer=answer)
        case Likeness.OTHER_WORD:
            return say("It is another real word, not a typo for {answer}.", answer=answer)
    return say("It is not {answer}.", answer=answer)


def _texts(texts: Iterable[str]) -> list[str]:
    """As in a deck, a lone string is a list of one."""
    return [texts] if isinstance(texts, str) else list(texts)


class _Guess:
    """A guess, read whole and in each part that may be meant for the blank."""

    def __init__(self, text: str, question: str, language: Language) -> None:
        self.text, self.question, self.language = text, question, language
        words = words_of(text, language)
        self.wholes = self._readings([words])
        self.parts = self._readings(without_neighbours(words, question, language)) if len(words) <= _MOST_WORDS else []

    def nearest(self, texts: list[str]) -> tuple[Likeness, str]:
        for text in texts:
            if self.text.strip() and tidy(self.text).casefold() == tidy(text).casefold():
                return Likeness.EXACT, text
        found = [(likeness, text) for text in texts for likeness in self._likenesses(text)]
        return min(found, key=lambda each: each[0], default=(Likeness.DIFFERENT, texts[0]))

    def _likenesses(self, text: str) -> Iterator[Likeness]:
        for answer in readings(words_of(text, self.language), self.language):
            for whole in self.wholes:
                yield phrase_likeness(whole, answer, self.language)
            for phrase in self.wholes + self.parts:
                if only_adds_a_unit(phrase, answer, self.question, self.language):
                    yield Likeness.WITH_UNIT
            for part in self.parts:
                likeness = phrase_likeness(part, answer, self.language)
                yield _AMONG_NEIGHBOURS.get(likeness, likeness)

    def _readings(self, ways: Iterable[Words]) -> list[Phrase]:
        phrases = (phrase for words in dict.fromkeys(ways) for phrase in readings(words, self.language))
        return [phrase for phrase in dict.fromkeys(phrases) if len(phrase.words) <= _MOST_WORDS]

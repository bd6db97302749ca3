"""Doubts about a single question. Each is a warning: the card would print, but play badly."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from chefdeck.model.messages import either, listed, quoted, say
from chefdeck.model.plurals import english_singulars
from chefdeck.model.problems import Problem
from chefdeck.model.question_fields import TEXT_KEYS
from chefdeck.model.quiz import Question, QuizDeck
from chefdeck.model.scripts import HAN, is_unspaced, one_spelling
from chefdeck.model.text import BLANK, WORD_WITH_MARKS, base_language, fold
from chefdeck.rules.judging.endings import inflections
from chefdeck.rules.judging.languages import Language, language_of

_ARTICLES = {"a", "an", "the", "il", "lo", "la", "le", "l", "el", "der", "die", "das"}  # names bring them anywhere
_AN_BEFORE_BLANK = re.compile(rf"\b(?<!\ba/)(?<!\ba or )an [\"“'‘]?{BLANK}", re.IGNORECASE)
# Not the end of "ein/eine" or "ein(e)", which tell nothing.
_WORD_BEFORE_BLANK = rf"(?<![\w/(-])(\w+)(?:(['’ʼ])\s?|\s)(?:[\"“„«»'‘‚]\s?)?{BLANK}"
_WORD = re.compile(rf"{WORD_WITH_MARKS}(?:(?<=\d)[.,]\d+)*")  # 1.5 is one word
# UTF-8 that some program has read as Windows-1252 and saved again.
_GARBLED = "Ã[¡-¼Ÿ‰„–œ]|â€|Â°|Å[‚›¼º„]|Ä[…™‡]"
_BRACKET = re.compile(r"[(\[]([^)\]]*)[)\]]")


def check_content(deck: QuizDeck) -> Iterator[Problem]:
    language = base_language(deck.language)
    between = _between_alternatives(language)
    for question in deck.questions():
        yield from answer_in_question(question, language)
        if question.reject:
            yield from synonym_rejected(question)
        yield from garbled_letters(question)
        yield from alternatives_in_answer(question, between)
        if language == "en":
            yield from an_before_blank(question)
        else:
            yield from article_before_blank(question, language_of(language))


def _between_alternatives(language: str) -> re.Pattern[str]:
    or_words = "|".join(language_of(language).or_words) or "or"
    return re.compile(rf" (?:{or_words}) |(?<=[^\W\d]{{2}}) ?/ ?(?=[^\W\d]{{2}})|; ")


def answer_in_question(question: Question, language: str) -> Iterator[Problem]:
    if BLANK not in question.question:  # which is reported, and is why the answer still shows
        return
    text = _comparable(question.question.replace(BLANK, " 0x0 "), language)
    for right in (question.answer, *question.synonyms):
        phrase = _comparable(right, language)
        if not phrase.isalpha():
            phrase = " ".join(without_article(_WORD.findall(phrase), language))
        if _stands_in(phrase, text, language):
            if right is question.answer:
                message = say("the question gives away its answer, {answer}", answer=quoted(right))
            else:
                message = either(
                    say("the question gives away its synonym, {synonym}", synonym=quoted(right)),
                    say("the question gives away another right answer, {synonym}", synonym=quoted(right)),
                )
            hint = say("Reword it, or type BEEP! there too: several blanks can share the one answer.")
            yield question.origin.at("question").warning("answer-in-question", message, hint)
            return


def _stands_in(phrase: str, text: str, language: str) -> bool:
    if is_unspaced(phrase):  # two kana or Thai letters turn up by chance
        return phrase in text and (len(phrase) > 2 or bool(re.search(f"[{HAN}]|[가-힣]{{2}}", phrase)))
    # "Vitamin BEEP!" with the answer A is not given away by the word "a".
    if len(phrase) < 2 and not phrase.isdigit():
        return False
    if (tongue := language_of(language)).endings:
        return _stands_inflected(phrase.split(), _WORD.findall(text), tongue)
    if phrase.partition(" ")[0][:-3] not in text:  # every form starts so, and this is far quicker
        return False
    return any(_is_form_of(run, phrase, language) for run in _runs(_WORD.findall(text), phrase.count(" ") + 1))


def _stands_inflected(phrase: list[str], text: list[str], language: Language) -> bool:
    """Any of its words may change: pommes de terre, kiszonej kapusty. "Dei" and "alle" are no forms of a noun."""
    forms = [inflections(word, language).difference(language.articles, language.links) | {word} for word in phrase]
    return any(
        all(word in each for word, each in zip(text[start:], forms, strict=False))
        for start in range(len(text) - len(phrase) + 1)
        if text[start] in forms[0]
    )


def _comparable(text: str, language: str) -> str:
    """Only English can do without its accents: elsewhere pâte is not pâté, nor mąki maki."""
    if text.isascii():
        return text.lower()
    text = one_spelling(text)
    return unicodedata.normalize("NFC", fold(text)) if language == "en" else text.casefold()


def without_article(words: list[str], language: str) -> list[str]:
    own = () if language == "en" else language_of(language).articles
    return words[1:] if len(words) > 1 and (words[0] in _ARTICLES or words[0] in own) else words


def _runs(words: list[str], length: int) -> Iterator[str]:
    return (" ".join(words[start : start + length]) for start in range(len(words) - length + 1))


def _is_form_of(one: str, other: str, language: str) -> bool:
    """The same, or in English its singular or its plural. "As" is not the plural of "a", nor "its" of "it"."""
    if language != "en" or min(len(one), len(other)) < 3:
        return one == other
    return one in english_singulars(other) or other in english_singulars(one)


def synonym_rejected(question: Question) -> Iterator[Problem]:
    # Accents count here: one may reject "pate" for "pâté".
    rights = {right.casefold() for right in (question.answer, *question.synonyms)}
    for index, wrong in enumerate(question.reject):
        if wrong.casefold() in rights:
            if wrong.casefold() == question.answer.casefold():
                message = say("{word} is rejected, but it is also the answer", word=quoted(wrong))
            else:
                message = say("{word} is rejected, but it is also a synonym", word=quoted(wrong))
            message = either(message, say("{word} is both right and wrong", word=quoted(wrong)))
            yield question.origin.at("reject", index).warning("synonym-rejected", message, say("Keep it in one place."))


def garbled_letters(question: Question) -> Iterator[Problem]:
    for key in TEXT_KEYS:
        text = getattr(question, key)
        if not text.isascii() and (garbled := re.search(_GARBLED, text)):
            message = say(
                "{letters} looks like a letter or sign that another program has garbled", letters=quoted(garbled[0])
            )
            hint = either(
                say("Type it again, or go back to the original file and open that as UTF-8."), say("Type it again.")
            )
            yield question.origin.at(key).warning("guessed-encoding", message, hint)


def an_before_blank(question: Question) -> Iterator[Problem]:
    if "an " in question.question.lower() and _AN_BEFORE_BLANK.search(question.question):
        message = say('"an" before the BEEP! tells players that the answer starts with a vowel')
        hint = say('Reword it with "the", "one" or a plural, or hide the article as part of the answer.')
        yield question.origin.at("question").warning("an-before-blank", message, hint)


def article_before_blank(question: Question, language: Language) -> Iterator[Problem]:
    for found in re.finditer(_WORD_BEFORE_BLANK, question.question):
        word, typed = found[1].lower() + ("'" if found[2] else ""), quoted(found[1] + (found[2] or ""))
        if word in language.before_a_vowel:
            message = say("{word} before the BEEP! tells players that the answer starts with a vowel", word=typed)
        elif word in language.before_some_consonants:
            message = say("{word} before the BEEP! tells players how the answer starts", word=typed)
        elif word in language.before_one_gender:
            message = say("{word} before the BEEP! tells players the gender of the answer", word=typed)
        else:
            continue
        hint = say("Reword it, or hide that word as part of the answer.")
        yield question.origin.at("question").warning("article-before-blank", message, hint)
        return


def alternatives_in_answer(question: Question, between: re.Pattern[str]) -> Iterator[Problem]:
    if question.answer.isalpha():
        return
    answer, place = question.answer, question.origin.at("answer")
    if bracket := _BRACKET.search(answer):
        short = " ".join(_BRACKET.sub("", answer).split()) or bracket[1]
        hint = either(
            say("Make the answer {answer}, and move the rest to its synonyms or its note.", answer=quoted(short)),
            say("Keep the short answer here, and put the rest under Also right or Note."),
        )
        yield place.warning("bracket-in-answer", say("a player would have to say the part in brackets too"), hint)
    elif len(parts := between.split(answer)) > 1:
        first, *others = map(quoted, parts)
        hint = either(
            say("Make the answer {answer}, and put {others} in its synonyms.", answer=first, others=listed(others)),
            say("Keep one here, and put the others under Also right."),
        )
        yield place.warning("alternatives-in-answer", say("a player would have to say all these alternatives"), hint)


class SplitAnswer(NamedTuple):
    answer: str
    others: list[str]  # the rest, as further right answers
    aside: str  # what was in brackets, as a note


def split_answer(typed: str, language: str) -> SplitAnswer:
    """An answer without its brackets or its alternatives."""
    between = _between_alternatives(base_language(language))
    inside = [each.strip() for each in _BRACKET.findall(typed)]
    short = " ".join(_BRACKET.sub("", typed).split()) or " ".join(inside)
    answer, *others = between.split(short)
    if re.search(r" [(\[][^)\]]*[)\]]$", typed.strip()):  # "soya (or soy)" names another answer
        others += [part for each in inside for half in between.split(f" {each}") for part in half.split(", ")]
    elif inside:  # "(sweet) corn" and "egg(s)" have a part that may be left out
        others.append(" ".join(_BRACKET.sub(r"\1", typed).split()))
    others = [other for other in dict.fromkeys(map(str.strip, others)) if other and other != answer]
    return SplitAnswer(answer.strip(), others, "; ".join(filter(None, inside)))

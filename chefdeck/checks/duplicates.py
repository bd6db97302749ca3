"""Questions that are the same, or nearly. Comparing every pair is too slow, so only likely pairs are compared."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from chefdeck.checks.content import without_article
from chefdeck.model.giving_way import give_way
from chefdeck.model.messages import Message, naming, quoted, say
from chefdeck.model.plurals import english_singulars
from chefdeck.model.problems import Problem
from chefdeck.model.quiz import Question, QuizDeck
from chefdeck.model.scripts import is_unspaced, one_spelling
from chefdeck.model.text import base_language, fold, words
from chefdeck.rules.judging.endings import inflections
from chefdeck.rules.judging.languages import language_of

_ALIKE = 80  # out of 100, for questions with one answer
_FEWEST_WORDS = 5  # a shorter question may turn up inside another by chance
_RAREST = 3
_NEIGHBOURS = 12  # how many earlier questions each clue remembers; this keeps the work linear
_REPLACE = say("Replace one of them with a new question.")


def check_duplicates(deck: QuizDeck) -> Iterator[Problem]:
    firsts: dict[str, Question] = {}
    for question in deck.questions():
        # Punctuation inside counts: it is all that tells "2+2" from "2×2".
        first = firsts.setdefault(wording(question.question), question)
        if question.question and first is not question:
            message = _same_as(first)
            yield question.origin.at("question").warning("duplicate-question", message, _REPLACE)
    # Questions about Austria and Australia read alike, so a near duplicate must share a right answer too.
    with_answer: dict[str, list[Question]] = defaultdict(list)
    language = base_language(deck.language)
    for question in firsts.values():
        give_way()
        for answer in _answers(question, language):
            with_answer[answer].append(question)
    groups = {tuple(map(id, group)): group for group in with_answer.values() if len(group) > 1}  # each just once
    twins = {id(later): (later, twin) for group in groups.values() for later, twin in _twins(group)}
    for later, twin in twins.values():
        message = _very_like(twin)
        yield later.origin.at("question").warning("similar-question", message, _REPLACE)


def wording(question: str) -> str:
    plain = one_spelling(question).casefold().rstrip(".!? 。؟।")
    return plain.replace(" ", "") if is_unspaced(plain) else plain


def _twins(questions: Sequence[Question]) -> Iterator[tuple[Question, Question]]:
    """Each question that reads like an earlier one: one just before it, or one that has its rarest words."""
    from rapidfuzz import fuzz, process

    sentences = [words(question.question) for question in questions]
    frequency = Counter(chain.from_iterable(sentences))
    # As typed, which survives a changed word, and sorted, which survives a changed order.
    forms = [[" ".join(order(sentence)) for sentence in sentences] for order in (list, sorted)]
    sets = {index: set(sentence) for index, sentence in enumerate(sentences) if len(sentence) >= _FEWEST_WORDS}
    with_word: dict[str, deque[int]] = defaultdict(partial(deque, maxlen=_NEIGHBOURS))
    for index, sentence in enumerate(sentences):
        give_way()
        # A word that no other question has leads nowhere.
        rarest = sorted((word for word in dict.fromkeys(sentence) if frequency[word] > 1), key=frequency.__getitem__)
        clues = [with_word[word] for word in ("", *rarest[:_RAREST])]
        earlier = list(dict.fromkeys(chain.from_iterable(clues)))
        twin = None
        if own := sets.get(index):  # one may just be the other with more words
            twin = next((each for each in earlier if (other := sets.get(each)) and (own < other or other < own)), None)
        for texts in forms:
            others = [texts[other] for other in earlier]
            if alike := process.extractOne(texts[index], others, scorer=fuzz.ratio, score_cutoff=_ALIKE):
                twin = earlier[alike[2]]
                break
        if twin is not None:
            yield questions[index], questions[twin]
        for clue in clues:
            clue.append(index)


def _answers(question: Question, language: str) -> Iterable[str]:
    """Its right answers, and their singulars. Dropping a last e joins many plurals in other languages too."""
    typed = (question.answer, *question.synonyms)
    forms = []
    for right in typed:
        for form in sorted(english_singulars("".join(without_article(words(right), language)))):
            forms.append(form.removesuffix("e"))
    if language_of(language).endings:
        forms += [form for right in typed for form in _inflected(right, language)]
    return dict.fromkeys(forms)


def _inflected(answer: str, language: str) -> list[str]:
    """Each form of its first word, with just the start of the others, whose endings may change along with it."""
    first, *others = without_article(re.findall(r"\w+", answer.casefold()), language) or [""]
    rest = "".join(f" {word[:3]}" for word in others)
    return sorted(fold(form + rest) for form in inflections(first, language_of(language)))


def _same_as(other: Question) -> Message:
    question = quoted(other.question)
    if place := _place_of(other):
        return say("this question is the same as the one {place}, {question}", place=place, question=question)
    return say("this question is the same as another, {question}", question=question)


def _very_like(other: Question) -> Message:
    question = quoted(other.question)
    if place := _place_of(other):
        return say("this question is very like the one {place}, {question}", place=place, question=question)
    return say("this question is very like another, {question}", question=question)


def _place_of(question: Question) -> Message | None:
    node = question.origin.at("question")
    if not node.line:
        return None
    return node.named() if node.document.lines else naming(node, say("on row {row}", row=str(node.line)))

"""The bundled decks keep to the standard in docs/reference/bundled-decks.md."""

import re
import tomllib
from collections import Counter
from dataclasses import replace
from itertools import pairwise, permutations
from pathlib import Path

import pytest

from chefdeck import Verdict, judge, load_deck, validate
from chefdeck.model.text import BLANK, words
from chefdeck.source import bundled

CARDS_A_SHEET = 9
CARD_SIZES = ["standard", "poker", "bridge", "uno", "tarot"]
LANGUAGES = ["de", "es", "fr", "it", "pl"]
# Language, cards, and each kind of special.
SIZES = {"quiz-chef": ("en", 126, 10)} | {f"quiz-chef-{language}": (language, 27, 3) for language in LANGUAGES}
SMALL_WORDS = {"the", "alla", "del", "per"}


@pytest.fixture(scope="module", params=SIZES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def deck(name):
    return load_deck(name)


def stems(*texts):
    """The words that carry meaning, without the endings that tell `tomato` from `tomatoes` and `pera` from `pere`."""
    found = {word for text in texts for word in words(text.replace(BLANK, " ")) if len(word) > 2} - SMALL_WORDS
    return {re.sub(r"(?<=\w{3})(ing|ed|[aeioy]*s?)$", "", word) for word in found}


def verdict(deck, question, guess):
    wording = {"synonyms": question.synonyms, "reject": question.reject, "question": question.question}
    return judge(answer=question.answer, guess=guess, language=deck.language, **wording).verdict


def test_cards_are_numbered_from_one_and_fill_their_sheets(name, deck):
    language, cards, _ = SIZES[name]
    assert (deck.title, deck.language, deck.spare) == ("Quiz Chef", language, ())
    assert [card.id for card in deck.cards] == [str(number) for number in range(1, cards + 1)]
    assert len(deck.cards) % CARDS_A_SHEET == 0


@pytest.mark.parametrize("size", CARD_SIZES)
def test_no_problem_at_any_card_size(deck, size):
    assert validate(deck, card_size=size) == []


def test_race_and_steal_cards_take_turns_all_through_the_deck(name, deck):
    *_, each = SIZES[name]
    specials = {place: card.special for place, card in enumerate(deck.cards) if card.special}
    assert list(specials.values()) == ["race", "steal"] * each
    assert {card.special for card in deck.cards[:CARDS_A_SHEET]} >= {"race", "steal"}
    gaps = [later - earlier for earlier, later in pairwise(specials)]
    assert max(gaps) - min(gaps) <= 1
    assert len(deck.cards) - max(specials) <= max(gaps)


def test_beep_colours_are_spread_evenly_over_the_levels(deck):
    counts = Counter((question.level, question.beep) for question in deck.questions())
    assert len(counts) == 16
    assert max(counts.values()) - min(counts.values()) <= 1


def test_every_question_has_one_of_ten_topics_which_span_the_levels(name, deck):
    counts = Counter((question.topic, question.level) for question in deck.questions())
    levels_a_topic = Counter(topic for topic, _ in counts)
    assert len(levels_a_topic) == 10
    assert all(levels_a_topic)
    assert min(levels_a_topic.values()) >= (4 if name == "quiz-chef" else 3)


def test_no_answer_appears_twice(deck):
    answers = Counter(" ".join(words(question.answer)).removesuffix("s") for question in deck.questions())
    assert [answer for answer, count in answers.items() if count > 1] == []


def test_nothing_on_a_card_gives_away_another_of_its_answers(deck):
    giveaways = [
        (card.id, other.answer, shared)
        for card in deck.cards
        for one, other in permutations(card.questions, 2)
        if (shared := stems(one.question, one.note, one.answer, *one.synonyms) & stems(other.answer, *other.synonyms))
    ]
    assert giveaways == []


def test_the_judge_accepts_every_synonym_and_refuses_every_reject(deck):
    for question in deck.questions():
        for guess in (question.answer, *question.synonyms):
            assert verdict(deck, question, guess) is Verdict.ACCEPT, (question.answer, guess)
        for guess in question.reject:
            assert verdict(deck, question, guess) is Verdict.REJECT, (question.answer, guess)


@pytest.mark.parametrize(
    ("answer", "guess"),
    [("sum", "dim sum"), ("dog", "a hot dog"), ("brûlée", "creme brulee"), ("doughnut", "donut"), ("thirteen", "13")],
)
def test_whole_phrases_and_other_spellings_count(answer, guess):
    deck = load_deck("quiz-chef")
    (question,) = [question for question in deck.questions() if question.answer == answer]
    assert verdict(deck, question, guess) is Verdict.ACCEPT


def test_no_synonym_only_repeats_the_words_beside_the_blank(deck):
    for question in deck.questions():
        for synonym in question.synonyms:
            judgement = judge(answer=question.answer, guess=synonym, question=question.question, language=deck.language)
            assert "words from the question" not in judgement.reason, (question.answer, synonym)


def test_synonyms_are_common_and_few_enough_to_print(deck):
    counts = [len(question.synonyms) for question in deck.questions()]
    assert sum(map(bool, counts)) >= len(counts) / 4
    assert max(counts) <= 4


def test_quotes_and_apostrophes_are_typographic(deck):
    texts = [text for each in deck.questions() for text in (each.question, each.answer, each.note, *each.synonyms)]
    assert [text for text in texts if re.search("['\"]", text)] == []


def test_french_punctuation_cannot_start_a_line():
    texts = [text for each in load_deck("quiz-chef-fr").questions() for text in (each.question, each.note)]
    assert [text for text in texts if re.search("[^\u00a0][:;?!»]|«[^\u00a0]", text.replace(BLANK, ""))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_crazy_chef_has_the_same_cards_under_each_language_s_names(language):
    english, deck = load_deck("crazy-chef"), load_deck(f"crazy-chef-{language}")
    assert (deck.language, deck.copies) == (language, english.copies)
    for ours, theirs in zip((*deck.colours, *deck.foods), (*english.colours, *english.foods), strict=True):
        assert ours.name != theirs.name
        assert replace(ours, name=theirs.name) == theirs
    assert [problem for size in CARD_SIZES for problem in validate(deck, card_size=size)] == []


def test_the_wheel_has_every_bundled_deck():
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for name in (*SIZES, "crazy-chef", *(f"crazy-chef-{language}" for language in LANGUAGES)):
        assert shipped[f"decks/{bundled.decks()[name].name}"] == f"chefdeck/bundled/decks/{name}.yaml"

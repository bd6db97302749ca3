"""Every player sees the leaflet and the box, so they must give nothing away."""

import pytest

from chefdeck import load_deck
from chefdeck.jobs.approval import approved_faces
from chefdeck.model.text import words
from chefdeck.printing.artwork import Artwork
from chefdeck.source import bundled
from tests import pdfs
from tests.decks import LEVELS, quiz_deck, save

SAMPLES = bundled.read("samples.yaml")["languages"]


def printed_words(run, command, deck, *flags):
    run(command, deck, *flags, "-o", "shown.pdf")
    return set(words(" ".join(pdfs.texts("shown.pdf"))))


@pytest.mark.parametrize("command", ["leaflet", "box"])
@pytest.mark.parametrize("language", ["en", "de-AT", "nl"])
def test_no_word_of_the_deck_is_shown(run, tmp_path, command, language):
    data = quiz_deck(6, language=language)
    data["cards"][0]["special"], data["cards"][1]["special"] = "race", "steal"
    deck = save(data, tmp_path / "deck.yaml")
    texts = [text for each in load_deck(deck).questions() for text in (each.answer, each.question.split()[0])]
    shown = printed_words(run, command, deck)
    assert shown.isdisjoint(words(" ".join(texts)))
    assert ("gabel" if language == "de-AT" else "supper") in shown


@pytest.mark.parametrize("command", ["leaflet", "box"])
def test_a_deck_that_holds_every_sample_is_pictured_with_others(run, tmp_path, command):
    rows = zip(*(SAMPLES["en"][level] for level in LEVELS), strict=True)
    data = quiz_deck(1) | {"cards": [dict(zip(LEVELS, row, strict=True)) for row in rows]}
    data["spare"] = [{"question": "5 + 6 = BEEP!", "answer": "eleven"}, {"question": "8 + 9 = BEEP!", "answer": "17"}]
    deck = save(data, tmp_path / "deck.yaml")
    shown = printed_words(run, command, deck)
    assert shown.isdisjoint(each["answer"] for level in LEVELS for each in SAMPLES["en"][level])
    sums = [each.question for each in Artwork(approved_faces(deck)).samples.card().questions]
    assert sums == ["2 + 3 = BEEP!", "11 + 12 = BEEP!", "14 + 15 = BEEP!", "20 + 21 = BEEP!"]


@pytest.mark.parametrize("answer", [{"answer": "mug", "synonyms": ["Teacup"]}, {"answer": "flying saucers"}])
def test_a_sample_that_comes_near_an_answer_of_the_deck_is_passed_over(run, tmp_path, answer):
    data = quiz_deck(1)
    data["cards"][0]["red"] = {"question": "Look out for the BEEP!", **answer}
    assert printed_words(run, "box", save(data, tmp_path / "deck.yaml")).isdisjoint({"teacup", "saucer"})


def test_a_card_too_small_for_the_samples_words_shows_sums(tmp_path):
    data = quiz_deck(1, title="Tiny") | {
        "cards": [{key: {"question": f"{key} BEEP!", "answer": "x"} for key in LEVELS}]
    }
    card = Artwork(approved_faces(save(data, tmp_path / "deck.yaml"), card_size="44x52")).samples.card()
    assert card.questions[0].question == "2 + 3 = BEEP!"


@pytest.mark.parametrize("language", bundled.labels())
def test_every_languages_samples_fit_a_card(tmp_path, language):
    samples = Artwork(approved_faces(save(quiz_deck(1, language=language), tmp_path / "deck.yaml"))).samples
    for turn in range(len(SAMPLES[language]["green"])):
        card = samples.card(turn)
        assert card.id == SAMPLES[language]["id"]
        assert [each.answer for each in card.questions] == [SAMPLES[language][key][turn]["answer"] for key in LEVELS]


def test_the_bundled_deck_leaves_a_worded_sample_for_every_level():
    card = Artwork(approved_faces("quiz-chef")).samples.card()
    assert [each.answer for each in card.questions] == [SAMPLES["en"][level][0]["answer"] for level in LEVELS]

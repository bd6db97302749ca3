"""Where text breaks, and what is blamed when it cannot fit."""

import random
import re
from bisect import bisect_left

import pytest

from chefdeck import load_deck, render, validate
from chefdeck.source import bundled
from chefdeck.text.breaking import wrap
from chefdeck.text.fonts import Font
from tests import pdfs
from tests.decks import LEVELS, quiz_deck, save, word

SOFT = "\xad"
LONG = "Fleisch|etikettier|durchführungs|verordnung".replace("|", SOFT)
WHOLE = LONG.replace(SOFT, "")


def printed(deck):
    render(deck, "out.pdf", layout="single")
    return " ".join(pdfs.texts("out.pdf"))


def is_broken(text):
    return WHOLE not in text and WHOLE in re.sub("- ?", "", text) and SOFT not in text


@pytest.mark.parametrize("key", ["question", "answer", "note", "synonyms", "title"])
def test_a_word_breaks_at_a_soft_hyphen(tmp_path, key):
    data = quiz_deck(1)
    owner = data if key == "title" else data["cards"][0]["red"]
    owner[key] = {"question": f"Der {LONG} regelt BEEP!", "synonyms": ["Gesetz", LONG]}.get(key, LONG)
    assert is_broken(printed(save(data, tmp_path / "deck.yaml")))


def test_a_french_colon_has_its_space_unless_the_card_would_then_not_fit(tmp_path):
    def deck(language, synonym):
        data = quiz_deck(1, language=language, print={"template": "words.yaml", "card-size": "63x55"})
        for level in LEVELS:
            data["cards"][0][level] = {"question": f"{level} BEEP!", "answer": "miel", "synonyms": [synonym]}
        return save(data, tmp_path / "deck.yaml")

    def is_refused(letters):
        return any(problem.severity == "error" for problem in validate(deck("en", "i" * letters)))

    save({"format": 1, "labels": {"also": "aussi"}}, tmp_path / "words.yaml")
    assert "aussi : nectar" in printed(deck("fr", "nectar"))
    longest = "i" * bisect_left(range(1, 80), True, key=is_refused)
    assert f"aussi: {longest}" in printed(deck("fr", longest))


def test_also_in_a_food_s_name(write):
    deck = bundled.decks()["crazy-chef"].read_text(encoding="utf-8").replace("name: Egg", f"name: {LONG}")
    render(write(deck), "out.pdf", layout="single", only="red egg")
    assert is_broken(pdfs.texts("out.pdf")[0])


def test_a_soft_hyphen_that_ends_no_line_changes_nothing(tmp_path):
    data = quiz_deck(1)
    for name, answer in (("plain", "Sahne"), ("soft", f"Sah{SOFT}ne")):
        data["cards"][0]["red"]["answer"] = answer
        render(deck := save(data, tmp_path / "deck.yaml"), f"{name}.pdf")
    assert pdfs.letters("soft.pdf") == pdfs.letters("plain.pdf")
    assert load_deck(deck).cards[0].questions[3].answer == "Sahne"


def test_soft_hyphens_lose_no_letter_and_never_cost_a_line():
    rng, font = random.Random(1), Font(bundled.fonts()["FiraSans-Regular"])
    for _ in range(500):
        words = (rng.choice([SOFT, SOFT, "/"]).join(word(rng) for _ in range(rng.randint(1, 3))) for _ in range(8))
        text, width = " ".join(words), rng.uniform(60, 200)
        soft, plain = wrap(text, font, 10, width), wrap(text.replace(SOFT, ""), font, 10, width)
        assert re.sub("[- ]", "", "".join(line.text for line in soft.lines)) == re.sub(f"[{SOFT} ]", "", text)
        assert not soft.too_wide and soft.width <= width
        assert plain.too_wide or len(soft.lines) <= len(plain.lines)


@pytest.mark.parametrize("mark", ["Gruppe Erdbeere", "Gruppe Erdbeere und Himbeere am Montag", "W" * 30])
def test_a_mark_that_crowds_the_title_is_blamed_and_its_cut_is_enough(tmp_path, mark):
    deck = save(quiz_deck(12, title="Grandpa Gregory's jolly Sunday puddings"), tmp_path / "deck.yaml")
    (problem,) = validate(deck, mark=mark)
    assert (problem.file, problem.code) == ("--mark", "text-too-long")
    assert validate(deck, mark=mark[: -int(re.search(r"about (\d+)", problem.message)[1])]) == []


def test_a_title_that_is_too_long_by_itself_is_blamed(tmp_path):
    (problem,) = validate(save(quiz_deck(1, title="Sunday puddings " * 6), tmp_path / "deck.yaml"), mark="v2")
    assert problem.source_line.startswith("title:")


def test_paper_of_the_card_s_own_size_has_a_way_on(tmp_path):
    deck = save(quiz_deck(1), tmp_path / "deck.yaml")
    (problem,) = validate(deck, paper="63x88", margin=0)
    assert problem.code == "card-too-large" and "--layout single --bleed 0" in problem.hint
    render(deck, "out.pdf", paper="63x88", margin=0, layout="single", bleed=0)
    assert pdfs.image("out.pdf", dpi=254).size == pytest.approx((630, 880), abs=1)

"""Copies that can be sorted apart, and cards to fill in by hand."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops

from chefdeck import render
from chefdeck.model.lengths import SettingError
from chefdeck.printing.reprint_record import record_of_pdf
from tests import pdfs
from tests.decks import quiz_deck, save

SINGLE = {"layout": "single", "bleed": 0}
EMPTY = {
    "quiz": "format: 1\ngame: quiz-chef\ntitle: Class four\ncards: []\n",
    "crazy": "format: 1\ngame: crazy-chef\ntitle: Class four\ncolours: []\nfoods: []\n",
}


@pytest.fixture
def deck(tmp_path):
    return save(quiz_deck(3), tmp_path / "deck.yaml")


def signs(path):
    """The lone capitals on every page, in order."""
    return "".join("".join(re.findall(r"\b[A-Z]\b", text)) for text in pdfs.texts(path))


def change_card_2(deck):
    data = quiz_deck(3)
    data["cards"][1]["green"]["answer"] = "porridge"
    save(data, deck)


def test_both_faces_carry_the_sign_and_no_word_moves(deck):
    render(deck, "plain.pdf", **SINGLE)
    render(deck, "sets.pdf", sets=2, **SINGLE)
    assert signs("sets.pdf") == "AAAAAABBBBBB"
    for plain, signed in zip(pdfs.letters("plain.pdf") * 2, pdfs.letters("sets.pdf"), strict=True):
        assert signed[1:] == plain


def test_one_set_is_a_plain_print(deck):
    render(deck, "plain.pdf")
    render(deck, "one.pdf", sets=1)
    assert Path("one.pdf").read_bytes() == Path("plain.pdf").read_bytes()


def test_every_sign_differs_from_every_other_in_grey_with_low_ink(deck):
    render(deck, "sets.pdf", sets=26, only="1", side="fronts", low_ink=True, **SINGLE)
    corners = [pdfs.image("sets.pdf", page, 200).convert("L").crop((0, 0, 90, 90)) for page in range(26)]
    for one, other in combinations(corners, 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) >= 15


def test_the_backs_of_a_crazy_set_are_alike_blank_ones_too():
    render("crazy-chef", "backs.pdf", sets=2, blank=1, only="red apple,wild", side="backs", **SINGLE)
    letters = signs("backs.pdf")
    backs = {(sign, pdfs.image("backs.pdf", page, 40).tobytes()) for page, sign in enumerate(letters)}
    assert letters.endswith("BAB")
    assert len(backs) == len({pixels for _, pixels in backs}) == 2


@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short", "fold"])
def test_sheets_hold_both_faces_of_every_card(deck, layout):
    render(deck, "out.pdf", sets=3, blank=1, layout=layout)
    assert Counter(signs("out.pdf")) == {"A": 8, "B": 8, "C": 8}


def test_each_box_carries_its_sets_sign(deck, run):
    assert "For 3 sets, A to C." in run("box", deck, "--sets", 3, "-o", "box.pdf").output
    assert signs("box.pdf").replace("A", "") == "BBBBBCCCCC"  # the sample cards have an A of their own


def test_a_box_for_some_of_the_cards_says_how_many_it_holds(run):
    run("box", "quiz-chef", "--only", "1-27", "-o", "box.pdf")
    assert "2–10 27" in pdfs.texts("box.pdf")[0]


def test_a_reprint_covers_every_set(deck, run):
    render(deck, "first.pdf", sets=6)
    assert "Nothing has changed" in run("print", deck, "--since", "first.pdf").output
    change_card_2(deck)
    told = run("print", deck, "--since", "first.pdf", "--layout", "single", "-o", "second.pdf").output
    assert "Throw away 6 old cards: card 2 (6 copies)" in told
    assert signs("second.pdf") == "AABBCCDDEEFF"
    assert "Nothing has changed" in run("print", deck, "--since", "second.pdf").output


def test_more_sets_come_whole_and_fewer_leave_the_rest_for_later(deck):
    render(deck, "first.pdf", sets=3)
    change_card_2(deck)
    flags = {"side": "fronts", **SINGLE}
    render(deck, "more.pdf", since="first.pdf", sets=4, **flags)
    assert signs("more.pdf") == "ABCDDD"
    warnings = render(deck, "fewer.pdf", since="first.pdf", sets=1, **flags)
    assert (signs("fewer.pdf"), [each.code for each in warnings]) == ("A", ["other-sets"])
    render(deck, "rest.pdf", since="fewer.pdf", **flags)
    assert signs("rest.pdf") == "BC"


def test_cards_without_a_sign_are_no_set(deck):
    render(deck, "first.pdf")
    warnings = render(deck, "sets.pdf", since="first.pdf", sets=2, side="fronts", **SINGLE)
    assert (signs("sets.pdf"), [each.code for each in warnings]) == ("AAABBB", ["other-sets"])


def test_blank_cards_come_last_and_are_not_recorded(deck):
    render(deck, "plain.pdf", **SINGLE)
    render(deck, "blank.pdf", blank=2, **SINGLE)
    assert pdfs.texts("blank.pdf") == pdfs.texts("plain.pdf") + ["Test kitchen", "Answers"] * 2
    assert record_of_pdf(Path("blank.pdf")) == record_of_pdf(Path("plain.pdf"))


@pytest.mark.parametrize("game", EMPTY)
def test_blank_cards_print_from_a_deck_with_no_cards(game, run):
    Path("empty.yaml").write_text(EMPTY[game], encoding="utf-8")
    assert "9 cards on 1 sheet" in run("print", "empty.yaml", "--blank", 9, "--paper", "a4", "-o", "out.pdf").output
    assert max(text.count("Class four") for text in pdfs.texts("out.pdf")) == 10  # with the footer
    run("print", "empty.yaml", "--blank", 0, status=1)


def test_blank_cards_print_from_a_spreadsheet_with_no_questions_in_its_language(run):
    Path("classe.csv").write_text("Domanda,Risposta\n", encoding="utf-8")
    run("print", "classe.csv", "--blank", 1, "--layout", "single", "-o", "out.pdf")
    assert pdfs.texts("out.pdf") == ["Classe", "Risposte"]
    assert "no-questions" in run("print", "classe.csv", status=1).output


def test_a_title_must_fit_a_blank_card_too(tmp_path, run):
    deck = save(quiz_deck(0, title="A very long title " * 9), tmp_path / "deck.yaml")
    assert "text-too-long" in run("print", deck, "--blank", 1, status=1).output


@pytest.mark.parametrize("name, count", [("sets", 0), ("sets", 27), ("sets", 2.5), ("sets", "six"), ("blank", -1)])
def test_a_bad_count_is_refused(deck, run, name, count):
    assert "whole number" in run("print", deck, f"--{name}", count, status=2).output
    with pytest.raises(SettingError):
        render(deck, "out.pdf", **{name: count})


def test_sets_and_blank_cards_count_towards_the_limit(deck, run):
    assert "20,006" in run("print", deck, "--sets", 2, "--blank", 10_000, status=1).output

"""The promise, in pixels: on any deck that validates, all can be made out, and nothing covers anything else."""

import os
import random
from itertools import islice

import pytest
import yaml

from chefdeck import render
from chefdeck.checks.validator import approve
from chefdeck.faces.blank_cards import Blank
from chefdeck.model.progress import no_progress
from chefdeck.model.sets import SIGNS
from chefdeck.printing.sheets import Copy, draw_cards
from chefdeck.source import bundled
from tests import pdfs
from tests.decks import quiz_deck, save
from tests.faces import ink
from tests.faces.mixtures import generated, mixtures

SEEDS = range(int(os.environ.get("PIXEL_SEEDS", "0")))  # each brings about 160 decks, in which every two choices meet
MIXTURES = [each for seed in SEEDS for each in mixtures(seed)] or list(islice(mixtures(0), 36))


@pytest.fixture(autouse=True)
def labels(monkeypatch):
    ink.label_figures(monkeypatch)


@pytest.fixture(params=bundled.looks())
def look(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["full-ink", "low-ink"])
def low_ink(request):
    return request.param


def with_its_limit(mixture):
    borrows = (mixture.look, mixture.script) == ("trattoria", "vi")
    reason = "this look's headings borrow Vietnamese letters from another font, and the two may touch"
    return pytest.param(mixture, marks=pytest.mark.xfail(borrows, reason=reason, strict=False))


@pytest.mark.parametrize("mixture", list(map(with_its_limit, MIXTURES)), ids=str)
def test_a_card_can_be_made_out(tmp_path, mixture):
    deck, flags = generated(mixture, tmp_path)
    proof, rng = approve(deck, layout="single", bleed=0, **flags), random.Random(mixture.seed)
    if mixture.game == "quiz-chef":
        cards = list(proof.deck.cards)
    else:
        cards = [card for card in proof.deck.copies if card.colour != ("c0" if card.face == "fish" else "c1")]
    cards += [Blank(rng.randrange(4))] if rng.random() < 0.3 else []
    sign = rng.choice(SIGNS) if mixture.in_sets else ""
    (tmp_path / "out.pdf").write_bytes(draw_cards(proof, [Copy(card, sign) for card in cards], no_progress).finish())
    ink.check(tmp_path / "out.pdf")


@pytest.mark.slow
@pytest.mark.parametrize("mixture", MIXTURES[::9], ids=str)
@pytest.mark.parametrize("command", ["box", "leaflet", "answers"])
def test_the_words_of_a_page_can_be_made_out(tmp_path, run, command, mixture):
    deck, flags = generated(mixture._replace(game="quiz-chef") if command == "answers" else mixture, tmp_path)
    data = yaml.safe_load(deck.read_text("utf-8"))
    save(data | {"print": {"card-size": flags["card_size"], "template": flags["template"].name}}, deck)
    sets = ["--sets", 2] if command == "box" and mixture.in_sets else []
    run(command, deck, *sets, *(["--low-ink"] if mixture.low_ink else []), "-o", "out.pdf")
    ink.check_words(tmp_path / "out.pdf")


@pytest.mark.parametrize(
    "title", ["Grandpa Gregory's jolly Sunday puddings", "Ångström's jolly gypsy Éclairs, Ålesund jam"]
)
def test_a_title_on_two_lines_keeps_its_tails(tmp_path, title):
    render(save(quiz_deck(1, title=title), tmp_path / "deck.yaml"), "out.pdf", layout="single", side="fronts", bleed=0)
    ink.check(tmp_path / "out.pdf")


def test_capitals_with_two_accents_clear_the_line_above(tmp_path):
    deck = quiz_deck(1)
    deck["cards"][0]["red"] |= {"answer": "gggggg ggggggggg ẨẨẨẨẨẨ", "note": "ẨẨẨẨẨẨ"}
    render(save(deck, tmp_path / "deck.yaml"), "out.pdf", layout="single", side="backs", bleed=0)
    ink.check(tmp_path / "out.pdf")


@pytest.mark.parametrize(
    "number, underlined",
    [(6, True), (66, True), (99, True), (68, True), (18, True), (69, False), (88, False), (60, False), (7, False)],
)
def test_a_number_that_reads_as_another_upside_down_is_underlined(tmp_path, number, underlined):
    suit = {"id": "red", "ink": "#000", "symbol": "circle"}
    deck = {"format": 1, "game": "crazy-chef", "title": "T", "colours": [suit]}
    deck["foods"] = [{"id": "egg", "number": number, "copies": 31}]
    render(save(deck, tmp_path / "deck.yaml"), "out.pdf", layout="single", side="fronts", low_ink=True)
    digits = [letter for letter in pdfs.letters("out.pdf")[0] if letter.text.isdigit() and letter.turn == 0]
    foot, middle = max(digit.bottom for digit in digits), (digits[0].left + digits[-1].right) / 2
    image = pdfs.image("out.pdf", dpi=254).convert("L")
    rows = [
        image.crop((round(middle * 10) - 20, y, round(middle * 10) + 20, y + 1))
        for y in range(round(foot * 10) + 3, round(foot * 10) + 22)
    ]
    assert any(row.getextrema()[1] < 50 for row in rows) == underlined


def test_a_mark_on_the_smallest_crazy_card_clears_the_ribbon(tmp_path, low_ink, look):
    deck = {"format": 1, "game": "crazy-chef", "title": "T", "foods": [{"id": "egg", "number": 0, "copies": 1}]}
    deck["colours"] = [{"id": "red", "ink": "#d1232a", "symbol": "circle"}]
    deck["actions"] = [{"id": "wild", "copies": 30}]
    flags = {"card_size": "40x40", "mark": "Jury Ålesund", "layout": "single", "low_ink": low_ink, "template": look}
    render(save(deck, tmp_path / "deck.yaml"), "out.pdf", only="red egg", bleed=0, **flags)
    ink.check(tmp_path / "out.pdf")

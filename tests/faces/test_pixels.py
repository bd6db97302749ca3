"""The promise, in pixels: on any deck that validates, all can be made out, and nothing covers anything else."""

import os
import random

import pytest

from chefdeck import render, validate
from chefdeck.checks.validator import approve
from chefdeck.faces.blank_cards import Blank
from chefdeck.faces.pen import Pen
from chefdeck.model.crazy import ACTIONS, SYMBOLS
from chefdeck.model.progress import no_progress
from chefdeck.model.sets import SIGNS
from chefdeck.model.settings import Side
from chefdeck.printing.sheets import Copy, draw_cards
from chefdeck.source import bundled
from tests import pdfs
from tests.decks import LEVELS, quiz_deck, save, word
from tests.faces import ink

SEEDS = range(int(os.environ.get("PIXEL_SEEDS", "2")))  # raise it for a wider search
SIZES = [
    "standard",
    "standard",
    "poker",
    "bridge",
    "uno",
    "tarot",
    "50x70",
    "88x63",
    "70x70",
    "44x67",
    "40x40",
    "large",
]
KEYS = ["text", "accent", "quiz-front", "quiz-back", "crazy-back", "wild", "race", "steal", *LEVELS]
KEYS += ["black", "purple", "sky-blue", "fuchsia"]
CUP = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<path d="M4 7h13v12H4zM17 9h4v6h-4" fill="none" stroke="currentColor" stroke-width="2"/></svg>"""


@pytest.fixture(autouse=True)
def labels(monkeypatch):
    ink.label_figures(monkeypatch)


@pytest.fixture(params=bundled.looks())
def look(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["full-ink", "low-ink"])
def low_ink(request):
    return request.param


def colour(rng):
    """Often one that is hard to print with: white, pale, nearly black, or where white words only just show."""
    least, most = rng.choice([(255, 255), (215, 255), (0, 30), (130, 160), (0, 255), (0, 255)])
    return "#" + bytes(rng.randint(least, most) for _ in range(3)).hex()


def phrase(rng, most):
    """With letters that reach high and low."""
    words = [rng.choice([word(rng).title(), "jolly", "Gypsy", "Éclair", "Ångs"]) for _ in range(rng.randint(1, most))]
    return " ".join(words)


def quiz(rng):
    deck = quiz_deck(1, rng.random(), title=phrase(rng, 6), language=rng.choice(["en", "de", "pl"]))
    card = deck["cards"][0]
    card["id"] = rng.choice(["7", "120", "jam-9", "spring pudding gravy 12"])
    card |= rng.choice([{}, {"special": "race"}, {"special": "steal"}])
    for level in rng.sample(LEVELS, 2):
        card[level]["note"] = phrase(rng, 9)
        card[level]["question"] += " " + phrase(rng, 9)
    deck |= rng.choice([{}, {}, {"picture": "cup.svg"}])
    card[rng.choice(LEVELS)] |= rng.choice([{}, {"picture": "cup.svg"}, {"picture": "carrot"}])
    return deck


def crazy(rng):
    suits = [
        {"id": f"c{index}", "name": phrase(rng, 3), "ink": colour(rng), "symbol": symbol}
        for index, symbol in enumerate(rng.sample(SYMBOLS, 2))
    ]
    foods = [
        {"id": "cup", "name": phrase(rng, 6), "icon": "cup.svg", "copies": 8},
        {"id": "fish", "name": phrase(rng, 4), "number": rng.choice([1, 6, 40, 99]), "meat": True, "copies": 8},
    ]
    actions = [{"id": rng.choice(ACTIONS[:-1]), "copies": 1}, {"id": "wild", "copies": 1}]
    deck = {"format": 1, "game": "crazy-chef", "title": phrase(rng, 5)}
    return deck | {"colours": suits, "foods": foods, "actions": actions}


def generated(rng, game, folder, look):
    """A deck that validates, and the flags to print it with."""
    (folder / "cup.svg").write_text(CUP, encoding="utf-8")
    colours = {key: colour(rng) for key in KEYS if rng.random() < 0.7}
    template = save({"format": 1, "look": look, "colours": colours}, folder / "look.yaml")
    while True:
        deck = save(game(rng), folder / "deck.yaml")
        flags = {"card_size": rng.choice(SIZES), "mark": rng.choice(["", "", "v2", "Spring jury", "Gruppe Erdbeere"])}
        flags |= {"template": template, "layout": "single", "bleed": 0}
        errors = {problem.code for problem in validate(deck, **flags) if problem.severity == "error"}
        if not errors:
            return deck, flags
        assert errors == {"text-too-long"}  # no colour is ever refused


@pytest.mark.parametrize("seed", SEEDS)
def test_a_quiz_card_can_be_made_out(tmp_path, seed, low_ink, look):
    deck, flags = generated(random.Random(f"{seed} {low_ink} {look}"), quiz, tmp_path, look)
    render(deck, "out.pdf", low_ink=low_ink, **flags)
    ink.check(tmp_path / "out.pdf")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_crazy_card_can_be_made_out(tmp_path, seed, low_ink, look):
    deck, flags = generated(random.Random(f"{seed} {low_ink} {look}"), crazy, tmp_path, look)
    proof = approve(deck, low_ink=low_ink, **flags)
    shown = [card for card in proof.deck.copies if card.colour != ("c0" if card.face == "fish" else "c1")]
    faces = [(card, Side.FRONT) for card in shown] + [(shown[0], Side.BACK)]
    pen = Pen(proof.settings.card_size.points, proof.faces.fonts)
    for card, side in faces:
        proof.faces.draw_whole(pen, card, side)
        pen.end_page()
    (tmp_path / "out.pdf").write_bytes(pen.finish())
    ink.check(tmp_path / "out.pdf")


@pytest.mark.parametrize(
    "title", ["Grandpa Gregory's jolly Sunday puddings", "Ångström's jolly gypsy Éclairs, Ålesund jam"]
)
def test_a_title_on_two_lines_keeps_its_tails(tmp_path, title):
    render(save(quiz_deck(1, title=title), tmp_path / "deck.yaml"), "out.pdf", layout="single", side="fronts")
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
    render(save(deck, tmp_path / "deck.yaml"), "out.pdf", only="red egg", **flags)
    ink.check(tmp_path / "out.pdf")


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
@pytest.mark.parametrize("game", [quiz, crazy])
def test_a_sets_sign_and_a_blank_card_can_be_made_out(tmp_path, game, seed, low_ink, look):
    rng = random.Random(f"sets {seed} {low_ink} {look}")
    deck, flags = generated(rng, game, tmp_path, look)
    proof = approve(deck, low_ink=low_ink, **flags)
    copies = [Copy(card, rng.choice(SIGNS)) for card in (rng.choice(proof.deck.cards), Blank(seed))]
    (tmp_path / "out.pdf").write_bytes(draw_cards(proof, copies, no_progress).finish())
    ink.check(tmp_path / "out.pdf")

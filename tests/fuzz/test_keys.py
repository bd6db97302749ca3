"""Odd values under the keys for pictures, topics, dedications, looks and fonts."""

import copy
from pathlib import Path

import pytest

from chefdeck.source import bundled
from tests.fuzz import samples
from tests.fuzz.mutations import PATHS, VALUES, WORDS, places, spoilt_bytes, spoilt_data
from tests.fuzz.outcomes import does_another_job, prints_if_valid

PICTURES = ["lemon.png", "LEMON.PNG", "./lemon.png", "photos\\nonna.jpg", "photos", "Apple", "look/own.ttf", "🍋", "🫩"]
LIKELY = {
    "picture": [*PICTURES, *PICTURES, *PATHS],
    "icon": [*PICTURES, *PICTURES, *PATHS],
    "focus": ["0 0", "100 100", "101 0", "50", "50,20", "50% 20%", "-1 5", "5.5 2", " 5  5 ", "٥ ٥", "5 5\n", "05 005"],
    "dedication": WORDS,
    "topic": WORDS,
    "title": WORDS,
    "language": ["ar", "he", "ja", "zh-Hant", "DE_ch", "pl", "xx", "en-" + "a1-" * 40 + "aa"],
    "template": [*bundled.looks(), "Classic", "look", "look\\own.yaml", *PATHS],
    "look": [*bundled.looks(), "own"],
    "fallback": ["own.ttf", ["own.ttf"] * 50, ["Lobster-Regular"], ["own.yaml"], ["../lemon.png"], [""], *PATHS],
    "heading": ["own.ttf", "Lobster-Regular", "own.otf", *PATHS],
}


def with_odd_values(data, rng):
    for _ in range(rng.randint(1, 2)):
        holder, key = rng.choice([(holder, key) for holder, key in places(data) if key in LIKELY])
        holder[key] = copy.deepcopy(rng.choice(rng.choice([LIKELY[key]] * 6 + [WORDS, VALUES])))
    return spoilt_data(data, rng) if rng.random() < 0.2 else data


@pytest.mark.parametrize("deck", [samples.quiz, samples.crazy])
def test_keys(fuzz, deck):
    def trial(rng):
        both = {"deck": deck(), "template": copy.deepcopy(samples.TEMPLATE)}
        both = with_odd_values(both, rng)
        samples.lay_out(samples.files(both.get("deck"), both.get("template")))
        if prints_if_valid("deck.yaml"):
            does_another_job("deck.yaml", rng, Path())

    fuzz(10, trial)


def test_a_damaged_font(fuzz):
    def trial(rng):
        fonts = rng.choice([{"fallback": "own.ttf"}, {"regular": "own.ttf", "heading": "own.ttf"}])
        deck = samples.quiz() | {"title": rng.choice(["Crème", "Cre\u0304\u0301me", "ﬁ ⅓ Ω"])}
        files = samples.files(deck, {"format": 1, "fonts": fonts})
        font, cut = files["look/own.ttf"], rng.choice([300, 3000, 10**7])  # its tables are listed at its start
        samples.lay_out(files | {"look/own.ttf": spoilt_bytes(font[:cut], rng) + font[cut:]})
        prints_if_valid("deck.yaml")

    fuzz(5, trial)

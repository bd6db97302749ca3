"""The rules that the leaflet and the manual tell leave nothing out."""

import pytest

from chefdeck.model.crazy import ACTIONS
from chefdeck.model.quiz import Special
from chefdeck.rules.crazy.house_rules import HOUSE_RULES
from chefdeck.source.rules_text import read_rules_text

GAMES = ("quiz-chef", "crazy-chef")


@pytest.mark.parametrize(("game", "cards"), [("quiz-chef", Special), ("crazy-chef", ACTIONS)])
def test_every_special_card_is_explained(game, cards):
    items = [item for section in read_rules_text(game).sections for item in section.items]
    assert sorted(item.card for item in items if item.card) == sorted(cards)


def test_every_house_rule_is_explained_and_the_physical_ones_urge_care():
    sections = {section.key: section for game in GAMES for section in read_rules_text(game).sections}
    assert {key for key, section in sections.items() if section.kind == "house-rule"} == set(HOUSE_RULES)
    physical = {"chaos", "out-of-turn", "winning", "wild", "drink-water"}  # a new rule with a `care` goes here
    assert {key for key, section in sections.items() if section.care} == physical

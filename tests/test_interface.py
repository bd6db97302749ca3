"""What programs and saved files rely on is all pinned in interface.yaml, and is all still there."""

from operator import attrgetter

import pytest

import chefdeck
from tests.interface import FINDERS, commands, flags_of, keys, lacking, pinned

PINNED = pinned()


@pytest.mark.parametrize("part", FINDERS)
def test_it_is_as_pinned(part):
    found = FINDERS[part]()
    assert not lacking(found, PINNED[part]), "this has gone, and a program or a saved file may need it"
    assert not lacking(PINNED[part], found), "this is new: run `python -m tests.interface` to pin it"
    assert found == PINNED[part], "the order has changed"


def test_each_command_that_prints_json_has_a_pinned_line():
    printing_json = {name for name, command in commands().items() if "--json" in flags_of(command)}
    assert printing_json <= {line.split()[0] for line in PINNED["json"]}


@pytest.mark.parametrize("game", ["quiz-chef", "crazy-chef"])
def test_each_key_of_a_deck_is_exported_from_a_frozen_sample(game):
    """Some are exported only where they are used, so a new one needs a sample and its line under `json`."""
    exported = {path for line, paths in PINNED["json"].items() if f"{game}.yaml" in line for path in paths}
    exported |= {path.rsplit(".", parts)[0] for path in exported for parts in (1, 2)}
    assert {key.removesuffix("!") for key in keys()[game]} <= exported


def test_what_the_public_names_return_has_its_documented_attributes():
    quiz, crazy = chefdeck.load_deck("quiz-chef"), chefdeck.load_deck("crazy-chef")
    card, game = quiz.cards[0], chefdeck.QuizChef(quiz, position={"speaker": 1, "draw": ["1"]})
    assert attrgetter("game", "title", "language")(crazy) == ("crazy-chef", "Crazy Chef", "en")
    assert attrgetter("name", "colour", "face")(crazy.cards[0]) == ("red egg", "red", "egg")
    assert attrgetter("id", "special")(card) == ("1", None)
    assert attrgetter("answer", "synonyms", "level")(card.questions[0]) == ("honey", (), "green")
    assert all(attrgetter("question", "reject", "note", "beep")(card.questions[0]))
    game.push("1 read")
    assert attrgetter("seat", "verb", "text", "verdict")(game.push("2 guess honey")) == (2, "guess", "honey", "accept")

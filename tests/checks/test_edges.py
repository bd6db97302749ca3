"""Where each check begins and ends, and what it says there."""

import pytest
import yaml

from chefdeck import DeckError, validate
from chefdeck.checks.validator import approve
from chefdeck.jobs.approval import approved_faces
from tests.decks import quiz_deck, save


def ask(question, answer, **more):
    return {"question": question, "answer": answer, **more}


@pytest.fixture
def quiz(tmp_path):
    """A deck file whose first cards have these green questions."""

    def quiz(*questions, **head):
        data = quiz_deck(len(questions), **head)
        for card, fields in zip(data["cards"], questions, strict=True):
            card["green"] = fields
        return save(data, tmp_path / "deck.yaml")

    return quiz


@pytest.fixture
def crazy(tmp_path):
    """A deck file of two colours and two foods, with the second of each changed."""

    def crazy(colour=(), food=(), **head):
        colours = [
            {"id": "red", "name": "Red", "ink": "#d1232a", "symbol": "circle"},
            {"id": "blue", "name": "Blue", "ink": "#1766b5", "symbol": "diamond"} | dict(colour),
        ]
        foods = [
            {"id": "egg", "name": "Egg", "number": 0, "icon": "egg", "copies": 8},
            {"id": "fish", "name": "Fish", "number": 5, "icon": "fish", "copies": 8} | dict(food),
        ]
        data = {"format": 1, "game": "crazy-chef", "title": "Lunch", "colours": colours, "foods": foods}
        return save(data | head, tmp_path / "deck.yaml")

    return crazy


def codes(path, **flags):
    return [problem.code for problem in validate(path, **flags)]


@pytest.mark.parametrize(
    "shown, answer, given_away",
    [
        ("berry", "berries", True),
        ("berries", "berry", True),
        ("cookie", "cookies", True),
        ("trays", "tray", True),
        ("peach", "peaches", True),
        ("peaches", "peach", True),
        ("sloe", "sloes", True),
        ("glasses", "glass", True),
        ("egg", "eggs", True),
        ("eggs", "egg", True),
        ("ox", "ox", True),
        ("7", "7", True),
        ("olive oils", "the olive oil", True),
        ("ga", "gas", False),
        ("its", "it", False),
        ("canes", "can", False),
        ("oil", "olive oil", False),
        ("tea", "teal", False),
    ],
)
def test_which_forms_give_an_answer_away(quiz, shown, answer, given_away):
    assert codes(quiz(ask(f"Say {shown} for BEEP!", answer))) == ["answer-in-question"] * given_away


@pytest.mark.parametrize(
    "question, words",
    [
        (ask("Dill is BEEP!", "dill", synonyms=["Dill is"]), 'gives away its answer, "dill"'),
        (ask("Dill is BEEP!", "green", synonyms=["dill"]), 'gives away its synonym, "dill"'),
        (ask("Say BEEP!", "dill", reject=["mint", "Dill"]), '"Dill" is rejected, but it is also the answer'),
        (ask("Say BEEP!", "dill", synonyms=["mint"], reject=["mint"]), "but it is also a synonym"),
        (ask("Say BEEP!", "dill", note="In crÃ¨me."), '"Ã¨" looks like'),
        (ask("Say BEEP!", "dill (fresh) tips"), 'Make the answer "dill tips"'),
        (ask("Say BEEP!", "(dill)"), 'Make the answer "dill"'),
        (ask("Say BEEP!", "dill; mint or sage"), 'Make the answer "dill", and put "mint" and "sage" in'),
        (ask("Say BEEP!", "ᎠᎡᎢ"), '"Ꭱ" (U+13A1 CHEROKEE LETTER E) or "Ꭲ" (U+13A2 CHEROKEE LETTER I)'),
        (ask("Say BEEP!", "ᎠᎡᎢᎣᎤ"), "LETTER O) or 1 more"),
    ],
)
def test_a_problem_names_what_is_wrong(quiz, question, words):
    (problem,) = validate(quiz(question))
    assert words in f"{problem.message} {problem.hint}"


def test_alternatives_are_known_in_the_decks_language(quiz):
    assert codes(quiz(ask("Sag BEEP!", "Dill oder Minze"), language="de")) == ["alternatives-in-answer"]
    assert codes(quiz(ask("Say BEEP!", "Dill oder Minze"))) == []


@pytest.mark.parametrize(
    "first, later, alike",
    [
        ("Bees in hives make BEEP!", "All through the long warm summer, bees in hives make BEEP!", True),
        ("All through the long warm summer, bees in hives make BEEP!", "Bees in hives make BEEP!", True),
        ("Wild bees make BEEP!", "All through the long warm summer, wild bees make BEEP!", False),
        ("In summer, busy bees make BEEP!", "Busy bees make BEEP! in summer.", True),
        ("Bees make BEEP! from nectar.", "Bears take BEEP! from trees.", False),
        ("Bees make BEEP! today.", "Bees make BEEP! curly.", True),  # four letters in twenty differ
        ("Bees make BEEP! today.", "Bees make BEEP! quick.", False),
    ],
)
def test_how_alike_two_questions_must_be(quiz, first, later, alike):
    assert codes(quiz(ask(first, "honey"), ask(later, "syrup", synonyms=["honey"]))) == ["similar-question"] * alike


def test_a_near_duplicate_names_its_own_twin_once(quiz):
    texts = ["Bears climb trees to steal BEEP!", "Bees turn nectar into BEEP!", "Baklava is soaked in BEEP!"]
    questions = [ask(text, "honey", synonyms=["miel"]) for text in (*texts, "Bees turn their nectar into BEEP!")]
    (problem,) = validate(quiz(*questions))
    assert texts[1] in problem.message and "their nectar" in problem.source_line


@pytest.mark.parametrize("spare, ending", [(0, "no cards"), (1, "only 1 spare question"), (2, "2 spare questions")])
def test_a_deck_without_cards(quiz, spare, ending):
    path = quiz(spare=[ask("Say BEEP!", "dill"), ask("Grow BEEP!", "mint")][:spare])
    (problem,) = validate(path)
    assert (problem.code, problem.severity) == ("no-cards", "error") and problem.message.endswith(ending)


def test_a_title_is_not_blamed_again_for_the_spares(quiz):
    problems = validate(quiz(ask("Say BEEP!", "dill"), title="Ꮳ", spare=[ask("Grow BEEP!", "mint")]))
    assert [(each.code, each.severity) for each in problems] == [("missing-character", "error")]


@pytest.mark.parametrize(
    "layout, paper, words", [("fold", "100x120", "beside its back"), ("duplex-long", "70x90", "fit on")]
)
def test_paper_too_small_stops_only_printing(quiz, run, layout, paper, words):
    path = quiz(ask("Say BEEP!", "dill"), print={"layout": layout, "paper": paper})
    with pytest.raises(DeckError, match=words):
        approve(path)
    assert "card-too-large" in run("export", path, "--to", "json").output
    assert approved_faces(path).problems == []


def test_a_deck_that_is_malformed_is_refused_even_as_data(quiz, run):
    assert "error" in run("export", quiz({"question": "Say BEEP!"}), "--to", "json", status=1).output


@pytest.mark.parametrize(
    "change, words",
    [
        ({"colour": {"symbol": "circle"}}, '"red" has the symbol circle'),
        ({"colour": {"ink": "#d1232a"}}, '"red" has the ink #d1232a'),
        ({"food": {"number": 0}}, '"egg" has the number 0'),
        ({"colour": {"ink": "#ffffee"}}, "#ffffee hardly shows on white"),
    ],
)
def test_cards_that_players_could_not_tell_apart(crazy, change, words):
    assert validate(crazy()) == []
    (problem,) = validate(crazy(**change))
    assert problem.severity == "warning" and words in problem.message


def test_three_hands_and_a_first_card_are_enough(crazy):
    assert validate(crazy(food={"copies": 7}, actions=[{"id": "wild", "copies": 1}])) == []
    (problem,) = validate(crazy(food={"copies": 7}))
    assert (problem.code, problem.message) == ("too-few-cards", "30 cards cannot be dealt: 3 players need 31")


def test_a_faint_colour_matters_only_where_it_is_used(crazy, tmp_path):
    (tmp_path / "look.yaml").write_text(
        yaml.safe_dump({"format": 1, "colours": {"wild": "#ffffee", "race": "#ffffee"}})
    )
    assert codes(crazy(), template="look.yaml") == []
    assert codes(crazy(actions=[{"id": "wild", "copies": 1}]), template="look.yaml") == ["faint-colour"]
    data = quiz_deck(1)
    assert codes(save(data, tmp_path / "deck.yaml"), template="look.yaml") == []
    data["cards"][0]["special"] = "race"
    assert codes(save(data, tmp_path / "deck.yaml"), template="look.yaml") == ["faint-colour"]

"""What a newcomer types first either works, or says what to type instead."""

from pathlib import Path

import pytest

from chefdeck import load_deck
from tests.decks import quiz_deck, save
from tests.pdfs import texts


def test_add_takes_the_short_name_and_hides_the_answer_that_it_is_given(run):
    run("new", "family")
    run("add", "family", "--question", "Cows give milk.", "--answer", "milk")
    (spare,) = load_deck("family.yaml").spare
    assert (spare.question, spare.answer) == ("Cows give BEEP!", "milk")


def test_print_says_when_a_bundled_name_hides_a_copy(run):
    assert not run("print", "quiz-chef", "--only", "1").stderr
    run("new", "quiz-chef")
    assert "type quiz-chef.yaml" in run("print", "quiz-chef", "--only", "1").stderr


def test_blank_cards_print_alone_and_leave_the_decks_pdf(run):
    run("new", "family")
    assert "9 cards on 1 sheet" in run("print", "family", "--blank", 9, "--only", "blank").stdout
    assert [path.name for path in Path("output").iterdir()] == ["family-blank.pdf"]
    front, _ = texts("output/family-blank.pdf")
    assert "Family" in front and "freezer" not in front


@pytest.mark.parametrize("command", ["box", "leaflet", "new", "import"])
def test_a_missing_argument_brings_an_example(run, command):
    assert f"For example: chefdeck {command} " in run(command, status=2).stderr


@pytest.mark.parametrize("flag, made", [("--language it", "quiz-chef-it.pdf"), ("--topic=drinks", "week.pdf")])
def test_a_flag_that_print_lacks_brings_commands_that_work(run, flag, made):
    said = run("print", *flag.split(), status=2).stderr
    for line in said.splitlines():
        if line.startswith("  chefdeck "):
            run(*line.split()[1:])
    assert Path("output", made).exists()


def test_other_unknown_flags_are_only_refused(run):
    assert all("No such option" in run(*typed, status=2).stderr for typed in [("print", "--x"), ("box", "--topic")])


def test_a_bundled_deck_goes_by_its_name_in_a_refusal(run):
    said = run("print", "quiz-chef", "--only", "0", status=1).stderr
    assert said.startswith("quiz-chef: error:") and "numbered from 1 to 126" in said


def test_a_misspelt_picture_gets_the_name_of_the_one_that_is_there(run, tmp_path):
    Path("Granny.JPEG").touch()
    save(quiz_deck(1, picture="granny.jpg"), tmp_path / "deck.yaml")
    assert 'Did you mean "Granny.JPEG"?' in run("validate", "deck.yaml", status=1).output

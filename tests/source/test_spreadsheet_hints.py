"""Every hint that offers a command is followed here, and every command says what it did not use."""

import shlex
from pathlib import Path

import pytest

from chefdeck import validate
from chefdeck.source.decks import load_deck, read_deck
from tests.decks import quiz_deck, save
from tests.source.test_spreadsheet_layouts import QUIZ, RIGHT, sheet
from tests.source.test_spreadsheet_text import pairs, saved
from tests.source.test_spreadsheet_workbooks import workbook

ANSWERS = [answer for _, answer in RIGHT]


@pytest.fixture
def follow(run):
    """Runs a command, and then each that it offers in turn. Gives the answers in the last deck written."""

    def follow(*arguments, steps=1):
        for _ in range(steps):
            said = run(*arguments, status=None).output
            arguments = ["import", *shlex.split(said.split("chefdeck import ")[1].partition("\n")[0])]
        run(*arguments)
        return [answer for _, answer in pairs(arguments[arguments.index("-o") + 1])]

    return follow


@pytest.mark.parametrize("command", ["print", "import"])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{q},{options},{one}"),
        ("", "{q},{options},{zero}"),
        ("", "{bare},{options},{letter},Food"),
        ("", "{n},{q},{letter},{options}"),
        ("", "{q},{options},{a}"),
        ("", "{q},Food,{a},20"),
        ("", "{q},{a},Everyone in the kitchen should know by now that it is {a} and nothing else"),
        ("Vraag,Antwoord", "{q},{a}"),
        ("Vraag,Antwoord", "{bare},{a}"),
        ("Oplossing,Vraag,Een,Twee,Drie", "{one},{q},{options}"),
        ("Topic,Clue,Reply", "topic {n},{q},{a}"),
        ("Question,Answer", "{a},{q}"),
        ("Question,Wording,Answer", "Q{n},{q},{a}"),
        ("Question,Option 1,Option 2,Option 3,Which", "{q},{options},{one}"),
        ("Level,Question,Answer", "{n}x,{q},{a}"),
        ("Card,Level,Question,Answer", "a,easy,{q},{a}"),
    ],
)
def test_following_a_hint_gives_the_right_cards(follow, command, header, row):
    text = sheet(header, row).replace("1x", "easy")
    assert follow(command, saved(text, "Mum's $5 quiz.csv")) == ANSWERS


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{q},{w[0]},{a}"),
        ("Question,Answer 1,Answer 2,Answer 3", "{q},{options}"),
        ("Question,Topic", "{q},topic {n}"),
        ("", "{q},{options},x{n},{one}"),
    ],
)
def test_no_command_is_offered_where_it_could_be_wrong(run, header, row):
    assert "chefdeck import" not in run("validate", saved(sheet(header, row)), status=1).output


def test_each_reading_is_there_as_data(run):
    (problem,) = validate(saved(sheet("", "{q},{w[0]},{a}")))
    assert [each.options for each in problem.remedies] == [{"columns": f"question=A,answer={at}"} for at in "BC"]
    run("import", "quiz.csv", "--columns", problem.remedies[1].options["columns"])
    assert pairs("quiz.yaml") == RIGHT


@pytest.mark.parametrize("top", ["Question\tAnswer\tLevel", "#tags column:3", ""])
def test_the_hint_for_many_left_over(follow, top):
    levels = ["expert", "hard", "medium", *["easy"] * 9]
    name = saved("\n".join([top, *(f"Riddle {n}?\tword{n}\t{level}" for n, level in enumerate(levels))]), "quiz.txt")
    assert follow("validate", name) == [f"word{n}" for n in range(12)]
    assert len(load_deck("deck.yaml").cards) == 3


def test_hints_keep_the_sheet_the_columns_and_the_deck_that_were_chosen(follow):
    rows = [["Question", "Answer", "Level"], *([q, options[right], f"{right}x"] for q, options, right in QUIZ)]
    rows[1][2] = "easy"
    name = workbook(**{'Term "1"': rows, "Term 2": [["Question", "Answer"], ["Why?", "because"]]})
    deck = save(quiz_deck(1), Path("mine.yaml"))
    assert follow("import", name, "-o", deck, "--append", steps=2)[4:] == ANSWERS


def test_a_hint_never_names_a_deck_that_is_there(follow):
    Path("deck.yaml").write_text("mine")
    assert follow("validate", saved(sheet("Vraag,Antwoord", "{q},{a}"))) == ANSWERS


@pytest.mark.parametrize(
    "command",
    [
        "print",
        "validate",
        "import",
        "export --to json",
        "export --to png --dpi 30",
        "leaflet",
        "box",
        "simulate --games 1",
        "play --players 2",
    ],
)
def test_every_command_names_what_it_did_not_use(run, command):
    rows = [["Our quiz"], ["Question", "Answer", "Source"], *([f"Riddle {n}?", f"word{n}", "Mum"] for n in range(48))]
    name = workbook(Quiz=[*rows, ["The end"]], Scores=[["Ann", 3]])
    first, *flags = command.split()
    said = run(first, name, *flags, input="quit\n", status=None).output
    for part in ('column C "Source"', '"Scores"', "row 1 is above", '"The end"'):
        assert part in said


def test_what_follows_a_question_mark_is_taken_only_once_it_is_in_brackets():
    def read(line):
        Path("quiz.csv").write_text(f"Bees make [honey].\n{line}\nHens lay [eggs].\n")
        deck, problems = read_deck("quiz.csv")
        return {each.answer for each in deck.spare}, [each.hint for each in problems if each.code == "skipped-row"]

    answers, (hint,) = read("What do cows give? Milk.")
    assert answers == {"honey", "eggs"}
    assert read(hint.partition(": ")[2]) == ({"honey", "Milk", "eggs"}, [])

"""`import` takes decks and zips, chosen topics, and only what is new."""

import shutil
from pathlib import Path

import pytest

from chefdeck import load_deck
from tests.noted_photos import photo

LEVELS = ("green", "yellow", "orange", "red")
HEAD = "# Ours\nformat: 1\ngame: quiz-chef\ntitle: Class  # of 4B\n"


def question(number, more=""):
    return f"{{question: Riddle {number} is BEEP!, answer: word{number}x{more}}}"


def card(first, name="", more=("",) * 4):
    lines = [f"{level}: {question(first + at, more[at])}" for at, level in enumerate(LEVELS)]
    return "  - " + "\n    ".join([f"id: {name}"] * bool(name) + lines) + "\n"


def deck(*cards, spare=""):
    return f"{HEAD}cards:\n{''.join(cards)}" + (f"spare:\n{spare}" if spare else "")


def answers(path):
    return {card.id: [int(each.answer[4:-1]) for each in card.questions] for card in load_deck(path).cards}


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def pupil(write):
    pictured = (", picture: cat.jpg", ", picture: 🍕", "", "")
    path = write(deck(card(10, "1", pictured), card(20, "fox") + "    special: race\n"), "pupil/deck.yaml")
    Path("pupil/cat.jpg").write_bytes(photo(seed=1))
    return path


@pytest.mark.parametrize("zipped", [False, True])
def test_cards_stay_whole_and_pictures_come_along(run, write, pupil, zipped):
    ours = write(before := deck(card(0)), "class/deck.yaml")
    write("another", "class/pictures/cat.jpg")
    run("export", pupil, "--to", "zip", "-o", "pupil.zip")
    run("import", "pupil.zip" if zipped else pupil, "-o", ours, "--append")
    shutil.rmtree("pupil")
    assert ours.read_text("utf-8").startswith(before)
    assert answers(ours) == {"1": [0, 1, 2, 3], "2": [10, 11, 12, 13], "fox": [20, 21, 22, 23]}
    _, second, third = load_deck(ours).cards
    assert [each.picture for each in second.questions[:2]] == ["pictures/cat-2.jpg", "🍕"] and third.special == "race"
    assert Path("class/pictures/cat.jpg").read_text() == "another"
    run("validate", ours)


def test_the_same_import_twice_changes_nothing(run, write, pupil):
    ours = write(deck(card(0), spare=f"  - {question(21)}\n"), "class/deck.yaml")
    assert "Left out 1 that was" in run("import", pupil, "-o", ours, "--append", "--skip-duplicates").stdout
    assert answers(ours)["3"] == [20, 21, 22, 23]
    before = everything()
    assert "Left out 8 that were" in run("import", pupil, "-o", ours, "--append", "--skip-duplicates").stdout
    assert everything() == before


def test_the_same_words_with_another_answer_come_in(run, write):
    write("Question,Answer\nRIDDLE 0 IS ___,Word0x\nRiddle 1 is BEEP!,other\n", "more.csv")
    result = run("import", "more.csv", "-o", ours := write(deck(card(0))), "--append", "--skip-duplicates")
    assert [each.answer for each in load_deck(ours).spare] == ["other"] and "duplicate-question" in result.output


@pytest.mark.parametrize("fault", ["picture", "deck", "game", "full"])
def test_a_failed_merge_leaves_all_as_it_was(run, write, pupil, monkeypatch, fault):
    ours = write(deck(card(0)), "class/deck.yaml")
    if fault == "picture":
        pupil.write_text(pupil.read_text("utf-8").replace("🍕", "gone.jpg"), "utf-8")
    if fault == "deck":
        pupil.write_text(pupil.read_text("utf-8").replace("word12x", '""'), "utf-8")
    if fault == "full":
        monkeypatch.setattr("chefdeck.model.limits.FILE_BYTES", 700)
    before = everything()
    run("import", "crazy-chef" if fault == "game" else pupil, "-o", ours, "--append", status=1)
    assert everything() == before


def test_a_card_just_begun_gives_what_it_has(run, write):
    begun = card(10).replace(question(13), '{question: "", answer: ""}')
    ours = write(deck(card(0), spare=f"  - {question(9, ', level: red')}\n"))
    run("import", write(deck(begun), "pupil.yaml"), "-o", ours, "--append")
    assert answers(ours)["2"] == [10, 11, 12, 9]


def test_a_zip_becomes_a_deck_again(run, pupil):
    run("export", pupil, "--to", "zip", "-o", "party.zip")
    run("import", "party.zip")
    assert Path("party.yaml").read_text("utf-8") == pupil.read_text("utf-8").replace("cat.jpg", "pictures/cat.jpg")
    run("validate", "party.yaml")


@pytest.mark.parametrize("name", ["quiz-chef", "crazy-chef"])
def test_a_bundled_deck(run, name):
    run("import", name, "-o", "mine.yaml")
    assert load_deck("mine.yaml") == load_deck(name)


@pytest.mark.parametrize("source", ["bank.yaml", "bank.csv"])
def test_topics(run, write, source):
    pasta, fruit, fish = ", topic: Pâtes", ", topic: Fruit", ", topic: Fish"
    mixed = [card(10, "b", (fruit, fish, pasta, "")), card(20, "c", (fish, fruit, fruit, pasta))]
    run("export", write(deck(card(0, "a", (pasta,) * 4), *mixed), "bank.yaml"), "--to", "csv", "-o", "bank.csv")
    run("import", source, "-o", "some.yaml", "--topic", "PATES", "--topic", "fruit")
    assert answers("some.yaml") == {"a": [0, 1, 2, 3], "1": [10, 21, 12, 23]}
    assert [(each.answer, each.topic) for each in load_deck("some.yaml").spare] == [("word22x", "Fruit")]
    refusal = run("import", source, "-o", "none.yaml", "--topic", "pat", status=1).output
    assert 'Did you mean "Pâtes"?' in refusal
    assert '"Fish", "Fruit" and "Pâtes"' in refusal and not Path("none.yaml").exists()


def test_several_files_make_one_deck_in_order(run, write, pupil):
    write(deck(card(30)), "first.yaml")
    write("Level,Question\n" + "".join(f"{each},Row {n} is [word{n}x]\n" for n, each in enumerate(LEVELS, 40)), "b.csv")
    run("export", "pupil/deck.yaml", "--to", "zip", "-o", "third.zip")
    run("import", "first", "b.csv", "third.zip", "-o", "class", "--title", "All of us")
    assert [numbers[0] for numbers in answers("class.yaml").values()] == [30, 40, 10, 20]
    assert load_deck("class.yaml").title == "All of us"
    run("validate", "class")


def test_a_broken_file_among_several_is_named_and_the_rest_go_in(run, write):
    write(deck(card(10)), "class.yaml")
    write("format: 1\ngame: quiz-chef\ncards: [", "broken.yaml")
    write(deck(card(20)), "good.yaml")
    said = run("import", "broken.yaml", "good.yaml", "-o", "class", "--append", status=1)
    assert "Nothing was added from broken.yaml." in said.stderr
    assert [numbers[0] for numbers in answers("class.yaml").values()] == [10, 20]


@pytest.mark.parametrize("flags", ["", "-o -", "-o b.yaml --force", "-o b --append"])
def test_several_files_never_go_into_one_of_themselves(run, write, flags):
    write(deck(card(10)), "a.yaml")
    write(deck(card(20)), "b.yaml")
    before = everything()
    run("import", "a.yaml", "b", *flags.split(), status=2)
    assert everything() == before


def test_hints_lead_to_append_and_away_from_it(run, write):
    write(deck(card(10)), "a.yaml")
    assert "leave out --append" in run("import", "a.yaml", "-o", "b.yaml", "--append", status=1).stderr
    run("import", "a.yaml", "-o", "b.yaml")
    assert "To add to it, give --append." in run("import", "a.yaml", "-o", "b.yaml", status=1).stderr

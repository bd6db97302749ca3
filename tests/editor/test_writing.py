"""Writing, arranging and printing cards, in a real browser."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from chefdeck.checks.validator import validate
from chefdeck.source import bundled
from tests.decks import quiz_deck, save
from tests.editor.pages import DECK, read

_UNNAMED = """() => [...document.querySelectorAll("input, select, textarea, button")]
  .filter((each) => each.checkVisibility())
  .filter((each) => !(each.ariaLabel || each.labels.length || (each.matches("button") && each.innerText.trim())))
  .map((each) => each.outerHTML)"""


def tab_to(tab, target, key="Tab"):
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        tab.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


@pytest.mark.quick
def test_write_see_save_and_print_a_card_by_keyboard_alone(visit, serve, tmp_path):
    tab = visit(serve("farm.yaml")).ready()
    keyboard, front = tab.page.keyboard, tab.page.locator("#front")
    empty = front.get_attribute("src")
    keyboard.type("Bees make honey.\n\n\n")  # on to the button, press it, and on from the answer
    keyboard.type("Cows eat grass")
    for key in [*["ArrowLeft"] * 6, *["Shift+ArrowLeft"] * 4, "ControlOrMeta+b", "Enter"]:
        keyboard.press(key)
    keyboard.type("Hens lay BEEP!\neggs\nSheep give ___\nwool")
    tab_to(tab, tab.band("Red").locator("summary"))
    keyboard.press("Enter")
    keyboard.press("Tab")
    keyboard.type("fleece\nyarn")
    expect(front).not_to_have_attribute("src", empty)
    tab.saved()
    assert read(tmp_path / "farm.yaml")["cards"] == [
        {
            "id": "1",
            "green": {"question": "Bees make BEEP!", "answer": "honey"},
            "yellow": {"question": "Cows BEEP! grass", "answer": "eat"},
            "orange": {"question": "Hens lay BEEP!", "answer": "eggs"},
            "red": {"question": "Sheep give ___", "answer": "wool", "synonyms": ["fleece", "yarn"]},
        }
    ]
    assert validate(tmp_path / "farm.yaml") == [] == tab.page.evaluate(_UNNAMED)

    keyboard.press("Escape")
    tab_to(tab, tab.button("New card"))
    keyboard.type("\nUnfinished")
    keyboard.press("ControlOrMeta+p")
    expect(tab.page.get_by_role("main")).to_contain_text("Card 2 is not ready, and is left out.")
    tab_to(tab, tab.button("Download"))
    with pdfplumber.open(tab.download("Download")) as pdf:
        assert len(pdf.pages) == 2
        assert "Bees make" in pdf.pages[0].extract_text() and "Unfinished" not in pdf.pages[0].extract_text()
    assert read(tmp_path / "farm.yaml")["cards"][1]["green"] == {"question": "Unfinished", "answer": ""}


def test_hiding_another_word_brings_the_first_back(tab):
    tab.question("Green").dblclick(position={"x": 20, "y": 14})
    tab.band("Green").get_by_role("button", name="Bees").click()
    expect(tab.question("Green")).to_have_value("BEEP! make honey.")
    expect(tab.answer("Green")).to_have_value("Bees")


def test_problems_stand_at_their_fields_and_text_stays_text(tab, deck):
    tab.answer("Red").fill("<img src=x> or <b>rice</b>")
    expect(tab.answer("Red")).to_have_accessible_description(
        "A player would have to say all these alternatives. Keep one here, and put the others under Also right."
    )
    tab.question("Yellow").fill("<i>far</i> too long " * 40 + "BEEP!")
    expect(tab.question("Yellow")).to_have_attribute("aria-invalid", "true")
    tab.page.get_by_label("With problems").check()
    expect(tab.rows).to_have_count(1)
    expect(tab.rows).to_contain_text("<img src=x> or <b>rice</b>")
    assert tab.page.locator("i, img[src=x]").count() == 0
    tab.question("Yellow").fill("Hens lay BEEP!")
    tab.page.get_by_label("With problems").uncheck()
    tab.rows.last.click()
    expect(tab.band("Green")).to_contain_text("the same as the one on card 1")


def test_arranging_cards_and_undoing_it_all_restores_every_byte(tab, deck):
    def ids():
        tab.page.keyboard.press("ControlOrMeta+s")
        tab.saved()
        return [card["id"] for card in read(deck)["cards"]]

    tab.button("Duplicate").click()
    tab.page.get_by_label("Kind of card").select_option("steal")
    tab.page.get_by_role("listbox").press("Alt+ArrowDown")
    tab.rows.nth(1).drag_to(tab.rows.first)
    assert ids() == ["2", "1", "3"] and read(deck)["cards"][2]["special"] == "steal"
    tab.button("Delete").click()
    tab.button("Delete").click()
    assert ids() == ["3"]
    for _ in range(6):
        tab.page.keyboard.press("ControlOrMeta+z")
    assert ids() == ["1", "2"] and deck.read_text("utf-8") == DECK
    tab.button("Redo").click()
    assert ids() == ["1", "3", "2"]


def test_a_question_moves_between_levels_cards_and_spares(tab, deck):
    def move(band, button, card=None):
        band.get_by_role("button", name="Move").click()
        if card:
            tab.dialog.get_by_label("To").select_option(index=card - 1)
        tab.dialog.get_by_role("button", name=button).click()

    tab.band("Green").get_by_label("Black BEEP!").check()
    move(tab.band("Green"), "Red Swap")
    move(tab.band("Yellow"), "Keep it as a spare")
    tab.page.get_by_role("button", name="Spares").click()
    move(tab.band("Yellow"), "Green Swap", card=2)
    move(tab.band("Green"), "Yellow Empty")
    expect(tab.page.get_by_text("No spare questions")).to_be_visible()
    tab.saved()
    one, two = read(deck)["cards"]
    assert [one[level]["answer"] for level in ("green", "yellow", "red")] == ["rice", "eggs", "honey"]
    assert (one["red"]["beep"], two["green"]["answer"]) == ("black", "grapes")
    assert validate(deck) == [] and "# checked in the library" in deck.read_text("utf-8")


def test_a_guess_is_judged_and_kept(tab, deck):
    verdict = tab.page.locator("#verdict")
    tab.answer("Orange").focus()
    tab.page.get_by_label("Try a guess").fill("edamame")
    expect(verdict).to_contain_text("Wrong.")
    tab.button("Keep as also right").click()
    expect(verdict).to_contain_text("Right!")
    tab.page.get_by_label("Try a guess").fill("soy")
    expect(verdict).to_contain_text('It is "soy"')
    tab.button("Keep as wrong").click()
    tab.saved()
    orange = read(deck)["cards"][0]["orange"]
    assert (orange["synonyms"], orange["reject"]) == (["edamame"], ["soy"])


def test_a_guess_may_include_the_words_beside_the_blank(tab, deck):
    orange = read(deck)["cards"][0]["orange"]
    tab.answer("Orange").focus()
    tab.page.get_by_label("Try a guess").fill(orange["question"].replace("BEEP!", orange["answer"]))
    expect(tab.page.locator("#verdict")).to_contain_text("with words from the question")


@pytest.mark.quick
def test_a_dropped_spreadsheet_is_appended(tab, deck):
    rows = "Question;Answer\n" + "".join(f"Animal number {number} is the BEEP!;żubr {number}\n" for number in range(5))
    dropped = tab.page.evaluate_handle(
        "text => { const held = new DataTransfer(); held.items.add(new File([text], 'zoo.csv')); return held; }", rows
    )
    tab.page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(tab.dialog).to_contain_text("That makes 1 new card")
    tab.button("Add them to the deck").click()
    expect(tab.answer("Green")).to_have_value("żubr 0")
    tab.saved()
    assert deck.read_text("utf-8").startswith(DECK) and read(deck)["spare"][0]["answer"] == "żubr 4"


def test_a_long_deck_is_searched_and_only_rows_in_sight_are_made(visit, serve, tmp_path):
    data = quiz_deck(1200)
    data["cards"][1100]["red"]["answer"] = "Crème fraîche"
    tab = visit(serve(save(data, tmp_path / "long.yaml"))).ready()
    tab.page.get_by_role("listbox").press("End")
    expect(tab.page.get_by_role("heading", name="Card 1200")).to_be_visible()
    assert tab.rows.count() < 30
    tab.page.get_by_role("searchbox").fill("creme FRAI")
    tab.page.keyboard.press("Enter")
    expect(tab.answer("Red")).to_have_value("Crème fraîche")


@pytest.mark.quick
def test_a_bundled_crazy_chef_deck_is_copied_shown_and_changed(visit, serve, tmp_path):
    tab = visit(serve("crazy-chef"))
    tab.button("Save a copy and start").click()
    page = tab.ready().page
    expect(page.locator("#faces img")).to_have_count(53 + 1)
    before = page.get_by_alt_text("Red Egg").get_attribute("src")
    page.get_by_label("Copies of Egg").fill("many")
    expect(page.get_by_label("Copies of Egg")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Copies of Egg").fill("3")
    page.get_by_label("Colour of Red").fill("#aa0000")
    page.get_by_label("Meat of Bread").check()
    page.get_by_label("Colours of Swap").get_by_label("Blue").check()
    page.get_by_label("Name of Egg").fill("Omelette")
    expect(page.get_by_role("heading", name="216 cards 54 kinds")).to_be_visible()
    expect(page.get_by_alt_text("Red Omelette")).not_to_have_attribute("src", before)
    tab.saved()
    wanted = bundled.decks()["crazy-chef"].read_text("utf-8")
    for old, new in {
        "Egg, number: 0, icon: egg, copies: 2": "Omelette, number: 0, icon: egg, copies: 3",
        "#d1232a": "#aa0000",
        "icon: bread,": "icon: bread, meat: true,",
        "[yellow]": "[yellow, blue]",
    }.items():
        wanted = wanted.replace(old, new)
    assert (tmp_path / "my-crazy-chef.yaml").read_text("utf-8") == wanted

    for name in ("Add a colour", "Add a food", "Delete Green"):
        tab.button(name).click()
    tab.saved()
    assert validate(tmp_path / "my-crazy-chef.yaml") == [] == page.evaluate(_UNNAMED)


def test_the_button_follows_brackets_a_question_mark_and_an_answer_typed_first(visit, serve, tmp_path):
    tab = visit(serve("farm.yaml")).ready()
    tab.answer("Red").fill("Goats")
    tab.question("Green").focus()
    tab.page.keyboard.type("Pesto has [pine nuts] in it.\n\n\nWhat do hens lay?")
    expect(tab.button("Add BEEP! at the end")).to_be_enabled()
    tab.page.keyboard.type("\n\neggs\nDo cows eat [grass]?\n\n\nGoats give milk.\n\n")
    tab.saved()
    assert list(read(tmp_path / "farm.yaml")["cards"][0].values())[1:] == [
        {"question": "Pesto has BEEP! in it.", "answer": "pine nuts"},
        {"question": "What do hens lay? BEEP!", "answer": "eggs"},
        {"question": "Do cows eat BEEP!?", "answer": "grass"},
        {"question": "BEEP! give milk.", "answer": "Goats"},
    ]

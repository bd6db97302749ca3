import base64
import io
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.source import bundled
from tests.editor.pages import DECK, read, replace_file

ZOO = "Question,Answer\n" + "".join(f"Animal number {number} is the BEEP!,żubr {number}\n" for number in range(4))
NEW = {"format": "1", "game": "quiz-chef", "title": "New", "cards": [{"id": "1", "green": {"question": ""}}]}


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, word in tabs.items():
        sheet = book.create_sheet(name)
        for row in [("Question", "Answer"), *((f"The {word} number {n} is BEEP!", f"{name}{n}") for n in range(4))]:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def ask():
    dispatch = Dispatcher(Folder(Path())).dispatch

    def ask(text, request="read-sheet", name="zoo.csv", **more):
        return dispatch(request, {"name": name, "data": base64.b64encode(text.encode()).decode(), **more})["result"]

    return ask


def drop(tab, **files):
    """By their names, with _ for the dot."""
    held = tab.page.evaluate_handle(
        """files => {
          const held = new DataTransfer();
          for (const [name, bytes] of files) held.items.add(new File([new Uint8Array(bytes)], name));
          return held;
        }""",
        [[name.replace("_", "."), list(data)] for name, data in files.items()],
    )
    tab.page.dispatch_event("body", "drop", {"dataTransfer": held})


def test_every_warning_comes_with_its_row(ask):
    reading = ask(ZOO + "".join(f"A stray remark {number},\n" for number in range(150)))
    assert [problem["line"] for problem in reading["problems"]] == list(range(6, 156))
    assert len(reading["cells"]["rows"]) == 155
    assert [seat[::3] for seat in reading["made"]["seats"]] == [[2, "green"], [3, "yellow"], [4, "orange"], [5, "red"]]


def test_a_repeated_question_names_the_card_or_the_row_and_no_line(ask, deck):
    sheet = "Question,Answer\nHens lay BEEP!,eggs\nOwls say BEEP!,hoot\nOwls say BEEP!,hoot\n"
    first, second = (each["message"] for each in ask(sheet, deck=read(deck), next_id=3)["problems"])
    assert "on card 2" in first and "on row 3" in second


@pytest.mark.parametrize(("is_new", "next_id", "ids"), [(True, 2, "1"), (True, 8, "8"), (False, 8, "128")])
def test_a_blank_first_card_makes_way_and_no_id_is_used_again(ask, deck, is_new, next_id, ids):
    made = ask(ZOO, deck=NEW if is_new else read(deck), next_id=next_id)["made"]
    assert [card["id"] for card in made["deck"]["cards"]] == list(ids)


def test_a_blank_last_card_makes_way_only_for_a_new_one(ask, deck):
    before = read(deck)
    before["cards"].append({"id": "3", "green": {"question": ""}})
    cards = ask(ZOO, deck=before, next_id=4)["made"]["deck"]["cards"]
    assert [card["id"] for card in cards] == list("123") and cards[2]["green"]["answer"] == "żubr 0"
    too_few = ask("Question,Answer\nOwls say BEEP!,hoot\n", deck=before, next_id=4)["made"]
    assert too_few["deck"]["cards"] == before["cards"]


def test_rows_with_errors_are_shown_and_can_be_left_out(ask):
    sheet = ZOO + '"Never closed BEEP!,x\n'
    refused = ask(sheet)
    assert refused["made"] is None and len(refused["cells"]["rows"]) == 6
    faulty = [problem["line"] for problem in refused["problems"] if problem["severity"] == "error"]
    assert ask(sheet, options={"without": faulty})["made"]["cards"] == 1


def test_a_deck_is_started_as_the_command_would_and_replaces_nothing(ask, run, write):
    run("import", write(ZOO, "zoo.csv"), "-o", "zoo.yaml")
    assert ask(ZOO, "start-from-sheet") == "zoo-2.yaml"
    assert Path("zoo-2.yaml").read_bytes() == Path("zoo.yaml").read_bytes()


def test_only_the_folders_own_sheets_are_read_by_name(write):
    write(ZOO, "zoo.csv")
    Path("inner").mkdir()
    for request in ("read-sheet", "start-from-sheet"):
        assert Dispatcher(Folder(Path("inner"))).dispatch(request, {"name": "../zoo.csv"})["status"] == 422


def test_a_workbook_starts_a_deck_tab_by_tab(visit, serve):
    Path("terms.xlsx").write_bytes(workbook(Autumn="fruit", Spring="flower"))
    tab = visit(serve("terms.xlsx"))
    tab.dialog.get_by_role("radio", name="Spring").check()
    expect(tab.dialog.locator("[data-row='2']")).to_contain_text("Card 1, green")
    expect(tab.dialog.get_by_alt_text("The card's front")).to_be_visible()
    assert tab.barriers() == []
    tab.dialog.get_by_label("Title of the deck").fill("Seasons")
    tab.button("Take this tab, then another").dblclick()
    expect(tab.dialog).to_contain_text("Card 2, green")
    tab.button("Add them to the deck").click()
    expect(tab.answer("Green")).to_have_value("Autumn0")
    tab.saved()
    [made] = map(read, Path().glob("*.yaml"))
    assert (made["title"], [card["red"]["answer"] for card in made["cards"]]) == ("Seasons", ["Spring3", "Autumn3"])


def test_doubts_are_settled_in_the_dialog_while_the_deck_changes_outside(tab, deck):
    rows = "".join(f"Animal number {number} is the BEEP!;red herring {number};żubr {number}\n" for number in range(4))
    drop(tab, zoo_csv=rows.encode("cp1250"), more_csv=b"Owls say [hoot].")
    expect(tab.dialog.locator("[data-row='1']")).to_contain_text("not clear which column")
    tab.dialog.get_by_label("Encoding").select_option("cp1250")
    expect(tab.dialog.get_by_role("cell", name="żubr 3")).to_be_visible()
    tab.dialog.get_by_label("Column C holds").select_option("answer")
    expect(tab.dialog).to_contain_text("Card 3, red")
    for use in ("question", "answer", "synonyms"):  # as the arrow keys pass them
        tab.dialog.get_by_label("Column B holds").select_option(use)
        expect(tab.dialog).not_to_contain_text("Reading…")
    replace_file(deck, DECK + "  - id: 3\n    green: {question: Cats say BEEP!, answer: miaow}\n")
    expect(tab.page.locator("#cards-count")).to_have_text("3")
    tab.button("Add them to the deck").click()
    expect(tab.dialog).to_contain_text("Add more.csv")
    tab.page.keyboard.press("Escape")
    expect(tab.answer("Green")).to_have_value("żubr 0")
    tab.saved()
    assert read(deck)["cards"][3]["red"]["synonyms"] == ["red herring 3"]
    assert [(card["id"], card["green"]["answer"]) for card in read(deck)["cards"][2:]] == [
        ("3", "miaow"),
        ("4", "żubr 0"),
    ]


def test_choices_that_come_faster_than_their_readings_all_count(tab, deck):
    rows = "".join(f"Animal {n} is a BEEP!,gnu{n},wildebeest{n},It grazes {n}.,Zoo\n" for n in range(4))
    drop(tab, zoo_csv=f"Question,Answer,One,Two,Three\n{rows}".encode())
    expect(tab.button("Print column D as the note")).to_be_visible()
    _, let_go = tab.hold("read-sheet")
    tab.dialog.get_by_label("Column C holds").select_option("synonyms")
    tab.button("Print column D as the note").click()
    tab.dialog.get_by_label("Column E holds").select_option("topic")
    let_go()
    expect(tab.dialog.locator("th[data-use=topic]")).to_have_count(1)
    expect(tab.dialog).to_contain_text("Card 3, red")
    tab.button("Add them to the deck").click()
    expect(tab.answer("Green")).to_have_value("gnu0")
    tab.saved()
    added = read(deck)["cards"][2]["green"]
    assert (added["synonyms"], added["note"], added["topic"]) == (["wildebeest0"], "It grazes 0.", "Zoo")


def test_pasted_sentences_take_the_place_of_a_new_decks_blank_card(visit, serve):
    tab = visit(serve("new.yaml")).ready()
    tab.question("Green").evaluate(
        """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        "Bees make [honey].\nCows give [milk], mostly.\nHens lay [eggs].\n",
    )
    tab.page.keyboard.insert_text("Owls say hoot")
    tab.button("Hide the selected word").click()
    tab.button("Add them to the deck").dispatch_event("click")  # before the last line has been read
    expect(tab.answer("Red")).to_have_value("hoot")
    tab.saved()
    [card] = read(Path("new.yaml"))["cards"]
    assert (card["id"], card["yellow"]["question"]) == ("1", "Cows give BEEP!, mostly.")


def test_a_pasted_list_loses_its_numbers_and_fills_the_new_card(visit, serve, deck):
    tab = visit(serve(deck)).ready()
    tab.button("New card").click()
    tab.button("Paste questions").click()
    box = tab.dialog.get_by_role("textbox")
    paste = """(field, text) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }"""
    dates = "1. Mai ist [frei].\n3. Oktober [auch]."
    bare = "Owls say [hoot].\nCats say [miaow].\n\nDucks say [quack].\nLions [roar].\n"
    numbered = "9.\tOwls say [hoot].\n10. Cats say [miaow].\n\n11) Ducks say [quack].\n12. Lions [roar].\n"
    for text, expected in {dates: dates, "• A [b]\n• C [d]": "A [b]\nC [d]", numbered: bare}.items():
        box.evaluate(paste, text)
        expect(box).to_have_value(expected)
    tab.button("Add them to the deck").click()
    expect(tab.answer("Red")).to_have_value("roar")
    tab.saved()
    cards = read(deck)["cards"]
    assert [card["id"] for card in cards] == list("123") and cards[2]["green"]["question"] == "Owls say BEEP!"


def test_a_sheet_dropped_on_crazy_chef_starts_a_quiz_deck(visit, serve, write):
    tab = visit(serve(write(bundled.decks()["crazy-chef"].read_text("utf-8")))).ready()
    drop(tab, zoo_csv=ZOO.encode())
    tab.button("Start the deck").click()
    expect(tab.answer("Green")).to_have_value("żubr 0")
    assert read(Path("zoo.yaml"))["title"] == "Zoo"

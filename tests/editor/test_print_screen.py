"""The print screen and the printer's check, in a real browser."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.editor.pages import DECK, replace_file
from tests.editor.serving import command_writes
from tests.test_format_1 import SAMPLES

SPEAK = "(value) => void Object.defineProperty(navigator, 'language', {value, configurable: true})"


@pytest.fixture
def printing(visit, serve, deck):
    """The print screen of the deck, once A4 has been chosen."""
    tab = visit(serve(deck), "#/print/deck.yaml")
    tab.main = tab.page.get_by_role("main")
    tab.page.get_by_label("Paper", exact=True).select_option("a4")
    expect(tab.main).to_contain_text("2 cards on 1 sheet of A4")
    return tab


def answer(tab, words):
    tab.page.get_by_role("radio", name=words).first.check()


def test_the_paper_starts_as_the_regions(visit, serve, deck):
    tab = visit(serve(deck), "#/printer")
    for language, paper in {"en-US": "Letter", "en-GB": "A4", "fr-CA": "Letter", "en": "A4"}.items():
        tab.page.evaluate(SPEAK, language)
        tab.go(f"#/print/deck.yaml?visit={language}")
        expect(tab.page.get_by_role("main")).to_contain_text(f"2 cards on 1 sheet of {paper}")


@pytest.mark.quick
def test_two_presses_give_the_commands_bytes(visit, serve, run):
    tab = visit(serve())
    tab.page.get_by_text("Print Crazy Chef").click()
    paper = tab.page.get_by_label("Paper", exact=True).input_value()
    assert tab.download("Download").read_bytes() == command_writes(run, "print", "crazy-chef", "--paper", paper)
    expect(tab.page.get_by_text("Downloaded crazy-chef.pdf.")).to_be_visible()
    tab.button("Next sheet").click()
    expect(tab.page.get_by_role("img", name="Page 4")).to_be_visible()


def test_rare_choices_outlast_a_reload_and_a_problem_stands_at_its_field(printing, run):
    page = printing.page
    page.get_by_text("More choices").click()
    page.get_by_label("Size of the cards").select_option("poker")
    page.get_by_label("Margin, in mm").fill("wide")
    expect(page.get_by_label("Margin, in mm")).to_have_attribute("aria-invalid", "true")
    assert printing.barriers() == []
    page.get_by_label("Margin, in mm").fill("8")
    page.reload()
    expect(page.get_by_text("2 changed")).to_be_visible()
    expected = command_writes(run, "print", "deck.yaml", "--card-size", "poker", "--margin", "8")
    assert printing.download("Download").read_bytes() == expected
    answer(printing, "Rules leaflet")
    expected = command_writes(run, "leaflet", "deck.yaml", "--card-size", "poker", "--margin", "8")
    assert printing.download("Download").read_bytes() == expected


def test_only_what_has_changed_from_the_last_print_or_a_pdf(printing, deck, run):
    printing.download("Download")
    expect(printing.main).to_contain_text("Downloaded deck.pdf.")
    replace_file(deck, DECK.replace("pears", "perry pears"))
    answer(printing, "Only what has changed")
    expect(printing.page.get_by_role("list", name="Throw away 1 old card")).to_have_text("Card 2")
    with pdfplumber.open(printing.download("Download")) as pdf:
        assert "perry pears" in pdf.pages[1].extract_text() and "honey" not in pdf.pages[1].extract_text()
    run("print", "deck.yaml", "--low-ink", "-o", "pale.pdf")
    printing.page.locator("input[type=file]").set_input_files("pale.pdf")
    printing.button("Match the earlier cards").click()
    expect(printing.main).to_contain_text("No card is new or changed")


def test_by_hand_the_trial_settles_the_backs_of_one_snapshot(printing, deck, run):
    expected = command_writes(run, "print", "deck.yaml", "--card-size", "150x200", "--side", "backs", "--reverse")
    printing.go("#/print/deck.yaml?card_size=150x200")
    expect(printing.main).to_contain_text("on 2 sheets")
    answer(printing, "No, I will turn the paper")
    printing.download("Download the fronts")
    expect(printing.main).to_contain_text("Now for the backs")
    replace_file(deck, DECK.replace("honey", "wax"))
    printing.page.reload()
    expect(printing.main).to_contain_text("Now for the backs")
    printing.button("Make the trial first").click()
    answer(printing, "Nothing")
    printing.button("That is what I see").click()
    expect(printing.dialog).to_contain_text("The printed side faces up.")
    assert printing.barriers() == []
    printing.dialog.get_by_role("radio", name="B", exact=True).check()
    printing.button("That is what I see").click()
    expect(printing.main).to_contain_text("The printed side faces up.")
    assert printing.download("Download the backs").read_bytes() == expected
    assert printing.barriers() == []
    printing.button("I have finished").click()
    expect(printing.button("Download the fronts")).to_be_visible()
    expect(printing.button("Make the trial again")).to_have_count(1)


def test_in_a_low_window_each_press_shows_what_comes_next(printing):
    page = printing.page
    page.set_viewport_size({"width": 1024, "height": 640})
    answer(printing, "Just a few")
    expect(page.get_by_label("The cards to print")).to_be_in_viewport()
    page.keyboard.type("2")
    expect(printing.main).to_contain_text("1 card on 1 sheet")
    answer(printing, "No, I will turn the paper")
    printing.download("Download the fronts")
    printing.button("I have finished").dispatch_event("click")
    expect(printing.button("Close these steps")).to_be_in_viewport()
    printing.download("Download the backs")
    answer(printing, "Box")
    expect(page.get_by_label("Thickness of one card, in mm")).to_be_visible()
    answer(printing, "Cards")
    printing.button("I have finished").click()
    expect(page.get_by_text("Now for the backs")).to_have_count(0)


def test_what_the_test_sheet_shows_is_applied_to_later_prints(printing, run):
    printing.go("#/printer")
    expect(printing.main).to_contain_text("Print the test sheet")
    assert printing.download("Download").read_bytes() == command_writes(run, "calibrate")
    printing.page.get_by_role("radio", name="Yes", exact=True).check()
    answer(printing, "Short edge")
    printing.page.get_by_label("The number on X").fill("-1,5")
    printing.button("Use this for every print").click()
    expect(printing.page.get_by_label("The number on Y")).to_be_focused()
    printing.page.keyboard.type("+2\n")
    expect(printing.main).to_contain_text("1.5 mm to the left")
    assert printing.barriers() == []
    printing.go("#/print/deck.yaml")
    printing.page.reload()
    expected = command_writes(run, "print", "deck.yaml", "--layout", "duplex-short", "--offset", "-1.5,2")
    assert printing.download("Download").read_bytes() == expected


def test_the_printer_that_the_first_version_remembered(printing, run):
    stored = (SAMPLES / "printer.json").read_text("utf-8")
    printing.page.evaluate("(text) => localStorage.setItem('chefdeck printer', text)", stored)
    printing.page.reload()
    printing.download("Download the fronts")
    flags = ["--layout", "duplex-short", "--offset", "-1.5,2", "--side", "backs", "--reverse"]
    assert printing.download("Download the backs").read_bytes() == command_writes(run, "print", "deck.yaml", *flags)


def test_a_class_gets_sets_their_boxes_a_key_and_blank_cards(printing, run):
    page = printing.page
    page.get_by_label("Sets", exact=True).fill("3")
    answer(printing, "Just a few")
    page.get_by_label("The cards to print").fill("2-2")
    expect(printing.main).to_contain_text("For 3 sets, A to C.")
    for thing, command in {"Cards": "print --sets 3", "Box": "box --sets 3", "Answer key": "answers"}.items():
        answer(printing, thing)
        expected = command_writes(run, *command.split(), "deck.yaml", "--only", "2")
        assert printing.download("Download").read_bytes() == expected
    answer(printing, "Cards")
    answer(printing, "Only blank cards")
    expect(printing.main).to_contain_text("27 cards are blank.")
    answer(printing, "Box")
    expected = command_writes(run, "box", "deck.yaml", "--sets", "3", "--blank", "9")
    assert printing.download("Download").read_bytes() == expected
    assert printing.barriers() == []
    printing.go("#/print/crazy-chef")
    expect(printing.main).to_contain_text("sheets of A4")
    expect(page.get_by_role("radio", name="Answer key")).to_have_count(0)

"""The main paths in Firefox, on the installed page and in chefdeck.html."""

from pathlib import Path

import pytest

from tests import pdfs
from tests.editor.firefox import find_firefox, running_firefox, wait_for
from tests.editor.pages import read
from tests.editor.serving import command_writes, give_up, in_a_thread
from tests.web.art_deck import assert_looks_the_same, pictures, with_pictures
from tests.web.one_file import built


@pytest.fixture(scope="module")
def firefox():
    if not find_firefox():
        give_up("the main paths are tested in Firefox, and there is none on PATH")
    with running_firefox() as running:
        yield running


@pytest.fixture
def installed(firefox):
    with in_a_thread() as editor:
        yield firefox.open(editor.address)


@pytest.fixture
def one_file(firefox):
    return firefox.open(built().as_uri())


def assert_prints_as_the_command(page, run):
    page.press("Print Quiz Chef")
    paper = page.find("select", "Paper").get_property("value")
    assert page.download("Download").read_bytes() == command_writes(run, "print", "quiz-chef", "--paper", paper)


def write_a_card(page):
    page.press("Write questions")
    page.type("Green question", "Bees make BEEP!")
    page.type("Answer", "honey")
    wait_for(lambda: page.run("return document.getElementById('front').naturalWidth"))
    page.press("Home")
    page.find("a", "My questions")


def test_two_presses_give_the_commands_bytes(installed, run):
    assert_prints_as_the_command(installed, run)


def test_so_they_do_in_the_one_file(one_file, run):
    assert_prints_as_the_command(one_file, run)


@pytest.mark.parametrize(
    "job, words", [("Print Crazy Chef", "Apple"), ("Convert UNO decks", "UNO"), ("Check my printer", "Printer check")]
)
def test_two_presses_give_each_other_pdf(installed, job, words):
    installed.press(job)
    assert words in "".join(pdfs.texts(installed.download("Download")))


def test_a_card_is_written_drawn_and_saved(installed):
    write_a_card(installed)
    assert read(Path("my-questions.yaml"))["cards"][0]["green"] == {"question": "Bees make BEEP!", "answer": "honey"}


def test_the_one_file_keeps_it(one_file):
    write_a_card(one_file)
    one_file.open(built().as_uri())
    assert "answer: honey" in one_file.download("Download a copy").read_text("utf-8")


def test_pictures_look_the_same_in_the_one_file(one_file, run):
    paths = "\n".join(str(path.resolve()) for path in with_pictures(pictures()))
    one_file.run(
        "const input = document.querySelector('.kept-here input'); input.hidden = false; return input"
    ).send_keys(paths)
    one_file.find("#print").click()
    one_file.find("select", "Paper").send_keys("A4")
    assert_looks_the_same(one_file.download("Download"), run)

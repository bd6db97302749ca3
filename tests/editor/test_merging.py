"""Decks and zips on the page: opening, exporting and merging them, and choosing by topic."""

import base64
import io
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from tests.authoring.test_merging import card, deck
from tests.editor.pages import read
from tests.editor.test_spreadsheets import ZOO, drop
from tests.noted_photos import SECRET, photo

FRUIT, FISH = ", topic: Fruit", ", topic: Fish"


def zip_with(text, **files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in {"deck_yaml": text, **files}.items():
            archive.writestr(name.replace("_", "."), data)
    return packed.getvalue()


PUPIL = zip_with(deck(card(10, "1", (", picture: cat.jpg", FRUIT, FRUIT, FISH))), cat_jpg=photo())


def ask(request, status=200, data=None, folder=None, **arguments):
    """Each time of a Python that has only just started."""
    arguments |= {"data": base64.b64encode(data).decode()} if data else {}
    reply = Dispatcher(folder or Folder(Path())).dispatch(request, arguments)
    assert reply["status"] == status, reply
    return reply.get("result")


def test_a_zip_is_opened_and_saved_again(run):
    assert ask("take", name="party.zip", data=PUPIL) == "party.yaml"
    run("validate", "party.yaml")
    saved = base64.b64decode(ask("as-zip", of="party.yaml")["data"])
    assert zipfile.ZipFile(io.BytesIO(saved)).namelist() == ["party.yaml", "pictures/cat.jpg"] and SECRET not in saved


def test_a_picture_for_the_pages_own_zip():
    assert SECRET not in base64.b64decode(ask("bare-picture", name="cat.jpg", data=photo())["data"])


def test_the_editor_given_a_zip_copies_it(run):
    Path("party.zip").write_bytes(PUPIL)
    folder = Folder.around("party.zip")
    assert ask("state", folder=folder)["kind"] == "zip"
    run("validate", ask("copy", folder=folder, name="mine"))


@pytest.mark.parametrize("request_name", ["take", "start-from-sheet"])
@pytest.mark.parametrize("name", ["a.zip", "a.yaml"])
def test_what_is_dropped_reaches_no_file_that_did_not_come_with_it(request_name, name):
    Path("cat.jpg").write_bytes(photo())
    for picture in ("cat.jpg", Path("cat.jpg").resolve().as_posix()):
        text = deck(card(0)) + f"picture: {picture}\n"
        ask(request_name, 422, name=name, data=zip_with(text) if name == "a.zip" else text.encode())
    assert [path.name for path in Path().iterdir()] == ["cat.jpg"]


def test_pictures_are_copied_only_once_the_cards_are_taken(write):
    request = {"name": "pupil.zip", "data": PUPIL, "deck": read(write(deck(card(0, "1")))), "of": "deck.yaml"}
    made = ask("read-sheet", next_id=2, **request)["made"]
    assert made["topics"] == [["Fish", 1], ["Fruit", 2]] and not Path("pictures").exists()
    ask("bring-files", **request)
    assert Path(made["deck"]["cards"][1]["green"]["picture"]).read_bytes() == photo()
    ask("check", deck=made["deck"], of="deck.yaml")


@pytest.mark.parametrize(
    "topic, typed, title",
    [("Fruit", "", "Fruit"), ("Fruit", "Week 3", "Week 3"), ("Fruit \U00013000", "", "Class"), ("W" * 40, "", "Class")],
)
def test_a_deck_of_some_topics_is_titled_by_them_if_that_prints(write, topic, typed, title):
    write(deck(card(0, "1", (f", topic: {topic}",) * 4), card(10, "2", (FISH,) * 4)))
    name = ask("start-from-sheet", name="deck.yaml", options={"topics": [topic.lower()], "title": typed})
    assert read(Path(name))["title"] == title


def test_it_is_said_why_many_questions_make_few_cards(write):
    write(deck(*(card(10 * n, str(n + 1), (FISH if n else FRUIT, FRUIT, FRUIT, FRUIT)) for n in range(4))))
    assert (
        "run out first: 1 green."
        in ask("read-sheet", name="deck.yaml", options={"topics": ["Fruit"]})["made"]["why_few"]
    )
    assert not ask("read-sheet", name="deck.yaml")["made"]["why_few"]


def test_the_preview_shows_a_zips_photo_before_it_is_copied(visit, serve, write):
    tab = visit(serve(write(deck(card(0, "1")))))
    expect(tab.answer("Green")).to_have_value("word0x")
    fronts = set()
    for packed in PUPIL, zip_with(deck(card(10, "1"))):
        drop(tab, pupil_zip=packed)
        front = tab.dialog.get_by_alt_text("The card's front")
        expect(front).to_have_js_property("naturalWidth", 600)
        fronts.add(front.get_attribute("data-picture"))
        tab.page.keyboard.press("Escape")
        expect(tab.dialog).to_have_count(0)
    assert len(fronts) == 2 and not Path("pictures").exists()


def test_many_files_in_one_drop(visit, serve, write):
    tab = visit(serve(ours := write(deck(card(0, "1")))))
    expect(tab.answer("Green")).to_have_value("word0x")
    drop(tab, pupil_zip=PUPIL, cut_zip=PUPIL[:99], again_zip=PUPIL, zoo_csv=ZOO.encode())
    expect(tab.dialog).to_contain_text("Riddle 10")
    assert tab.barriers() == []
    tab.button("Add this and 3 other files").click()
    expect(tab.dialog).to_contain_text("Added 2 files.")
    expect(tab.dialog).to_contain_text("Left out 4 that were there already.")
    tab.button("Look at 1 file").click()
    expect(tab.dialog).to_contain_text("cannot be read as a zip")
    tab.page.keyboard.press("Escape")
    tab.saved()
    cards = read(ours)["cards"]
    assert [each["green"]["answer"] for each in cards] == ["word0x", "word10x", "żubr 0"]
    assert Path(cards[1]["green"]["picture"]).is_file()


def test_topics_that_are_ticked_faster_than_they_are_read_all_count(visit, serve, write):
    write(deck(card(0, "1", (FRUIT,) * 4), card(10, "2", (FISH,) * 4), card(20)))
    tab = visit(serve())
    tab.button("From topics of a deck").click()
    tab.dialog.get_by_role("link", name="Class").click()
    topics = tab.dialog.locator(".topic input")
    expect(topics).to_have_count(2)
    topics.evaluate_all("boxes => boxes.forEach((box) => box.click())")
    expect(tab.dialog).to_contain_text("That makes 2 new cards.")


def test_the_remedy_for_a_topic_of_uneven_levels_is_in_sight(visit, serve):
    levels = ["easy", "medium", "hard", "expert"] * 10 + ["easy"] * 8
    rows = [f"Fruit,Thing {n} is a BEEP!,word{n}x,{level}" for n, level in enumerate(levels)]
    tab = visit(serve())
    with tab.page.expect_file_chooser() as chooser:
        tab.button("From a spreadsheet").click()
    Path("bank.csv").write_text("\n".join(["Topic,Question,Answer,Level", *rows]))
    chooser.value.set_files("bank.csv")
    expect(tab.button("Ignore the levels")).to_be_in_viewport()
    tab.button("Ignore the levels").click()
    expect(tab.dialog).to_contain_text("That makes 12 new cards.")


def test_a_deck_from_one_topic_and_the_list_by_topic(visit, serve, write):
    write(deck(card(0, "1", (FRUIT, FRUIT, FISH, FISH)), card(10, "2", (FISH, FISH, FRUIT, FRUIT)), card(20)))
    tab = visit(serve())
    tab.button("From topics of a deck").click()
    tab.dialog.get_by_role("link", name="Class").click()
    tab.dialog.get_by_role("checkbox", name="Fruit").check()
    expect(tab.dialog).to_contain_text("That makes 1 new card.")
    expect(tab.dialog.get_by_role("heading", name="Start a deck from Class")).to_be_visible()
    expect(tab.dialog.get_by_label("Title of the deck")).to_have_value("Fruit")
    tab.button("Start the deck").click()
    expect(tab.answer("Red")).to_have_value("word13x")
    assert read(Path("fruit.yaml"))["title"] == "Fruit"
    tab.go("#/edit/deck.yaml")
    expect(tab.answer("Red")).to_have_value("word3x")
    tab.band("Red").locator("summary").click()
    tab.band("Red").get_by_label("Topic").fill("Bread")
    tab.page.get_by_label("Show one topic").select_option(label="Bread")
    expect(tab.page.locator("#rows .item b")).to_have_text(["word3x"])
    assert tab.barriers() == []
    tab.saved()
    assert read(Path("deck.yaml"))["cards"][0]["red"]["topic"] == "Bread"

"""The first screen, and moving between screens."""

import re

from playwright.sync_api import expect

from tests.editor.pages import DECK, read

JOBS = ["Write questions", "Print Quiz Chef", "Print Crazy Chef", "Convert UNO decks", "Check my printer"]
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "picnic.yaml"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def go_home(tab):
    tab.page.get_by_role("link", name="Home").click()
    expect(tab.button("Write questions")).to_be_visible()


def test_it_offers_five_jobs_and_the_folders_decks(visit, serve, write, tmp_path):
    write(DECK.replace("Picnic", "<i>Café</i>"), "lunch.yaml")
    for number in range(10):
        write("Question,Answer\n", f"sheet-{number}.csv")
    tab = visit(serve())
    expect(tab.page.locator(".jobs a")).to_have_text(JOBS)
    tab.page.get_by_role("searchbox").fill("cafe")
    expect(tab.page.locator(".entry:visible b")).to_have_text(["<i>Café</i>"])
    assert tab.barriers() == []

    tab.button("Rename lunch.yaml").press("Enter")
    tab.page.keyboard.type("a/b\n")
    expect(tab.dialog).to_contain_text("will not do")
    tab.dialog.get_by_role("textbox").fill("tea")
    tab.page.keyboard.press("Enter")
    tab.button("Copy tea.yaml").click()
    tab.button("Make a copy").dblclick()
    expect(tab.page.locator(".entry:focus")).to_contain_text("tea-2.yaml")
    assert sorted(path.name for path in tmp_path.glob("*.yaml")) == ["tea-2.yaml", "tea.yaml"]


def test_leaving_saves_first_and_back_reload_and_a_second_tab_keep_the_place(visit, serve, deck, write):
    other = write(DECK.replace("Picnic", "Lunch").replace("honey", "wax"), "50% of #2.yaml")
    editor = serve()
    tab = visit(editor)
    tab.page.get_by_role("link", name=re.compile("^Picnic")).click()
    tab.answer("Green").fill("nectar")
    go_home(tab)
    assert read(deck)["cards"][0]["green"]["answer"] == "nectar"
    tab.page.go_back()
    tab.button("Undo").click()
    go_home(tab)
    tab.page.get_by_role("link", name=re.compile("^Lunch")).click()
    expect(tab.answer("Green")).to_have_value("wax")
    tab.page.reload()
    for each in (tab, visit(editor, "#" + tab.page.url.partition("#")[2])):
        expect(each.answer("Green")).to_have_value("wax")
    assert deck.read_text("utf-8") == DECK and "nectar" not in other.read_text("utf-8")


def test_what_cannot_be_saved_is_not_left_unasked(tab, deck):
    deck.write_text("cards: [", "utf-8")
    tab.answer("Green").fill("nectar")
    tab.page.get_by_role("link", name="Home").click()
    tab.button("Stay here").click()
    expect(tab.page).to_have_url(re.compile("#/edit/"))
    expect(tab.answer("Green")).to_have_value("nectar")


def test_writing_starts_before_python_answers_and_a_look_leaves_no_file(home, tmp_path):
    home.button("Write questions").press("Space")
    home.button("New card").click()
    go_home(home)
    home.button("Write questions").click()
    home.question("Green").fill("x")
    home.saved()
    home.question("Green").fill("")
    go_home(home)
    assert not list(tmp_path.glob("*.yaml"))

    home.hold()
    home.button("Write questions").click()
    expect(home.question("Green")).to_be_focused()
    home.page.keyboard.type("Bees make")
    home.page.once("dialog", lambda asked: asked.accept())
    home.page.reload()
    expect(home.question("Green")).to_have_value("Bees make")
    home.saved()
    assert [read(path)["cards"][0]["green"]["question"] for path in tmp_path.glob("*.yaml")] == ["Bees make"]
    expect(home.page).to_have_url(re.compile("#/edit/my-questions.yaml"))


def test_a_dropped_deck_opens_and_a_spreadsheet_starts_one(visit, serve, write, tmp_path):
    write("Question,Answer\nCows give BEEP!,milk\n", "year-5.csv")
    tab = visit(serve())
    tab.page.get_by_role("link", name="year-5.csv").click()
    tab.button("Start the deck").click()
    expect(tab.status).to_contain_text("Saved")
    go_home(tab)
    tab.page.get_by_role("link", name="year-5.csv").click()
    expect(tab.page.locator("#gate .entry")).to_contain_text("year-5.yaml")
    go_home(tab)
    tab.page.evaluate(DROP, DECK)
    expect(tab.answer("Green")).to_have_value("honey")
    assert (tmp_path / "picnic.yaml").read_text("utf-8") == DECK


def test_a_ready_made_deck_is_copied_and_the_copy_is_offered_next_time(home, tmp_path):
    def choose():
        home.button("From a ready-made deck").click()
        home.dialog.get_by_role("link", name="Crazy Chef English").click()

    choose()
    home.button("Save a copy and start").click()
    go_home(home.ready())
    choose()
    expect(home.page.get_by_role("heading", name="You have a copy of this already")).to_be_visible()
    assert home.barriers() == []
    home.page.keyboard.press("Enter")
    expect(home.ready().status).to_contain_text("Saved")
    assert [path.name for path in tmp_path.glob("*.yaml")] == ["my-crazy-chef.yaml"]


def test_the_last_deck_is_in_the_first_screenful(visit, serve, write):
    write(DECK)
    write("Question,Answer\n", "newer.csv")
    tab = visit(serve())
    back = tab.button("Continue with “Picnic”")
    for width, height in (390, 640), (800, 600), (1024, 640):
        tab.page.set_viewport_size({"width": width, "height": height})
        expect(back).to_be_in_viewport(ratio=1)
    back.click()
    expect(tab.answer("Green")).to_have_value("honey")


def test_prints_of_a_deck_that_was_never_named_go_by_its_title(visit, serve, write):
    names = {"my-questions-2.yaml": "żurek-3-b", "lunch.yaml": "lunch"}
    for name in names:
        write(DECK.replace("Picnic", "'Żurek: 3/B'"), name)
    editor = serve()
    for name, stem in names.items():
        for thing, ending in ("cards", ".pdf"), ("box", "-box.pdf"):
            tab = visit(editor, f"#/print/{name}?thing={thing}")
            with tab.page.expect_download() as download:
                tab.button("Download").click()
            assert download.value.suggested_filename == stem + ending

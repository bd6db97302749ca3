"""The guide speaks in the page's own words, and opens where it is needed. With CHEFDECK_ONE_FILE, in that file too."""

import re

from playwright.sync_api import expect

from chefdeck.editor.guide import PAGES
from chefdeck.source import bundled
from tests.editor.pages import read
from tests.languages.extraction import sentences

TEXTS = {path.stem: path.read_text("utf-8") for path in bundled.GUIDE.glob("*.md")}
WHOLE = "\n".join(TEXTS.values())
LINKS = [  # the screen, the link's words, and the heading that it leads to
    ("#/", "Help", "Writing cards"),
    ("#/new", "Help with writing", "Writing cards"),
    ("#/print/quiz-chef", "Help", "Printing"),
    ("#/print/quiz-chef", "Help with a class", "Running a class"),
    ("#/printer", "Help", "Line up the backs"),
    ("#/uno", "Help", "Converting UNO"),
]


def test_every_page_is_shown():
    assert sorted(PAGES) == sorted(TEXTS)


def test_what_is_bold_is_on_the_page():
    on_the_page = {each.text for file, each in sentences() if file.endswith((".js", ".html"))}
    names = {" ".join(name.split()) for name in re.findall(r"\*\*(.+?)\*\*", WHOLE, re.DOTALL)}
    assert len(names) > 30
    assert names - on_the_page == set()


def test_nothing_in_it_needs_a_terminal():
    assert re.findall(r"(?i)`|(?<!\S)--\w+|\b(?:ya?ml|terminal|command|python)\b", WHOLE) == []


def test_each_picture_is_there_described_and_small():
    shown = re.findall(r"!\[[^]]{20,}\]\(images/(.+?)\)", WHOLE)
    sizes = {path.name: path.stat().st_size for path in (bundled.GUIDE / "images").iterdir()}
    assert len(shown) == WHOLE.count("![")
    assert sorted(shown) == sorted(sizes)
    assert sum(sizes.values()) < 420_000  # chefdeck.html is near its limit


def test_links_stay_inside_it_since_the_product_holds_no_other_page():
    assert set(re.findall(r"\]\((?!images/)([^)#]*)", WHOLE)) <= {f"{name}.md" for name in PAGES}


def test_each_link_opens_its_heading_and_escape_leads_back(home):
    panel = home.page.get_by_role("complementary", name="Help")
    for screen, words, title in LINKS:
        home.go(screen)
        expect(home.page.locator("body")).to_have_attribute("data-screen", screen.split("/")[1])
        home.button(words).press("Enter")
        heading = panel.get_by_role("heading", name=title, exact=True)
        expect(heading).to_be_focused()
        expect(heading).to_be_in_viewport()
        home.page.keyboard.press("Escape")
        expect(panel).to_have_count(0)
        expect(home.button(words)).to_be_focused()


def test_its_pages_show_their_pictures_and_lead_to_each_other(home):
    home.button("Help").click()
    article, tabs = home.page.locator(".guide article[lang=en]"), home.page.get_by_role("navigation", name="Help")
    titles = {name: text.splitlines()[0].removeprefix("# ") for name, text in TEXTS.items()}
    for name in PAGES:
        tab = tabs.get_by_role("button", name=titles[name])
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        widths = article.locator("img").evaluate_all("(images) => images.map((image) => image.naturalWidth)")
        assert len(widths) == TEXTS[name].count("![") and all(widths)
        for words, other in re.findall(r"\[([^]]+)\]\((\w+)\.md\)", TEXTS[name]):
            article.get_by_role("button", name=words).click()
            expect(article.locator("h1")).to_have_text(titles[other])
            tab.click()
    assert home.barriers() == []


def test_its_steps_can_be_followed_while_it_stays_open(tab, deck):
    tab.button("Help with writing").click()
    heading = tab.page.get_by_role("heading", name="Writing cards")
    expect(heading).to_be_focused()
    tab.answer("Green").click()
    tab.answer("Green").fill("wax")
    tab.button("Print").click()
    tab.button("Download").click(trial=True)  # nothing covers it
    expect(heading).to_be_in_viewport()
    assert read(deck)["cards"][0]["green"]["answer"] == "wax"


def test_it_covers_a_narrow_window_and_is_alone_on_paper(home):
    home.button("Help").click()
    heading, screen = home.page.get_by_role("heading", name="Writing cards"), home.page.locator("main")
    for width, media in ((400, "screen"), (1280, "print")):
        home.page.set_viewport_size({"width": width, "height": 720})
        home.page.emulate_media(media=media)
        expect(heading).to_be_visible()
        expect(screen).to_be_hidden()


def test_it_says_in_the_readers_language_that_it_is_in_english(home):
    home.page.get_by_label("Language of this page").select_option("de")
    home.button("Hilfe (auf Englisch)").click()
    expect(home.page.locator(".guide > header")).to_contain_text("auf Englisch")
    expect(home.page.locator(".guide article")).to_have_attribute("lang", "en")

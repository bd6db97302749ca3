import base64
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.faces.raster import DRAWING


def ask(request, **options):
    return Dispatcher(Folder(Path())).dispatch(request, {"options": options})


def texts(**options):
    pdf = base64.b64decode(ask("uno-kit", as_one=True, **options)["result"]["files"][0]["data"])
    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def test_the_guide_comes_first_and_a_marker_needs_no_stickers():
    whole, without = texts(), texts(stickers=False)
    assert "Take out 8 cards" in whole[0]
    assert whole[1 : len(without)] == without[1:] and len(whole) > len(without)
    assert "With stickers" in whole[0] and "With a marker" in without[0] and "sticker" not in without[0]


def test_a_markers_guide_pictures_no_sticker(monkeypatch):
    monkeypatch.delattr("chefdeck.uno.sketches.stick_on")
    assert texts(stickers=False)[0].count("Rotate") >= 6  # twice on the large card and in the hand, and two captions


def test_the_deck_is_written_once_and_a_changed_one_is_kept():
    first = ask("uno-deck")["result"]
    assert ask("uno-deck")["result"] == first
    Path(first).write_text("mine")
    assert ask("uno-deck")["result"] != first and Path(first).read_text() == "mine"


def test_labels_are_never_a_file():
    assert {ask(request, labels="a.yaml")["status"] for request in ("uno-steps", "uno-kit", "uno-deck")} == {400}


@pytest.mark.quick
def test_the_download_is_what_the_command_writes_and_the_deck_opens(visit, serve, run):
    tab = visit(serve(), "#/uno")
    page = tab.page
    page.get_by_label("Paper", exact=True).select_option("a4")
    run("uno", "-o", "usual.pdf")
    assert tab.download("Download").read_bytes() == Path("usual.pdf").read_bytes()

    page.get_by_role("radio", name="3 boxes").check()
    page.get_by_label("Box 2").select_option("112")
    page.get_by_label("Print the stickers on").select_option("5167")
    page.get_by_text("More choices").click()
    page.get_by_label("The number that becomes").select_option("7")
    page.reload()
    expect(page.get_by_role("heading", name="Take out 16 cards")).to_be_visible()
    expect(page.get_by_text("6 × red 7 becomes")).to_be_visible()
    assert tab.barriers() == []
    run("uno", "--boxes", "108,112,108", "--labels", "5167", "--sacrifice", "7", "-o", "mine.pdf")
    assert tab.download("Download").read_bytes() == Path("mine.pdf").read_bytes()

    tab.button("Open the resulting deck").dblclick()
    expect(tab.ready().page.get_by_text("312 cards").first).to_be_visible()
    assert len(list(Path().glob("*.yaml"))) == 1

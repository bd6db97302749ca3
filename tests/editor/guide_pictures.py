"""The pictures in docs/guide/images. chefdeck.html carries them all, so they are small."""

import io
from contextlib import chdir
from itertools import chain
from tempfile import TemporaryDirectory

import pdfplumber
from PIL import Image, ImageChops, ImageDraw, ImageOps
from playwright.sync_api import expect

from chefdeck.jobs.answers import AnswersOptions, answers
from chefdeck.jobs.box import BoxOptions, box
from chefdeck.jobs.cards import CardsOptions, cards
from chefdeck.jobs.leaflet import LeafletOptions, leaflet
from chefdeck.jobs.printer_test import PrinterTestOptions, printer_test
from chefdeck.jobs.uno import UnoOptions, uno
from chefdeck.model.settings import Side
from chefdeck.source import bundled
from tests.editor.cover import home_made
from tests.editor.pages import EditorPage
from tests.editor.serving import PATIENCE, chromium, in_a_thread
from tests.tabletop import cut_card, printed_sheet, table, with_round_corners

_WIDTH = 880  # pixels, which is twice the width that they are shown at
_GREEN, _BLUE, _RED, _PURPLE = "#2a9648", "#1766b5", "#d1232a", "#6230a3"
_MM = 72 / 25.4  # points


def _on(ground, *things, height=1050):
    return table((1760, height), *things, ground=ground)


def _card():
    own = home_made("en")
    front, back = (cut_card(own, own.deck.cards[0], side) for side in Side)
    return _on(_GREEN, (back, 0.69, 0.51, 0.84, -5), (front, 0.31, 0.5, 0.86, 4))


def _sheets():
    printed = cards("quiz-chef", CardsOptions(paper="a4", only="1-9"))
    return _on(
        _BLUE, (printed_sheet(printed, page=1), 0.69, 0.5, 0.86, -5), (printed_sheet(printed), 0.31, 0.5, 0.88, 4)
    )


def _scale():
    """The Y scale with the front showing through, as from a printer that is 2 mm off, and a ring round the reading."""
    test, zoom = printer_test(PrinterTestOptions(paper="a4")), 6
    front, back = (printed_sheet(test, page=page, scale=zoom).convert("RGB") for page in (0, 1))
    behind = ImageChops.offset(ImageOps.mirror(front), 0, round(2 * _MM * zoom))
    seen = ImageChops.multiply(back, Image.blend(behind, Image.new("RGB", back.size, "white"), 0.5))
    with pdfplumber.open(io.BytesIO(next(iter(test.files())).data)) as pdf:
        page = pdf.pages[1]
        readings = [word for word in page.extract_words() if word["text"] == "+2"]
        reading = min(readings, key=lambda word: abs(word["top"] - page.height / 2))
    x, y = (reading["x0"] + reading["x1"]) / 2, reading["top"]

    def around(left, top, right, bottom):
        return [round(each * zoom) for each in (x + left, y + top, x + right, y + bottom)]

    ImageDraw.Draw(seen).rounded_rectangle(around(-10, -28, 10, 13), 9 * zoom, outline=_RED, width=zoom * 3 // 2)
    return seen.crop(around(-113, -64, 72, 22))


def _leaflet_and_box():
    rules = printed_sheet(leaflet("quiz-chef", LeafletOptions(paper="a4")))
    cover = rules.crop((rules.width // 2, 0, *rules.size))
    net = printed_sheet(box("quiz-chef", BoxOptions(paper="a4", only="1-54")))
    return _on(_BLUE, (net, 0.68, 0.5, 0.88, -4), (cover, 0.27, 0.5, 0.76, 5))


def _uno_kit():
    kit = uno(UnoOptions(paper="a4"))
    steps, reference, stickers = (printed_sheet(kit, name) for name in ("guide", "reference", "stickers"))
    return _on(_RED, (stickers, 0.79, 0.52, 0.76, -7), (reference, 0.21, 0.52, 0.76, 7), (steps, 0.5, 0.5, 0.9, 0))


def _sets():
    printed = cards("quiz-chef", CardsOptions(only="1", sets=3, layout="single", bleed=0))
    faces = [with_round_corners(printed_sheet(printed, page=page, scale=300 / 72)) for page in (0, 2, 4)]
    laid = [(face, 0.31 + 0.2 * at, (0.85, 0.79, 0.81)[at], 1.3, 8 - 7 * at) for at, face in enumerate(faces)]
    return _on(_PURPLE, *laid, height=900)


def _answer_key():
    key = printed_sheet(answers("quiz-chef", AnswersOptions(paper="a4", only="1-27")), scale=3)
    return _on(_PURPLE, (key, 0.5, 1.55, 2.95, 0), height=800)


def _shot(element, margin=8):
    element.scroll_into_view_if_needed()
    element.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    x, y, width, height = (element.bounding_box()[key] for key in ("x", "y", "width", "height"))
    clip = {"x": x - margin, "y": y - margin, "width": width + 2 * margin, "height": height + 2 * margin}
    return Image.open(io.BytesIO(element.page.screenshot(clip=clip)))


def _from_the_page():
    expect.set_options(timeout=PATIENCE * 1000)
    with TemporaryDirectory() as folder, chdir(folder), chromium() as browser, in_a_thread() as editor:
        page = browser.new_page(viewport={"width": 490, "height": 900}, device_scale_factor=2, locale="en-GB")
        tab = EditorPage(page, editor.address + "#/new")
        tab.question("Green").fill("Bees make honey.")
        expect(tab.band("Green").locator("button.hide.wanted")).to_be_visible()
        tab.question("Green").evaluate("(field) => field.setSelectionRange(10, 15)")
        expect(tab.band("Green").locator("button.hide")).to_contain_text("honey")
        yield "hide-a-word", _shot(tab.band("Green"), margin=7)

        tab.go("#/")
        tab.button("From topics of a deck").click()
        tab.dialog.locator('a[title="quiz-chef"]').click()
        topics = page.get_by_role("group", name="Topics")
        for at in (1, 3):
            topics.get_by_role("checkbox").nth(at).check()
        page.wait_for_load_state("networkidle")
        topics.locator("div").first.evaluate("(list) => { list.style.maxHeight = 'none' }")
        yield "topics", _shot(topics)

        page.set_viewport_size({"width": 760, "height": 900})
        tab.go("#/uno")
        yield "relabel", _shot(page.locator(".uno-figures").nth(1))


def draw(folder=bundled.GUIDE / "images"):
    printed = {
        "card": _card(),
        "sheets": _sheets(),
        "scale": _scale(),
        "leaflet-and-box": _leaflet_and_box(),
        "uno-kit": _uno_kit(),
        "sets": _sets(),
        "answer-key": _answer_key(),
    }
    for name, picture in chain(printed.items(), _from_the_page()):
        small = picture.convert("RGB").resize((_WIDTH, _WIDTH * picture.height // picture.width), Image.LANCZOS)
        small.save(folder / f"{name}.webp", quality=80, method=6)

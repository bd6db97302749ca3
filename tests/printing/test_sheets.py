"""Sheets, read back from the PDF."""

import random
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import ImageOps, ImageStat

from chefdeck import DeckError, render, validate
from chefdeck.checks.validator import approve
from chefdeck.model.lengths import CARD_SIZES
from chefdeck.model.settings import Side
from chefdeck.model.sheets import plan_grid
from tests import pdfs
from tests.decks import LEVELS, quiz_deck, save
from tests.pdfs import MM


@pytest.fixture
def printed(tmp_path):
    """Prints a deck whose ids are easy to find on a page: Q01Q, Q02Q..."""

    def printed(count, name="out.pdf", **flags):
        data = quiz_deck(count)
        for number, card in enumerate(data["cards"], 1):
            card["id"] = f"Q{number:02}Q"
        assert render(save(data, tmp_path / "deck.yaml"), name, **flags) == []
        return Path(name)

    return printed


def crosses(path, page=0):
    """The centre of every corner cross, from the top left of the page."""
    with pdfplumber.open(path) as pdf:
        arms = [line for line in pdf.pages[page].lines if abs(line["width"] / MM - 2.6) < 0.01]
    return {(round((arm["x0"] + arm["x1"]) / 2 / MM, 2), round(arm["top"] / MM, 2)) for arm in arms}


def test_the_ground_reaches_across_the_largest_paper(printed):
    sheet = pdfs.image(printed(1, paper="2000x2000", side="fronts"), dpi=25.4)
    title = pdfs.find(pdfs.letters("out.pdf")[0], "Test")
    assert sheet.getpixel((round(title.left), round(title.top - 3))) == (0x1C, 0x31, 0x44)


def card_round(letter, corners):
    """The left, top, right and bottom cuts round a letter."""
    xs, ys = {x for x, _ in corners}, {y for _, y in corners}
    return (
        max(x for x in xs if x < letter.left),
        max(y for y in ys if y < letter.top),
        min(x for x in xs if x > letter.left),
        min(y for y in ys if y > letter.top),
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["standard", "poker", "bridge", "uno"])
def test_nine_cards_to_a_sheet_true_to_size(printed, paper, size):
    path = printed(9, paper=paper, card_size=size)
    assert len(pdfs.texts(path)) == 2
    left, top, right, bottom = card_round(pdfs.find(pdfs.letters(path)[0], "Q05Q"), crosses(path))
    assert (right - left, bottom - top) == pytest.approx(tuple(CARD_SIZES[size]), abs=0.02)


@pytest.mark.parametrize("count, pages", [(1, 2), (9, 2), (10, 4), (18, 4)])
def test_no_blank_pages(printed, count, pages):
    texts = pdfs.texts(printed(count))
    assert len(texts) == pages and all(re.search(r"Q\d\dQ", text) for text in texts)


@pytest.mark.parametrize("count", [3, 10])
@pytest.mark.parametrize(
    "flags", [{}, {"bleed": 3}, {"paper": "letter"}, {"paper": "297x210"}, {"paper": "a3"}], ids=str
)
@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short", "fold"])
def test_each_back_lies_behind_its_front_and_is_upright(printed, layout, flags, count):
    path = printed(count, layout=layout, **flags)
    pages = pdfs.letters(path)
    with pdfplumber.open(path) as pdf:
        width, height = pdf.pages[0].width / MM, pdf.pages[0].height / MM
        folds = [line for line in pdf.pages[0].lines if line["dash"] and line["dash"][0] == [4, 3]]
    sideways = folds[0]["width"] == 0 if layout == "fold" else (layout == "duplex-long") == (height > width)
    seen = 0
    for index in range(0, len(pages), 1 if layout == "fold" else 2):
        page = pages[index] if layout == "fold" else pages[index] + pages[index + 1]
        text, corners = "".join(letter.text for letter in page), crosses(path, index)
        for card_id in set(re.findall(r"Q\d\dQ", text)):
            front, back = page[text.index(card_id)], page[text.rindex(card_id)]
            left, top, right, bottom = card_round(front, corners)
            x, y = (back.left + back.right) / 2, (back.top + back.bottom) / 2
            x, y = (width - x, y) if sideways else (x, height - y)
            assert left < x < right and top < y < bottom
            # Seen through the paper, the back's id is as far from the card's top edge as the front's.
            if front.turn in (0, 180):
                assert y == pytest.approx((front.top + front.bottom) / 2, abs=0.1)
            else:
                assert x == pytest.approx((front.left + front.right) / 2, abs=0.1)
            assert back.turn == (-front.turn if sideways else 180 - front.turn) % 360
            seen += 1
    assert seen == count


def test_a_part_filled_sheet_uses_the_same_slots_and_marks_only_those(printed):
    path = printed(11)
    full, part = crosses(path, 0), crosses(path, 2)
    assert len(full) == 16 and len(part) == 6 and part < full


def test_two_runs_give_the_pages_of_one(printed):
    both = pdfs.letters(printed(20))
    assert pdfs.letters(printed(20, side="fronts")) == both[::2]
    assert pdfs.letters(printed(20, side="backs", reverse=True)) == both[1::2][::-1]
    with pdfplumber.open("out.pdf") as pdf:
        assert any(line["width"] == 0 and abs(line["x0"] / MM - 136.5) < 0.01 for line in pdf.pages[0].lines)


def test_the_offset_moves_only_the_backs(printed, monkeypatch):
    plain, moved = pdfs.letters(printed(4)), pdfs.letters(printed(4, offset="1.5,-2"))
    assert moved[0] == plain[0]
    for before, after in zip(plain[1], moved[1], strict=True):
        assert (after.left - before.left, after.top - before.top) == pytest.approx((1.5, -2), abs=0.01)
    monkeypatch.setenv("CHEFDECK_OFFSET", "1.5,-2")
    assert pdfs.letters(printed(4)) == moved


@pytest.mark.parametrize("flags", [{}, {"paper": "letter"}, {"margin": 7}, {"bleed": 3}, {"layout": "fold"}], ids=str)
def test_nothing_is_drawn_in_the_margin(printed, flags):
    path = printed(9, **flags)
    for page in (0, 1):
        image = pdfs.image(path, page, dpi=254)
        left, top, right, bottom = ImageOps.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= flags.get("margin", 5) * 10 - 2


@pytest.mark.parametrize("bleed", [0, 2])
def test_a_coloured_back_has_no_white_lines_and_runs_past_the_cut(bleed):
    render("crazy-chef", "out.pdf", only="red apple,red egg", bleed=bleed, side="backs")
    cuts = [slot.cut for slot in plan_grid(approve("crazy-chef", bleed=bleed).settings).slots(Side.BACK)[:2]]
    image, y = pdfs.image("out.pdf", dpi=254).convert("L"), round((297 - cuts[0].top + 3) * 10)
    start, end = min(cut.left for cut in cuts) - 2, max(cut.right for cut in cuts) + 2
    assert max(image.getpixel((x, y)) for x in range(round(start * 10), round(end * 10))) < 110


def test_the_footer_has_a_true_ruler(printed):
    path = printed(10)
    assert "Test kitchen · sheet 2/2 · backs" in pdfs.texts(path)[3]
    with pdfplumber.open(path) as pdf:
        assert any(abs(line["width"] / MM - 50) < 0.01 for line in pdf.pages[0].lines if line["top"] / MM > 285)


@pytest.mark.parametrize("deck", ["quiz-chef", "crazy-chef"])
def test_the_file_is_embedded_vector_unscaled_and_repeatable(deck):
    render(deck, "a.pdf")
    render(deck, "b.pdf")
    data = Path("a.pdf").read_bytes()
    assert data == Path("b.pdf").read_bytes() and len(data) < 500_000
    assert b"/PrintScaling /None" in data and b"/Duplex /DuplexFlipLongEdge" in data and b"/Subtype /Image" not in data
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0


def test_single_has_a_face_a_page_with_trim_and_bleed(printed):
    path = printed(2, layout="single")
    assert [("Answers" in text, re.search(r"Q\d\dQ", text)[0]) for text in pdfs.texts(path)] == [
        (back, card_id) for card_id in ("Q01Q", "Q02Q") for back in (False, True)
    ]
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            boxes = [[edge / MM for edge in page.page_obj.attrs[box]] for box in ("TrimBox", "BleedBox", "MediaBox")]
            assert boxes == [pytest.approx(box, abs=0.01) for box in ([3, 3, 66, 91], [0, 0, 69, 94], [0, 0, 69, 94])]
    assert pdfs.image(path).getpixel((0, 0)) == (0x1C, 0x31, 0x44)


@pytest.mark.parametrize("text", ["M&M", "<salt>", "a<b <i>", "{{ id }}", "007", "1.50", "Żurek", "(a\\b", "%s"])
def test_text_stays_text(tmp_path, text):
    data = quiz_deck(1, title=text)
    data["cards"][0]["green"] = {"question": f"{text} is BEEP!", "answer": "x", "note": text}
    render(save(data, tmp_path / "deck.yaml"), "out.pdf", layout="single")
    front, back = pdfs.texts("out.pdf")
    assert front.startswith(text) and f"{text} is BEEP!" in front and text in back


def ink(path, page):
    return 255 - sum(ImageStat.Stat(pdfs.image(path, page)).mean) / 3


def test_low_ink():
    render("crazy-chef", "full.pdf")
    render("crazy-chef", "low.pdf", low_ink=True)
    for side in (0, 1):
        pages = range(side, 48, 6)
        assert sum(ink("low.pdf", page) for page in pages) < sum(ink("full.pdf", page) for page in pages) / 3
    render("quiz-chef", "low.pdf", low_ink=True)
    assert ink("low.pdf", 0) < 255 * 0.08 and ink("low.pdf", 1) < 255 * 0.08


def test_a_card_too_large_for_the_paper_is_refused(printed):
    with pytest.raises(DeckError, match="card-too-large"):
        printed(1, paper="60x60")


def inside(letter, box):
    left, top, right, bottom = box
    return left <= letter.left and letter.right <= right and top <= letter.top and letter.bottom <= bottom


def safe_areas(settings, count):
    """For the first page or two, the safe area of each face on it."""
    if settings.layout == "single":
        edge, (width, height) = settings.bleed + 3.9, settings.card_size
        return [[(edge, edge, edge + width - 7.8, edge + height - 7.8)]] * 2
    grid, height = plan_grid(settings), settings.paper.height
    cuts = [[slot.cut.grown(-3.9, -3.9) for slot in grid.slots(side)[:count]] for side in Side]
    areas = [[(cut.left, height - cut.top, cut.right, height - cut.bottom) for cut in side] for side in cuts]
    return [areas[0] + areas[1]] if settings.layout == "fold" else areas


WORDS = "a of jus WWW quickly Żółć stir-fry 180°C gypsy (sic) Worcestershire BEEP! “Ångström” , ?".split()  # noqa: SIM905


@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short", "fold", "single"])
@pytest.mark.parametrize("size", [*CARD_SIZES, "45x68", "100x70"])
def test_a_deck_that_validates_prints_whole_inside_the_safe_area(tmp_path, size, layout):
    """Text grows until the validator refuses it, so the last deck that passed is as full as a card can be."""
    rng = random.Random(size + layout)
    flags = {"card_size": size, "layout": layout, "low_ink": rng.random() < 0.3, "mark": rng.choice(["", "v2"])}
    card = {"id": "1"} | {level: {"question": "BEEP!", "answer": "x", "note": "n"} for level in LEVELS}
    card |= {"special": rng.choice(["race", "steal"])} if size in CARD_SIZES and rng.random() < 0.6 else {}
    data = {"format": 1, "game": "quiz-chef", "title": "T", "cards": [card]}
    fields = [(data, "title"), (card, "id"), *((card[level], key) for level in LEVELS for key in card[level])]
    path, refused = tmp_path / "deck.yaml", 0
    while refused < 12:
        owner, key = rng.choice(fields)
        before = owner[key]
        owner[key] += " " + " ".join(rng.choices(WORDS, k=rng.randint(1, 7)))
        if any(problem.severity == "error" for problem in validate(save(data, path), **flags)):
            owner[key], refused = before, refused + 1
    render(save(data, path), "out.pdf", **flags)
    areas = safe_areas(approve(path, **flags).settings, 1)
    for page, boxes in zip(pdfs.letters("out.pdf"), areas, strict=True):
        on_cards = [letter for letter in page if letter.size > 7.99]  # only the footer is smaller
        assert [letter for letter in on_cards if not any(inside(letter, box) for box in boxes)] == []
    with pdfplumber.open("out.pdf") as pdf:  # which, unlike pdfium, keeps upside-down text in order
        shown = "".join(letter["text"].strip() for letter in pdf.chars)
    assert [owner[key] for owner, key in fields if owner[key].replace(" ", "") not in shown] == []


@pytest.mark.parametrize("size", [*CARD_SIZES, "45x68", "100x70"])
def test_crazy_chef_keeps_its_text_in_the_safe_area(size):
    flags = {"card_size": size, "layout": "single", "mark": "v2"}
    render("crazy-chef", "out.pdf", only="green,wild,draw-1", **flags)
    ((area,), _) = safe_areas(approve("crazy-chef", **flags).settings, 1)
    assert all(inside(letter, area) and letter.size > 7.99 for page in pdfs.letters("out.pdf") for letter in page)


def test_crazy_chef_prints_every_copy_with_indices_in_two_corners():
    render("crazy-chef", "out.pdf", side="fronts")
    text = " ".join(pdfs.texts("out.pdf"))
    assert [text.count(name) for name in ("Egg", "Chicken", "Rotate", "Draw 2", "Wild")] == [8, 16, 4, 16, 8]
    sevens = [
        letter.turn for page in pdfs.letters("out.pdf") for letter in page if letter.text == "7" and letter.size > 8
    ]
    assert sorted(sevens) == [0] * 16 + [180] * 16

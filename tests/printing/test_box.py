"""The box is measured on the page, from its cut and fold lines."""

import random
import re
from dataclasses import replace
from typing import NamedTuple

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageDraw

from chefdeck.jobs.approval import approved_faces
from chefdeck.model.lengths import Size
from chefdeck.model.problems import DeckError
from chefdeck.printing.box.net import Inside, piece_of
from chefdeck.printing.box.plan import BLEED, plan_box
from tests import pdfs
from tests.decks import quiz_deck, save


class Net(NamedTuple):
    """Lengths are from fold to fold."""

    width: float
    height: float
    depth: float
    faces: int


def long_folds(page):
    """The dashed lines, as (place across, length), for the upright ones and the level ones."""
    dashed = [line for line in page.lines if line["dash"] and line["dash"][0]]
    upright = sorted((line["x0"] / pdfs.MM, line["height"] / pdfs.MM) for line in dashed if line["width"] < 0.01)
    level = sorted((line["top"] / pdfs.MM, line["width"] / pdfs.MM) for line in dashed if line["height"] < 0.01)
    return upright, level


def nets(path):
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            # The folds between the walls are all alike, and those across them are not.
            walls, others = sorted(long_folds(page), key=lambda folds: len({round(size, 1) for _, size in folds}))
            width = max(after[0] - before[0] for before, after in (walls[:2], walls[-2:]))
            lid_and_flap = max(size for _, size in others)
            yield Net(width, walls[0][1], lid_and_flap - width, len(walls) // 2)


def deck_of(tmp_path, count, **head):
    return save(quiz_deck(count, **head), tmp_path / "deck.yaml")


@pytest.mark.parametrize(
    "count, flags, expected",
    [
        (1, [], (65, 90, 6, 2)),
        (40, [], (65, 90, 14.8, 2)),
        (40, ["--thickness", "0.02in", "--card-size", "bridge"], (59, 91, 22.32, 2)),
        (40, ["--sleeves", "--paper", "letter"], (69, 94, 24.8, 2)),
    ],
)
def test_the_box_holds_the_cards_with_two_millimetres_to_spare(run, tmp_path, count, flags, expected):
    run("box", deck_of(tmp_path, count), *flags)
    (net,) = nets("output/deck-box.pdf")
    assert net == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    "flags, sheets, expected, words",
    [
        ([], 2, (65, 90, 68.56, 1), "Piece 2 of 2"),
        (["--paper", "a3"], 1, (65, 90, 68.56, 2), "65 x 90 x 68.6 mm inside"),
        (["--boxes", 2, "--paper", "letter"], 2, (65, 90, 35.28, 2), "Box 2 of 2"),
        (["--sleeves"], 4, (69, 94, 61.28, 1), "Box 2 of 2 · Piece 2 of 2"),
    ],
)
def test_208_cards_stay_on_the_page(run, flags, sheets, expected, words):
    run("box", "crazy-chef", *flags, "-o", "box.pdf")
    assert list(nets("box.pdf")) == [pytest.approx(expected, abs=0.02)] * sheets
    assert words in pdfs.texts("box.pdf")[-1]
    for page in range(sheets):
        assert least_margin("box.pdf", page) >= 4.7


def test_blank_cards_take_as_much_room_as_written_ones(run, tmp_path):
    run("box", deck_of(tmp_path, 50), "-o", "written.pdf")
    run("box", deck_of(tmp_path, 20), "--blank", 30, "-o", "blank.pdf")
    assert list(nets("blank.pdf")) == list(nets("written.pdf"))
    assert pdfs.texts("blank.pdf") == pdfs.texts("written.pdf")


def least_margin(path, page):
    image = pdfs.image(path, page, 25.4 * 4)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - bottom) / 4


@pytest.mark.parametrize("paper, card", [("100x150", "standard"), ("297x210", "tarot"), ("76x90", "40x40")])
def test_odd_papers(run, tmp_path, paper, card):
    deck = deck_of(tmp_path, 12)
    if card == "40x40":
        deck.write_text(TINY_CRAZY, encoding="utf-8")
    run("box", deck, "--paper", paper, "--card-size", card, "-o", "box.pdf")
    texts = pdfs.texts("box.pdf")
    assert "Cut Fold Glue" in texts[-1]
    assert all(least_margin("box.pdf", page) >= 4.7 for page in range(len(texts)))


TINY_CRAZY = """
format: 1
game: crazy-chef
title: Eggs
colours: [{id: red, ink: "#d1232a", symbol: circle}]
foods: [{id: egg, copies: 31}]
"""


def test_every_plan_fits_its_paper_and_holds_every_card(tmp_path):
    rng, proof = random.Random(1), approved_faces(deck_of(tmp_path, 1))
    planned = 0
    for _ in range(150):
        count, thickness = rng.choice([1, 2, 9, 54, 208, 700, 20000]), rng.uniform(0.1, 0.8)
        paper, card = Size(rng.uniform(80, 420), rng.uniform(80, 420)), Size(rng.uniform(40, 110), rng.uniform(40, 130))
        settings = replace(proof.settings, paper=paper, card_size=card)
        trial = replace(proof, settings=settings, deck=replace(proof.deck, cards=proof.deck.cards * count))
        try:
            plan = plan_box(trial, 30, thickness, False, None)
        except DeckError as error:
            assert error.problems[0].code in ("box-too-large", "too-many-boxes")
            continue
        planned += 1
        assert plan.boxes * plan.cards >= count > (plan.boxes - 1) * plan.cards
        assert plan.inside.depth > plan.cards * thickness
        for left, bottom, right, top in (piece.bounds for piece in plan.pieces):
            size = (top - bottom, right - left) if plan.turned else (right - left, top - bottom)
            assert all(side + 2 * (5 + BLEED) <= room for side, room in zip(size, paper, strict=True))
    assert planned > 75


@pytest.mark.parametrize("depth", [6, 20, 90])
def test_the_net_folds_into_a_box_that_locks(depth):
    width, height = 65, 90
    piece = piece_of(Inside(width, height, depth), ["back", "front"])
    board = Image.new("1", (4000, 3400))

    def pixel(x, y):
        return round((x + 20) * 10), round((y + 120) * 10)

    ImageDraw.Draw(board).polygon([pixel(*point) for point in piece.outline], fill=1)

    def solid(x, y):
        return bool(board.getpixel(pixel(x, y)))

    # Round the tube: back, side, front, side. The glue flap lies under the last side, clear of its folds.
    front = width + depth
    assert 4 < -piece.bounds.left < depth and piece.bounds.right == 2 * front
    # Each lid spans the tube, and its tuck goes inside the opposite face, deeper than the thumb notch.
    assert solid(width / 2, height + depth + 12) and solid(front + width / 2, -depth - 12)
    assert not solid(front + width / 2, height - 5) and solid(front + width / 2, height - 8)
    assert not solid(width / 2, -1) and not solid(front + 5, height + 1)
    # A dust flap is square where it meets the tuck's slit, and slopes away from the lid's hinge.
    for tuck_side, hinge_side, y in (
        (front - 0.3, width + 0.3, height + 2.5),
        (front + width + 0.3, 2 * front - 0.3, height + 2.5),
        (width + 0.3, front - 0.3, -2.5),
        (2 * front - 0.3, front + width + 0.3, -2.5),
    ):
        assert solid(tuck_side, y) and not solid(hinge_side, y)
    slits = [(abs(start[0] - end[0]), start[1]) for start, end in piece.slits if start[1] == end[1]]
    assert [y for _, y in slits] == pytest.approx([height + depth] * 2 + [-depth] * 2, abs=0.5)
    assert all(length > 3 for length, _ in slits)
    # Opposite dust flaps do not meet.
    assert not solid(width + depth / 2, height + width / 2)


def test_the_title_is_the_right_way_up_on_every_panel(run, tmp_path):
    run("box", deck_of(tmp_path, 30, title="Żurek <b> & co"), "-o", "box.pdf")
    (page,) = pdfs.letters("box.pdf")
    starts = [page[match.start()] for match in re.finditer("Żurek<b>&co", "".join(letter.text for letter in page))]
    top_lid, *walls, bottom_lid = sorted((each for each in starts if each.size >= 12), key=lambda each: each.top)
    assert (top_lid.turn, bottom_lid.turn) == (180, 0)
    assert [each.turn for each in sorted(walls, key=lambda each: each.left)] == [270, 0, 270]


def test_a_title_too_long_for_a_thin_box_is_whole_on_the_front_and_reported(run, tmp_path):
    title = "Grandmother's own Sunday dinner questions for all the family"
    result = run("box", deck_of(tmp_path, 2, title=title), "-o", "box.pdf")
    assert re.search(r"deck.yaml:3:8: warning: .*\[title-left-off\]", result.output)
    (page,) = pdfs.letters("box.pdf")
    assert title.replace(" ", "") in "".join(letter.text for letter in page if letter.size >= 12)


def test_the_front_counts_this_decks_players_and_cards(run, write):
    run("box", write(TINY_CRAZY.replace("31", "55")), "-o", "box.pdf")
    assert "3–5 8+ 55" in pdfs.texts("box.pdf")[0]


@pytest.mark.parametrize(
    "flags, status, words",
    [
        (["--card-size", "190x270"], 1, "[box-too-large]"),
        (["--margin", 100], 1, "[box-too-large]"),
        (["--boxes", 1, "--thickness", 2], 1, "Leave out --boxes"),
        (["--thickness", 3, "--paper", "110x160"], 1, "[too-many-boxes]"),
        (["--thickness", 300], 2, "Use 0.05 to 3 mm"),
        (["--thickness", "nan"], 2, "not a length"),
        (["--boxes", 0], 2, "--boxes"),
    ],
)
def test_refusals(run, tmp_path, flags, status, words):
    assert words in run("box", "crazy-chef", *flags, status=status).output
    assert not (tmp_path / "output").exists()


def test_more_boxes_than_cards(run, tmp_path):
    assert "[too-many-boxes]" in run("box", deck_of(tmp_path, 2), "--boxes", 3, status=1).output

"""Breaking, fitting and setting to the point. In the font here, every letter is half an em wide."""

import random
import subprocess
import sys

import pytest
from reportlab.pdfgen.canvas import Canvas

from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError
from chefdeck.source import bundled
from chefdeck.text.breaking import Paragraph, one_line, wrap
from chefdeck.text.fitting import fit, fits, held_between, misfit, sizes_from, squeeze
from chefdeck.text.fonts import Font, Fonts
from chefdeck.text.runs import Badge, Span, StyledText
from chefdeck.text.setting import Setter, first_baseline
from tests import pdfs
from tests.pdfs import MM

REGULAR, BOLD = (Font(bundled.fonts()[f"FiraSans-{weight}"]) for weight in ("Regular", "Bold"))
PLACE = whole_file("deck.yaml")


class Typewriter(Font):
    def is_plain(self, text):
        return True

    def width(self, text):
        return len(text.replace("\xad", "")) / 2

    def advances(self, text):
        return [0.5] * len(text)


EVEN = Typewriter(bundled.fonts()["FiraSans-Regular"])


def lines(block):
    return "|".join(line.text for line in block.lines)


@pytest.mark.parametrize(
    "text, letters, broken, too_wide",
    [
        ("salt and oil", 12, "salt and oil", None),
        ("salt and oil", 11, "salt and|oil", None),
        ("salt and oil", 4, "salt|and|oil", None),
        ("oil salt mint", 3, "oil|salt|mint", "salt"),
        ("salt\nand oil", 20, "salt|and oil", None),
        ("a stir-fry", 8, "a|stir-fry", None),
        ("a stir-fry", 7, "a stir-|fry", None),
        ("a stir-fry or/and/with", 8, "a|stir-fry|or/and/|with", None),
        ("a but\xadter\xadcup", 9, "a butter-|cup", None),
        ("a but\xadter\xadcup", 8, "a but-|tercup", None),
        ("but\xadter", 3, "but-|ter", "but-"),
        ("but\xadter", 4, "but-|ter", None),
        ("du sel ? Oui", 7, "du|sel ?|Oui", None),
        ("du « sel » ici", 8, "du|« sel »|ici", None),
        ("寿司和天婦羅", 4, "寿司和天|婦羅", None),
        ("寿司和天。婦", 4, "寿司和|天。婦", None),
        ("寿司和「天」", 4, "寿司和|「天」", None),
        ("", 4, "", None),
    ],
)
@pytest.mark.parametrize("in_spans", [False, True])
def test_where_lines_break(text, letters, broken, too_wide, in_spans):
    words = [text[:3], Span(text[3:6], EVEN, "#ff0000"), text[6:]] if in_spans else text
    block = wrap(words, EVEN, 10, letters * 5)
    assert lines(block) == broken and (block.too_wide and block.too_wide.text) == too_wide
    assert "|".join("".join(run.text for run in line.runs) for line in block.lines) == broken
    assert block.width == 5 * max(map(len, broken.split("|")))


def test_a_badge_takes_its_own_room():
    paragraph = Paragraph("a BEEP!s BEEP!", EVEN, badge=Badge(EVEN, 1, 0.5))
    block = paragraph.wrap(10, 100)
    assert lines(block) == "a BEEP!s BEEP!" and block.width == 100
    assert lines(paragraph.wrap(10, 99)) == "a BEEP!s|BEEP!"
    twice = Paragraph("a BEEP!BEEP!", EVEN, badge=Badge(EVEN, 1, 0.5))
    assert [lines(twice.wrap(10, width)) for width in (90, 89)] == ["a BEEP!BEEP!", "a|BEEP!BEEP!"]


def test_a_colour_moves_no_break():
    words = ["ill lilies ", Span("warm mummy in", REGULAR, "#ff0000"), " WWW till milk"]
    plain = "ill lilies warm mummy in WWW till milk"
    for width in range(40, 200, 3):
        assert lines(wrap(words, REGULAR, 10, width)) == lines(wrap(plain, REGULAR, 10, width))


def test_words_in_two_fonts_never_pass_the_width():
    words = ["a b c d e f ", Span("g h i j k l m n", EVEN), Span(" o p q r s t", BOLD)]
    assert all(wrap(words, REGULAR, 10, width).width <= width for width in range(10, 120))


@pytest.mark.parametrize(
    "largest, smallest, sizes",
    [(9.2, 8, (9, 8.5, 8)), (9.3, 8.2, (9.5, 9, 8.5, 8.2)), (6, 8, (8,)), (31, 18, (31, 29.5, 28.5, 27.5))],
)
def test_sizes_fall_in_small_steps(largest, smallest, sizes):
    found = sizes_from(largest, smallest)
    assert found[:4] == sizes and found[-1] == smallest and len(set(found)) == len(found)


@pytest.mark.parametrize(
    "box, size, broken, fitted",
    [
        ((200,), 14, "salt and oil", True),
        ((60,), 10, "salt and oil", True),
        ((47,), 8, "salt and|oil", False),
        ((48, 30), 12, "salt and|oil", True),
        ((48, 27.5), 11, "salt and|oil", True),
        ((20, 100), 10, "salt|and|oil", True),
        ((15, 100), 8, "salt|and|oil", False),
        ((32, 19), 8, "salt and|oil", False),
        ((60, 5), 8, "salt and oil", True),
    ],
)
def test_the_largest_size_that_fits(box, size, broken, fitted):
    block = fit("salt and oil", EVEN, 14, *box, leading=1.25)
    assert (block.size, lines(block), fits(block, *box[1:])) == (size, broken, fitted)


@pytest.mark.parametrize("text, width, size", [("salt", 100, 12), ("salt", 10, 5), ("", 10, 12)])
def test_a_squeezed_line_only_ever_shrinks(text, width, size):
    block = squeeze(text, EVEN, 12, width)
    assert (block.size, lines(block)) == (size, text)


@pytest.mark.parametrize(
    "text, width, height, cut",
    [
        ("salt and oil", 20, 36.6, []),
        ("salt and oil", 20, 36.5, [(4, "")]),
        ("salt and oil", 20, 0, [(8, "")]),
        ("buttercups", 33, 0, [(4, "buttercups")]),
        ("buttercups", 3, 0, [(10, "buttercups")]),
        ("buttercups" * 2, -9, 0, [(20, "buttercups" * 2)]),
    ],
)
def test_how_much_must_be_cut(text, width, height, cut):
    found = misfit(wrap(text, EVEN, 10, width), width, height, "note", PLACE)
    assert [(each.excess, each.word) for each in found] == cut


def set_on_paper(block, baseline, align="left", draw_badge=None):
    """The box of each letter's ink, in points from the lower left corner."""
    canvas = Canvas("text.pdf", (300, 300))
    Setter(canvas).set(block, 150, baseline, "#0000ff", align, draw_badge)
    canvas.save()
    (page,) = pdfs.letters("text.pdf")
    return [
        each._replace(
            left=each.left * MM, right=each.right * MM, top=300 - each.top * MM, bottom=300 - each.bottom * MM
        )
        for each in page
    ]


@pytest.mark.parametrize("text", ["Égypt", "ace", "Ç j"])
def test_a_lines_reach_is_that_of_its_ink(text):
    block = one_line([text[0], Span(text[1:], BOLD)], REGULAR, 50)
    letters = set_on_paper(block, 100)
    ink = max(each.top for each in letters) - 100, 100 - min(each.bottom for each in letters)
    assert [ems * 50 for ems in block.lines[0].reach] == pytest.approx(ink, abs=0.1)


def test_what_has_no_ink_has_no_reach():
    assert {one_line(text, REGULAR, 9).lines[0].reach for text in ("", " ", "\u3000")} == {(0, 0)}
    assert REGULAR.width("a\xa0b\xad") == REGULAR.width("a b")


@pytest.mark.parametrize("align, share", [("left", 0), ("centre", 0.5), ("right", 1)])
def test_lines_are_aligned_and_evenly_spaced(align, share):
    block = wrap(["HH\nH", Span("HH", BOLD)], REGULAR, 40, 200)
    letters = set_on_paper(block, 200, align)
    assert [each.bottom for each in letters] == pytest.approx([200] * 2 + [200 - 48.8] * 3, abs=0.1)
    for line, first, last in zip(block.lines, letters[::2], (letters[1], letters[4]), strict=False):
        left = 150 - share * line.ems * 40
        assert 0 < first.left - left < 4.5 and 0 < left + line.ems * 40 - last.right < 4.5


@pytest.mark.parametrize("text", ["H", "H\nH\nH"])
def test_what_lies_at_the_height_that_is_asked_for(text):
    block = wrap(text, REGULAR, 40, 200)
    letters = set_on_paper(block, first_baseline(block, 150, "capitals"))
    assert (letters[0].top + letters[-1].bottom) / 2 == pytest.approx(150, abs=0.2)
    top, middle, bottom, baseline = (first_baseline(block, 150, at) for at in ("top", "middle", "bottom", "baseline"))
    assert (150 - top, middle - top, bottom - top) == pytest.approx((37.2, 24.4 * len(letters), 48.8 * len(letters)))
    assert baseline == 150


def test_each_run_has_its_colour_and_a_badge_is_drawn_where_its_word_is():
    badges = []
    block = Paragraph([Span("I", BOLD, "#ff0000"), "I BEEP!"], REGULAR, badge=Badge(BOLD, 0.5, 0)).wrap(30, 200)
    letters = set_on_paper(block, 100, draw_badge=lambda *point: badges.append(point) or "#00ff00")
    left = 150 + 30 * (BOLD.width("I") + REGULAR.width("I "))
    assert badges == [pytest.approx((left, 100))] and 15 < letters[2].left - left < 18
    image = pdfs.image("text.pdf", dpi=288)
    stems = [image.getpixel((round(each.left * 4) + 5, 4 * 190)) for each in letters[:3]]
    assert stems == [(255, 0, 0), (0, 0, 255), (0, 255, 0)]


@pytest.mark.parametrize(
    "text, ceiling, floor, first, leading, over",
    [
        ("H\nH\nH", 200, 0, 90.7, 1.22, 0),  # room to spare
        ("H\nH\nH", 95, 0, 88.1, 1.22, 0),  # down from the ceiling
        ("H\nH\nH", 200, 70, 94.4, 1.22, 0),  # up from the floor
        ("H\nH\nH", 100, 71.1, 93.1, 1.1, 0),  # closer together
        ("H\nH\nH", 100, 75.1, 93.1, 1, 2),  # but no closer than this
        ("H", 100, 95.1, 93.1, 1, 2),
        ("", 100, 95, 100, 1.22, 0),
    ],
)
def test_lines_are_held_between_ceiling_and_floor(text, ceiling, floor, first, leading, over):
    block, baseline, passes = held_between(wrap(text, REGULAR, 10, 99), 100, ceiling, floor)
    assert (baseline, block.leading, passes) == pytest.approx((first, leading, over), abs=0.02)


def test_lines_that_close_up_never_touch():
    block, baseline, _ = held_between(wrap("Hg\nÉy", REGULAR, 50, 200), 200, 200, 190)
    _, tail, accent, last = set_on_paper(block, baseline)
    assert 1 < tail.bottom - accent.top < 2
    block, baseline, passes = held_between(wrap("É\ny", REGULAR, 50, 200), 200, 200, 110)
    accent, last = set_on_paper(block, baseline)
    assert (accent.top, last.bottom + passes) == pytest.approx((200, 110), abs=0.1)


def test_a_page_that_needs_letters_which_the_font_lacks():
    fonts = Fonts(REGULAR, BOLD, REGULAR, BOLD)
    fonts.require("Żurek\xa0½", BOLD, PLACE)
    with pytest.raises(DeckError, match='the bold font has no "Ꭰ", "Ꭱ", "Ꭲ" or "Ꭳ",'):
        fonts.require("a★ᎤᎠᎡᎢᎣ", BOLD, PLACE)


def test_measuring_needs_no_pillow():
    program = "import sys, chefdeck.text.fitting, chefdeck.text.setting; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("seed", range(4))
def test_the_short_cut_breaks_where_the_long_way_does(seed, monkeypatch):
    rng, badge = random.Random(seed), Badge(BOLD, 1.1, 0.36)
    parts = ["a", "of", "salt", "BEEP!", "(BEEP!s)", "stir-fry", "crème", "?", "«", "»", "Żurek", "10\xa0g", "WWWWWWWW"]
    texts = [" ".join(rng.choices(parts, k=rng.randint(1, 16))) for _ in range(60)]
    widths = [rng.uniform(15, 200) for _ in texts]

    def broken():
        blocks = [
            Paragraph(text, REGULAR, badge=badge).wrap(10, width) for text, width in zip(texts, widths, strict=True)
        ]
        return [(lines(block), bool(block.too_wide)) for block in blocks]

    quickly = broken()
    monkeypatch.setattr(StyledText, "letter_edges", lambda _: None)
    assert broken() == quickly


def test_brackets_backslashes_and_more_letters_than_a_part_of_a_font_holds_are_read_back():
    letters = [chr(code) for code in (*range(0x21, 0x7F), *range(0xC0, 0x17F), *range(0x410, 0x450))]
    text = " ".join("".join(letters[first : first + 7]) for first in range(0, len(letters), 7))
    found = set_on_paper(wrap(text, REGULAR, 6, 140), 280)
    assert "".join(each.text for each in found) == text.replace(" ", "")


@pytest.mark.parametrize("text", ["BEEP! and (salt), BEEP!BEEP! or crème of BEEP!", "Żurek\xa0is \\ a soup", "7"])
@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_text_that_flows_lands_where_each_run_would_be_put(text, align):
    block = Paragraph(text, REGULAR, badge=Badge(BOLD, 1.1, 0.36)).wrap(12, 110)

    def places():
        badges = []
        letters = set_on_paper(block, 200, align, lambda x, y: badges.extend([x, y]) or "#ff0000")
        return "".join(each.text for each in letters), [
            *badges,
            *(at for each in letters for at in (each.left, each.top)),
        ]

    flowing_letters, flowing = places()
    block.lines[0].source.flows = False
    letters, run_by_run = places()
    assert flowing_letters == letters == "".join(text.split())
    assert flowing == pytest.approx(run_by_run, abs=0.01)

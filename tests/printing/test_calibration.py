"""A simulated printer prints the sheet, and a simulated user holds it to the light."""

import random
import re

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from tests import pdfs
from tests.decks import quiz_deck, save

PIXELS = 10  # to a millimetre
SHEET = "output/calibration.pdf"
LONG, SHORT = "duplex-long", "duplex-short"


def page_image(path, page):
    return pdfs.image(path, page, 25.4 * PIXELS)


def seen_from_behind(front, flip, drift):
    """The front as it lies behind the back page, which the printer has put so far right and down."""
    sideways = (flip == LONG) == (front.height > front.width)
    mirrored = ImageOps.mirror(front) if sideways else ImageOps.flip(front)
    shift = (1, 0, round(drift[0] * PIXELS), 0, 1, round(drift[1] * PIXELS))
    return mirrored.transform(front.size, Image.Transform.AFFINE, shift, fillcolor="white")


class AgainstTheLight:
    """Knows only what the sheet tells its user: the words on the back, and what shows through."""

    def __init__(self, flip, drift, fronts=(SHEET, 0), backs=(SHEET, 1)):
        self.back = page_image(*backs).convert("L")
        self.both = ImageChops.multiply(self.back, seen_from_behind(page_image(*fronts).convert("L"), flip, drift))
        held = pypdfium2.PdfDocument(backs[0])
        if self.back.width > self.back.height:
            held[backs[1]].set_rotation(90)
            self.back, self.both = (image.rotate(-90, expand=True) for image in (self.back, self.both))
        held.save("held.pdf")
        with pdfplumber.open("held.pdf") as pdf:
            words = pdf.pages[backs[1]].extract_words(extra_attrs=["size"], x_tolerance=1, y_tolerance=1)
        scale = PIXELS / pdfs.MM
        self.words = [
            (word["text"], (word["x0"] + word["x1"]) / 2 * scale, (word["top"] + word["bottom"]) / 2 * scale)
            for word in words
        ]
        size = next(word["size"] for word in words if word["text"] == "Printer")
        self.unit = PIXELS * size / 21  # a millimetre of the drawing, which is shrunk on small paper
        self.is_step = [word["size"] == pytest.approx(size * 8.5 / 21, abs=0.01) for word in words]
        self.is_name = [word["size"] == pytest.approx(size * 11.5 / 21, abs=0.01) for word in words]

    def light_at(self, x, y, reach):
        return ImageStat.Stat(self.both.crop((x - reach, y - reach, x + reach + 1, y + reach + 1))).mean[0]

    def light_between_arrows(self, x, y, across, down):
        """Goes from a number towards its arrows, and over the first of them."""
        path = [(round(x + across * step), round(y + down * step)) for step in range(round(3.6 * self.unit), 130)]
        shades = "".join("#" if self.back.getpixel(point) < 100 else "." for point in path)
        start, end = re.search(r"#{12}(\.+)#{12}", shades).span(1)
        return sum(self.both.getpixel(point) for point in path[start:end]) / (end - start)

    def scales(self):
        """Each scale's name, and the number of the pair of arrows that the line runs between."""
        steps = [word for word, is_step in zip(self.words, self.is_step, strict=True) if is_step]
        middle = self.back.height / 2
        for name, _, y in (word for word, is_name in zip(self.words, self.is_name, strict=True) if is_name):
            level = abs(y - middle) < 19 * self.unit
            centre, reach = (y + 15.5 * self.unit, 9 * self.unit) if level else (y, 41 * self.unit)
            own = [step for step in steps if abs(step[2] - centre) < reach]
            light = {text: self.light_between_arrows(*at, *((0, -1) if level else (-1, 0))) for text, *at in own}
            assert len(light) == 25
            yield name, min(light, key=light.get)

    def offset(self):
        readings = sorted(set(self.scales()))
        assert [name for name, _ in readings] == ["X", "Y"]
        return ",".join(number for _, number in readings)

    def layout(self):
        """The one that is named beside the ring with the spot in it."""
        rings = {
            f"duplex-{text.lower()}": (x + (29 if text == "Long" else -19) * self.unit, y)
            for text, x, y in self.words
            if text in ("Long", "Short")
        }

        def darkest(x, y):
            return min(
                self.light_at(round(x + across * self.unit), round(y + down * self.unit), 12)
                for across in (-5, 0, 5)
                for down in (-5, 0, 5)
            )

        (found,) = [name for name, centre in rings.items() if darkest(*centre) < 20]
        return found


def numbers(offset):
    return tuple(map(float, offset.split(",")))


def middle_of(image, colour):
    bands = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    same = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2]).point(lambda shade: 255 * (shade == 0))
    left, top, right, bottom = same.reduce(2).point(lambda shade: 255 * (shade == 255)).getbbox()
    return (left + right) / PIXELS, (top + bottom) / PIXELS


@pytest.mark.parametrize(
    "paper, flip, drift",
    [
        ("a4", LONG, (2.5, -1)),
        ("a4", SHORT, (-6, 6)),
        ("letter", SHORT, (0.5, 5)),
        ("148x210", LONG, (-3.4, -0.6)),
        ("297x210", LONG, (4, 1.5)),
        ("297x210", SHORT, (-2, 3)),
    ],
)
def test_the_offset_read_from_the_sheet_lines_up_real_cards(run, tmp_path, paper, flip, drift):
    run("calibrate", "--paper", paper)  # its user does not know the flip edge yet
    sheet = AgainstTheLight(flip, drift)
    assert sheet.layout() == flip
    offset = sheet.offset()
    assert numbers(offset) == pytest.approx((-drift[0], -drift[1]), abs=0.25)

    deck = save(quiz_deck(1), tmp_path / "deck.yaml")
    sizes = "--paper", paper, "--margin", 0, "--card-size", "60x90"  # room for each ground to run on unclipped
    run("print", deck, *sizes, "--layout", flip, "--offset", offset, "-o", "cards.pdf")
    front = middle_of(seen_from_behind(page_image("cards.pdf", 0), flip, drift), "#1c3144")
    assert middle_of(page_image("cards.pdf", 1), "#fff8ea") == pytest.approx(front, abs=0.3)


def test_any_drift_is_read_to_the_nearest_half_millimetre(run):
    run("calibrate")
    rng = random.Random(1)
    for _ in range(2):
        drift = [rng.randint(-60, 60) / 10 for _ in "xy"]
        assert numbers(AgainstTheLight(LONG, drift).offset()) == pytest.approx((-drift[0], -drift[1]), abs=0.3)


@pytest.mark.parametrize("tried, drift", [("-1.5,2", (1.5, -2)), ("5,-4.2", (-9, 7.5))])
def test_a_sheet_printed_with_an_offset_needs_no_adding_up(run, monkeypatch, tried, drift):
    monkeypatch.setenv("CHEFDECK_OFFSET", tried)
    run("calibrate")
    assert numbers(AgainstTheLight(LONG, drift).offset()) == (-drift[0], -drift[1])
    assert f"already moved by {tried}" in pdfs.texts(SHEET)[1]


def test_the_offset_moves_the_back_as_it_moves_cards(run):
    run("calibrate", "-o", "plain.pdf")
    run("calibrate", "--offset", "1.5,-2", "-o", "moved.pdf")
    for page, moved in ((0, (0, 0)), (1, (1.5, -2))):
        before, after = (pdfs.find(pdfs.letters(name)[page], "Printer") for name in ("plain.pdf", "moved.pdf"))
        assert (after.left - before.left, after.top - before.top) == pytest.approx(moved, abs=0.01)


def test_two_runs_fed_by_hand(run):
    assert "pencil a mark" in run("calibrate", "--layout", SHORT, "--side", "fronts").output
    assert "short edge" in run("calibrate", "--layout", SHORT, "--side", "backs").output
    fronts, backs = "output/calibration-fronts.pdf", "output/calibration-backs.pdf"
    (front,), (back,) = pdfs.texts(fronts), pdfs.texts(backs)
    assert "furthest from you" in front and "last page first" in front and "Keep them" in back
    assert AgainstTheLight(SHORT, (1, 3), (fronts, 0), (backs, 0)).offset() == "-1,-3"


@pytest.mark.parametrize("paper, ruler", [("a4", 100), ("letter", 100), ("a3", 100), ("140x216", 90)])
def test_the_rulers_are_true_and_nothing_is_near_the_edge(run, paper, ruler):
    run("calibrate", "--paper", paper)
    assert f"exactly {ruler} mm long" in pdfs.texts(SHEET)[0]
    with pdfplumber.open(SHEET) as pdf:
        for page in pdf.pages:
            foot = [line for line in page.lines if line["top"] > 0.75 * page.height]
            assert max(line["width"] for line in foot) / pdfs.MM == pytest.approx(ruler, abs=0.01)
            for thing in (*page.chars, *page.lines, *page.curves):
                gaps = thing["x0"], thing["top"], page.width - thing["x1"], page.height - thing["bottom"]
                assert min(gaps) / pdfs.MM >= 5


def test_the_command_names_the_flags_and_the_sheet_does_not(run):
    said = run("calibrate").stdout
    assert all(words in said for words in ("--offset -1.5,2", "--layout", "--side backs --reverse", "CHEFDECK_OFFSET"))
    assert not re.search("--|CHEFDECK|duplex", " ".join(pdfs.texts(SHEET)))


def test_the_numbers_are_written_as_the_language_writes_them(run):
    run("calibrate", "--language", "de")
    back = pdfs.texts(SHEET)[1]
    assert "-5,5" in back and "+0,5" in back and not re.search(r"\d\.\d", back)


def test_the_template_is_used(run, write):
    run("calibrate", "--template", write("format: 1\nfonts: {regular: FiraSans-Medium}\n", "look.yaml"))
    with pdfplumber.open(SHEET) as pdf:
        assert any(letter["fontname"].endswith("Medium") for letter in pdf.pages[0].chars)


@pytest.mark.parametrize(
    "flags, status, words",
    [
        (["--layout", "fold"], 2, "duplex-long"),
        (["--paper", "100x150"], 2, "148x210"),
        (["--offset", "1"], 2, "not an offset"),
        (["--template", "none.yaml"], 1, "missing-file"),
    ],
)
def test_refusals(run, tmp_path, flags, status, words):
    assert words in run("calibrate", *flags, status=status).output
    assert not (tmp_path / "output").exists()

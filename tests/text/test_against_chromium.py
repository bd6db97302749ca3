"""Our drawing of a line beside Chromium's drawing of the same words in the same fonts."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from chefdeck.faces.pen import Pen
from chefdeck.source import bundled
from chefdeck.text.font_files import FALLBACKS
from chefdeck.text.fonts import Font, Fonts
from tests import pdfs
from tests.editor.serving import chromium, find_chromium, give_up

pytestmark = pytest.mark.slow

FIRA = bundled.fonts()["FiraSans-Regular"]
SIZE = 48
ALIKE = 0.2  # the share of their ink in which two blurred drawings may differ


@pytest.fixture(scope="module")
def page():
    if not find_chromium():
        give_up("there is no Chromium on PATH")
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 1400, "height": 140})


def ink(image):
    dark = ImageOps.invert(image.convert("L"))
    return dark.crop(dark.point(lambda value: value > 100).getbbox())


def theirs(page, text, language, script, direction):
    file = next(each.path for each in FALLBACKS if script in each.name)
    Path("line.html").write_text(
        f'<meta charset="utf-8"><style>@font-face {{font-family: own; src: url("{FIRA.as_uri()}");'
        # Spaces and signs follow the letters before them, so only Latin letters and figures are Fira's.
        "unicode-range: U+30-39, U+41-5A, U+61-7A}"
        f'@font-face {{font-family: other; src: url("{file.as_uri()}"); font-weight: 100 900}}'
        f'@font-face {{font-family: last; src: url("{FIRA.as_uri()}")}}'
        f"p {{font: {SIZE}px own, other, last; margin: 20px; text-rendering: geometricPrecision; "
        "text-spacing-trim: space-all}"
        f'</style><p lang="{language}" dir="{direction}">{text}</p>',
        encoding="utf-8",
    )
    page.goto(Path("line.html").resolve().as_uri())
    page.evaluate("document.fonts.ready")
    return ink(Image.open(io.BytesIO(page.screenshot())))


def ours(text, language, direction):
    font = Font(FIRA, language=language, right_to_left=direction == "rtl")
    pen = Pen((1400, 140), Fonts(*[font] * 4))
    pen.text(text, 20, 50, font, SIZE, "#000000")
    pen.end_page()
    Path("line.pdf").write_bytes(pen.finish())
    return ink(pdfs.image("line.pdf"))


def difference(one, other):
    one, other = (each.resize(one.size).filter(ImageFilter.GaussianBlur(2.5)) for each in (one, other))
    apart, *both = (ImageStat.Stat(each).sum[0] for each in (ImageChops.difference(one, other), one, other))
    return apart / sum(both)


@pytest.mark.parametrize(
    "language, script, direction, text",
    [
        ("ar", "Arabic", "rtl", "لا يكتمل السلام بلا الحُمُّص والقهوة"),
        ("ar", "Arabic", "rtl", "اخبز 12 رغيفا مع mozzarella في الفرن ١٥ دقيقة"),
        ("fa", "Arabic", "rtl", "می\u200cخواهم کباب و چای"),
        ("he", "Hebrew", "rtl", "בַּחֲנֻכָּה אוכלים (בדרך כלל) 250 גרם"),
        ("he", "Hebrew", "rtl", "אוכלים pizza (Napoli)"),
        ("he", "Hebrew", "ltr", "bread is לחם טרי 12 in Hebrew"),
        ("hi", "Devanagari", "ltr", "खिचड़ी स्वादिष्ट व्यंजन और मिर्च"),
        ("bn", "Bengali", "ltr", "মিষ্টি রসগোল্লা"),
        ("ta", "Tamil", "ltr", "தோசை பொங்கல்"),
        ("th", "Thai", "ltr", "น้ำพริกเผาที่มีรสเปรี้ยว"),
        ("km", "Khmer", "ltr", "អាម៉ុកត្រីខ្មែរ"),
        ("ja", "CJK", "ltr", "骨と直火で、ラーメンを作る。"),
        ("zh-Hans", "CJK", "ltr", "麻婆豆腐是四川菜，很辣"),
        ("ko", "CJK", "ltr", "김치는 배추와 고춧가루"),
    ],
)
def test_a_line_looks_as_chromium_draws_it(page, language, script, direction, text):
    wanted, drawn = theirs(page, text, language, script, direction), ours(text, language, direction)
    assert drawn.width == pytest.approx(wanted.width, rel=0.015)
    assert difference(wanted, drawn) < ALIKE
    # The measure can tell: the same letters in another order are not alike.
    assert difference(wanted, ours(text[::-1], language, direction)) > ALIKE


def test_the_language_picks_the_regional_forms(page):
    chinese = theirs(page, "直骨", "zh-Hans", "CJK", "ltr")
    assert 2 * difference(chinese, ours("直骨", "zh", "ltr")) < difference(chinese, ours("直骨", "ja", "ltr"))

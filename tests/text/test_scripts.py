"""Cards in other scripts, and with emoji: read back from their PDFs."""

import random
import re
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from chefdeck import render, validate
from chefdeck.faces.pen import Pen
from chefdeck.model.text import tidy
from chefdeck.source import bundled
from chefdeck.text import font_files
from chefdeck.text.breaking import Paragraph, one_line, wrap
from chefdeck.text.emoji import emoji_in, is_emoji
from chefdeck.text.fonts import Font, Fonts
from chefdeck.text.runs import Badge
from tests import pdfs
from tests.decks import quiz_deck, save

FIRA = bundled.fonts()["FiraSans-Regular"]
FONT = Font(FIRA)
CJK, VARIABLE = font_files.FALLBACKS[-1].path, font_files.FALLBACKS[-3].path
WORDS = {
    "ar": "لا يكتمل الحُمُّص",
    "he": "בַּחֲנֻכָּה אוכלים",
    "hi": "खिचड़ी स्वादिष्ट",
    "th": "น้ำพริกเผา",
    "zh": "麻婆豆腐",
    "ja": "おばあちゃんの台所",
    "ko": "고춧가루",
    "ta": "தோசை",
    "km": "ខ្ទិះដូង",
    "am": "እንጀራ",
    "yo": "ẹ̀kọ n̄",
    "en": "👩🏽‍🍳 🇮🇹",
}


def deck_with(tmp_path, question, answer="x", **head):
    data = quiz_deck(1, **head)
    data["cards"][0]["green"] = {"question": question, "answer": answer}
    return save(data, tmp_path / "deck.yaml")


def errors(deck, **flags):
    return [problem for problem in validate(deck, **flags) if problem.severity == "error"]


def lines(text, width, font=FONT):
    return [line.text for line in wrap(text, font, 10, width).lines]


@pytest.mark.parametrize("language", WORDS)
def test_the_text_can_be_found_in_the_pdf(tmp_path, language):
    render(deck_with(tmp_path, "Say BEEP!", WORDS[language], language=language), "out.pdf", layout="single")
    assert tidy(WORDS[language]) in tidy(pdfs.texts("out.pdf")[1])


@pytest.mark.parametrize("command", ["print", "leaflet", "box"])
def test_everything_that_shows_a_title_takes_any_script(run, tmp_path, command):
    run(command, deck_with(tmp_path, "Say BEEP!", title="🍕 台所 مطبخ"), "-o", "out.pdf")
    assert all(word in " ".join(pdfs.texts("out.pdf")) for word in ("台所", "مطبخ", "🍕"))


@pytest.mark.parametrize("language", bundled.other_script_labels())
def test_the_labels_of_another_script_fit_both_games(tmp_path, write, language):
    title = WORDS[language[:2]].split()[0]
    data = quiz_deck(2, title=title, language=language)
    data["cards"][0]["special"], data["cards"][1]["special"] = "race", "steal"
    crazy = bundled.decks()["crazy-chef"].read_text(encoding="utf-8").replace("language: en\n", "")
    crazy = write(re.sub("(?m)^title: .*", f"title: {title}\nlanguage: {language}", crazy), "crazy.yaml")
    quiz = save(data, tmp_path / "deck.yaml")
    for size in ("standard", "bridge"):
        assert validate(quiz, card_size=size) == validate(crazy, card_size=size) == []
    render(quiz, "out.pdf", layout="single")
    assert not re.search("Answers|Race|Steal", " ".join(pdfs.texts("out.pdf")))


def test_a_deck_that_needs_none_of_our_other_fonts_keeps_its_english_labels(tmp_path, write):
    own = write(f"format: 1\nfonts: {{regular: '{CJK}'}}\n", "look.yaml")
    for question, flags in (("Say BEEP!", {}), ("寿司 BEEP!", {"template": own})):
        assert [each.code for each in validate(deck_with(tmp_path, question, language="ja"), **flags)] == ["no-labels"]


def test_the_same_deck_gives_the_same_bytes_whatever_was_printed_before(tmp_path):
    for name, answer in (("first", "豆腐 🍕"), ("other", "🍔 腐"), ("again", "豆腐 🍕")):
        render(deck_with(tmp_path, "Say BEEP!", answer), f"{name}.pdf")
    assert Path("first.pdf").read_bytes() == Path("again.pdf").read_bytes()


@pytest.mark.parametrize(
    "text, in_such_a_deck, from_the_left",
    [
        ("אבג BEEP! דהו", False, ["דהו", "BEEP!", "אבג"]),
        ("BEEP! אבג דהו", False, ["אבג דהו", "BEEP!"]),
        ("אבג דהו BEEP!", True, ["BEEP!", "אבג דהו"]),
        ("Pizza אבג BEEP!", True, ["BEEP!", "אבג", "Pizza"]),
        ("אבג means BEEP!", False, ["אבג", "means", "BEEP!"]),
        ("אבג is what we call a BEEP!", True, ["אבג", "is what we call a", "BEEP!"]),
        ("We say אבג for BEEP!", True, ["We say", "אבג", "for", "BEEP!"]),
    ],
)
def test_a_beep_stands_where_its_sentence_puts_it(text, in_such_a_deck, from_the_left):
    font = Font(FIRA, right_to_left=in_such_a_deck)
    (line,) = Paragraph(text, font, badge=Badge(font, 1, 1)).wrap(10, 500).lines
    assert [run.text.strip() for run in line.runs if run.text.strip()] == from_the_left


@pytest.mark.parametrize("language, mirrored", [("he", True), ("en", False)])
def test_a_right_to_left_deck_is_mirrored(tmp_path, language, mirrored):
    render(deck_with(tmp_path, "אוכלים BEEP!", language=language), "out.pdf", layout="single", bleed=0)
    image, letters = pdfs.image("out.pdf", dpi=254), pdfs.letters("out.pdf")[0]
    green = [x for x in (40, 590) if image.getpixel((x, 135)) == (0x2A, 0x96, 0x48)]
    assert green == [590 if mirrored else 40]
    title, card_id = pdfs.find(letters, "Test"), pdfs.find(letters, "1")
    assert (card_id.left < title.left) == mirrored
    assert title.left < pdfs.find(letters, "kitchen").left  # its words still face the right way


def test_a_deck_that_is_mostly_right_to_left_need_not_say_so(tmp_path):
    data = quiz_deck(1)
    for level, word in zip(("green", "yellow", "orange", "red"), "אבגד", strict=True):
        data["cards"][0][level]["question"] = f"אוכלים {word} עם BEEP!"
    render(save(data, tmp_path / "deck.yaml"), "out.pdf", layout="single", bleed=0)
    assert pdfs.find(pdfs.letters("out.pdf")[0], "1").left < 10


@pytest.mark.parametrize(
    "text, width, broken",
    [
        ("寿司は酢飯。味噌汁", 51, ["寿司は酢", "飯。味噌汁"]),
        ("寿司は酢「飯」と魚", 51, ["寿司は酢", "「飯」と魚"]),
        ("寿司は酢チョコ", 51, ["寿司は酢", "チョコ"]),
        ("寿司は1,200円", 51, ["寿司は", "1,200円"]),
        ("김치는 배추로 만든다", 55, ["김치는", "배추로", "만든다"]),
        ("김치찌개된장찌개", 50, ["김치찌개된", "장찌개"]),
        ("ต้มยำกุ้งเป็นอาหารไทย", 65, ["ต้มยำกุ้งเป็น", "อาหารไทย"]),
        ("👨‍👩‍👧‍👦🇮🇹👍🏿", 15, ["👨‍👩‍👧‍👦", "🇮🇹", "👍🏿"]),
    ],
)
def test_where_lines_break(text, width, broken):
    assert lines(text, width) == broken


def test_a_typed_zero_width_space_parts_khmer_words(tmp_path):
    word = "ខ្ទិះដូងចំហុយ"
    render(deck_with(tmp_path, "Say BEEP!", "\u200b".join([word] * 7)), "out.pdf", layout="single")
    assert pdfs.texts("out.pdf")[1].count(word) == 7


def test_any_mixture_loses_no_letter_and_keeps_within_its_block():
    rng = random.Random(1)
    pieces = [*" ".join(WORDS.values()).split(), *"  ()[]«».,!?-/12٣\xad\u200d\u200f\u2067\u2069\u0301", "BEEP!", "oil"]
    for _ in range(300):
        text, width = "".join(rng.choices(pieces, k=rng.randint(1, 12))), rng.uniform(40, 150)
        block = wrap(text, Font(FIRA, right_to_left=True) if len(text) == 9 else FONT, 10, width)
        assert re.sub("[- ]", "", "".join(line.text for line in block.lines)) == re.sub("[- \xad]", "", text)
        assert block.too_wide or block.width <= width + 1e-6
        for line in block.lines:
            assert sum(run.width for run in line.runs) == pytest.approx(line.ems)
            above, below = (10 * ems for ems in line.reach)
            assert above <= block.baseline + 1e-6 and block.baseline + below <= block.line_height + 1e-6


@pytest.mark.parametrize("emoji", ["🍕", "❤️", "❤", "👍🏿", "👩🏽‍🍳", "🏳‍🌈", "🇵🇱", "1️⃣", "1⃣", "👩🏻‍❤️‍💋‍👨🏿", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_an_emoji_is_one_glyph(emoji):
    (run,) = one_line(emoji, FONT, 10).lines[0].runs
    assert is_emoji(emoji) and [glyph.coloured for glyph in run.glyphs] == [True]


def test_what_is_not_one_emoji():
    assert not any(map(is_emoji, ["", "1", "pizza", "🍕🍕", "🍕.png", "寿", "★"]))
    assert emoji_in("a🍕\u200d🍔") == {1: "🍕", 3: "🍔"}
    assert [run.glyphs for run in one_line("© 🍕", FONT, 10).lines[0].runs][0:1] == [None]


def test_an_emoji_prints_in_colour_as_a_letter_and_as_a_picture():
    pen = Pen((300, 100), Fonts(*[FONT] * 4))
    pen.text("🇮🇹", 0, 20, FONT, 70, "#000000")
    pen.stamp("picture", lambda: pen.emoji("🇮🇹", 200, 50, 100))
    pen.end_page()
    Path("out.pdf").write_bytes(pen.finish())
    image = pdfs.image("out.pdf")
    for left, right in ((20, 80), (165, 235)):
        (red, green, _), (more_red, less_green, _) = image.getpixel((left, 52)), image.getpixel((right, 52))
        assert green > red + 30 and more_red > less_green + 80
    assert image.getpixel((148, 50)) == image.getpixel((252, 50)) == (255, 255, 255) != image.getpixel((152, 50))
    assert pdfs.texts("out.pdf") == ["🇮🇹"]


def test_a_black_emoji_shows_among_white_words_on_a_dark_ground():
    pen = Pen((100, 100), Fonts(*[FONT] * 4))
    pen.box(0, 0, 100, 100, "#000000")
    pen.text("🎵", 5, 25, FONT, 70, "#ffffff")
    pen.end_page()
    Path("out.pdf").write_bytes(pen.finish())
    assert sum(pdfs.image("out.pdf").convert("L").histogram()[200:]) > 400


def test_a_character_that_no_font_has_is_reported_at_its_line(tmp_path):
    (problem,) = errors(deck_with(tmp_path, "寿司 BEEP! 🍕", "魚 Ꮳ"))
    assert problem.code == "missing-character" and "answer:" in problem.source_line
    assert re.findall(r"U\+\w+", problem.message) == ["U+13E3"]


def width_of_answer(tmp_path, write, fonts, answer="wwww"):
    template = write(f"format: 1\nfonts: {fonts}\n", "look.yaml")
    render(deck_with(tmp_path, "Say BEEP!", answer), "out.pdf", layout="single", template=template)
    letters = [letter for letter in pdfs.letters("out.pdf")[1] if letter.text == answer[0]][: len(answer)]
    assert answer in pdfs.texts("out.pdf")[1]
    return letters[-1].right - letters[0].left


def test_a_template_may_name_otf_and_variable_fonts(tmp_path, write):
    roles = ("regular", "bold", "italic", "heading")
    otf = width_of_answer(tmp_path, write, dict.fromkeys(roles, str(CJK)))
    assert otf != pytest.approx(width_of_answer(tmp_path, write, {}), abs=0.2)
    assert b"Helvetica" not in Path("out.pdf").read_bytes()
    assert Font(VARIABLE, 700).width("wwww") > 1.05 * Font(VARIABLE, 400).width("wwww")
    assert width_of_answer(tmp_path, write, {"bold": str(VARIABLE)}) > 0


def test_a_deck_that_fits_only_at_a_variable_font_s_own_weight_still_prints(tmp_path, write):
    template = write(f"format: 1\nfonts: {{bold: '{VARIABLE}'}}\n", "look.yaml")
    bold, light = (Font(VARIABLE, weight).width("i") for weight in (700, 400))
    most = max(
        count for count in range(56, 64) if not errors(deck_with(tmp_path, "BEEP!", "i" * count), template=template)
    )
    room = 43.8 * pdfs.MM / 8  # in ems, at the smallest size
    assert most == int(room / light) > room / bold


def test_a_template_s_fallback_comes_before_ours_and_changes_no_fingerprint(tmp_path, write):
    ours = width_of_answer(tmp_path, write, {}, "⌒⌒")
    Path("out.pdf").rename("before.pdf")
    assert width_of_answer(tmp_path, write, {"fallback": [str(CJK)]}, "⌒⌒") != ours
    record = re.compile(rb"chefdeck-cards-1:[^)]+")
    assert record.findall(Path("out.pdf").read_bytes()) == record.findall(Path("before.pdf").read_bytes()) != []


def restricted(data):
    offset = struct.unpack_from(">I", data, data.index(b"OS/2") + 8)[0]
    return data[: offset + 8] + b"\0\2" + data[offset + 10 :]


@pytest.mark.parametrize("key", ["bold", "fallback"])
@pytest.mark.parametrize(
    "spoil", [lambda data: data[:9000], lambda data: b"wOF2" + data[4:], lambda _: b"", restricted]
)
def test_a_font_that_cannot_be_used_is_reported_at_its_line(tmp_path, write, key, spoil):
    (tmp_path / "own.otf").write_bytes(spoil(VARIABLE.read_bytes()))
    (problem,) = errors("quiz-chef", template=write(f"format: 1\nfonts:\n  {key}: own.otf\n", "look.yaml"))
    assert (problem.code, problem.line) == ("unusable-font", 3)


def test_a_font_is_opened_only_when_a_text_needs_it(tmp_path):
    program = (
        "import sys, chefdeck; opened = set(); sys.addaudithook(lambda e, a: e == 'open' and opened.add(str(a[0])));"
        "chefdeck.render(sys.argv[1], 'out.pdf'); print(*(name for name in opened if name.endswith('tf')), sep='\\n')"
    )
    deck = deck_with(tmp_path, "אוכלים BEEP! 🍕", "לחם")
    said = subprocess.run([sys.executable, "-c", program, deck], capture_output=True, text=True, check=True).stdout
    opened = {Path(name).name for name in said.splitlines() if "FiraSans" not in name}
    assert opened == {"NotoSansHebrew[wght].ttf", "glyf_colr0.ttf"}
    assert all(file.path.is_file() for file in (font_files.EMOJI, *font_files.FALLBACKS))

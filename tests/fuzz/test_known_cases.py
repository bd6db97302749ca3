"""The right outcome for cases that are too rare for the usual seeds to meet."""

import io
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from chefdeck import load_deck, validate
from chefdeck.editor.calls import HANDLERS
from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.pictures.decoder import decode_bitmap
from chefdeck.pictures.private_notes import without_notes
from chefdeck.pictures.svg import read_svg
from chefdeck.source.spreadsheets import number_formats, xlsx
from chefdeck.source.spreadsheets.markup import without_html
from chefdeck.source.spreadsheets.workbooks import read_workbook
from tests.fuzz import samples
from tests.fuzz.large_files import CELLS, ROWS, deck, svg, xlsb, xlsx_members
from tests.fuzz.mutations import members_of, zip_of
from tests.fuzz.outcomes import asking
from tests.noted_photos import photo

KEPT = Path(".chefdeck/decks/deck.yaml")
ANSWERS = [answer for _, answer in ROWS[1:]]


def answers_in(name, data):
    Path(name).write_bytes(data)
    return [question.answer for question in load_deck(name).questions()]


def text_cell(text, place=""):
    named = f' r="{place}"' if place else ""
    return f'<c{named} t="inlineStr"><is><t>{text}</t></is></c>'


def rows_of(more):
    (grid,) = read_workbook(zip_of(xlsx_members(more)), "quiz.xlsx")
    return [(number, list(row.items())) for number, row in grid.rows.items()][len(ROWS) :]


def test_xlsx_rows_and_cells_are_read_in_whatever_order_they_were_saved():
    rows = [(9, ["B9", "A9"]), (7, ["B7"]), (8, ["A8"]), (7, ["A7"])]
    more = "".join(f'<row r="{number}">{"".join(text_cell(at, at) for at in cells)}</row>' for number, cells in rows)
    assert rows_of(more) == [(7, [(1, "A7"), (2, "B7")]), (8, [(1, "A8")]), (9, [(1, "A9"), (2, "B9")])]


@pytest.mark.parametrize("place", ["", "FAX9"])
def test_a_long_run_of_empty_cells_moves_no_other(place):
    empty = '<c s="0" t="n"></c>' * 4104
    more = f'<row r="9">{text_cell("a")}{empty}{text_cell("b", place)}{empty}</row>'
    assert rows_of(more) == [(9, [(1, "a"), (4106, "b")])]


def test_xlsb():
    assert answers_in("quiz.xlsb", xlsb(CELLS)) == ANSWERS


def test_an_error_in_xlsb_is_not_an_empty_cell():
    Path("quiz.xlsb").write_bytes(xlsb(CELLS | {(1, 1): 7}))
    assert "cell B2 shows the error #DIV/0!" in [problem.message for problem in validate("quiz.xlsb")]


def test_strict_open_xml():
    def strict(part):
        usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/(main|relationships)"
        return re.sub(usual, rb"purl.oclc.org/ooxml/\1/\2", part)

    assert answers_in("quiz.xlsx", zip_of({name: strict(part) for name, part in xlsx_members().items()})) == ANSWERS


def test_an_emoji_that_a_library_has_escaped():
    members = {name: part.replace(b"honey", b"_xD83C__xDF6F_") for name, part in xlsx_members().items()}
    assert answers_in("quiz.xlsx", zip_of(members))[0] == "🍯"


def test_a_folder_that_polish_windows_has_zipped():
    data = zip_of({"###ta/deck.yaml": deck(picture="żurek.jpg"), "###ta/@urek.jpg": photo()})
    data = data.replace(b"###ta/", "Żółta/".encode("cp852")).replace(b"/@urek", "/żurek".encode("cp852"))
    Path("party.zip").write_bytes(data)
    assert [problem.code for problem in validate("party.zip")] == ["coarse-art"]


def test_a_workbook_s_pictures_are_never_unzipped():
    data = zip_of(xlsx_members() | {"xl/media/image1.png": b"<!ENTITY a picture"}, 0).replace(b"picture", b"damaged")
    assert answers_in("quiz.xlsx", data) == ANSWERS


def test_a_workbook_s_sheets_share_one_limit(monkeypatch):
    monkeypatch.setattr(xlsx, "MOST_SLOTS", 1500)
    members = xlsx_members('<row r="9"><c r="ALL9"/></row>')  # the thousandth column
    assert answers_in("quiz.xlsx", zip_of(members)) == ANSWERS
    another = re.search(rb"<sheet [^>]*>", members["xl/workbook.xml"])[0].replace(b'"Sheet"', b'"More"')
    members["xl/workbook.xml"] = members["xl/workbook.xml"].replace(b"</sheets>", another + b"</sheets>")
    Path("quiz.xlsx").write_bytes(zip_of(members))
    assert [problem.code for problem in validate("quiz.xlsx")] == ["limit"]


def test_a_number_format_that_no_spreadsheet_takes_is_beyond_us():
    assert number_formats.shown(5, "0" + " " * 254) == "5" and number_formats.shown(5, "0" + " " * 255) is None


def test_a_number_that_is_too_long_for_python_stays_text():
    long = "9" * 5000
    assert without_html(f"&#{long}; &#233;") == f"&#{long}; é"
    assert answers_in("quiz.txt", f"#guid column:{long}\nBees make BEEP!\thoney\n".encode()) == ["honey"]


@pytest.mark.parametrize("encoding", ["punycode", "unicode_escape", "raw_unicode_escape"])
def test_a_codec_that_is_not_for_files_is_no_encoding(run, write, encoding):
    sheet = write("Question,Answer\nCrème is BEEP!,\\ud800\n", "quiz.csv")
    assert "is not an encoding" in run("import", sheet, "-o", "a.yaml", "--encoding", encoding, status=2).stderr


def test_a_deck_in_braces_is_told_from_its_template_in_a_zip():
    Path("party.zip").write_bytes(zip_of(samples.files(samples.quiz())))
    assert load_deck("party.zip").dedication == "For Nonna"


def test_a_font_with_damaged_outlines_does_not_validate():
    files = samples.files(samples.quiz(), {"format": 1, "fonts": {"regular": "own.ttf"}})
    font = files["look/own.ttf"]
    length = font.index(b"glyf") + 12
    samples.lay_out(files | {"look/own.ttf": font[:length] + (99).to_bytes(4) + font[length + 4 :]})
    assert "unusable-font" in [problem.code for problem in validate("deck.yaml")]


def test_a_font_that_names_outlines_which_it_lacks_does_not_validate():
    files = samples.files(samples.quiz(), {"format": 1, "fonts": {"regular": "own.ttf"}})
    font = files["look/own.ttf"]
    count = int.from_bytes(font[font.index(b"maxp") + 8 :][:4]) + 4
    samples.lay_out(files | {"look/own.ttf": font[:count] + (20).to_bytes(2) + font[count + 2 :]})
    assert "unusable-font" in [problem.code for problem in validate("deck.yaml")]


@pytest.mark.parametrize("caption", ["gamma", "icc_profile", "transparency"])
def test_a_png_s_caption_is_never_taken_for_its_colours(caption):
    image, captions = Image.new("RGB", (4, 4), "#c33"), PngImagePlugin.PngInfo()
    captions.add_text(caption, "1")
    image.save(plain := io.BytesIO(), "PNG")
    image.save(captioned := io.BytesIO(), "PNG", pnginfo=captions)
    assert decode_bitmap(captioned.getvalue(), 4) == decode_bitmap(plain.getvalue(), 4)


def test_a_turn_that_viewers_cannot_read_does_not_turn_the_copy_in_a_zip():
    data = photo().replace(b"\x01\x12\x00\x03", b"\x01\x12\x00\x01")
    assert decode_bitmap(without_notes(data), 48).width == decode_bitmap(data, 48).width == 48


def test_a_gif_that_is_cut_short_after_its_first_frame_goes_into_a_zip():
    frames = [Image.effect_noise((30, 30), spread) for spread in (50, 90)]
    frames[0].save(file := io.BytesIO(), "GIF", save_all=True, append_images=frames[1:])
    data = file.getvalue()[:-50]
    assert decode_bitmap(without_notes(data), 30) == decode_bitmap(data, 30)


def test_an_svg_may_name_its_styles_as_illustrator_does():
    named = svg('<circle r="4" style="&st0;"/>', '<!DOCTYPE svg [<!ENTITY st0 "fill:#c33;">]>')
    assert read_svg(named).root[0].get("style") == "fill:#c33;"


@pytest.fixture
def ask(caplog):
    deck()
    shutil.copytree(samples.FROZEN / "kept-prints", KEPT)
    return asking(Dispatcher(Folder.around("deck.yaml")), caplog)


@pytest.mark.parametrize("change", [{"when": float("nan")}, {"when": "inf"}, {"when": 10**400}, {"version": None}])
def test_a_damaged_print_is_passed_over(ask, change):
    [record], [snapshot] = KEPT.glob("prints/*"), KEPT.glob("by-hand/*")
    record.write_text(json.dumps(json.loads(record.read_text()) | change))
    about = json.loads(members_of(snapshot.read_bytes())["about.json"])
    snapshot.write_bytes(zip_of({"about.json": json.dumps(about | change)}))
    snapshot.with_stem("other").write_bytes(zip_of({"about.json": json.dumps(about | {"left_out": None})}))
    assert ask("print-history")["result"] == {"prints": [], "half_done": []}


def test_a_lack_of_memory_is_no_bug(ask, monkeypatch):
    monkeypatch.setitem(HANDLERS, "greedy", lambda call, /: bytes(2**62))
    assert ask("greedy")["problems"][0]["message"] == "There is not enough memory for this."


def test_an_index_with_an_endless_number_does_not_stop_the_deck_opening(ask):
    ask("state")
    index = KEPT / "versions" / "index.json"
    index.write_text(json.dumps(json.loads(index.read_text()) | {"highest": float("inf")}))
    assert ask("state")["result"]["highest"] == 1


def test_a_damaged_version_is_written_again_when_its_text_comes_back(ask):
    first = ask("state")["result"]
    seen = ask("save", deck=first["deck"] | {"title": "Another"}, seen=first["version"])["result"]
    (KEPT / "versions" / f"{first['version']}.yaml.gz").write_bytes(b"")
    assert ask("version", name=first["version"])["status"] == 422
    assert ask("save", deck=first["deck"], seen=seen)["result"] == first["version"]
    assert ask("version", name=first["version"])["result"] == first["deck"]

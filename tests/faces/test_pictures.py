"""Pictures on paper: the deck's own, a question's, and how each sits in its frame."""

import io
import random
from pathlib import Path

import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageChops, ImageDraw

from chefdeck import load_deck, render, validate
from chefdeck.checks.validator import approve
from chefdeck.model.settings import Side
from chefdeck.printing.reprint_record import prints_of
from chefdeck.source.named_files import named_files
from tests import pdfs
from tests.decks import LEVELS, quiz_deck, save
from tests.faces.images import face_image

CYAN, MAGENTA, LIME = (0, 255, 255), (255, 0, 255), (0, 255, 0)


def stripes(name="photo.jpg", size=(1800, 600), **notes):
    """Cyan, magenta and lime, from left to right."""
    image = Image.new("RGB", (3, 1))
    image.putdata([CYAN, MAGENTA, LIME])
    image.resize(size, Image.Resampling.NEAREST).save(name, **notes)
    return name


def where(image, colour):
    """The width and height in mm of all that has this colour, at ten pixels to the mm."""
    red, green, blue = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour)).split()
    box = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda gap: 255 * (gap < 12)).getbbox()
    return ((box[2] - box[0]) / 10, (box[3] - box[1]) / 10) if box else None


def face(deck, side=Side.FRONT, **flags):
    proof = approve(deck, **flags)
    return face_image(proof.faces, proof.deck.cards[0], side, (630, 880), 254)


def quiz(head=None, **fields):
    deck = quiz_deck(1, **head or {})
    deck["cards"][0]["green"] |= {"question": "This is a BEEP!", **fields}
    return save(deck, Path("quiz.yaml"))


def crazy(head=None, **fields):
    deck = {"format": 1, "game": "crazy-chef", "title": "Picnic", **(head or {})}
    deck["colours"] = [{"id": "red", "ink": "#d1232a", "symbol": "circle"}]
    deck["foods"] = [{"id": "egg", "number": 1, "copies": 31, **fields}]
    return save(deck, Path("crazy.yaml"))


def found(deck, **flags):
    return [(each.severity, each.code, each.source_line.strip()) for each in validate(deck, **flags)]


@pytest.mark.parametrize("focus, colour", [("", MAGENTA), ("0 50", CYAN), ("100%, 0%", LIME)])
def test_a_photo_fills_its_frame_with_the_part_in_focus(focus, colour):
    plate, tile = face(crazy(icon=stripes(), focus=focus)), face(quiz(picture="photo.jpg", focus=focus))
    assert where(plate, colour)[0] == pytest.approx(39.6, abs=0.6)
    assert where(tile, colour) == pytest.approx((22, 22), abs=0.6)
    assert [each for each in (CYAN, MAGENTA, LIME) if where(plate, each) or where(tile, each)] == [colour]


def test_focus_follows_a_photo_that_was_stored_on_its_side():
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = 6  # its left becomes its top
    assert where(face(crazy(icon=stripes(exif=notes), focus="50 0")), CYAN)[0] == pytest.approx(39.6, abs=0.6)


def test_a_picture_with_a_clear_ground_stays_whole():
    image = Image.new("RGBA", (900, 300))
    ImageDraw.Draw(image).ellipse((0, 0, 899, 299), CYAN)
    image.save("clear.png")
    assert where(face(crazy(icon="clear.png", focus="0 0")), CYAN) == pytest.approx((27.3, 9.1), abs=0.5)


def test_an_emoji_is_a_picture_anywhere():
    def shown(name):
        return face(crazy(icon=name)), face(quiz(picture=name)), face(crazy({"picture": name}), Side.BACK)

    for one, other in zip(shown("🟪"), shown("🟩"), strict=True):
        left, top, right, bottom = ImageChops.difference(one, other).getbbox()
        assert min(right - left, bottom - top) > 130


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_decks_picture_is_on_its_cards(low_ink):
    head = {"picture": stripes()}
    assert min(where(face(crazy(head), Side.BACK, low_ink=low_ink), MAGENTA)) > 30
    assert min(where(face(quiz(head), low_ink=low_ink), MAGENTA)) > 6.5
    assert min(where(face(quiz(head), Side.BACK, low_ink=low_ink), MAGENTA)) > 13


def test_a_set_s_sign_shrinks_the_decks_picture_rather_than_leave_its_place_empty(run):
    run("print", quiz({"picture": stripes()}), "--sets", 2, "--layout", "single", "--mark", "Class 4b", "-o", "out.pdf")
    assert 6.5 < min(where(pdfs.image("out.pdf", 1, dpi=254), MAGENTA)) < 7


@pytest.mark.parametrize("command", ["box", "leaflet"])
@pytest.mark.parametrize("game", [quiz, crazy])
def test_the_picture_and_the_dedication_are_on_the_box_and_the_leaflet(run, game, command):
    run(command, str(game({"picture": stripes(), "dedication": "For <Nonna> & co"})), "-o", "out.pdf")
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        assert "For <Nonna> & co" in pdf[0].get_textpage().get_text_range()
        assert min(where(pdf[0].render(scale=254 / 72).to_pil(), MAGENTA)) > 28


def test_the_answer_key_shows_a_questions_picture(run):
    run("answers", quiz(picture=stripes()), "-o", "out.pdf")
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        assert where(pdf[0].render(scale=254 / 72).to_pil(), MAGENTA) == pytest.approx((9, 9), abs=0.5)


def test_a_dedication_that_cannot_go_on_the_box_is_refused_at_its_line():
    ((_, code, line),) = found(quiz({"dedication": "For dear Nonna, " * 20}))
    assert (code, line[:11]) == ("text-too-long", "dedication:")


def test_neither_a_photos_name_nor_its_place_reaches_the_pdf():
    notes = Image.Exif()
    notes.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secretplace"
    stripes("artichoke.jpg", (300, 300), exif=notes, comment="Secretplace", xmp=b"Secretplace")
    render(quiz(picture="artichoke.jpg"), "out.pdf")
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        text = "".join(page.get_textpage().get_text_range() for page in pdf)
        (image,) = (each for each in pdf[0].get_objects() if isinstance(each, pypdfium2.PdfImage))
        jpeg = bytes(image.get_data(decode_simple=True))
    assert not Image.open(io.BytesIO(jpeg)).getexif()
    everything = Path("out.pdf").read_bytes() + jpeg + text.encode()
    assert b"artichoke" not in everything and b"Secretplace" not in everything


@pytest.mark.parametrize("size", [(4000, 3000), (4000, 1000)])
def test_a_photo_is_held_with_what_its_frame_can_print(size):
    render(quiz(picture=stripes(size=size)), "out.pdf")
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        (pixels,) = (each.get_px_size() for each in pdf[0].get_objects() if isinstance(each, pypdfium2.PdfImage))
    assert max(pixels) <= 400 and min(pixels) >= 22 / 25.4 * 300


def held(deck):
    """The one bitmap in its PDF, and how it is packed."""
    render(deck, "out.pdf")
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        image = next(each for each in pdf[0].get_objects() if isinstance(each, pypdfium2.PdfImage))
        return image.get_bitmap().to_pil().convert("RGB"), image.get_filters()


@pytest.mark.parametrize("name", ["photo.jpg", "photo.png"])
def test_what_the_frame_hides_is_not_in_the_pdf(name):
    tile, _ = held(quiz(picture=stripes(name), focus="100 50"))
    assert [each for each in (CYAN, MAGENTA, LIME) if where(tile, each)] == [LIME]
    square = Image.new("RGB", (500, 500), MAGENTA)
    ImageDraw.Draw(square).ellipse((-10, -10, 510, 510), CYAN)
    square.save(name)
    plate, _ = held(crazy(icon=name))
    assert where(plate, CYAN) == (50, 50) and not where(plate, MAGENTA)


def test_a_photo_is_held_as_a_jpeg_and_a_drawing_without_loss():
    scene = Image.frombytes("RGB", (20, 15), random.Random(1).randbytes(900))
    scene.resize((800, 600), Image.Resampling.BICUBIC).save("photo.png")
    assert held(quiz(picture="photo.png"))[1] == ["DCTDecode"]
    drawing = Image.new("RGB", (800, 600), "white")
    for radius in range(280, 0, -40):
        ImageDraw.Draw(drawing).circle((400, 300), radius, (radius, 90, 200), "black", 5)
    drawing.save("drawing.png")
    assert held(quiz(picture="drawing.png"))[1] == ["FlateDecode"]


def test_coarseness_is_judged_by_the_frame():
    stripes(size=(450, 150))
    assert found(quiz(picture="photo.jpg")) == []
    assert found(crazy(icon="photo.jpg")) == [("warning", "coarse-art", "icon: photo.jpg")]


def test_the_validator_knows_the_room_that_pictures_take():
    deck = quiz_deck(1)
    for level in LEVELS:
        deck["cards"][0][level]["question"] = f"The {level} cook stirs it in slowly, " * 3 + "a BEEP!"
    assert not [each for each in found(save(deck, Path("deck.yaml"))) if each[0] == "error"]
    for level in LEVELS:
        deck["cards"][0][level]["picture"] = "egg"
    assert {code for kind, code, _ in found(save(deck, Path("deck.yaml"))) if kind == "error"} == {"text-too-long"}
    assert ("error", "text-too-long", "picture: egg") in found("deck.yaml", card_size="60x50")


@pytest.mark.parametrize("name", ["gone.jpg", "appel", "🍕🍕", "https://example.org/a.png"])
def test_a_picture_that_is_not_there_is_reported_at_its_line(name):
    for deck in (lambda: quiz(picture=name), lambda: quiz({"picture": name}), lambda: crazy({"picture": name})):
        assert [(kind, code, line[:8]) for kind, code, line in found(deck())] == [("error", "unusable-art", "picture:")]


def test_a_spares_picture_is_only_warned_of_and_a_bad_focus_is_refused():
    spare = {"question": "A spare BEEP!", "answer": "rib", "picture": "gone.jpg"}
    assert found(quiz({"spare": [spare]})) == [("warning", "unusable-art", "picture: gone.jpg")]
    assert found(quiz(picture="egg", focus="150 0")) == [("error", "bad-value", "focus: 150 0")]


def test_a_fingerprint_follows_the_picture_and_its_focus_but_not_its_name():
    def mark(deck):
        proof = approve(deck)
        return prints_of(proof, proof.deck.cards[:1])[0]

    stripes("a.jpg"), stripes("same.jpg"), stripes("b.jpg", (1500, 600))
    for game, key in ((quiz, "picture"), (crazy, "icon")):
        choices = [{}, {key: "a.jpg"}, {key: "b.jpg"}, {key: "🍕"}, {key: "fish"}, {key: "a.jpg", "focus": "0 0"}]
        marks = [mark(game(**each)) for each in choices]
        marks += [mark(game({"picture": "a.jpg"})), mark(game({"picture": "a.jpg", "focus": "0 0"}))]
        assert len(set(marks)) == len(marks)
        assert mark(game(**{key: "same.jpg", "focus": "50 50"})) == marks[1]
        assert mark(game({"dedication": "For Nonna"})) == marks[0]


def test_every_file_that_a_deck_names_is_listed():
    Path("own.ttf").write_bytes(approve(quiz()).faces.fonts.bold.data)
    save({"format": 1, "fonts": {"bold": "own.ttf", "italic": "FiraSans-Thin", "fallback": "own.ttf"}}, Path("t.yaml"))
    proof = approve(quiz({"picture": "🍕", "print": {"template": "t.yaml"}}, picture=stripes()))
    files = [(kind, path.name, place.value) for kind, path, place in named_files(proof.deck, proof.faces.theme)]
    names = [("picture", "photo.jpg"), ("template", "t.yaml"), ("font", "own.ttf"), ("font", "own.ttf")]
    assert files == [(kind, name, name) for kind, name in names]


def test_a_spreadsheets_pictures_print_and_are_imported(run):
    Path("sheets").mkdir()
    stripes("sheets/photo.jpg")
    rows = ["green,A BEEP!,one,photo.jpg", "yellow,B BEEP!,two,🍕", "orange,C BEEP!,six,https://example.org/a.png"]
    sheet = Path("sheets/quiz.csv")
    sheet.write_text("\n".join(["Level,Question,Answer,Picture", *rows, "red,D BEEP!,ten,"]), encoding="utf-8")
    assert [(each.code, each.line) for each in validate(sheet)] == [("left-out", 4)]
    run("import", str(sheet), "-o", "deck.yaml")
    assert [each.picture for each in load_deck("deck.yaml").questions()] == ["sheets/photo.jpg", "🍕", "", ""]
    assert where(face(sheet), MAGENTA) == where(face("deck.yaml"), MAGENTA) is not None
    run("export", "deck.yaml", "--to", "csv", "-o", "again.csv")
    assert Path("again.csv").read_text(encoding="utf-8").splitlines()[0].endswith("Deck language,Picture")
    assert load_deck("again.csv").cards == load_deck("deck.yaml").cards


def test_a_spreadsheets_picture_never_stops_it_printing():
    Path("broken.png").write_bytes(b"\x89PNG")
    long = "The cook stirs it in slowly and " * 4
    rows = [f"{level},{long}{level} BEEP!,a{level},{'broken.png' if level == 'red' else 'egg'}" for level in LEVELS]
    Path("quiz.csv").write_text("\n".join(["Level,Question,Answer,Picture", *rows]), encoding="utf-8")
    problems = validate("quiz.csv")
    assert {"unusable-art", "text-too-long"} <= {each.code for each in problems}
    assert {each.severity for each in problems} == {"warning"}

"""The command and the routes, without a browser."""

import base64
import io
import os
import re
import signal
import socket

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageStat

from chefdeck.checks.validator import approve
from chefdeck.editor import deck_file, routes
from chefdeck.model import limits
from chefdeck.model.settings import Side
from chefdeck.source import bundled
from tests.editor.pages import DECK, read, replace_file
from tests.editor.serving import as_a_command
from tests.faces.images import face_image


@pytest.fixture
def editor(serve, deck):
    return serve(deck)


@pytest.fixture
def outline(editor):
    return editor.ask("state")["deck"]


def codes(answer):
    return [problem["code"] for problem in answer["problems"]]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_the_command_prints_its_address_starts_a_deck_and_stops_quietly(tmp_path):
    with as_a_command("year-5_food.yaml") as editor:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{32}/", editor.address)
        assert b"<title>chefdeck" in editor.request("").body
        status, errors = editor.stop(signal.SIGINT)
    assert (status, "Traceback" in errors) == (0, False)
    assert read(tmp_path / "year-5_food.yaml")["title"] == "Year 5 food"


@pytest.mark.parametrize("text", ["", "\ufeff\r\n"])
def test_an_empty_file_becomes_a_new_deck(serve, write, text):
    assert serve(write(text)).ask("state")["deck"]["cards"][0]["id"] == "1"


def test_a_deck_opens_by_the_short_name_that_made_it(run, serve):
    assert "as in science.yaml" in run("edit", "science", status=1).output
    run("new", "science")
    state = serve("science").ask("state")
    assert (state["kind"], state["command"]) == ("deck", "chefdeck edit science.yaml")


def test_a_request_that_never_finishes_is_given_up(editor, monkeypatch):
    monkeypatch.setattr(routes, "_PATIENCE", 0.01)
    assert editor.request("api/save", "{", {"Content-Length": "99"}).status == 400


def test_a_problem_with_no_field_is_said_once_with_its_remedy(editor, outline):
    del outline["format"]
    [problem] = editor.ask("check", deck=outline)
    assert "text editor" in problem["hint"] and "format: 1" in problem["hint"]


def test_the_print_button_uses_the_printers_offset(editor, outline, monkeypatch):
    def left_of_backs():
        with pdfplumber.open(io.BytesIO(editor.ask("pdf", deck=outline, choices={"side": "backs"}))) as pdf:
            return pdf.pages[0].search("honey")[0]["x0"]

    before = left_of_backs()
    monkeypatch.setenv("CHEFDECK_OFFSET", "2,0")
    assert left_of_backs() - before == pytest.approx(2 / 25.4 * 72, abs=0.01)
    assert editor.ask("plan", deck=outline, choices={"layout": "fold"})["summary"]


def test_a_deck_keeps_its_port_but_not_its_key(serve, deck):
    first = serve(deck, None)
    assert serve(deck, None).url.port != first.url.port
    first.stop()
    again = serve(deck, None)
    assert again.url.port == first.url.port and again.url.path != first.url.path


def test_a_copy_is_reopened_on_the_port_where_it_was_made(serve):
    first = serve("quiz-chef", None)
    first.ask("copy", name="mine")
    first.stop()
    assert serve("mine.yaml", None).url.port == first.url.port


def test_a_busy_port_and_a_missing_file_are_explained(run, deck):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "leave --port out" in run("edit", deck, "--port", busy.getsockname()[1], status=1).output
    assert 'Did you mean "quiz-chef"' in run("edit", "quiz-chief", status=1).output
    assert "missing-file" in run("edit", "questions.xlsx", status=1).output


def test_every_request_needs_the_key_and_the_editors_own_host_and_origin(editor):
    for path in ("/", "/main.js", "/api/state", f"/{'x' * 32}/", editor.url.path[:-2] + "/"):
        assert editor.request(path).status == editor.request(path, "{}").status == 403
    for headers in ({"Host": "elsewhere.invalid"}, {"Origin": "http://elsewhere.invalid"}, {"Origin": "null"}):
        assert editor.request("", headers=headers).status == editor.request("api/state", "{}", headers).status == 403
    assert editor.request("api/state", "{}", {"Origin": f"http://{editor.url.netloc}"}).status == 200


def test_only_its_own_assets_are_served(editor):
    assert "default-src 'self'" in editor.request("").headers["content-security-policy"]
    assert editor.request("main.js").headers["content-type"].startswith("text/javascript")
    assert editor.request("fonts/Bold.ttf").body == bundled.fonts()["FiraSans-Bold"].read_bytes()
    for path in ("deck.yaml", "../routes.py", "%2e%2e/routes.py", "pictures/deck.jpg"):
        assert editor.request(path).status == 404


@pytest.mark.parametrize(("job", "body"), [("save", "junk"), ("save", "[]"), ("save", "{}"), ("judge", '{"a": 1}')])
def test_a_malformed_request_is_refused(editor, deck, job, body):
    assert editor.request(f"api/{job}", body).status == 400
    assert deck.read_text("utf-8") == DECK


def test_a_save_over_a_newer_file_is_refused(editor, deck):
    state = editor.ask("state")
    replace_file(deck, DECK + "# later\n")
    editor.ask("save", 409, deck=state["deck"] | {"title": "Mine"}, seen=state["version"])
    assert deck.read_text("utf-8") == DECK + "# later\n"


def test_so_is_one_that_is_overtaken_half_way(editor, deck, monkeypatch):
    state = editor.ask("state")
    monkeypatch.setattr(deck_file, "rewritten", lambda *_: replace_file(deck, "theirs") or b"mine")
    editor.ask("save", 409, deck=state["deck"], seen=state["version"])
    assert deck.read_bytes() == b"theirs"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_keeps_its_encoding_and_line_ends(editor, deck, encoding):
    text = DECK.replace("honey", "crème").replace("\n", "\r\n")
    deck.write_bytes(text.encode(encoding))
    state = editor.ask("state")
    editor.ask("save", deck=state["deck"] | {"title": "Café"}, seen=state["version"])
    assert deck.read_bytes() == text.replace("Picnic", "Café").encode(encoding)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("grapes ", "grapes: red", 12), ("answer: grapes", "anser: grapes", 12), ("soy}", "{a: b}}", 13)],
)
def test_a_file_that_no_form_can_show_is_broken_and_left_alone(editor, deck, outline, old, new, line):
    replace_file(deck, DECK.replace(old, new))
    state = editor.ask("state")
    assert (state["kind"], state["problems"][0]["line"]) == ("broken", line)
    editor.ask("save", 422, deck=outline, seen=state["version"])
    assert deck.read_text("utf-8") == DECK.replace(old, new)


@pytest.mark.parametrize("side, kind", [(Side.FRONT, "png"), (Side.BACK, "png"), (Side.FRONT, "jpg")])
def test_the_preview_is_the_card_that_prints_with_the_same_flags(serve, deck, side, kind):
    flags = {"card_size": "tarot", "low_ink": True}
    editor, proof = serve(deck, **flags), approve(deck, **flags)
    outline = editor.ask("state")["deck"]
    name = editor.ask("preview", deck=outline | {"cards": outline["cards"][1:]})[side]
    shown = Image.open(io.BytesIO(editor.request(f"pictures/{name}.{kind}").body))
    assert shown.format == {"png": "PNG", "jpg": "JPEG"}[kind]

    def difference(card):
        printed = face_image(proof.faces, card, side, shown.size, shown.width / 70 * 25.4)
        return ImageStat.Stat(ImageChops.difference(shown, printed).convert("L")).mean[0]

    assert difference(proof.deck.cards[1]) < 0.6 < difference(proof.deck.cards[0])


@pytest.mark.parametrize(
    ("green", "code", "path"),
    [
        ("", "empty-value", ["question"]),
        ({"question": "Bees make BEEP!"}, "empty-value", ["answer"]),
        ({"question": "Bees make honey", "answer": "x"}, "no-blank", ["question"]),
        ({"question": "long " * 190 + "BEEP!", "answer": "x"}, "text-too-long", ["question"]),
        ({"question": "long " * 300 + "BEEP!", "answer": "x"}, "limit", ["question"]),
        ({"question": "BEEP!", "answer": "x", "synonyms": ["y", "Ꮳ"]}, "missing-character", ["synonyms", 1]),
        ({"question": "BEEP!", "answer": "x", "beep": "pink"}, "unknown-word", ["beep"]),
    ],
)
def test_an_unfinished_card_is_drawn_with_each_problem_at_its_field(editor, outline, green, code, path):
    proof = editor.ask("preview", deck=outline | {"cards": [outline["cards"][0] | {"green": green}]})
    assert (code, ["cards", 0, "green", *path]) in [(each["code"], each["path"]) for each in proof["problems"]]
    assert not any("`" in each["hint"] or "--" in each["hint"] for each in proof["problems"])
    assert all(editor.request(f"pictures/{proof[side]}.jpg").status == 200 for side in Side)


def test_a_duplicate_names_the_other_card_and_not_a_line(editor, outline):
    [problem] = editor.ask("check", deck=outline | {"spare": [outline["cards"][1]["red"]]})
    assert problem["path"] == ["spare", 0, "question"] and "the one on card 2" in problem["message"]


def test_a_crazy_chef_deck_with_a_lost_picture_shows_its_other_faces(serve, write):
    text = bundled.decks()["crazy-chef"].read_text("utf-8").replace("icon: egg", "icon: gone.png")
    editor = serve(write(text))
    proof = editor.ask("preview", deck=editor.ask("state")["deck"])
    assert (len(proof["faces"]), proof["problems"][0]["path"]) == (49, ["foods", 0, "icon"])


def test_a_spreadsheet_is_copied_and_never_changed(serve, write, deck, tmp_path):
    sheet = write("Question,Answer\nCows give BEEP!,milk\n", "deck.csv")
    editor = serve(sheet)
    assert editor.ask("state")["proposal"] == "deck-2.yaml"
    editor.ask("save", 422, deck={}, seen="")
    for name in ("deck", "../outside", "", ".yaml"):
        editor.ask("copy", 422, name=name)
    editor.ask("copy", name="farm")
    assert editor.ask("state")["deck"]["spare"] == read(tmp_path / "farm.yaml")["spare"] != []
    assert deck.read_text("utf-8") == DECK and sheet.read_text("utf-8").endswith("milk\n")


def test_uploads_that_cannot_be_used_say_why(editor, outline, monkeypatch):
    def upload(name, data, status=422):
        return codes(editor.ask("spreadsheet", status, deck=outline, name=name, data=base64.b64encode(data).decode()))

    assert upload("photo.png", b"\x89PNG") == ["wrong-shape"]
    assert upload("empty.csv", b"") and upload("cut.xlsx", b"PK\x03\x04")
    assert upload("huge.csv", b"x" * (limits.FILE_BYTES + 1)) == ["limit"]
    monkeypatch.setattr(routes, "_MOST_BYTES", 100)
    assert upload("more.csv", b"x" * 100, 413) == ["limit"]


def test_the_print_dialog_starts_from_the_decks_own_settings(editor, outline):
    plan = editor.ask("plan", deck=outline | {"print": {"paper": "200x300", "layout": "fold"}}, choices={})
    assert plan["choices"] == {"paper": "200 x 300 mm", "layout": "fold", "low_ink": False}
    assert editor.ask("plan", deck=outline, choices=plan["choices"])["summary"] == plan["summary"]
    assert codes(editor.ask("pdf", 422, deck=outline | {"title": ""}, choices={})) == ["empty-value"]

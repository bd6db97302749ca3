"""What the print screen asks of Python."""

import base64
import gc
import io
import json
import shutil
import zipfile
from pathlib import Path

import pdfplumber
import pytest

from chefdeck.editor import sweeping
from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.editor.printing import page_pictures
from chefdeck.faces.raster import page_pixels
from chefdeck.model.quiz import QuizDeck
from tests.decks import LEVELS, quiz_deck
from tests.editor.pages import DECK
from tests.test_format_1 import SAMPLES

UNFINISHED = "  - id: 3\n    green: {question: Cows give BEEP!}\n"
BY_HAND = {"by_hand": True}


def ask(request, status=200, of="deck.yaml", **arguments):
    """Python is started afresh for each request, so nothing can depend on what it holds in memory."""
    reply = json.loads(json.dumps(Dispatcher(Folder(Path())).dispatch(request, {"of": of, **arguments})))
    assert reply["status"] == status, reply
    return reply.get("result", reply)


def plan(thing="cards", of="deck.yaml", **order):
    return ask("print-plan", of=of, order={"thing": thing, **order})


def download(thing="cards", of="deck.yaml", **order):
    return named(ask("print-download", of=of, order={"thing": thing, **order})["file"])


def named(file):
    return file["name"], base64.b64decode(file["data"])


def pages(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.extract_text() for page in document.pages]


def written(run, command):
    shutil.rmtree("output", ignore_errors=True)
    run(*command.split())
    return {path.name: path.read_bytes() for path in Path("output").rglob("*.*")}


def last_print():
    return ask("print-history")["prints"][0]["id"]


@pytest.mark.parametrize(
    "thing, of, options, command",
    [
        ("cards", "quiz-chef", {}, "print quiz-chef"),
        ("cards", "crazy-chef", {}, "print crazy-chef"),
        ("cards", "deck.yaml", {}, "print deck.yaml"),
        ("cards", "deck.yaml", {"layout": "single", "only": "2"}, "print deck.yaml --layout single --only 2"),
        ("leaflet", "deck.yaml", {}, "leaflet deck.yaml"),
        ("box", "deck.yaml", {"sleeves": True}, "box deck.yaml --sleeves"),
        ("export", "deck.yaml", {"to": "csv"}, "export deck.yaml --to csv"),
        ("export", "deck.yaml", {"to": "png", "dpi": 30}, "export deck.yaml --to png --dpi 30"),
        ("printer-test", None, {}, "calibrate"),
    ],
)
def test_a_download_has_the_bytes_that_the_command_writes(deck, run, thing, of, options, command):
    name, data = download(thing, of, options=options, usual={"region_paper": "a4"})
    files = {name: data}
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {each: archive.read(each) for each in archive.namelist()}
    assert files == written(run, command)


@pytest.mark.parametrize("thing, options", [("cards", {"card_size": "150x200", "reverse": True}), ("leaflet", {})])
def test_the_sheets_shown_are_the_pages_that_print(deck, thing, options):
    pictures, (_, pdf) = plan(thing, options=options)["pictures"], download(thing, options=options)
    assert pictures["pages"] == len(pages(pdf))
    for page in range(pictures["pages"]):
        _, shown = named(ask("print-page", name=pictures["name"], page=page))
        assert shown == page_pixels(pdf, page, 1000).png(96, level=1)
    assert ask("print-page", name=pictures["name"], page=pictures["pages"]) is None


@pytest.mark.parametrize("most, is_kept", [(4, True), (3, False)])
def test_an_earlier_plan_is_forgotten_only_to_make_room_for_a_long_deck(deck, monkeypatch, most, is_kept):
    monkeypatch.setattr(page_pictures, "_MOST_CARDS", most)
    earlier, later = (plan(options={"paper": paper})["pictures"]["name"] for paper in ("a4", "letter"))
    assert ask("print-page", name=later, page=0)
    assert bool(ask("print-page", name=earlier, page=0)) == is_kept


def test_a_long_deck_is_freed_once_it_is_checked(monkeypatch):
    monkeypatch.setattr(sweeping, "_MANY_OBJECTS", 0)
    ask("check", of=None, deck=quiz_deck(2, title="To be freed"))
    assert not any(type(each) is QuizDeck and each.title == "To be freed" for each in gc.get_objects())


def test_a_choice_beats_the_deck_then_what_is_remembered_the_environment_and_the_region(write, monkeypatch):
    def paper(**order):
        return plan(**order)["choices"]["paper"]

    write(DECK)
    usual = {"region_paper": "letter"}
    assert paper(usual=usual) == "letter"
    monkeypatch.setenv("CHEFDECK_PAPER", "a3")
    assert paper(usual=usual) == "a3"
    assert paper(usual=usual | {"paper": "a4"}) == "a4"
    write(DECK + "print: {paper: 200x300}\n")
    assert paper(usual=usual | {"paper": "a4"}) == "200x300"
    assert paper(usual=usual, options={"paper": "a4"}) == "a4"


@pytest.mark.parametrize(
    "usual, options, flags",
    [
        ({}, {}, "--layout duplex-short --offset -1.5,2"),
        ({}, {"layout": "duplex-long"}, ""),
        ({}, {"layout": "single"}, "--layout single"),
        ({"by_hand": True, "fold": True}, {}, "--layout fold"),
    ],
)
def test_the_printers_check_applies_to_the_layout_that_it_was_made_with(deck, run, usual, options, flags):
    name, pdf = download(usual={"layout": "duplex-short", "offset": [-1.5, 2]} | usual, options=options)
    assert {name: pdf} == written(run, f"print deck.yaml {flags}")


def test_the_backs_belong_to_the_fronts_whatever_happens_between(write, run):
    write(DECK)
    options, flags = {"low_ink": True, "card_size": "150x200"}, "print deck.yaml --low-ink --card-size 150x200 --side"
    expected = [written(run, f"{flags} {side}").popitem()[1] for side in ("fronts", "backs", "backs --reverse")]
    write(DECK + UNFINISHED)
    fronts = download(options=options, usual=BY_HAND)
    write(DECK.replace("honey", "wax"))
    [kept] = ask("print-history")["half_done"]
    parts = [named(ask("print-part", snapshot=kept["id"], part=part)) for part in ("backs", "backs-reversed")]
    assert [data for _, data in (fronts, *parts)] == expected
    assert [name for name, _ in parts] == ["deck-backs.pdf", "deck-backs-last-page-first.pdf"]
    assert kept["left_out"]["cards"] == ["3"] and "command" not in kept["advice"]
    ask("print-finish", snapshot=kept["id"])
    assert ask("print-history")["half_done"] == []
    assert ask("print-part", 422, snapshot=kept["id"], part="backs")["problems"][0]["code"] == "missing-file"


def test_with_nowhere_to_keep_the_backs_they_come_with_the_fronts(deck, write):
    write("in the way", ".chefdeck")
    name, data = download(usual=BY_HAND)
    assert name == "deck-cards.zip" and "deck-backs.pdf" in zipfile.ZipFile(io.BytesIO(data)).namelist()


def test_the_trial_has_a_sign_on_each_side():
    sides = [pages(download("order-trial", None, options={"side": side})[1]) for side in ("fronts", "backs")]
    assert [[page[0] for page in side] for side in sides] == [["1", "2"], ["A", "B"]]


def test_only_what_has_changed_is_the_commands_reprint(deck, write, run):
    Path("first.pdf").write_bytes(download()[1])
    assert plan(since=last_print())["figures"]["cards"] == 0
    write(DECK.replace("pears", "perry pears"))
    assert plan(since=last_print())["figures"] == {"cards": 1, "sheets": 1, "throw_away": {"2": 1}}
    dropped = ask("print-dropped", name="first.pdf", data=base64.b64encode(Path("first.pdf").read_bytes()).decode())
    assert dict([download(since=dropped)]) == written(run, "print deck.yaml --since first.pdf")
    assert plan(since=last_print())["figures"]["cards"] == 0


def test_a_lost_card_or_one_that_is_being_rewritten_does_not_spoil_the_last_print(deck, write):
    download()
    download(options={"only": "1"})
    write(DECK.replace("answer: pears", "answer: ''").replace("honey", "wax"))
    assert plan(since=last_print())["figures"]["throw_away"] == {"1": 1}
    download(since=last_print())
    write(DECK.replace("honey", "wax"))
    assert plan(since=last_print())["figures"] == {"cards": 0, "sheets": 0, "throw_away": {}}


def test_another_look_is_mended_by_its_remedy(deck):
    download(options={"low_ink": True, "card_size": "poker"})
    [problem] = plan(since=last_print())["problems"]
    assert (problem["field"], problem["code"]) == ("since", "other-look")
    assert plan(since=last_print(), options=problem["remedies"][0]["options"])["figures"]["cards"] == 0


def test_a_file_that_is_no_print_of_ours_is_refused(deck):
    assert ask("print-dropped", 422, name="a.pdf", data="AAAA")["problems"][0]["code"] == "not-our-pdf"
    assert plan(since="../gone")["problems"][0]["field"] == "since"


@pytest.mark.parametrize(
    "thing, field, value",
    [("cards", "margin", "wide"), ("leaflet", "paper", "a9"), ("cards", "only", "9"), ("box", "thickness", "9")],
)
def test_a_problem_names_its_field(deck, thing, field, value):
    [problem] = plan(thing, options={field: value})["problems"]
    assert problem["field"] == field and "--" not in problem["message"] + problem["hint"]


@pytest.mark.parametrize(
    "folder, address", [("C:\\My games", "file:///C:/My%20games/"), ("/Users/me/chef", "file:///Users/me/chef/")]
)
def test_tabletop_simulator_is_told_where_the_pictures_will_be(deck, folder, address):
    assert plan("export", options={"to": "tts"}, unzip_in="games")["problems"][0]["field"] == "unzip_in"
    _, data = download("export", options={"to": "tts", "card_size": "40x300"}, unzip_in=folder)
    assert f"{address}picnic-fronts-1.png" in zipfile.ZipFile(io.BytesIO(data)).read("picnic.json").decode()


def test_an_unfinished_spare_stops_no_print(deck, write, run):
    before = written(run, "print deck.yaml")
    write(DECK + 'spare:\n  - {question: "", answer: ""}\n  - {}\n  - {question: Goats give BEEP!, answer: milk}\n')
    assert written(run, "print deck.yaml") == before == dict([download()])
    assert plan("export", options={"to": "csv"})["left_out"] == {"cards": [], "spares": 2}
    assert b"Goats" in download("export", options={"to": "csv"})[1]


def test_what_the_first_version_kept_still_opens(deck, write):
    kept = Path(".chefdeck/decks/deck.yaml")
    shutil.copytree(SAMPLES / "kept-prints", kept)
    later = write(json.dumps({"version": 2}), kept / "prints" / "later.json")
    write("damaged", kept / "by-hand" / "damaged.zip")
    history = ask("print-history")
    [earlier], [half_done] = history["prints"], history["half_done"]
    assert plan(since=earlier["id"])["figures"]["cards"] == 0
    assert "honey" in pages(named(ask("print-part", snapshot=half_done["id"], part="backs"))[1])[0]
    download()
    assert later.is_file()


def test_only_what_has_changed_covers_the_sets_of_the_last_print(deck, write):
    download(options={"sets": 3})
    download(options={"blank": 4, "blank_alone": True})  # this is not remembered
    write(DECK.replace("title: ", "title: New ", 1))
    changed = plan(since=last_print())
    assert (changed["choices"]["sets"], changed["figures"]["throw_away"]) == (3, {"1": 3, "2": 3})


@pytest.mark.parametrize("options", [{"sets": 27}, {"blank": -1}])
def test_a_bad_count_stands_at_its_field(deck, options):
    assert [problem["field"] for problem in plan(options=options)["problems"]] == list(options)


def test_a_spreadsheets_key_follows_its_last_print(run):
    rows = [
        f"{each[level]['question']},{each[level]['answer']}\n" for each in quiz_deck(3)["cards"] for level in LEVELS
    ]
    sheet = Path("bank.csv")
    sheet.write_text("Question,Answer\n" + "".join(rows[4:]), encoding="utf-8")
    download(of="bank.csv")
    sheet.write_text("Question,Answer\n" + "".join(rows), encoding="utf-8")
    Path("last.pdf").write_bytes(
        download(of="bank.csv", since=ask("print-history", of="bank.csv")["prints"][0]["id"])[1]
    )
    run("answers", sheet, "--since", "last.pdf", "-o", "key.pdf")
    key = download("answers", "bank.csv")[1]
    assert key == Path("key.pdf").read_bytes()
    assert pages(key)[0].index(rows[4].split(",")[1].strip()) < pages(key)[0].index(rows[0].split(",")[1].strip())

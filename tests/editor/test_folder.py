"""What requests can do in the folder, and what they cannot reach."""

import base64
import json
import os
import shutil
import signal

import pytest

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.source import bundled
from tests.editor.pages import DECK, read
from tests.editor.serving import as_a_command
from tests.test_format_1 import SAMPLES

CRAZY = bundled.decks()["crazy-chef"].read_text("utf-8")
SECRET = "password: swordfish\nformat: 1\n"


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "decks"
    path.mkdir()
    (path / "picnic.yaml").write_text(DECK, "utf-8")
    return path


@pytest.fixture
def ask(folder):
    dispatch = Dispatcher(Folder(folder)).dispatch

    def ask(job, status=200, **arguments):
        reply = dispatch(job, arguments)
        assert reply["status"] == status and "swordfish" not in json.dumps(reply), reply
        return reply.get("result", reply)

    return ask


def test_only_decks_and_spreadsheets_are_listed_the_latest_first(ask, folder):
    others = {"settings.yaml": SECRET, "notes.txt": DECK, ".hidden.yaml": DECK, "~$open.xlsx": "", "empty.yaml": ""}
    for name, text in (others | {"broken.yml": DECK.replace("grapes ", "a: b"), "farm.csv": "a,b"}).items():
        (folder / name).write_text(text, "utf-8")
    for name in ("template.yaml", "quiz-log.yaml", "crazy-scenario.yaml"):
        shutil.copy(SAMPLES / name, folder)
    (folder / "market.yaml").write_text(CRAZY.replace("title: Crazy Chef", "title: 'Café: <b>'"), "utf-16")
    for age, name in enumerate(["farm.csv", "market.yaml", "picnic.yaml", "broken.yml"]):
        os.utime(folder / name, (0, 10**9 - age))
    assert [(each["name"], each["kind"], each["title"]) for each in ask("decks")["files"]] == [
        ("farm.csv", "spreadsheet", ""),
        ("market.yaml", "crazy-chef", "Café: <b>"),
        ("picnic.yaml", "quiz-chef", "Picnic"),
        ("broken.yml", "quiz-chef", "Picnic"),
    ]


def test_a_deck_that_has_lost_its_head_or_everything_is_listed_and_says_what_it_needs(ask, folder):
    ask("state", of="picnic.yaml")
    (folder / "picnic.yaml").write_bytes(bytes(100))
    (folder / "headless.yaml").write_text(DECK[DECK.index("cards:") :] + "  - [", "utf-8")
    (folder / "market.yaml").write_text(CRAZY[CRAZY.index("colours:") :], "utf-8")
    (folder / "dashboard.yaml").write_text("password: swordfish\ncards:\n  - type: light\n", "utf-8")
    listed = {each["name"]: each["kind"] for each in ask("decks")["files"]}
    assert listed == {"picnic.yaml": "quiz-chef", "headless.yaml": "quiz-chef", "market.yaml": "crazy-chef"}
    afresh = Dispatcher(Folder(folder)).dispatch
    for name in "picnic.yaml", "headless.yaml":
        assert afresh("state", {"of": name})["result"]["kind"] == "broken"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
@pytest.mark.parametrize(
    "name", ["../out.yaml", "..\\out.yaml", "OUT", "link.yaml", "in/deck.yaml", ".a.yaml", "other.yaml", "a.txt", ""]
)
def test_a_request_names_no_other_file(ask, folder, name):
    (folder / "in").mkdir()
    for path in ("../out.yaml", "in/deck.yaml", ".a.yaml", "a.txt"):
        (folder / path).write_text(DECK.replace("honey", "swordfish"), "utf-8")
    (folder / "other.yaml").write_text(SECRET, "utf-8")
    (folder / "link.yaml").symlink_to("../out.yaml")
    before = {path: path.read_bytes() for path in folder.parent.rglob("*.*")}
    of = name.replace("OUT", str(folder.parent / "out.yaml"))
    for job, more in {"state": {}, "read": {}, "discard": {}, "copy": {"name": "x"}, "rename": {"name": "x"}}.items():
        ask(job, 422, of=of, **more)
    ask("save", 422, of=of, deck={}, seen="missing")
    assert {path: path.read_bytes() for path in folder.parent.rglob("*.*")} == before


@pytest.mark.parametrize("name", ["../secret.svg", " ..\\secret.svg", "secret.svg", "OUT", "../nothing.svg"])
@pytest.mark.parametrize("key", ["icon", "id", "template", "picture"])
def test_nor_does_a_deck_in_a_request(ask, folder, key, name):
    for path in (folder / "secret.svg", folder.parent / "secret.svg"):
        path.write_text(SECRET, "utf-8")
    (folder / "market.yaml").write_text(CRAZY, "utf-8")
    state, name = ask("state", of="market.yaml"), name.replace("OUT", str(folder.parent / "secret.svg"))
    deck = state["deck"] | {"template": {"print": {key: name}}, "picture": {key: name}}.get(
        key, {"foods": [{"id": "egg", key: name}]}
    )
    for job, more in {"preview": {}, "save": {"seen": state["version"]}}.items():
        assert "may not open" in ask(job, 422, of="market.yaml", deck=deck, **more)["problems"][0]["message"]
    ask("take", 422, name="dropped.yaml", data=base64.b64encode(json.dumps(deck).encode()).decode())
    assert (folder / "market.yaml").read_text("utf-8") == CRAZY and not (folder / "dropped.yaml").exists()


@pytest.mark.parametrize("sent", [True, False])
def test_nor_does_a_spreadsheet_unless_it_is_the_folders(ask, folder, sent):
    picture = shutil.copy(SAMPLES / "salami.svg", folder.parent)
    (sheet := folder / "farm.csv").write_text(f"Question,Answer,Picture\nCows give BEEP!,milk,{picture}\n", "utf-8")
    data = base64.b64encode(sheet.read_bytes()).decode() if sent else None
    assert (ask("read-sheet", name=sheet.name, data=data)["made"] is None) == sent
    ask("start-from-sheet", 422 if sent else 200, name=sheet.name, data=data)
    assert (folder / "farm.yaml").exists() != sent


@pytest.mark.parametrize("name", ["👩\u200d🍳", "*\ufe0f\u20e3", "egg"])
def test_an_emoji_or_a_bundled_icon_is_no_file(ask, folder, name):
    state = ask("state", of="picnic.yaml")
    ask("save", of="picnic.yaml", deck=state["deck"] | {"picture": name}, seen=state["version"])
    assert read(folder / "picnic.yaml")["picture"] == name


def test_what_the_file_names_is_drawn_wherever_it_is_and_after_undo(ask, folder):
    shutil.copy(SAMPLES / "salami.svg", folder.parent)
    (folder / "market.yaml").write_text(CRAZY.replace("icon: egg", "icon: ../salami.svg"), "utf-8")
    deck = ask("state", of="market.yaml")["deck"]
    (folder / "market.yaml").write_text(CRAZY, "utf-8")
    assert ask("preview", of="market.yaml", deck=deck)["problems"] == []


@pytest.mark.parametrize("job", ["copy", "rename"])
def test_what_is_kept_follows_a_deck_and_no_file_is_replaced(ask, folder, job):
    kept = folder / ".chefdeck" / "decks"
    for name in ("picnic.yaml", "lunch.yaml"):
        (kept / name).mkdir(parents=True)
        (kept / name / "note").write_text(name, "utf-8")
    (folder / "other.yaml").write_text(SECRET, "utf-8")
    for name in ("other", "picnic", "../lunch", ".lunch", "NUL", "x" * 300):
        ask(job, 422, of="picnic.yaml", name=name)
    ask(job, of="picnic.yaml", name="lunch")
    assert (folder / "lunch.yaml").read_text("utf-8") == DECK and (folder / "other.yaml").read_text("utf-8") == SECRET
    assert (folder / "picnic.yaml").exists() == (kept / "picnic.yaml").exists() == (job == "copy")
    assert [(kept / name / "note").read_text("utf-8") for name in ("lunch.yaml", "lunch.yaml.old")] == [
        "picnic.yaml",
        "lunch.yaml",
    ]


def test_only_a_deck_with_nothing_in_it_is_used_again_or_discarded(ask, folder):
    state = ask("start", title="../Nonna's")
    assert state["name"] == ask("start", title="../Nonna's")["name"] == "nonna-s.yaml"
    ask("save", of=state["name"], deck=state["deck"] | {"spare": [{"answer": "a"}]}, seen=state["version"])
    assert ask("start", title="../Nonna's")["name"] == "nonna-s-2.yaml"
    for name, status in {"picnic.yaml": 409, "nonna-s.yaml": 409, "nonna-s-2.yaml": 200, "quiz-chef": 422}.items():
        ask("discard", status, of=name)
    assert sorted(path.name for path in folder.glob("*.yaml")) == ["nonna-s.yaml", "picnic.yaml"]


def test_a_dropped_deck_gets_a_free_name(ask, folder):
    data = base64.b64encode(DECK.replace("Picnic", "Other").encode()).decode()
    assert ask("take", name="picnic.yaml", data=data) == "picnic-2.yaml"
    assert read(folder / "picnic-2.yaml")["title"] == "Other"
    for name in ("../picnic.yaml", "picnic.py"):
        ask("take", 422, name=name, data=data)


def test_a_bundled_decks_copies_are_known_by_their_record_or_their_name(ask, folder):
    ask("copy", of="quiz-chef", name="mine")
    ask("rename", of="mine.yaml", name="year-5")
    ask("copy", of="crazy-chef", name="market")
    shutil.copy(folder / "picnic.yaml", folder / "my-quiz-chef-2.yaml")
    (kept := folder / ".chefdeck" / "decks" / "picnic.yaml").mkdir()
    shutil.copy(SAMPLES / "origin.json", kept)
    found = {each["name"] for each in ask("earlier-copies", of="quiz-chef")}
    assert found == {"year-5.yaml", "my-quiz-chef-2.yaml", "picnic.yaml"}


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_the_command_names_the_copy_that_holds_the_edits(serve):
    serve("quiz-chef").ask("copy", name="year-5")
    with as_a_command("quiz-chef") as editor:
        editor.ask("first")
        assert "Your earlier changes are in year-5.yaml" in editor.stop(signal.SIGINT)[1]

"""Earlier versions, and what else is remembered of a deck from one run of the editor to the next."""

import copy
import shutil
import time

import pytest
from playwright.sync_api import expect

from chefdeck.editor import history
from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from tests.editor.pages import DECK, read, replace_file
from tests.test_format_1 import SAMPLES

COWS = {"id": "3", "green": {"question": "Cows give BEEP!", "answer": "milk"}}
GOATS = "  - id: 3\n    green: {question: Goats eat BEEP!, answer: hay}\n"


def ask(path, name, /, status=200, **arguments):
    """Of an editor that has only just started, so that nothing can depend on its memory."""
    (folder := Folder(path.parent)).open(path.name, vouched=True)
    reply = Dispatcher(folder).dispatch(name, {"of": path.name, **arguments})
    assert reply["status"] == status, reply
    return reply.get("result")


def edit(path, change):
    state = ask(path, "state")
    change(state["deck"])
    ask(path, "save", deck=state["deck"], seen=state["version"])


def answer(text, level="green"):
    return lambda deck: deck["cards"][0][level].update(answer=text)


def earlier_answers(path):
    return [ask(path, "version", name=each["name"])["cards"][0]["green"]["answer"] for each in ask(path, "versions")]


def kept(path):
    return path.parent / ".chefdeck" / "decks" / path.name / "versions"


def test_typing_on_makes_no_new_version_but_losing_text_does(deck):
    for text in ("w", "wa", "wax", "nectar", "nectars"):
        edit(deck, answer(text))
    assert earlier_answers(deck) == ["wax", "honey"]


@pytest.mark.parametrize("now", [None, "", "cards: [", DECK.replace("# too hard?", "")])
def test_a_version_comes_back_byte_for_byte_and_what_it_replaces_is_kept(deck, now):
    first = ask(deck, "state")["version"]
    edit(deck, answer("wax"))
    deck.unlink() if now is None else replace_file(deck, now)
    ask(deck, "bring-back", 409, name=first, seen=first)
    ask(deck, "bring-back", name=first, seen=ask(deck, "state")["version"])
    assert deck.read_text("utf-8") == DECK
    assert ask(deck, "state")["rescued"] is None
    if now is not None:
        assert history.History.load(kept(deck)).read(ask(deck, "versions")[0]["name"]).decode() == now


@pytest.mark.parametrize("name", ["", "../../../../deck", "0" * 64])
def test_only_a_kept_version_can_be_asked_for(deck, name):
    ask(deck, "version", 422, name=name)


@pytest.mark.parametrize(("limit", "most"), [("MOST_VERSIONS", 8), ("MOST_BYTES", 3000)])
def test_versions_are_bounded_and_a_deleted_card_outlasts_small_changes(deck, monkeypatch, limit, most):
    clock = iter(range(1_800_000_000, 1_900_000_000))
    monkeypatch.setattr(time, "time", lambda: next(clock))
    monkeypatch.setattr(history, limit, most)
    edit(deck, lambda data: data["cards"].pop())
    for number in range(10, 30):
        edit(deck, answer(str(number)))
    files = list(kept(deck).glob("*.gz"))
    assert len(files) <= 8 if limit == "MOST_VERSIONS" else sum(file.stat().st_size for file in files) <= most
    assert earlier_answers(deck)[:2] == ["28", "27"] and ask(deck, "versions")[-1]["cards"] == 2


@pytest.mark.parametrize("index", ["", "[]", '{"format": 1, "versions": [{"name": 7}]}'])
def test_versions_outlive_a_damaged_index(deck, index):
    edit(deck, answer("wax"))
    (kept(deck) / "index.json").write_text(index)
    edit(deck, answer("nectar"))
    assert sorted(earlier_answers(deck)) == ["honey", "wax"]


def test_a_later_release_s_versions_are_left_alone(deck):
    ask(deck, "state")
    (kept(deck) / "index.json").write_text('{"format": 2}')
    before = {file: file.read_bytes() for file in kept(deck).iterdir()}
    edit(deck, answer("wax"))
    assert {file: file.read_bytes() for file in kept(deck).iterdir()} == before


def test_a_deck_is_saved_where_no_version_can_be(deck):
    (deck.parent / ".chefdeck").write_text("")
    edit(deck, answer("wax"))
    assert deck.read_text("utf-8") == DECK.replace("honey", "wax") and ask(deck, "versions") == []


def test_the_first_format(deck):
    shutil.copytree(SAMPLES / "versions", kept(deck))
    replace_file(deck, "format: 1\ncards: []\n")
    assert earlier_answers(deck) == ["nectar", "wax", "honey"]
    assert ask(deck, "state")["highest"] == 2
    edit(deck, lambda data: data.update(ask(deck, "version", name=ask(deck, "versions")[-1]["name"])))
    assert "# too hard?" in deck.read_text("utf-8")


def test_a_deleted_card_s_id_is_remembered(deck):
    edit(deck, lambda data: data["cards"].pop())
    assert ask(deck, "state")["highest"] == 2


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "remove", [lambda cards: cards.pop(0), lambda cards: cards.pop(), lambda cards: cards[0].pop("yellow")]
)
def test_comments_come_back_after_an_outside_save(deck, remove, line_end):
    replace_file(deck, DECK.replace("\n", line_end))
    cards = ask(deck, "state")["deck"]["cards"]
    edit(deck, lambda data: remove(data["cards"]))
    deck.write_bytes(deck.read_bytes().replace(b"Picnic", b"Supper"))
    edit(deck, lambda data: data.update(cards=cards))
    assert deck.read_bytes().decode() == DECK.replace("Picnic", "Supper").replace("\n", line_end)


PAGE_EDITS = {
    "a card": lambda deck: deck["cards"].append(copy.deepcopy(COWS)),
    "a blank card": lambda deck: deck["cards"].append({"id": "3"}),
    "a spare": lambda deck: deck.update(spare=[dict(COWS["green"])]),
    "an answer": answer("wax"),
    "a note": lambda deck: deck["cards"][0]["green"].update(note="Not wasps."),
    "a synonym": lambda deck: deck["cards"][0]["orange"].update(synonyms=["soy", "soja"]),
    "no synonym": lambda deck: deck["cards"][0]["orange"].pop("synonyms"),
    "a deletion": lambda deck: deck["cards"].pop(),
    "the order": lambda deck: deck["cards"].reverse(),
    "the title": lambda deck: deck.update(title="Supper"),
}


@pytest.mark.parametrize("change", PAGE_EDITS.values(), ids=PAGE_EDITS)
def test_a_save_from_an_old_copy_is_noticed_and_one_from_a_fresh_copy_is_not(deck, change):
    edit(deck, change)
    replace_file(deck, deck.read_text("utf-8").replace("rice", "koji"))
    fresh = ask(deck, "state")
    assert fresh["rescued"] is None
    replace_file(deck, DECK.replace("rice", "koji"))
    assert ask(deck, "state")["rescued"] == fresh["deck"]


def test_an_old_copy_with_a_new_card_of_the_same_id_keeps_both(deck):
    edit(deck, PAGE_EDITS["a card"])
    replace_file(deck, DECK + GOATS)
    cards = ask(deck, "state")["rescued"]["cards"]
    assert {card["id"]: card["green"]["answer"] for card in cards} == {
        "1": "honey",
        "2": "eggs",
        "3": "hay",
        "4": "milk",
    }


def test_a_copy_from_the_middle_of_the_typing_is_old_too(deck):
    edit(deck, answer("wax"))
    old = deck.read_text("utf-8")
    edit(deck, answer("waxcomb"))
    edit(deck, answer("koji", "red"))
    replace_file(deck, old.replace("rice", "barley"))
    card = ask(deck, "state")["rescued"]["cards"][0]
    assert (card["green"]["answer"], card["red"]["answer"]) == ("waxcomb", "koji")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("wax", "nectar"),
        lambda text: text + GOATS.replace("3", "2"),
        lambda text: text[: text.index("cards:")] + "cards: []\n",
    ],
)
def test_new_work_on_a_fresh_copy_takes_nothing_back(deck, change):
    edit(deck, answer("wax"))
    edit(deck, PAGE_EDITS["a deletion"])
    replace_file(deck, change(deck.read_text("utf-8")))
    assert ask(deck, "state")["rescued"] is None


def test_a_new_deck_under_an_old_name_takes_nothing_back(deck):
    edit(deck, PAGE_EDITS["a card"])
    deck.unlink()
    Folder.around(str(deck))
    assert ask(deck, "state")["rescued"] is None and earlier_answers(deck) == ["honey", "honey"]


def test_a_broken_deck_opens_at_its_last_version_and_a_deleted_card_s_id_is_not_used_again(visit, serve, deck):
    edit(deck, PAGE_EDITS["a deletion"])
    replace_file(deck, "cards: [")
    tab = visit(serve(deck))
    tab.page.get_by_role("button", name="Bring back the version of").click()
    tab.ready().page.locator("#add").click()
    tab.saved()
    assert [card["id"] for card in read(deck)["cards"]] == ["1", "3"]


def test_looking_at_versions_and_bringing_back_a_part_and_the_whole(visit, serve, deck):
    edit(deck, lambda data: data["cards"].pop())
    edit(deck, answer("wax"))
    tab = visit(serve(deck)).ready()
    tab.button("Earlier versions").press("Enter")
    expect(tab.dialog.get_by_role("group", name="Card 1 › Green › Answer")).to_contain_text("ThenhoneyNowwax")
    tab.page.keyboard.press("ArrowDown")
    expect(tab.dialog).to_contain_text("2 differences")
    assert tab.barriers() == []
    tab.dialog.get_by_role("group", name="Card 2").get_by_role("button", name="Bring back").dblclick()
    expect(tab.dialog).to_contain_text("1 difference from")
    tab.saved()
    assert deck.read_text("utf-8") == DECK.replace("honey", "wax")
    tab.button("Bring back this version").dblclick()
    expect(tab.answer("Green")).to_have_value("honey")
    assert deck.read_text("utf-8") == DECK
    tab.page.locator("#undo").click()
    tab.saved()
    assert read(deck)["cards"][0]["green"]["answer"] == "wax"

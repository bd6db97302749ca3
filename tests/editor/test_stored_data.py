"""Whatever the browser hands back, the page works, and nothing that could be recovered is lost."""

import json
import os
import random
from copy import deepcopy

import yaml
from playwright.sync_api import expect

from chefdeck.editor.deck_data import read_deck_data
from chefdeck.source import bundled
from chefdeck.source.schemas import EITHER_DECK
from tests.editor.pages import DECK, imports_modules, read

ROUNDS = int(os.environ.get("CHEFDECK_FUZZ", "1"))
ODD = [None, True, 0, -1e300, 7, "", "x" * 300, "\ud83c", [], [None], [[]], ["a", "b"], {}, {"a": {}}, {"length": 2}]
PRINTER = {
    "version": 1,
    "turning": "by-hand",
    "byHand": {"layout": "duplex-short", "offset": [1, -0.5], "face": "up", "reverse": True},
}
REFUSING = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""


def damaged(record, chance):
    """As JSON, with one value mistyped, missing or added, or cut short."""
    holder = [deepcopy(record)]
    parent, key = holder, 0
    while isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.85:
        parent = parent[key]
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    if (how := chance.random()) < 0.1:
        return json.dumps(record)[: chance.randrange(len(json.dumps(record)))]
    if how < 0.3 and parent is not holder:
        del parent[key]
    else:
        parent["new" if how < 0.4 and isinstance(parent, dict) else key] = chance.choice(ODD)
    return json.dumps(holder[0])


def fullest(schema):
    """A value with every key that the schema has."""
    if "properties" in schema:
        return {key: fullest(each) for key, each in schema["properties"].items()}
    return [fullest(schema["items"])] if "items" in schema else "text"


@imports_modules
def test_every_deck_that_a_file_can_hold_is_picked_up_unchanged(home):
    decks = [fullest(EITHER_DECK), *(read_deck_data(path.read_bytes(), "") for path in bundled.decks().values())]
    shaped = "async (decks) => JSON.stringify(JSON.parse(decks).map((await import('./core/deck-shape.js')).asDeck))"
    assert json.loads(home.page.evaluate(shaped, json.dumps(decks))) == decks


def test_damaged_unsaved_work_is_picked_up_or_left_alone(visit, serve, deck):
    base = read_deck_data(DECK.encode(), "")
    work = {"stopped": False, "base": base, "deck": read_deck_data(DECK.replace("honey", "wax").encode(), "")}
    crazy = read_deck_data(bundled.decks()["crazy-chef"].read_bytes(), "")
    unusable = ["", "7", "null", "{}", json.dumps(work)[:-9], json.dumps({"base": crazy, "deck": crazy})]
    unusable += [json.dumps(work | {"deck": base | {"cards": odd}}) for odd in (None, "x", [None], [{"red": [1]}])]
    editor = serve(deck)
    tab = visit(editor, "#/")
    prefix = f"chefdeck\n{'/decks/deck.yaml' if tab.page.url.startswith('file:') else deck.resolve()}\n"

    def open_with(records):
        tab.go("#/")
        expect(tab.page.locator(".home")).to_be_visible()
        tab.page.evaluate("(all) => Object.assign(localStorage, all)", records)
        tab.go("#/edit/deck.yaml")
        tab.ready()

    left = {f"{prefix}{number:02}": text for number, text in enumerate(unusable)}
    open_with(left | {f"{prefix}99": json.dumps(work)})
    expect(tab.answer("Green")).to_have_value("wax")
    tab.saved()
    kept = tab.page.evaluate("() => ({ ...localStorage })")
    assert {key: text for key, text in kept.items() if not key.startswith("chefdeck damaged")} == left
    expect(tab.dialog).to_contain_text("Some unsaved changes could not be read")
    assert tab.barriers() == []
    tab.button("Check the deck").click()

    open_with({f"{prefix}99": json.dumps(work | {"base": 7, "deck": work["deck"] | {"dedication": "For the cook"}})})
    expect(tab.page.locator("#toast")).to_contain_text("Picked up")
    expect(tab.dialog).to_have_count(0)  # it is said once
    tab.saved()
    assert read(deck) == yaml.load(DECK.replace("honey", "wax") + "dedication: For the cook", yaml.BaseLoader)

    chance = random.Random(1)
    for _ in range(6 * ROUNDS):
        tab.page.close()
        deck.write_text(DECK, "utf-8")
        tab = visit(editor, "#/")
        tab.page.evaluate("() => localStorage.clear()")
        open_with({f"{prefix}1": damaged(work, chance)})
        tab.page.wait_for_function("() => ['saved', 'stuck'].includes(document.querySelector('#status').dataset.state)")
        assert "Hens lay" in deck.read_text("utf-8") or "Bees make" in deck.read_text("utf-8")


@imports_modules
def test_a_damaged_printer_counts_as_never_asked_and_a_newer_one_is_left_alone(visit, serve, deck):
    editor, chance = serve(deck), random.Random(2)
    tab = visit(editor, "#/")
    records = [[damaged(PRINTER, chance), chance.choice(["a3", "a5", "", "{}"])] for _ in range(300 * ROUNDS)]
    usuals = """async (records) => {
      const { usual } = await import("./printing/printer.js");
      return [...new Set(records.map(([printer, paper]) => {
        Object.assign(localStorage, { "chefdeck printer": printer, "chefdeck paper": paper });
        return JSON.stringify(usual());
      }))];
    }"""
    for usual in map(json.loads, tab.page.evaluate(usuals, records)):
        assert usual.get("offset") in (None, [1, -0.5], [0, -0.5], [1, 0], [7, -0.5], [1, 7])
        plan = editor.ask("print-plan", of="deck.yaml", order={"thing": "cards", "options": {}, "usual": usual})
        assert plan.get("result", plan)["summary"], usual

    newer = json.dumps({"version": 2, "turning": {"by": "hand"}})
    choose = """async (newer) => {
      const { printer, rememberTurning } = await import("./printing/printer.js");
      localStorage["chefdeck printer"] = newer;
      rememberTurning("fold");
      return [printer().turning, localStorage["chefdeck printer"]];
    }"""
    assert tab.page.evaluate(choose, newer) == ["fold", newer]


def test_odd_choices_in_the_address_or_the_storage_and_no_storage_at_all(visit, serve, deck):
    tab = visit(serve(deck), "#/")
    stored = {
        "chefdeck language": "x" * 100_000,
        "chefdeck printer": '{"itself": {"offset": 3}}',
        "chefdeck paper": "7",
    }
    tab.page.evaluate("(all) => Object.assign(localStorage, all)", stored)
    tab.page.reload()
    for storage in "odd", "refused":
        tab.go("#/print/deck.yaml?thing=constructor&which=7&look=&since=%ff")
        expect(tab.page.get_by_role("img", name="Page 1", exact=True)).to_be_visible()
        tab.go("#/edit/deck.yaml?card=NaN&spare=-1&topic=%00")
        tab.ready().answer("Green").fill(f"wax {storage}")
        tab.page.wait_for_function("() => document.querySelector('#status').dataset.state === 'saved'")
        tab.go("#/")
        expect(tab.page.locator(".home")).to_be_visible()
        assert f"wax {storage}" in deck.read_text("utf-8")
        tab.page.evaluate(REFUSING)


def test_the_address_catches_up_after_a_browser_has_refused_to_change_it(tab):
    tab.page.evaluate("() => { history.replaceState = () => { throw new DOMException('', 'SecurityError') } }")
    tab.rows.nth(1).click()
    expect(tab.answer("Green")).to_have_value("eggs")
    tab.page.evaluate("() => delete history.replaceState")
    tab.page.wait_for_function("() => location.hash.includes('card=2')")


def test_pasted_questions_outlast_a_reload_but_not_their_dialog(tab):
    text = "Cows give [milk].\nBread rises with [yeast]."
    tab.button("Paste questions").click()
    tab.dialog.get_by_role("textbox").fill(text)
    tab.page.reload()
    expect(tab.dialog.get_by_role("textbox")).to_have_value(text)
    tab.button("Add them to the deck").click()
    expect(tab.page.locator("#toast")).to_contain_text("Added the pasted questions.")
    tab.page.wait_for_function("() => !sessionStorage.length")

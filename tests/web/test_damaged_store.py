"""One damaged record in the browser's store never hides or destroys the others."""

import random

from playwright.sync_api import expect

from tests.editor.pages import DECK
from tests.web.one_file import download

# In JavaScript.
ODD = ["null", "7", "NaN", "'text'", "[]", "{}", "new Date()", "new Map()", "1n", "true"]
ODD += ["{stamp: {}, changed: 'now'}", "{stamp: 's', changed: 1e300, at: [], handle: {name: 1}}", "{format: 2}"]
KEYS = ["7", "['a']", "''", "'/'", "'a//b'", "'../lib/os.pyc'", "'a\\0b'", "'\\ud83c.yaml'", "'x'.repeat(5000)"]
KEYS += ["'0.yaml/in.yaml'", "'__proto__/a.png'", "'.chefdeck/decks/0.yaml/versions/index.json'"]
DECKS = 30
# As Chromium does when it has lost the file that holds a large value.
LOSING = """const { get } = IDBObjectStore.prototype;
IDBObjectStore.prototype.get = function (key) {
  if (this.name === "files" && key === "lost.yaml") queueMicrotask(() => this.transaction.abort());
  return get.call(this, key);
};"""
HELD = """() => inStore(async ({ files }, done) => {
  const [keys, values] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
  return keys.map((key, index) => [JSON.stringify(key), String(values[index])]);
})"""


def damage(chance):
    steps = ["marks.delete('stamp')", "about.put({stamp: 's', changed: 1}, 'gone.yaml')", "files.put({}, 'odd.yaml')"]
    steps += [f"files.put(new Uint8Array([1]), {key}), about.put({chance.choice(ODD)}, {key})" for key in KEYS]
    for number in range(DECKS):
        for table in "about", "copies":
            odd = chance.choice([*ODD, None, None])
            steps.append(f"{table}.put({odd}, '{number}.yaml')" if odd else f"{table}.delete('{number}.yaml')")
    return f"() => inStore(({{ files, about, copies, marks }}) => {{ {'; '.join(steps)} }})"


def test_every_deck_is_listed_and_saved_among_damaged_records_which_stay_as_they_are(profile):
    decks = {f"{number}.yaml": DECK.encode() for number in range(DECKS)}
    profile.put(decks | {"lost.yaml": DECK.encode(), "cut.yaml": DECK[: DECK.index("honey")].encode()})
    profile.in_store(damage(random.Random(1)))
    before = dict(profile.in_store(HELD))
    page = profile.context.new_page()
    page.add_init_script(LOSING)
    tab = profile.open(page=page)
    expect(page.locator(".entries > li")).to_have_count(DECKS + 1)
    expect(page.locator("#risk")).to_contain_text("can no longer read lost.yaml and odd.yaml")
    assert tab.barriers() == []

    tab.go("#/edit/cut.yaml")
    expect(page.get_by_role("heading", name="cut.yaml needs mending first")).to_be_visible()
    for name in "0.yaml", "1.yaml":
        tab.go(f"#/edit/{name}")
        expect(tab.answer("Green")).to_have_value("honey")
        tab.answer("Green").fill("wax")
        assert download(tab, "Download a copy").read_text("utf-8") == DECK.replace("honey", "wax")
    after = dict(profile.in_store(HELD))
    changed = {key for key in before if after.get(key) != before[key] and ".chefdeck" not in key}
    assert changed == {'"0.yaml"', '"1.yaml"'}

"""What is written in both Python and JavaScript passes one table of cases, and the page's own small modules work."""

import json
from pathlib import Path

import pytest

from chefdeck.editor.changes import origins
from chefdeck.model import messages
from chefdeck.model.text import keyword
from tests.editor.pages import imports_modules

CASES = json.loads(Path(__file__).with_name("shared_cases.json").read_text("utf-8"))


@pytest.fixture
def in_page(tab):
    program = "async ([module, name, all]) => { const m = await import(module); return all.map((a) => m[name](...a)) }"
    return lambda module, name, calls: tab.page.evaluate(program, [f"./core/{module}.js", name, list(map(list, calls))])


@pytest.fixture(params=["Python", pytest.param("JavaScript", marks=pytest.mark.slow)])
def side(request):
    if request.param == "JavaScript":
        return request.getfixturevalue("in_page")
    return lambda module, name, calls: [{"keyword": keyword, "origins": origins}[name](*each) for each in calls]


def test_keywords_and_the_matching_of_items(side):
    assert side("values", "keyword", [[typed] for typed, _ in CASES["keyword"]]) == [k for _, k in CASES["keyword"]]
    found = side("merge", "origins", [[case["old"], case["new"]] for case in CASES["origins"]])
    assert [case["why"] for case, each in zip(CASES["origins"], found, strict=True) if each != case["origins"]] == []


@imports_modules
def test_the_pages_sentences_read_as_pythons_do(in_page):
    fields = {"name": "$& {count}", "most": 20000}
    assert in_page("words", "say", [["{name}: {most}", fields]]) == [messages.say("{name}: {most}", **fields)]
    counts = [["{count} card", "{count} cards", count] for count in (0, 1, 1200)]
    assert in_page("words", "sayCount", counts) == [messages.say_count(*each) for each in counts]
    lists = [[[]], [["a"]], [["a", "b", 1000]], [["a", "b"], "or"]]
    assert in_page("words", "listed", lists) == [messages.listed(*each) for each in lists]
    assert in_page("words", "sayAs", [["of a card", "Back"]]) == ["Back"]

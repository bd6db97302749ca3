"""In the browser there is no libyaml, and a deck must still be read, and its faults be placed, just the same."""

import json
import random
from pathlib import Path

import pytest
import yaml

from chefdeck import validate
from chefdeck.source import bundled, yaml_lines, yaml_reader
from chefdeck.source.yaml_pure import PureLoader

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no libyaml to compare with")

DECK = """\
format: 1
game: quiz-chef
title: "Picnic"  # on the cards
cards:
  - id: a
    green: {question: Who makes BEEP!?, answer: honey, synonyms: [nectar, 'runny gold']}
    yellow: &second
      question: >-
        Guacamole is
        mashed BEEP!
      answer: avocado
      note: Żurek 🍕 goes on
        over two lines
    orange:
      question: 'Pesto smells of BEEP! leaves.'
      answer: basil
      synonyms:
        - herb
    red: *second
"""
SLIPS = [*"\t\t\t\n  :?#,[]{}\"'!&*|>-%@\\"]
SLIPS += [": ", " #", "- ", "\n---\n", "\n...\n", "\n  ", ":?", "!!str ", "\\ud83c", "\\u"]
JSON = json.dumps(yaml.load(DECK, PureLoader), indent="\t", ensure_ascii=False)


SIMPLE = """\
# One value on each line
title: "A \\"picnic\\""  # on the cards
dedication:
cards:
  - id: 1
    green:
      question: At 10:30, C# and Żurek 🍕 meet BEEP!
      synonyms: [runny gold, 'it''s', "x, y"]

      reject:
      - jam
      - ''
    red:
  -   id: b
spare: []
"""


def mistyped(seed, texts=(DECK, DECK, DECK, JSON)):
    chance = random.Random(seed)
    text = chance.choice(texts)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice([*SLIPS, ""]) + text[at + chance.choice([0, 0, 1, 4]) :]
    return text[: chance.randrange(len(text))] if chance.random() < 0.1 else text


def read(text, loader, monkeypatch):
    """Every value and every problem, each with its place."""

    def placed(node):
        children = node.value.values() if isinstance(node.value, dict) else node.value
        return node.line, node.column, node.value if isinstance(node.value, str) else [*map(placed, children)]

    monkeypatch.setattr(yaml_reader, "LOADER", loader)
    try:
        root, problems = yaml_reader.parse_yaml(text, "deck.yaml")
    except yaml_reader.DeckError as error:
        root, problems = None, error.problems
    return root and (root.plain(), placed(root)), [(p.line, p.column, p.code, p.message) for p in problems]


@pytest.mark.parametrize("first", range(0, 1500, 500))
def test_mistyped_decks_get_the_same_values_codes_and_places(first, monkeypatch):
    for text in map(mistyped, range(first, first + 500)):
        assert read(text, PureLoader, monkeypatch) == read(text, yaml.CBaseLoader, monkeypatch), text


def told(events):
    """All that each event holds, or the fault."""
    try:
        return [
            (type(event), {name: (it.index, it.line, it.column) if "mark" in name else it for name, it in held.items()})
            for event in events
            for held in [vars(event) | {"flow_style": bool(getattr(event, "flow_style", None))}]
        ]
    except yaml.YAMLError as fault:
        return str(fault)


def test_the_short_cut_gives_the_parsers_own_events():
    for text in [SIMPLE, *(mistyped(seed, [SIMPLE]) for seed in range(1000))]:
        assert told(yaml_lines.events_in(text)) == told(yaml.parse(text, PureLoader)), text


def test_a_deck_of_simple_lines_needs_no_scanner(monkeypatch):
    monkeypatch.setattr(PureLoader, "get_event", None)
    for text in SIMPLE, bundled.decks()["quiz-chef"].read_text("utf-8"):
        values = [event.value for event in yaml_lines.events_in(text) if isinstance(event, yaml.ScalarEvent)]
        assert values == [event.value for event in yaml.parse(text, yaml.CBaseLoader) if hasattr(event, "value")]


def test_all_that_comes_with_chefdeck_reads_the_same():
    for path in [*bundled.decks().values(), *bundled.TEMPLATES.rglob("*.yaml")]:
        assert yaml.load(path.read_bytes(), PureLoader) == yaml.load(path.read_bytes(), yaml.CBaseLoader), path


@pytest.mark.parametrize("text", ["title: " + "[" * 100_000, "- " * 100_000, "title: " + "{a: " * 5000])
def test_deep_nesting_is_refused_the_same(text, monkeypatch):
    Path("deep.yaml").write_text(text, "utf-8")
    with_libyaml = validate("deep.yaml")
    monkeypatch.setattr(yaml_reader, "LOADER", PureLoader)
    assert validate("deep.yaml") == with_libyaml != []

"""jsonschema is asked only about data in doubt, so the reading must doubt exactly what it would refuse."""

import random

import pytest
from jsonschema import Draft7Validator

from chefdeck.model.nodes import whole_file
from chefdeck.source.conform import _Reading
from chefdeck.source.scenarios import _SCHEMAS
from chefdeck.source.schemas import PUBLISHED
from chefdeck.uno.label_sheets import _FILE

SCHEMAS = [*PUBLISHED.values(), *_SCHEMAS.values(), _FILE]
RULES = {"type", "enum", "maxLength", "pattern", "minimum", "maximum", "items", "properties", "required"}
NOTES = {"$schema", "title", "description", "examples", "additionalProperties"}
ODD = [
    "",
    "none",
    "-1",
    "7",
    "100000",
    "yes",
    "a, b",
    "#12",
    "Sky Blue",
    "x" * 3000,
    [],
    [""],
    ["a"],
    [["a"]],
    {"a": "b"},
]


def within(schema):
    yield schema
    for part in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        yield from within(part)


def typed(schema, rng, slips):
    """What an author might type for it, with a slip now and then."""
    if rng.random() < slips:
        return rng.choice(ODD)
    if "properties" in schema:
        required = schema.get("required", ())
        wanted = [key for key in schema["properties"] if rng.random() < (1 - slips if key in required else 0.4)]
        return {key: typed(schema["properties"][key], rng, slips) for key in wanted}
    if "items" in schema:
        return [typed(schema["items"], rng, slips) for _ in range(rng.randint(0, 2))]
    plain = {"integer": schema.get("minimum", 1), "boolean": "no"}.get(str(schema["type"]), "salt")
    return str(rng.choice(schema.get("enum") or schema.get("examples") or [plain]))


def as_nodes(value):
    if isinstance(value, dict):
        value = {key: as_nodes(each) for key, each in value.items()}
    elif isinstance(value, list):
        value = [as_nodes(each) for each in value]
    return whole_file("deck.yaml").holding(value)


@pytest.mark.parametrize("schema", SCHEMAS, ids=lambda schema: schema["title"])
def test_a_schema_uses_only_rules_that_the_reading_knows(schema):
    assert {key for part in within(schema) for key in part} <= RULES | NOTES
    assert all(part["additionalProperties"] is False for part in within(schema) if "properties" in part)


@pytest.mark.parametrize("schema", SCHEMAS, ids=lambda schema: schema["title"])
def test_the_reading_doubts_what_jsonschema_refuses(schema):
    rng, validator, doubts = random.Random(1), Draft7Validator(schema), []
    while len(doubts) < 250:
        if isinstance(data := typed(schema, rng, rng.choice([0.01, 0.03, 0.1])), dict):
            reading = _Reading([])
            plain = reading.plain(as_nodes(data), schema)
            assert reading.in_doubt == (not validator.is_valid(plain)), data
            doubts.append(reading.in_doubt)
    assert 20 < sum(doubts) < 230

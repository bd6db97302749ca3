"""A deck as it travels to and from the page: plain text, lists and dictionaries, just as typed."""

from typing import Annotated, Any

from chefdeck.authoring.drafts import highest_number
from chefdeck.editor.arguments import Where, is_scalar, wrong_kind
from chefdeck.model.giving_way import give_way
from chefdeck.model.problems import DeckError, has_errors
from chefdeck.model.text import keyword
from chefdeck.source.decks import build_deck
from chefdeck.source.schemas import EITHER_DECK, Schema
from chefdeck.source.yaml_reader import parse_yaml_bytes

LISTS = ("cards", "spare", "colours", "foods", "actions")
# No form can show a deck with these faults, so they must be mended in the file.
_MISSHAPEN = {"wrong-shape", "dashed-level", "repeated-key", "unknown-key"}
_UNKNOWN = {"type": "string"}  # the validator reports such a key


def _from_request(value: Any, where: Where) -> dict[str, Any]:
    """Only the shape is checked, since a deck may be half-written."""
    if not isinstance(value, dict):
        raise wrong_kind(where)
    _check_shape(value, EITHER_DECK, where)
    return with_ids(value)


DeckData = Annotated[dict[str, Any], _from_request]


def _check_shape(value: object, schema: Schema, where: Where) -> None:
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    if isinstance(value, dict) and "object" in kinds:
        for key, child in value.items():
            if key not in schema["properties"] and (not is_scalar(key) or key != keyword(key)):
                raise wrong_kind((*where, key))
            _check_shape(child, schema["properties"].get(key, _UNKNOWN), (*where, key))
    elif isinstance(value, list) and "array" in kinds:
        for index, item in enumerate(value):
            give_way()
            _check_shape(item, schema["items"], (*where, index))
    elif value != "" and (kinds in (["object"], ["array"]) or isinstance(value, float) or not is_scalar(value)):
        raise wrong_kind(where)


def read_deck_data(data: bytes, name: str) -> DeckData:
    """Raises DeckError if the file is broken, rather than merely unfinished."""
    root, problems = parse_yaml_bytes(data, name)
    if not has_errors(problems):
        build_deck(root, problems)
        problems = [problem for problem in problems if problem.code in _MISSHAPEN]
    if problems:
        raise DeckError(problems)
    return with_ids(root.plain())


def with_ids(typed: DeckData) -> DeckData:
    """With every list item a dictionary and every card's id spelt out, so that a card stays itself when it moves."""
    deck = typed | {key: [item or {} for item in typed[key] or ()] for key in LISTS if key in typed}
    if "cards" in deck:
        numbered = enumerate(deck["cards"], 1)
        deck["cards"] = [card if card.get("id") else card | {"id": str(position)} for position, card in numbered]
    return deck


def highest_id(deck: DeckData) -> int:
    return highest_number(str(card["id"]) for card in deck.get("cards", []))

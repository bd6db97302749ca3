"""From nodes to plain data that a schema allows, with a problem for everything that it does not."""

import re
from collections.abc import Iterator
from typing import Any

from chefdeck.model.decks import FORMAT
from chefdeck.model.giving_way import give_way
from chefdeck.model.messages import either, quoted, say
from chefdeck.model.nodes import Node
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.text import keyword, tidy
from chefdeck.source.schemas import Schema
from chefdeck.source.yaml_faults.advice import items_in
from chefdeck.source.yaml_reader import repeated_key
from chefdeck.source.yaml_writer import flow_list, in_quotes

_TRUTHS = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(("false", "no", "off", "n"), False)


def conform(root: Node, schema: Schema, problems: list[Problem]) -> dict[str, Any]:
    """A file's data in its canonical spelling. The nodes' keys are respelt too, so `root.at` takes the same paths.

    An empty or faulty value is left out (in a list it is None), so that callers can go on to check the rest.
    """
    if not isinstance(root.value, dict):
        raise _not_keyed(root, schema["title"])
    reading = _Reading(problems)
    data: dict[str, Any] = reading.plain(root, schema)
    if isinstance(version := data.get("format"), int) and version != FORMAT:
        # Nothing else is worth saying: a later format may mean other things by the same keys.
        message = say("format {version} is not one that this chefdeck reads", version=str(version))
        hint = say("Write `format: {version}`. If a newer chefdeck wrote this file, update chefdeck.", version=FORMAT)
        raise root.at("format").refusal("unknown-format", message, hint)
    if reading.in_doubt:
        from chefdeck.source.schema_faults import remove_faults  # jsonschema is slow, and only needed to explain

        problems += remove_faults(data, schema, root)
    return data


def _not_keyed(root: Node, title: str) -> DeckError:
    """A schema's title is an English noun, so only the command uses it."""
    message = either(say("this is not a {title}", title=title), say("this is not the right kind of file"))
    hint = either(
        say("A {title} starts with the line `format: {version}`.", title=title, version=FORMAT),
        say("It should start with the line `format: {version}`.", version=FORMAT),
    )
    return root.refusal("wrong-shape", message if root.value else say("this file is empty"), hint)


def sound_items(data: dict[str, Any], root: Node, key: str) -> Iterator[tuple[int, dict[str, Any], Node]]:
    """Each item of a list that `conform` has kept, with its position from 1 and its node."""
    for index, item in enumerate(data.get(key, ())):
        give_way()
        if item is not None:
            yield index + 1, item, root.at(key, index)


def respell_keys(node: Node, problems: list[Problem]) -> None:
    """Gives a mapping's keys their canonical spelling."""
    if isinstance(node.value, dict):
        entries: dict[str, Node] = {}
        for key, value in node.value.items():
            if (first := entries.setdefault(keyword(key), value)) is not value:
                problems.append(repeated_key(value.key or value, first))
        node.value = entries


class _Reading:
    """Makes nodes plain, and notes whether there is anything that the schema may refuse."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems, self.in_doubt = problems, False

    def plain(self, node: Node, schema: Schema) -> Any:
        """The value as the type that the schema wants, where it can be read so. None if it is empty."""
        value, kinds = node.value, schema.get("type", "string")
        kind = kinds if isinstance(kinds, str) else kinds[0]
        if isinstance(value, str):
            plain = _plain_text(node, tidy(value), kind, schema, self.problems)
            self.in_doubt |= plain is not None and not _is_allowed(plain, kind, schema)
            return plain
        if kind == "array" and isinstance(value, list):
            items = [self.plain(item, schema.get("items", {})) for item in value]
            self.in_doubt |= None in items
            return items
        if kind == "object" and isinstance(value, dict):
            return self._mapping(node, schema)
        self.in_doubt = True
        return type(value)()

    def _mapping(self, node: Node, schema: Schema) -> dict[str, Any]:
        give_way()
        keys = schema.get("properties", {})
        assert isinstance(node.value, dict)
        if not node.value.keys() <= keys.keys():
            respell_keys(node, self.problems)
        data: dict[str, Any] = {}
        for key, child in node.value.items():
            if key not in keys:
                data[key], self.in_doubt = None, True
            elif (plain := self.plain(child, keys[key])) is not None:
                data[key] = plain
        for key in schema.get("required", ()):
            self.in_doubt |= key not in data
        return data


def _is_allowed(value: Any, kind: str, schema: Schema) -> bool:
    """By the few rules that `schemas.py` gives to a value that was typed as text."""
    if "enum" in schema:
        return value in schema["enum"]
    if kind == "string":
        short = len(value) <= schema.get("maxLength", len(value))
        return short and ("pattern" not in schema or bool(re.search(schema["pattern"], value)))
    if kind == "integer":
        return isinstance(value, int) and bool(schema.get("minimum", value) <= value <= schema.get("maximum", value))
    if kind == "array":
        return isinstance(value, list) and _is_allowed(value[0], "string", schema["items"])
    return kind == "boolean" and isinstance(value, bool)


def _plain_text(node: Node, text: str, kind: str, schema: Schema, problems: list[Problem]) -> Any:
    # Where free text cannot be meant, these words say "nothing": `special: none`.
    if not text or (("enum" in schema or kind == "integer") and text.lower() in ("null", "none", "~")):
        return None
    if kind == "string":
        return keyword(text) if "enum" in schema and keyword(text) in schema["enum"] else text
    if kind == "integer":
        digits = text.removeprefix("-").removesuffix(".0")
        return int(text.removesuffix(".0")) if digits.isascii() and digits.isdigit() and len(digits) < 40 else text
    if kind == "boolean":
        return _TRUTHS.get(text.lower(), text)
    if kind == "array" and "string" in schema["type"]:
        if node.bare and ("," in text or ";" in text):
            items = flow_list(items_in(text))
            message = say("{text} is read as one item, not several", text=quoted(text))
            hint = say(
                "For several, write {items}. If it really is one, write {one}.", items=items, one=in_quotes(text)
            )
            problems.append(node.warning("maybe-list", message, hint))
        return [text]
    return text

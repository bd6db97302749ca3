"""Reads YAML into nodes. Every scalar stays text and keeps its place."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from chefdeck.model import limits
from chefdeck.model.giving_way import give_way
from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import Document, Node, place_after
from chefdeck.model.problems import DeckError, Problem
from chefdeck.source.decoding import SAVE_AS_UTF8, code_page, decode, encoding_of
from chefdeck.source.files import read_bytes
from chefdeck.source.yaml_faults.advice import explain, starts_badly, too_deep
from chefdeck.source.yaml_faults.indentation import has_odd_indentation, looks_misaligned
from chefdeck.source.yaml_faults.silent_loss import LossCheck, RunawayQuoteError
from chefdeck.source.yaml_pure import PureLoader

LOADER: Any = getattr(yaml, "CBaseLoader", PureLoader)
MOST_PROBLEMS = 5000

_DOCUMENT_SIZE = 100  # what each further --- counts as, towards the limit on values
_LANGUAGE = re.compile(rb"(?:^|[\r\n])language: *[\"']?([a-z]{2})", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# What letters become when another code page is read as ours: "³oso" for "łoso", "purŽe" for "purée".
_ODD_IN_A_WORD = re.compile(r"[³¹¯¥£][a-z]{2}|[a-z][³¹¿Ÿˆ‰ŠŽ][a-z]")
# Pasted from other programs. YAML would count some as line ends, which editors do not.
_ODD_SPACES = "\x0b\x0c\x85\u2028\u2029\ufeff"
_BLANK_LINE = re.compile(r"\n[^\S\n]++(?![^\n])")


def read_yaml(path: Path, named_at: Node | None = None) -> tuple[Node, list[Problem]]:
    """A file's contents and the faults in it. Raises DeckError if it cannot be read at all."""
    data = read_bytes(path, named_at)
    encoding = yaml_encoding(data)
    text = decode(data, str(path), encoding)
    root, problems = parse_yaml(text, str(path))
    if encoding.startswith("cp") and (odd := _ODD_IN_A_WORD.search(text)):
        message = say("the file does not say how its letters are stored, and {word} looks wrong", word=quoted(odd[0]))
        place = place_after(text[: odd.start()], root.document)
        problems.append(place.warning("guessed-encoding", message, SAVE_AS_UTF8))
    return root, problems


def parse_yaml_bytes(data: bytes, name: str) -> tuple[Node, list[Problem]]:
    """For a file that has been read already."""
    return parse_yaml(decode(data, name, yaml_encoding(data)), name)


def yaml_encoding(data: bytes) -> str:
    """A file that is not Unicode is in the Windows code page of the language that it names."""
    language = _LANGUAGE.search(data[:4000])
    return encoding_of(data, code_page(language[1].decode("ascii") if language else "en"))


def with_plain_spaces(text: str) -> str:
    """Without the invisible things that would trip the parser. All that is visible keeps its line and column."""
    for odd in _ODD_SPACES:
        text = text.replace(odd, " ")
    return _BLANK_LINE.sub("\n", "\n" + text)[1:]


def parse_yaml(text: str, name: str) -> tuple[Node, list[Problem]]:
    """Like `read_yaml`, from text whose lines end in line feeds."""
    text = with_plain_spaces(text)
    document = Document(name, text.split("\n"))
    if control := _CONTROL.search(text):
        place = place_after(text[: control.start()], document)
        message = say("there is an invisible control character here (U+{code})", code=f"{ord(control[0]):04X}")
        hint = say("Delete it. If the whole file looks garbled, it is not a text file.")
        raise place.refusal("not-text", message, hint)
    if not has_odd_indentation(text):
        with suppress(yaml.MarkedYAMLError, RunawayQuoteError):
            root, problems = _TreeBuilder(document).build(text)
            if not (any(each.code == "repeated-key" for each in problems) or looks_misaligned(root)):
                return root, problems
    from chefdeck.source.yaml_faults.syntax_repair import mend  # a sound file never needs it

    # Mend a copy and read on, so that one run reports every slip and what lies behind it.
    mended, repairs = mend(document, LOADER)
    try:
        root, problems = _TreeBuilder(document, mended).build("\n".join(mended))
    except yaml.MarkedYAMLError as fault:
        raise DeckError([*repairs, explain(fault, document)]) from None
    return root, repairs + problems


def event_reader(text: str) -> Callable[[], Any]:
    """A function that gives the parser's next event."""
    if LOADER is PureLoader:
        from chefdeck.source.yaml_lines import events_in

        return events_in(text).__next__
    reader: Callable[[], Any] = LOADER(text).get_event
    return reader


class _TreeBuilder:
    """Works from parser events, which are fast, keep positions, and let us stop at a limit."""

    def __init__(self, document: Document, mended: list[str] | None = None) -> None:
        self.document = document
        self.problems: list[Problem] = []
        self.loss_check = LossCheck(mended or document.lines, self.problems, mended=mended is not None)
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # each with its size and its depth
        self.nodes = 0

    def build(self, text: str) -> tuple[Node, list[Problem]]:
        self.next_event = event_reader(text)
        self.is_json = bool(re.match(r'\s*\{\s*"', text))
        self.next_event()
        if not isinstance(self.next_event(), yaml.DocumentStartEvent):
            return Node("", self.document, 1, 1), []
        root = self._node(self.next_event(), None, 1)
        self.next_event()
        while isinstance(start := self.next_event(), yaml.DocumentStartEvent):
            self._count(self._at(start), _DOCUMENT_SIZE, 1)
            if self._node(self.next_event(), None, 1).value:
                hint = say("Delete this --- line, and keep all the cards in one list. Use one file for each deck.")
                self.problems.append(
                    self._at(start).error("yaml-syntax", say("all that follows would be ignored"), hint)
                )
            self.next_event()
        self.loss_check.finish()
        return root, self.problems

    def _at(self, event: Any) -> Node:
        return Node("", self.document, event.start_mark.line + 1, event.start_mark.column + 1)

    def _node(self, event: Any, key: Node | None, depth: int, flow: bool = False) -> Node:
        mark = event.start_mark
        node = Node("", self.document, mark.line + 1, mark.column + 1, key)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, node, depth)
        before = self.nodes
        self._count(node, 1, depth)
        if kind is yaml.ScalarEvent:
            node.value, node.bare = event.value, not event.style
            if flow and self.is_json and node.bare and node.value == "null":  # in JSON, text is always quoted
                node.value = ""
            self.loss_check.check_text(node, event, flow)
        else:
            read = self._mapping if kind is yaml.MappingStartEvent else self._list
            node.value = read(key, depth + 1, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = node, self.nodes - before, _depth(node)
        return node

    def _count(self, node: Node, size: int, depth: int) -> None:
        self.nodes += size
        if depth > limits.DEPTH + 1:
            raise DeckError([too_deep(node)])
        if self.nodes > limits.NODES:
            message = say(
                "the file holds more than the limit of {most} values, counting repeats made with *", most=limits.NODES
            )
            raise node.refusal("limit", message, say("Split it into smaller files."))
        if len(self.problems) > MOST_PROBLEMS:
            raise too_many_problems(self.problems, node)

    def _list(self, key: Node | None, depth: int, flow: bool) -> list[Node]:
        items: list[Node] = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            give_way()
            items.append(self._node(event, None, depth, flow))
            if len(items) > limits.CARDS and key and key.value == "cards":
                raise too_many_cards(items[-1])
            if len(items) > limits.ITEMS:
                raise _too_long(items[-1])
        return items

    def _mapping(self, _: Node | None, depth: int, flow: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if type(event) is yaml.ScalarEvent and not event.anchor:  # nearly always, and worth the short cut
                self.nodes += 1
                mark: Any = event.start_mark
                key = Node(event.value, self.document, mark.line + 1, mark.column + 1)
            else:
                known = len(self.problems)
                key = self._node(event, None, depth)
                del self.problems[known:]
            value = self._node(self.next_event(), key, depth, flow)
            if not isinstance(key.value, str):
                # As in {{ id }}. No schema allows this key, so whatever holds it is reported.
                entries["{...}"] = value
            elif key.value in entries:
                self.problems.append(repeated_key(key, entries[key.value]))
            elif key.value == "<<" and (parts := _mappings(value)):
                for part in parts:
                    merged = part | merged
            elif not (flow and self.loss_check.mend_braces(key, value, entries)):
                entries[key.value] = value
                if len(entries) > limits.ITEMS:
                    raise _too_long(key)
        return merged | entries if merged else entries

    def _alias(self, anchor: str, node: Node, depth: int) -> Node:
        if anchor not in self.anchors:
            node.value = f"*{anchor}"
            self.problems.append(starts_badly(node, "*", node.value))
            return node
        target, size, target_depth = self.anchors[anchor]
        self.loss_check.unused_anchors.pop(anchor, None)
        self._count(node, size, depth + target_depth)
        return replace(target, line=node.line, column=node.column, key=node.key)


def too_many_problems(problems: list[Problem], place: Node) -> DeckError:
    message = say("checking stopped at the limit of {most} problems", most=MOST_PROBLEMS)
    return DeckError([*problems, place.error("limit", message, say("Mend these, then check again."))])


def too_many_cards(place: Node) -> DeckError:
    message = say("the deck has more than the limit of {most} cards", most=limits.CARDS)
    return place.refusal("limit", message, say("Split it into smaller decks."))


def _too_long(place: Node) -> DeckError:
    message = say("this list is past the limit of {most} items", most=limits.ITEMS)
    return place.refusal("limit", message, say("Split it, or shorten it."))


def repeated_key(key: Node, first: Node) -> Problem:
    message = say(
        "{key} is here twice; the first is {place}", key=quoted(str(key.value)), place=(first.key or first).named()
    )
    hint = say("Remove or rename one. If a new card starts here, put a dash before it.")
    return key.error("repeated-key", message, hint)


def _mappings(node: Node) -> list[dict[str, Node]]:
    """What `<<` merges: one mapping or a list of them, and otherwise nothing."""
    values = [part.value for part in (node.value if isinstance(node.value, list) else [node])]
    mappings = [value for value in values if isinstance(value, dict)]
    return mappings if len(mappings) == len(values) else []


def _depth(node: Node) -> int:
    if isinstance(node.value, str):
        return 0
    return 1 + max(map(_depth, node.value.values() if isinstance(node.value, dict) else node.value), default=0)

"""Any change to a deck file of either game, leaving every byte outside the change as it was."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from chefdeck.authoring.rewriting import rewrite
from chefdeck.authoring.yaml_style import YamlStyle
from chefdeck.authoring.yaml_tree import LINE_END, MERGE, Part, Value, parse_parts
from chefdeck.model import limits
from chefdeck.model.giving_way import give_way
from chefdeck.model.messages import either, say, sentences
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import DeckError, Problem, has_errors
from chefdeck.model.text import keyword
from chefdeck.source.conform import respell_keys
from chefdeck.source.files import read_bytes, write_whole
from chefdeck.source.locks import turn_at
from chefdeck.source.schemas import EITHER_DECK
from chefdeck.source.yaml_reader import parse_yaml_bytes, yaml_encoding

Steps = Sequence[str | int]  # a path such as ("cards", 0, "green", "answer"), with keys in their canonical spelling


class Draft:
    """A deck file's bytes, and changes to them. The deck may be half-written, but its YAML must be sound.

    Make any number of changes, each seeing those before it, then call `to_bytes`. A path that leads nowhere raises
    LookupError; whatever is the file's fault raises DeckError.

    A card that is added gets the next free id, and one that takes its id from its position has that id written
    before it shifts. In a file saved in a Windows code page, letters that the page lacks are written as escapes.
    """

    def __init__(self, data: bytes, name: str = "deck.yaml") -> None:
        self._name = name
        _read(data, name)
        encoding = yaml_encoding(data)
        text = data.decode(encoding)
        line_ends = Counter(LINE_END.findall(text) or ["\n"])
        self._style = YamlStyle(text, encoding, line_ends.most_common(1)[0][0])
        self._root = parse_parts(text)

    def get(self, path: Steps = (), default: Any = None) -> Any:
        """What is there now, as typed: text, lists and dictionaries."""
        try:
            return self._find(path).plain()
        except LookupError:
            return default

    def set(self, path: Steps, value: Value) -> None:
        """Changes or adds a value, with any mappings above it. Of a list or mapping, only what differs is rewritten."""
        try:
            _assign(self._find(path), Part.of(value), path)
        except LookupError:
            self._put(path, Part.of(value))

    def insert(self, path: Steps, value: Value) -> None:
        """Adds an item to a list, so that it has the index that ends the path."""
        self._put(path, Part.of(value))

    def append(self, path: Steps, value: Value) -> int:
        """Adds an item to the end of a list, and returns its index."""
        index = len(self._list(path))
        self.insert([*path, index], value)
        return index

    def delete(self, path: Steps) -> None:
        """Removes an item, or a key and its value. Comments on the lines above it stay."""
        self._find(path)
        siblings: Any = self._find(path[:-1]).value
        del siblings[path[-1]]

    def move(self, path: Steps, to: Steps) -> None:
        """Moves something, with its comments, to an index or an unused key. `to` is its path once it has moved."""
        part = self._find(path)
        self.delete(path)
        try:
            self._put(to, part)
        except LookupError:
            self._put(path, part)
            raise

    def to_bytes(self) -> bytes:
        """The changed file, which has been read back and found to hold just what was meant."""
        self._settle_ids()
        meant = _comparable(self._root.plain())
        # Bare text can be cut short by a comment that was harmless beside the old text.
        for style in (self._style, replace(self._style, always_quote=True)):
            data = rewrite(self._root, style).encode(style.encoding)
            if len(data) > limits.FILE_BYTES:
                message = say("the deck would be larger than the limit of {most} MB", most=limits.FILE_BYTES // 2**20)
                raise whole_file(self._name).refusal("limit", message, say("Split it into several files."))
            try:
                if _comparable(_read(data, self._name)) == meant:
                    return data
            except DeckError as error:
                if any(problem.code == "limit" for problem in error.problems):
                    raise
        raise self._unsafe()

    def _unsafe(self) -> DeckError:
        message = say("this change would alter other parts of the deck; the file was left as it is")
        hint = say("Make this change in a text editor.")
        if "&" in self._style.text and "*" in self._style.text:
            message = say(
                "this change would alter other parts of the deck, since text marked with & is repeated with *; "
                "the file was left as it is"
            )
            hint = sentences(hint, say("Or write each * out in full."))
        elif not self._style.encoding.startswith("utf"):
            hint = say('Open it in a text editor, save it with the encoding "UTF-8", and try again.')
        return whole_file(self._name).refusal("unsafe-edit", message, hint)

    def _find(self, path: Steps) -> Part:
        part = self._root
        for step in path:
            if isinstance(part.value, dict) and isinstance(step, str):  # noqa: SIM114
                part = part.value[step]
            elif isinstance(part.value, list) and isinstance(step, int) and step >= 0:
                part = part.value[step]
            else:
                raise LookupError(path)
        return part

    def _made(self, path: Steps) -> Part:
        try:
            return self._find(path)
        except LookupError:
            if not isinstance(path[-1], str):
                raise
            self._put(path, part := Part(""))
            return part

    def _list(self, path: Steps) -> list[Part]:
        part = self._made(path)
        if isinstance(part.value, str):  # a lone text is a list of one
            part.value = [Part(part.value)] if part.value else []
        if not isinstance(part.value, list):
            raise LookupError(path)
        return part.value

    def _put(self, path: Steps, part: Part) -> None:
        *above, last = path
        if isinstance(last, int):
            siblings = self._list(above)
            if not 0 <= last <= len(siblings):
                raise IndexError(path)
            siblings.insert(last, part)
            return
        parent = self._made(above)
        keyed = parent.value or {}
        if not isinstance(keyed, dict) or last in keyed:
            raise KeyError(path)
        parent.value = _with_key(keyed, last, part, above)

    def _settle_ids(self) -> None:
        cards = self._root.value.get("cards") if isinstance(self._root.value, dict) else None
        if not cards or not isinstance(cards.value, list):
            return
        before = {card: str(index + 1) for index, card in enumerate(cards.was) if isinstance(card, Part)}
        typed = {card: _id(card.value) for card in cards.value}
        # The ids of deleted cards count too: they may have been printed.
        taken = [*typed.values(), *(_id(card.was) or position for card, position in before.items())]
        highest = max(highest_number(taken), len(before))
        for index, card in enumerate(cards.value):
            if typed[card] or not isinstance(card.value, dict) or before.get(card) == str(index + 1):
                continue
            highest += card not in before
            self.set(("cards", index, "id"), before.get(card, highest))


@contextmanager
def editing(path: Path) -> Iterator[Draft]:
    """A draft of this file, which replaces it at the end of the block unless anything went wrong."""
    with turn_at(path):
        before = read_bytes(path)
        yield (draft := Draft(before, str(path)))
        after = draft.to_bytes()
        if read_bytes(path) != before:  # a text editor waits for no turn
            message = say("another program has just changed this file, so it was left as it is")
            raise whole_file(path).refusal("file-changed", message, say("Try again."))
        if after != before:
            write_whole(path, after)


def highest_number(ids: Iterable[str]) -> int:
    """Among these ids of cards, or 0 if none is a number to count on from."""
    return max((int(name) for name in ids if name.isascii() and name.isdigit() and len(name) < 10), default=0)


def _read(data: bytes, name: str) -> Any:
    """The file as the deck reader sees it."""
    root, problems = parse_yaml_bytes(data, name)
    if not isinstance(root.value, dict):
        hint = either(say("Start one with `chefdeck new`."), say("Open another file, or start a new deck."))
        raise root.refusal("wrong-shape", say("this is not a deck"), hint)

    _respell_all(root, problems)
    if has_errors(problems):
        raise DeckError(problems)
    return root.plain()


def _respell_all(node: Node, problems: list[Problem]) -> None:
    """Two spellings of one key are a problem at any depth."""
    respell_keys(node, problems)
    if not isinstance(node.value, str):
        give_way()
        for child in node.children():
            _respell_all(child, problems)


def _comparable(value: Any) -> Any:
    """Text after | or > gains a line end when it stops being the last thing in the file, which prints the same."""
    if isinstance(value, str):
        return value.rstrip("\n")
    if isinstance(value, list):
        return [_comparable(item) for item in value]
    return {key: _comparable(child) for key, child in value.items()}


def _id(card: object) -> str:
    return str(card["id"].value).strip() if isinstance(card, dict) and "id" in card else ""


def _assign(part: Part, new: Part, path: Steps) -> None:
    if isinstance(part.value, dict) and isinstance(new.value, dict):
        keyed = {key: child for key, child in part.value.items() if key in new.value or key == MERGE}
        for key, child in new.value.items():
            if key in keyed:
                _assign(keyed[key], child, [*path, key])
            else:
                keyed = _with_key(keyed, key, child, path)
        part.value = keyed
    elif isinstance(part.value, list) and isinstance(new.value, list):
        for index, (old, item) in enumerate(zip(part.value, new.value, strict=False)):
            _assign(old, item, [*path, index])
        part.value = part.value[: len(new.value)] + new.value[len(part.value) :]
    else:
        part.value, part.truth = new.value, new.truth


def _with_key(keyed: Mapping[str, Part], key: str, part: Part, path: Steps) -> dict[str, Part]:
    """With a new key where a reader would look for it: after those that come before it in the schema."""
    schema = EITHER_DECK
    for step in path:
        schema = schema.get("items", {}) if isinstance(step, int) else schema.get("properties", {}).get(step, {})
    order = list(schema.get("properties", ()))
    earlier = order[: order.index(key)] if key in order else list(keyed)
    place = max((index + 1 for index, name in enumerate(keyed) if name in earlier), default=0)
    pairs = list(keyed.items())
    return dict([*pairs[:place], (keyword(key), part), *pairs[place:]])

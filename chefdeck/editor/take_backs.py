"""Notices an outside save that takes back what the page saved, as one from a text editor that did not reload does.

Each of the page's saves notes the texts that it wrote and those that it replaced, as checksums that are called signs.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from chefdeck.editor.changes import comparable, origins
from chefdeck.editor.deck_data import LISTS, DeckData, highest_id

_Text = tuple[str, str]  # a field's keys, and what it holds


@dataclass(slots=True)
class Edits:
    """What one save changes."""

    wrote: set[int] = field(default_factory=set)
    replaced: set[int] = field(default_factory=set)
    lost: int = 0  # letters that are gone, and not merely added to


def edits_between(old: DeckData, new: DeckData) -> Edits:
    edits = Edits()
    for key in old.keys() | new.keys():
        if key not in LISTS:
            _note(edits, old.get(key), new.get(key), key)
            continue
        before, after = old.get(key, []), new.get(key, [])
        sources = origins(before, after)
        for item, source in zip(after, sources, strict=True):
            _note(edits, None if source is None else before[source], item, key)
        for source in set(range(len(before))).difference(sources):
            _note(edits, before[source], None, key)
        if _is_reordered(sources):
            edits.wrote.add(_sign((key, "order")))
    return edits


def rescued(ours: DeckData, theirs: DeckData, wrote: set[int], replaced: set[int], highest: int) -> DeckData | None:
    """Their deck, with all that it takes back of ours put in again. None if it takes nothing back."""
    rescue = _Rescue(wrote, replaced, max(highest, highest_id(theirs)))
    if comparable(rescue.value(ours, theirs, "")) == comparable(theirs):
        return None
    rescue.is_stale = True
    deck: DeckData = rescue.value(ours, theirs, "")
    put_back = set(map(id, rescue.put_back))
    seen = {card["id"] for card in deck.get("cards", []) if id(card) not in put_back}
    for card in rescue.put_back:
        if card["id"] in seen:
            rescue.highest += 1
            card["id"] = str(rescue.highest)
    return deck


@dataclass(slots=True)
class _Rescue:
    wrote: set[int]
    replaced: set[int]
    highest: int
    is_stale: bool = False  # the other program never saw the page's work, so it overwrote any of it unawares
    put_back: list[DeckData] = field(default_factory=list)  # cards, whose ids may have been used again

    def value(self, ours: Any, theirs: Any, keys: str) -> Any:
        if ours == theirs:
            return theirs
        if keys in LISTS:
            return self._items(ours or [], theirs or [], keys) or (None if theirs is None else [])
        if isinstance(ours, dict) and isinstance(theirs, dict):
            values = {key: self.value(ours.get(key), theirs.get(key), _below(keys, key)) for key in theirs | ours}
            return {key: value for key, value in values.items() if value is not None}
        return ours if self._takes_back(set(_texts(ours, keys)), set(_texts(theirs, keys))) else theirs

    def _takes_back(self, ours: set[_Text], theirs: set[_Text]) -> bool:
        gone, came = ours - theirs, theirs - ours
        if gone and self.wrote.isdisjoint(map(_sign, gone)):
            return False
        return bool(gone and self.is_stale) or (bool(gone or came) and self.replaced.issuperset(map(_sign, came)))

    def _items(self, ours: Sequence[DeckData], theirs: Sequence[DeckData], key: str) -> list[DeckData]:
        kept: list[tuple[int | None, DeckData]] = []  # each with its index in ours
        for item, source in zip(theirs, origins(ours, theirs), strict=True):
            if source is not None and not self._shares_only_an_id(ours[source], item, key):
                kept.append((source, self.value(ours[source], item, f"{key} item")))
            elif not _mostly(item, key, self.replaced):
                kept.append((None, item))
        if _sign((key, "order")) in self.wrote:
            in_our_order = iter(sorted((each for each in kept if each[0] is not None), key=lambda each: each[0] or 0))
            kept = [each if each[0] is None else next(in_our_order) for each in kept]
        following = self._taken_out(ours, {source for source, _ in kept}, key)
        items = following.pop(None, [])
        for source, item in kept:
            items += [item, *following.pop(source, [])]
        return items

    def _taken_out(
        self, ours: Sequence[DeckData], present: set[int | None], key: str
    ) -> dict[int | None, list[DeckData]]:
        """The items that we wrote and they lack, by the index of the one that they follow. None is for the start."""
        following: dict[int | None, list[DeckData]] = {}
        last = None
        for source, item in enumerate(ours):
            if source in present:
                last = source
            elif _mostly(item, key, self.wrote):
                following.setdefault(last, []).append(copy := dict(item))
                if key == "cards" and self.is_stale:
                    self.put_back.append(copy)
        return following

    def _shares_only_an_id(self, ours: DeckData, theirs: DeckData, key: str) -> bool:
        """Each side has added a card, and given it the next id."""
        if key != "cards" or ours == theirs or not _mostly(ours, key, self.wrote):
            return False
        words = set(_texts(ours | {"id": ""}, f"{key} item"))
        others = set(_texts(theirs | {"id": ""}, f"{key} item"))
        return bool(words) and words.isdisjoint(others) and not self.replaced.issuperset(map(_sign, others))


def _note(edits: Edits, old: object, new: object, key: str) -> None:
    if old == new:
        return
    keys = f"{key} item" if key in LISTS else key
    before, after = set(_texts(old, keys)), set(_texts(new, keys))
    gone, came = before - after, after - before
    edits.wrote.update(map(_sign, came))
    edits.replaced.update(map(_sign, gone))
    edits.lost += sum(len(text) for at, text in gone if not any(at == to and text in now for to, now in came))


def _below(keys: str, key: str) -> str:
    return f"{keys} {key}" if keys else key


def _texts(value: object, keys: str) -> Iterator[_Text]:
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _texts(child, _below(keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, keys)
    elif value is not None and value != "":
        yield keys, str(comparable(value))


def _sign(text: _Text) -> int:
    return zlib.crc32(ascii(text).encode("ascii"))


def _mostly(item: DeckData, key: str, among: set[int]) -> bool:
    found = [_sign(text) in among for text in _texts(item, f"{key} item")]
    return 2 * sum(found) > len(found)


def _is_reordered(sources: Sequence[int | None]) -> bool:
    old = [source for source in sources if source is not None]
    return old != sorted(old)

"""From the deck that the page wants to the fewest changes in its file."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from chefdeck.authoring.drafts import Draft
from chefdeck.editor.deck_data import LISTS, DeckData, with_ids
from chefdeck.jobs.unsaved import Steps
from chefdeck.model.giving_way import give_way
from chefdeck.model.quiz import LEVELS

_TRAVELLING = "travelling"  # a key that holds questions while others take their places

_Clue = Callable[[DeckData], object]
_SAME_WORDS: list[_Clue] = [lambda item: item.get("question"), lambda item: item.get("answer")]


def _without_id(item: DeckData) -> str:
    return repr(comparable(item | {"id": ""}))


def _at_each_level(key: str, *, with_id: bool) -> list[_Clue]:
    def clue(level: str, card: DeckData) -> object:
        text = (card.get(level) or {}).get(key)
        return text and (str(card.get("id")) if with_id else "", str(text))

    return [partial(clue, level) for level in LEVELS]


# A card's words count for more than its id alone, which may be only its position in the file.
_SAME_ITEM: list[_Clue] = [
    lambda item: repr(comparable(item)),
    *_at_each_level("question", with_id=True),
    lambda item: any(level in item for level in LEVELS) and _without_id(item),
    *_at_each_level("question", with_id=False),
    *_at_each_level("answer", with_id=True),
    *_at_each_level("answer", with_id=False),
    lambda item: str(item.get("id", "")),
    _without_id,
    *_SAME_WORDS,
]


def rewritten(data: bytes, name: str, wanted: DeckData) -> bytes:
    """The file, changed to hold this deck. Whatever has only moved takes its comments along."""
    draft = Draft(data, name)
    typed = draft.get()
    old = with_ids(typed)
    sources = {key: origins(old.get(key, []), wanted.get(key, [])) for key in LISTS}
    with _travelling(draft, _journeys(old, wanted, sources)):
        for key in LISTS:
            _arrange(draft, key, len(old.get(key, [])), sources[key])
    for key in LISTS:
        for index, (item, source) in enumerate(zip(wanted.get(key, []), sources[key], strict=True)):
            if source is None:
                draft.set((key, index), item)
            elif item != old[key][source]:
                draft.set((key, index), _with_id_as_typed(item, old[key][source], typed[key][source] or {}))
    _set_head(draft, old, wanted)
    return draft.to_bytes()


@contextmanager
def _travelling(draft: Draft, journeys: Sequence[tuple[Steps, Steps]]) -> Iterator[None]:
    """Lifts these questions out while the lists are arranged, and then puts each in its new place."""
    for start, _ in journeys:
        draft.move(start, (_TRAVELLING, _label(start)))
        if start[0] == "spare":
            draft.insert(start, {})  # keeps the other spares at their indexes
    yield
    for start, end in journeys:
        if draft.get(end) is not None:
            draft.delete(end)
        draft.move((_TRAVELLING, _label(start)), end)
    if journeys:
        draft.delete([_TRAVELLING])


def _set_head(draft: Draft, old: DeckData, wanted: DeckData) -> None:
    """The title and whatever else is no list. A key that has gone is deleted, whatever it held."""
    for key in old.keys() - wanted.keys():
        draft.delete([key])
    for key, value in wanted.items():
        if key not in LISTS and value != old.get(key):
            draft.set([key], value)


def origins(old: Sequence[DeckData], new: Sequence[DeckData]) -> list[int | None]:
    """For each new item, the index of the old one that it was. The page's core/merge.js must agree."""
    same = 0  # most saves change one item of a long list
    while same < min(len(old), len(new)) and old[same] == new[same]:
        same += 1
    rest = _pair(old[same:], new[same:], _SAME_ITEM)
    return [*range(same), *(None if source is None else same + source for source in rest)]


def _with_id_as_typed(item: DeckData, old: DeckData, typed: DeckData) -> DeckData:
    """An id that came from the card's position stays unwritten. The draft writes it if the card has moved."""
    if typed.get("id") or item.get("id") != old.get("id"):
        return item
    return {key: value for key, value in item.items() if key != "id"} | ({"id": ""} if "id" in typed else {})


def comparable(value: object) -> object:
    """The order of keys does not count, and 7 is the same as "7"."""
    if isinstance(value, dict):
        give_way()
        return [(key, comparable(value[key])) for key in sorted(value)]
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else str(value)


def _label(path: Steps) -> str:
    return "-".join(map(str, path))


def _pair(old: Sequence[DeckData], new: Sequence[DeckData], clues: Sequence[_Clue]) -> list[int | None]:
    """The earlier a clue, the more it counts."""
    sources: list[int | None] = [None] * len(new)
    for clue in clues:
        unclaimed: dict[object, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(old))).difference(sources)):
            unclaimed[clue(old[index])].append(index)
        for index, item in enumerate(new):
            if sources[index] is None and (found := clue(item)) and unclaimed[found]:
                sources[index] = unclaimed[found].popleft()
    return sources


def _arrange(draft: Draft, key: str, count: int, sources: list[int | None]) -> None:
    """Deletes, moves and adds items until each stands where it is wanted. New ones are still empty."""
    staying = set(sources)
    for index in reversed(range(count)):
        if index not in staying:
            draft.delete((key, index))
    order: list[int | None] = [index for index in range(count) if index in staying]
    for index, source in enumerate(sources):
        if source is None:
            draft.insert((key, index), {})
            order.insert(index, None)
        elif order[index] != source:
            draft.move((key, now := order.index(source, index)), (key, index))
            order.insert(index, order.pop(now))


def _journeys(old: DeckData, wanted: DeckData, sources: dict[str, list[int | None]]) -> list[tuple[Steps, Steps]]:
    """The old and the new path of each question that has gone to another level, another card or the spares."""
    left, arrived = dict(_questions(old)), dict(_questions(wanted))
    for path, question in list(arrived.items()):
        before = (path[0], sources[str(path[0])][int(path[1])], *path[2:])
        if before in left and any(clue(question) and clue(question) == clue(left[before]) for clue in _SAME_WORDS):
            del left[before], arrived[path]
    starts = list(left)
    found = _pair(list(left.values()), list(arrived.values()), _SAME_WORDS)
    return [(starts[source], end) for end, source in zip(arrived, found, strict=True) if source is not None]


def _questions(deck: DeckData) -> Iterator[tuple[tuple[Any, ...], DeckData]]:
    for index, card in enumerate(deck.get("cards", [])):
        yield from ((("cards", index, level.value), card[level]) for level in LEVELS if card.get(level))
    yield from ((("spare", index), question) for index, question in enumerate(deck.get("spare", [])))

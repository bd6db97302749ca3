"""Some of a deck's cards, by their ids or by ranges of them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from chefdeck.checks.validator import Proof
from chefdeck.model.crazy import CrazyDeck
from chefdeck.model.decks import Card
from chefdeck.model.messages import quoted, say, suggestion
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError
from chefdeck.model.quiz import QuizCard, QuizDeck
from chefdeck.model.text import fold, keyword, tidy

_DASH = re.compile(" ?[-–—] ?")
_NUMBER = re.compile("[0-9]{1,18}")


class _UnknownError(Exception):
    """Its arguments are a message and a hint."""


def with_only(proof: Proof, only: str | Iterable[str] | None) -> Proof:
    return proof if only is None else replace(proof, picked=pick(proof, only))


def pick(proof: Proof, only: str | Iterable[str]) -> list[Card]:
    """In the deck's order. An id that is spelt like a range wins."""
    deck = proof.deck
    known = {card: _ids(card) for card in deck.cards}
    every = dict.fromkeys(name for names in known.values() for name in names)
    if isinstance(only, str):
        only = [only] if tidy(only) in every else only.split(",")  # an id may have a comma in it
    spelt = {keyword(name): name for name in every}
    chosen: set[str] = set()
    problems = []
    for name in list(filter(None, map(tidy, map(str, only)))) or [""]:
        try:
            if name in every or keyword(name) in spelt:
                chosen.add(name if name in every else spelt[keyword(name)])
            elif isinstance(deck, QuizDeck):
                chosen.update(_range(name, list(every)))
            elif ids := _ids_by_name(deck, proof.faces.theme.labels).get(fold(keyword(name))):
                chosen.update(ids)
            else:
                raise _no_card(name, every)
        except _UnknownError as fault:
            problems.append(whole_file(deck.origin.document.name).error("unknown-card", *fault.args))
    if problems:
        raise DeckError(problems)
    return [card for card in deck.cards if not chosen.isdisjoint(known[card])]


def _ids(card: Card) -> list[str]:
    """What picks a card. A Crazy Chef card answers to `red apple`, and also to `apple` and to `red`."""
    return [card.id] if isinstance(card, QuizCard) else list(filter(None, (card.name, card.face, card.colour)))


def _ids_by_name(deck: CrazyDeck, labels: Mapping[str, str]) -> dict[str, set[str]]:
    """Cards also answer to the words that are printed on them, in either order: `mela rosso`."""
    colours = {colour.id: colour.name for colour in deck.colours}
    faces = {face.id: face.name or labels[face.id] for face in deck.faces}
    ids = defaultdict(set)
    for card in deck.copies:
        colour, face = colours.get(card.colour or "", ""), faces[card.face]
        for name in filter(None, (colour, face, f"{colour} {face}", f"{face} {colour}")):
            ids[fold(keyword(name))].add(card.name)
    return ids


def _range(typed: str, ids: Sequence[str]) -> Sequence[str]:
    """Numbers go by their value, and may have gaps. Other ids go by their places in the deck."""
    for dash in _DASH.finditer(typed):
        first, last = typed[: dash.start()], typed[dash.end() :]
        if _NUMBER.fullmatch(first) and _NUMBER.fullmatch(last):
            return _numbered(typed, int(first), int(last), ids)
        if first in ids and last in ids:
            if found := ids[ids.index(first) : ids.index(last) + 1]:
                return found
            raise _backwards(typed, last, first)
        if _NUMBER.fullmatch(first or last) and not (first and last):
            raise _UnknownError(say("{range} lacks an end", range=quoted(typed)), say("Write a range like 1-54."))
    raise _no_card(typed, ids)


def _numbered(typed: str, first: int, last: int, ids: Sequence[str]) -> list[str]:
    if first > last:
        raise _backwards(typed, str(last), str(first))
    numbers = {name: int(name) for name in ids if _NUMBER.fullmatch(name)}
    if not numbers:
        raise _no_card(typed, ids)
    lowest, highest = min(numbers.values()), max(numbers.values())
    found = [name for name, number in numbers.items() if first <= number <= last]
    hint = say("Its cards are numbered from {first} to {last}.", first=str(lowest), last=str(highest))
    if not found:
        raise _UnknownError(say("this deck has no card in {range}", range=quoted(typed)), hint)
    if last > highest:
        raise _UnknownError(say("{range} goes past this deck's last card", range=quoted(typed)), hint)
    return found


def _backwards(typed: str, first: str, last: str) -> _UnknownError:
    hint = say('Did you mean "{word}"?', word=f"{first}-{last}")
    return _UnknownError(say("{range} runs backwards", range=quoted(typed)), hint)


def _no_card(name: str, ids: Collection[str]) -> _UnknownError:
    message = say("this deck has no card {id}", id=quoted(name))
    if len(ids) > 2 and list(ids) == [str(number + 1) for number in range(len(ids))]:
        hint = say("Its cards are numbered from {first} to {last}.", first="1", last=str(len(ids)))
        return _UnknownError(message, hint)
    return _UnknownError(message, suggestion(name, ids))

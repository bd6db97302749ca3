"""Which card each row of a spreadsheet was on in an earlier print, so that a changed row changes only its own card."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chefdeck.model.digests import digest
from chefdeck.model.quiz import LEVELS, Level, QuizDeck
from chefdeck.model.text import bare_letters

_Card = dict[Level, int]  # questions by their index


class Seat(NamedTuple):
    mark: str
    card: str  # empty for a spare
    level: Level


def mark_of(question: str) -> str:
    """Of the letters alone, so that it can also be made from the lines in a PDF. Records hold it: it never changes."""
    return digest(bare_letters(question).encode("utf-8"))[:10]


def seats_of(deck: QuizDeck) -> list[Seat]:
    placed = [(card.id, question) for card in deck.cards for question in card.questions]
    placed += [("", question) for question in deck.spare]
    return [Seat(mark_of(question.question), card, question.level or Level.GREEN) for card, question in placed]


@dataclass(frozen=True, slots=True)
class Seating:
    title: str = ""
    seats: Sequence[Seat] = ()

    def find(self, questions: Iterable[str]) -> list[Seat | None]:
        """Each question's seat. Two that read the same get theirs in order."""
        if not self.seats:
            return [None for _ in questions]
        waiting: dict[str, deque[Seat]] = defaultdict(deque)
        for seat in self.seats:
            waiting[seat.mark].append(seat)
        return [seats.popleft() if (seats := waiting.get(mark_of(question))) else None for question in questions]

    def keep(
        self, questions: Sequence[str], levels: Sequence[Level | None], taken: Collection[str]
    ) -> dict[str, _Card]:
        """The earlier cards, by id, with their gaps filled. One that cannot be filled gives up its questions."""
        cards: dict[str, _Card] = defaultdict(dict)
        new, spare = [], []
        for index, seat in enumerate(self.find(questions)):
            if seat and not seat.card:
                spare.append(index)
            elif seat and seat.card not in taken and levels[index] in (None, seat.level):
                if cards[seat.card].setdefault(seat.level, index) != index:
                    new.append(index)
            else:
                new.append(index)
        free = _Free(levels)
        free.add(new + spare)  # whoever adds a row expects to see it printed
        fullest_first = sorted(cards, key=lambda name: -len(cards[name]))
        broken = deque(name for name in fullest_first if not free.fill(cards[name]))
        while broken:
            free.add(cards.pop(broken.pop()).values())
            while broken and free.fill(cards[broken[0]]):
                broken.popleft()
        return dict(cards)

    def names(self, cards: Sequence[Sequence[str]], taken: Collection[str]) -> list[str | None]:
        """For whole cards with no id, given as their questions: the id that most of each was printed under."""
        seats = iter(self.find(question for card in cards for question in card))
        votes = Counter((index, seat.card) for index, card in enumerate(cards) for _ in card if (seat := next(seats)))
        names: list[str | None] = [None] * len(cards)
        used = {"", *taken}
        for (index, name), _ in votes.most_common():
            if names[index] is None and name not in used:
                names[index] = name
                used.add(name)
        return names


NO_SEATING = Seating()


class _Free:
    """The questions that are on no card."""

    def __init__(self, levels: Sequence[Level | None]) -> None:
        self.levels = levels
        self.piles: dict[Level | None, deque[int]] = defaultdict(deque)

    def add(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            self.piles[self.levels[index]].append(index)

    def fill(self, card: _Card) -> bool:
        """Fills all of this card's gaps, or none."""
        gaps = [level for level in LEVELS if level not in card]
        if sum(not self.piles[level] for level in gaps) > len(self.piles[None]):
            return False
        for level in gaps:
            card[level] = (self.piles[level] or self.piles[None]).popleft()
        return True

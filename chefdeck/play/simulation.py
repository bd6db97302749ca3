"""Many seeded games between bots, summed up for a deck's author."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median_low
from typing import Any, NamedTuple

from chefdeck.model.decks import Deck
from chefdeck.model.messages import counted
from chefdeck.model.progress import Progress, no_progress
from chefdeck.model.quiz import QuizDeck
from chefdeck.play.bots import crazy_bot, quiz_bot
from chefdeck.play.games import ENGINES
from chefdeck.rules.chance import below
from chefdeck.rules.crazy.game import CrazyChef
from chefdeck.rules.quiz.game import CARDS_TO_WIN, QuizChef

MOST_MOVES = 20_000  # a small pack can go round for ever
USUAL_SKILL = 0.4


class _Outcome(NamedTuple):
    moves: int
    length: int  # in moves, or in Quiz Chef in cards read
    largest: int  # hand, or Jackpot
    ran_out: bool


def simulate(
    deck: Deck,
    *,
    games: int,
    seed: int,
    skill: float = USUAL_SKILL,
    progress: Progress = no_progress,
    **setup: Any,
) -> dict[str, Any]:
    """The figures that `chefdeck simulate --json` prints. `setup` holds the engine's keywords."""
    luck, outcomes, wins = Random(seed), [], Counter[int]()
    unfinished = no_winner = 0
    for done in range(games):
        game = ENGINES[deck.game](deck, seed=below(2**53, luck), **setup)
        outcomes.append(_crazy(game, luck) if isinstance(game, CrazyChef) else _quiz(game, luck, skill))
        wins.update(game.winners)
        unfinished += not game.over
        no_winner += game.over and not game.winners
        progress(done + 1, games)
    lengths = sorted(outcome.length for outcome in outcomes)
    return {
        "game": deck.game,
        "players": game.players,
        "games": games,
        "moves": sum(outcome.moves for outcome in outcomes),
        "unfinished": unfinished,
        "length": {"shortest": lengths[0], "median": median_low(lengths), "longest": lengths[-1]},
        "wins": [wins[seat] for seat in range(1, game.players + 1)],
        "no_winner": no_winner,
        "largest_jackpot" if isinstance(deck, QuizDeck) else "largest_hand": max(each.largest for each in outcomes),
        "ran_out": sum(outcome.ran_out for outcome in outcomes),
    }


def _crazy(game: CrazyChef, luck: Random) -> _Outcome:
    largest, made = max(game.hand_sizes), 0
    while made < MOST_MOVES and (moves := game.legal_moves()):
        move = game.push(crazy_bot(moves, luck))
        made += 1
        if not move.card or move.colour:  # a Wild may pick up a shop; no other card makes a hand larger
            largest = max(largest, *game.hand_sizes)
    return _Outcome(made, made, largest, game.reshuffles > 0)


def _quiz(game: QuizChef, luck: Random, skill: float) -> _Outcome:
    largest = made = read = 0
    while made < MOST_MOVES and (moves := game.legal_moves()):
        read += game.push(quiz_bot(moves, luck, skill)).verb == "read"
        made += 1
        if not game.card:
            largest = max(largest, len(game.state()["jackpot"]))
    return _Outcome(made, read, largest, game.over and max(map(len, game.state()["won"])) < CARDS_TO_WIN)


def report(figures: dict[str, Any]) -> Iterator[str]:
    """The same figures, as lines for people."""
    games, length = figures["games"], figures["length"]
    is_quiz = figures["game"] == QuizDeck.game

    def share(key: str) -> str:
        return f"{counted(figures[key], 'game')} ({figures[key] / games:.0%})"

    usual = counted(length["median"], "card" if is_quiz else "move")
    rows = {"A typical game": f"{usual} (shortest {length['shortest']:,}, longest {length['longest']:,})"}
    if is_quiz:
        rows["Largest Jackpot"] = counted(figures["largest_jackpot"], "card")
        rows["Deck ran out"] = f"{share('ran_out')}, before anyone had {CARDS_TO_WIN} cards"
    else:
        rows["Largest hand"] = counted(figures["largest_hand"], "card")
        rows["Draw pile ran out"] = share("ran_out")
        rows["No winner"] = share("no_winner")
    if figures["unfinished"]:
        rows["Unfinished"] = f"{share('unfinished')}, stopped at {MOST_MOVES:,} moves"
    for seat, wins in enumerate(figures["wins"], 1):
        rows[f"Seat {seat} won"] = f"{wins / games:>4.0%}  {'#' * round(40 * wins / games)}".rstrip()
    yield f"{counted(games, 'game')} between {figures['players']} bots, {counted(figures['moves'], 'move')} in all"
    yield from (f"  {name:<19}{value}" for name, value in rows.items())

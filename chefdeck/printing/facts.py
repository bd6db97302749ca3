"""How many can play, from what age and with how many cards, as a box and a leaflet show it."""

from typing import NamedTuple

from chefdeck.faces.pen import Pen
from chefdeck.model.crazy import FEWEST_PLAYERS, CrazyDeck, most_players
from chefdeck.model.messages import Message, say, say_count
from chefdeck.model.theme import READABLE, readable
from chefdeck.printing.artwork import Artwork
from chefdeck.rules.quiz import position
from chefdeck.text.breaking import one_line
from chefdeck.text.fitting import SMALLEST


class _Fact(NamedTuple):
    picture: str  # players, age or cards
    number: str  # enough beside the picture, where there is little room
    words: Message


def draw_facts(art: Artwork, pen: Pen, x: float, y: float, size: float, room: float, *, in_words: bool = False) -> None:
    """In a row that is centred here, and no wider than the room."""
    facts, picture, gap = _facts(art), 1.6, 1.1  # in ems

    def ems(text: str) -> float:
        return picture + one_line(text, art.fonts.heading, 1).width + gap

    texts = [art.worded(fact.words) for fact in facts]
    if not in_words or (sum(map(ems, texts)) - gap) * SMALLEST > room:
        texts = [fact.number for fact in facts]
    whole = sum(map(ems, texts)) - gap
    size = min(size, room / whole)
    x -= whole * size / 2
    for fact, text in zip(facts, texts, strict=True):
        with pen.at(x + 0.65 * size, y, scale=0.6 * size):
            _draw_sign(art, pen, fact.picture)
        pen.text(text, x + picture * size, y - 0.34 * size, art.fonts.heading, size, art.on_ground)
        x += ems(text) * size


def _facts(art: Artwork) -> list[_Fact]:
    count = art.card_count
    crazy = isinstance(art.deck, CrazyDeck)
    fewest, most = (FEWEST_PLAYERS, most_players(count)) if crazy else (position.FEWEST_PLAYERS, position.MOST_PLAYERS)
    players = f"{fewest}–{most}" if most > fewest else str(fewest)
    ages = [_Fact("age", art.rules.age, say("ages {age}", age=art.rules.age))] if art.rules.age else []
    return [
        _Fact("players", players, say_count("{players} player", "{players} players", most, players=players)),
        *ages,
        _Fact("cards", str(count), say_count("{count} card", "{count} cards", count)),
    ]


def _draw_sign(art: Artwork, pen: Pen, picture: str) -> None:
    ink, edge = readable(art.accent, art.ground, READABLE + 0.5), art.ground  # the rays are a shade nearer
    if picture == "players":
        for x, y in ((0.45, 0.1), (-0.35, -0.1)):
            pen.box(x - 0.7, y - 0.9, 1.4, 0.9, ink, radius=0.42, stroke=edge, weight=0.12)
            pen.disc(x, y + 0.45, 0.46, ink, stroke=edge, weight=0.12)
    elif picture == "age":  # a birthday cake
        pen.box(-0.9, -0.9, 1.8, 0.9, ink, radius=0.2)
        for x in (-0.5, 0, 0.5):
            pen.box(x - 0.09, 0, 0.18, 0.48, ink)
            pen.disc(x, 0.74, 0.16, ink)
    else:
        for x, turn in ((-0.25, 14), (0.3, -10)):
            with pen.at(x, 0, turn=turn):
                pen.box(-0.62, -0.88, 1.24, 1.76, ink, radius=0.2, stroke=edge, weight=0.14)

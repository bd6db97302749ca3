"""A deck's livery, for the box and the leaflet: its colours, its cards as pictures, and its emblem."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces import shapes
from chefdeck.faces.crazy_back import draw_badge
from chefdeck.faces.ornament.patterns import PATTERNS
from chefdeck.faces.pen import Pen, Point
from chefdeck.faces.pictures import Frame
from chefdeck.model.crazy import CrazyDeck
from chefdeck.model.decks import Card
from chefdeck.model.lengths import MM
from chefdeck.model.quiz import QuizDeck
from chefdeck.model.settings import Side
from chefdeck.model.text import BLANK
from chefdeck.model.theme import FAINT, WHITE, WORDS, contrast, mix, readable
from chefdeck.printing.samples import Samples
from chefdeck.source.rules_text import read_rules_text
from chefdeck.text.fitting import squeeze


class Shown(NamedTuple):
    card: Card
    side: Side = Side.FRONT


class Artwork:
    def __init__(self, proof: Proof) -> None:
        self.deck, self.faces, self.theme = proof.deck, proof.faces, proof.faces.theme
        self.card_count = len(proof.cards)
        self.settings, self.low_ink = proof.settings, proof.settings.low_ink
        brand = "crazy-back" if isinstance(self.deck, CrazyDeck) else "quiz-front"
        self.fonts, self.palette = proof.faces.fonts, self.theme.palette(brand)
        self.ink, self.strong, self.accent = self.palette
        self.ground = WHITE if self.low_ink else self.theme.colours[brand]
        self.on_ground = readable(self.theme.text_on(self.ground), self.ground, WORDS)
        self.highlight = self.accent if contrast(self.accent, self.ground) >= WORDS else self.on_ground
        self.style = self.theme.style
        self.rules = read_rules_text(self.deck.game)

    @cached_property
    def samples(self) -> Samples:
        assert isinstance(self.deck, QuizDeck)
        return Samples(self.deck, self.theme, self.settings)

    def worded(self, text: str) -> str:
        """A message in the deck's language. Any other text stays as it is."""
        return self.theme.reader.word(text)

    def edge_for(self, fill: str) -> str | None:
        """An outline, if a shape of this colour would be lost on the paper."""
        return self.accent if contrast(fill, WHITE) < FAINT else None

    def variety(self, count: int) -> list[Shown]:
        """So many cards, as unlike each other as the deck allows. A quiz shows samples, never its own."""
        if not isinstance(self.deck, CrazyDeck):
            return [Shown(self.samples.card(turn)) for turn in range(count)]
        kinds, faces, colours = list(self.deck.copies), self.deck.faces, self.deck.colours
        chosen = []
        for index in range(count):
            kinds = kinds or list(self.deck.copies)  # a deck of few kinds shows some twice
            face, colour = faces[(1 + index * 5) % len(faces)].id, colours[index % len(colours)].id
            chosen.append(max(kinds, key=lambda card: (card.face == face, card.colour == colour)))
            kinds.remove(chosen[-1])
        return [Shown(card) for card in chosen]

    def draw_card(self, pen: Pen, shown: Shown, x: float, y: float, height: float, turn: float = 0) -> None:
        """Centred here, with a rim that parts it from any ground."""
        faces, radius = self.faces, 3.2 * MM
        scale = height / faces.height
        pale = self.theme.text_on(faces.ground(shown.side)) != WHITE
        with pen.figure(), pen.at(x, y, turn=turn, scale=scale), pen.at(-faces.width / 2, -faces.height / 2):
            faces.draw_whole(pen, shown.card, shown.side, radius=radius)
            rim, weight = (mix(self.ink, WHITE, 0.5), 0.5) if pale else (WHITE, 0.9)
            pen.box(0, 0, faces.width, faces.height, None, radius=radius, stroke=rim, weight=weight / scale)

    def card_height(self, width: float, height: float) -> float:
        """Of the largest card that fits this box."""
        return min(height, width * self.faces.height / self.faces.width)

    def draw_fan(self, pen: Pen, cards: Sequence[Shown], x: float, y: float, height: float, spread: float) -> None:
        """A hand of cards, so many degrees apart, with the middle one centred here."""
        for index, shown in enumerate(cards):
            with pen.at(x, y - height, turn=((len(cards) - 1) / 2 - index) * spread):
                self.draw_card(pen, shown, 0, height, height)

    def draw_pattern(self, pen: Pen, width: float, height: float, words: Point = (0, 0)) -> None:
        """The pattern of a card's back, leaving room in the middle for words of this size."""

        def free(x: float, y: float) -> bool:
            return abs(x - width / 2) > words[0] / 2 + 5.5 * MM or abs(y - height / 2) > words[1] / 2 + 4 * MM

        if not self.low_ink and min(width, height) >= 9 * MM:
            PATTERNS[self.style.pattern](self.faces.brush(pen), (width, height), 11 * MM, self.ground, free)

    def draw_emblem(self, pen: Pen, x: float, y: float, radius: float) -> None:
        """The deck's picture; or the chef of the cards' backs; or for Quiz Chef, a shout under a chef's hat."""
        portrait = self.faces.portrait
        if portrait and 1.7 * radius > portrait.frame.side:
            portrait = portrait._replace(frame=Frame.disc(1.7 * radius))
        if portrait or isinstance(self.deck, CrazyDeck):
            draw_badge(pen, self.faces, x, y, radius, portrait)
        else:
            with pen.at(x, y, scale=radius / 100):
                self._draw_shout(pen)

    def _draw_shout(self, pen: Pen) -> None:
        fill, edge = (WHITE, self.accent) if self.low_ink else (self.accent, self.strong)
        with pen.at(0, -14, turn=6):
            pen.canvas.setLineJoin(1)
            burst = [(1.3 * x, 0.8 * y) for x, y in shapes.ring(32, [100, 82])]
            pen.polygon(burst, fill, stroke=edge, weight=4)
            shout = squeeze(BLANK, self.faces.beep_font, 170, 170)
            pen.write(shout, 0, -0.38 * shout.size, self.theme.text_on(fill), "centre", "baseline")
            with pen.at(-58, 76, turn=20):
                for across, up in shapes.ring(12, [4]):  # an outline, which the hat has not got
                    shapes.toque(pen, across, up, 38, self.strong)
                shapes.toque(pen, 0, 0, 38, WHITE)

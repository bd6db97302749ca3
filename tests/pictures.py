"""Draws the pictures of the manual and the first screen from the product itself: `make pictures`."""

import sys
from pathlib import Path

from PIL import Image, ImageFilter

from chefdeck.checks.validator import approve
from chefdeck.model.crazy import WILD, CrazyCard
from chefdeck.model.settings import Side
from chefdeck.source import bundled
from tests.tabletop import cut_card

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def _lay(table, proof, card, side, x, y, turn):
    face = cut_card(proof, card, side).rotate(turn, Image.Resampling.BICUBIC, expand=True)
    corner = x - face.width // 2, y - face.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(face.getchannel("A").point(lambda alpha: alpha // 3), (corner[0] + 4, corner[1] + 12))
    table.paste("#3a2a18", mask=shadow.filter(ImageFilter.GaussianBlur(14)))
    table.paste(face, corner, face)


def draw_cards(folder):
    quiz, crazy = approve("quiz-chef"), approve("crazy-chef")
    table = Image.new("RGB", (4400, 1340), "#efe4d2")
    special = next(card for card in quiz.deck.cards if card.special)
    _lay(table, quiz, special, Side.FRONT, 470, 690, 5)
    _lay(table, quiz, quiz.deck.cards[0], Side.FRONT, 1230, 650, 0)
    _lay(table, quiz, quiz.deck.cards[0], Side.BACK, 1990, 690, -4)
    hand = [CrazyCard("blue", "fish"), CrazyCard("yellow", "chicken"), WILD, CrazyCard("red", "apple")]
    _lay(table, crazy, WILD, Side.BACK, 2890, 700, 11)
    for index, card in enumerate(hand):
        _lay(table, crazy, card, Side.FRONT, 3330 + 185 * index, 650 + 6 * index**2, 5 - 5 * index)
    table.resize((1760, 536), Image.Resampling.LANCZOS).save(folder / "cards.png", optimize=True)


def draw_looks(folder):
    looks = list(bundled.looks())
    table = Image.new("RGB", (4120, 1110 * len(looks) + 70), "#efe4d2")
    for row, look in enumerate(looks):
        quiz, crazy = approve("quiz-chef", template=look), approve("crazy-chef", template=look)
        shown = [(quiz, quiz.deck.cards[0], side) for side in Side]
        shown += [(crazy, card, Side.FRONT) for card in (CrazyCard("red", "apple"), CrazyCard("blue", "skip"))]
        for column, face in enumerate([*shown, (crazy, WILD, Side.BACK)]):
            _lay(table, *face, 440 + 810 * column, 590 + 1110 * row, 0)
    small = table.resize((table.width * 3 // 10, table.height * 3 // 10), Image.Resampling.LANCZOS)
    small.save(folder / "looks.png", optimize=True)


if __name__ == "__main__":
    draw_cards(IMAGES)
    draw_looks(IMAGES)
    if "cards" not in sys.argv:
        from tests.editor import cover, guide_pictures
        from tests.editor import picture as editor
        from tests.printing import pictures as printing
        from tests.uno import picture as uno

        uno.draw(IMAGES)
        printing.draw(IMAGES)
        cover.draw()
        editor.draw(IMAGES)
        guide_pictures.draw()

"""A deck for Tabletop Simulator: sheets of faces, and a saved object that deals them."""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from chefdeck.checks.validator import Proof
from chefdeck.exports.images import safe_name
from chefdeck.faces.raster import face_pixels
from chefdeck.model.decks import Card
from chefdeck.model.made_files import File
from chefdeck.model.quiz import QuizCard
from chefdeck.model.settings import Side
from chefdeck.pictures.pixels import Pixels

COLUMNS, ROWS = 10, 7
PER_SHEET = COLUMNS * ROWS - 1  # the last slot is what other players see of a card in a hand
_SHEET_PIXELS = 4096  # the longer side of the largest texture that the game is sure to load
_KEYS = 20_000_000  # a card's id is 100 times its sheet's key, and must fit in 31 bits
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = _FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}


class Tabletop:
    def __init__(self, proof: Proof, folder: PurePath) -> None:
        self.proof = proof
        self.folder = folder
        self.name = safe_name(proof.deck.title) or "deck"
        kinds: list[Card] = list(dict.fromkeys(proof.cards))
        self.sheets = [kinds[start : start + PER_SHEET] for start in range(0, len(kinds), PER_SHEET)]
        self.own_backs = isinstance(kinds[0], QuizCard)
        width, height = proof.settings.card_size
        per_mm = min(_SHEET_PIXELS // COLUMNS / width, _SHEET_PIXELS // ROWS / height)
        self.pixels, self.dpi = (round(width * per_mm), round(height * per_mm)), per_mm * 25.4

    @property
    def file_count(self) -> int:
        return 1 + (2 * len(self.sheets) if self.own_backs else len(self.sheets) + 1)

    def files(self) -> Iterator[File]:
        first = self.sheets[0][0]
        # A quiz card's back has the answers on it, so its hidden face is a card with nothing written on it.
        blank = isinstance(first, QuizCard) and replace(first, id="?", questions=(), special=None)
        hidden = self._image(blank, Side.FRONT) if blank else self._image(first, Side.BACK)
        for number, cards in enumerate(self.sheets, 1):
            for side in Side if self.own_backs else [Side.FRONT]:
                yield File(self._file_name(number, side), self._sheet(cards, side, hidden).png(self.dpi))
        if not self.own_backs:
            yield File(self._file_name(1, Side.BACK), hidden.png(self.dpi))
        yield File(f"{self.name}.json", json.dumps(self._saved_object(), indent=2).encode("ascii"))

    def _file_name(self, number: int, side: Side) -> str:
        shared = side is Side.BACK and not self.own_backs
        return f"{self.name}-back.png" if shared else f"{self.name}-{side}s-{number}.png"

    def _image(self, card: Card, side: Side) -> Pixels:
        return face_pixels(self.proof.faces, card, side, self.pixels, self.dpi)

    def _sheet(self, cards: Sequence[Card], side: Side, hidden: Pixels) -> Pixels:
        width, height = self.pixels
        sheet = Pixels.filled(COLUMNS * width, ROWS * height, self.proof.faces.ground(side))
        for slot, image in [*enumerate(self._image(card, side) for card in cards), (PER_SHEET, hidden)]:
            sheet.paste(image, slot % COLUMNS * width, slot // COLUMNS * height)
        return sheet

    def _saved_object(self) -> dict[str, Any]:
        keys = list(enumerate(self.sheets, self._first_key()))
        sheets = {str(key): self._custom_deck(number) for number, (key, _) in enumerate(keys, 1)}
        ids = {card: key * 100 + slot for key, cards in keys for slot, card in enumerate(cards)}
        cards = [
            {
                "Name": "Card",
                "Nickname": _plain(card.name),
                "Transform": _TRANSFORM,
                "CardID": ids[card],
                "CustomDeck": {str(ids[card] // 100): sheets[str(ids[card] // 100)]},
                "HideWhenFaceDown": True,
                "Hands": True,
            }
            for card in self.proof.cards
        ]
        title = _plain(self.proof.deck.title)
        lying = _TRANSFORM | {"rotZ": 0 if self.own_backs else 180}  # answers lie against the table
        if len(cards) == 1:  # the game drops a deck of one
            return {"SaveName": title, "ObjectStates": [cards[0] | {"Transform": lying}]}
        deck = {
            "Name": "DeckCustom",
            "Nickname": title,
            "Transform": lying,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        return {"SaveName": title, "ObjectStates": [deck]}

    def _first_key(self) -> int:
        """The game takes two sheets with one key for the same picture, so each deck needs keys of its own."""
        faces = self.proof.faces
        content = [faces.width, faces.low_ink, [faces.content(card) for cards in self.sheets for card in cards]]
        return 1000 + zlib.crc32(json.dumps(content).encode("ascii")) % _KEYS

    def _custom_deck(self, number: int) -> dict[str, Any]:
        folder = self.folder.resolve() if isinstance(self.folder, Path) else self.folder
        return {
            "FaceURL": (folder / self._file_name(number, Side.FRONT)).as_uri(),
            "BackURL": (folder / self._file_name(number, Side.BACK)).as_uri(),
            "NumWidth": COLUMNS,
            "NumHeight": ROWS,
            "BackIsHidden": False,
            "UniqueBack": self.own_backs,
        }


def _plain(name: str) -> str:
    """The game reads square brackets in a name as markup."""
    return name.replace("[", "(").replace("]", ")")

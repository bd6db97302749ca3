"""Pictures of the cards, by the renderer that prints them. Each is drawn when it is asked for, and only once."""

import io
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from chefdeck.checks.validator import Proof
from chefdeck.faces.crazy import CrazyFaces
from chefdeck.faces.raster import face_pixels
from chefdeck.model.crazy import CrazyDeck
from chefdeck.model.decks import Card
from chefdeck.model.digests import digest
from chefdeck.model.quiz import QuizCard
from chefdeck.model.settings import Side

_REMEMBERED = 600
_MOST_KINDS = 400
_QUIZ_WIDTH, _CRAZY_WIDTH = 600, 300  # in pixels: sharp on a screen of double density


class Previews:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pictures: dict[str, Callable[[], bytes]] = {}  # by name, the oldest first

    def of(self, proof: Proof) -> dict[str, Any]:
        """The faces of this deck, each with the name of its picture, and what the form needs to match them."""
        faces, theme = proof.faces, proof.faces.theme
        shown = self._crazy(proof, faces) if isinstance(faces, CrazyFaces) else self._quiz(proof)
        inks = {name: [colour, theme.text_on(colour)] for name, colour in theme.colours.items()}
        return shown | {"inks": inks, "labels": dict(theme.labels), "size": proof.settings.card_size}

    def picture(self, name: str) -> bytes | None:
        draw = self._pictures.get(name)
        return draw() if draw else None

    def _quiz(self, proof: Proof) -> dict[str, Any]:
        """The page sends just the card that is open."""
        card = next(iter(proof.deck.cards), None)
        if not isinstance(card, QuizCard):
            return {}
        beeps = {question.level: question.beep for question in card.questions}
        return {"beeps": beeps, **{side.value: self.name_of(proof, card, side) for side in Side}}

    def _crazy(self, proof: Proof, faces: CrazyFaces) -> dict[str, Any]:
        if any(problem.code == "limit" for problem in proof.problems):
            return {}  # what is left of such a deck would be counted as a very small one
        copies = faces.deck.copies
        drawable = [card for card in copies if faces.faces[card.face].icon in faces.art][:_MOST_KINDS]
        return {
            "faces": [
                card._asdict() | {"copies": copies[card], "picture": self.name_of(proof, card)} for card in drawable
            ],
            "back": self.name_of(proof, drawable[0], Side.BACK) if drawable else None,
            "total": sum(copies.values()),
        }

    def name_of(self, proof: Proof, card: Card, side: Side = Side.FRONT) -> str:
        """The same for the same picture, so that the page fetches only the faces that an edit has changed."""
        looks = (proof.faces.content(_seen_on(side, card)), card.name, side, proof.settings, proof.faces.theme)
        fonts = [font.name for font in proof.faces.fonts]  # named by their bytes, since a file may be replaced
        name = digest(ascii((looks, fonts)).encode("ascii"))[:32]
        with self._lock:
            self._pictures[name] = self._pictures.pop(name, cache(lambda: _png(proof, card, side)))
            if len(self._pictures) > _REMEMBERED:
                del self._pictures[next(iter(self._pictures))]
        return name


def _seen_on(side: Side, card: Card) -> Card:
    """Questions are only on the front and answers only on the back, so a keystroke redraws one face."""
    if not isinstance(card, QuizCard):
        return card
    hidden: dict[str, Any] = {"answer": "", "synonyms": (), "note": ""} if side is Side.FRONT else {"question": ""}
    return replace(card, questions=tuple(replace(question, **hidden) for question in card.questions))


def _png(proof: Proof, card: Card, side: Side) -> bytes:
    size = proof.settings.card_size
    width = _CRAZY_WIDTH if isinstance(proof.deck, CrazyDeck) else _QUIZ_WIDTH
    pixels, dpi = (width, round(width * size.height / size.width)), width / size.width * 25.4
    return face_pixels(proof.faces, card, side, pixels, dpi).png(dpi, level=1)


def as_jpeg(png: bytes) -> bytes:
    """For a program that asks for one. The page takes the PNG, which needs no Pillow."""
    from PIL import Image

    Image.open(io.BytesIO(png)).save(file := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return file.getvalue()

"""Every face as a PNG, plain or to a card printer's exact size."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces.raster import face_pixels
from chefdeck.model import limits
from chefdeck.model.decks import Card
from chefdeck.model.lengths import CARD_SIZES, SettingError, Size, size_name
from chefdeck.model.made_files import File
from chefdeck.model.messages import either, listed, say
from chefdeck.model.quiz import QuizCard
from chefdeck.model.settings import PrintSettings, Side
from chefdeck.model.text import fold

DPI = 300

# Pixels at 300 dpi, bleed included, for each card size that the vendor makes. The first is the default.
PRESETS = {
    "gamecrafter": {"poker": (825, 1125)},
    "mpc": {"standard": (816, 1110), "poker": (822, 1122)},
}


class Face(NamedTuple):
    file_name: str
    card: Card
    side: Side


def preset_card_size(preset: str, from_flag: Size | None, from_deck: Size | None) -> Size:
    """The vendor's card size. The deck's own is taken if the vendor makes it; a flag must be one that they make."""
    made = [CARD_SIZES[name] for name in PRESETS[preset]]
    if from_flag and from_flag not in made:
        message = either(
            say("--preset {preset} has no cards of {size}", preset=preset, size=from_flag),
            say("this card printer has no cards of {size}", size=from_flag),
        )
        raise SettingError(message, say("Use {choices}.", choices=listed(PRESETS[preset], "or")))
    return from_flag or (from_deck if from_deck and from_deck in made else made[0])


def image_size(settings: PrintSettings, dpi: int, preset: str | None) -> tuple[int, int]:
    if preset:
        return PRESETS[preset][size_name(settings.card_size, CARD_SIZES)]
    width, height = (round((side + 2 * settings.bleed) / 25.4 * dpi) for side in settings.card_size)
    if width * height > limits.IMAGE_PIXELS:
        message = say("each image would be past the limit of {most} megapixels", most=limits.IMAGE_PIXELS // 10**6)
        raise SettingError(message, either(say("Use a lower --dpi."), say("Choose a lower resolution.")))
    return width, height


def list_faces(proof: Proof) -> list[Face]:
    """Each distinct face once. A Crazy Chef card's name says how many copies to order, and all share one back."""
    copies: Counter[Card] = Counter(proof.cards)
    digits = max(3, len(str(len(copies))))
    faces = []
    # The number keeps names distinct, even where ids differ only in case or punctuation.
    for number, (card, count) in enumerate(copies.items(), 1):
        stem = "-".join(filter(None, (f"{number:0{digits}}", safe_name(card.name))))
        if isinstance(card, QuizCard):
            faces += [Face(f"{stem}-{side}.png", card, side) for side in Side]
        else:
            faces.append(Face(f"{stem}-x{count}-front.png", card, Side.FRONT))
    if not isinstance(first := faces[0].card, QuizCard):
        faces.append(Face("back.png", first, Side.BACK))
    return faces


def safe_name(text: str) -> str:
    """Only what every file system and upload form accepts."""
    return re.sub(r"[^a-z0-9]+", "-", fold(text))[:40].strip("-")


def png_files(proof: Proof, faces: Iterable[Face], pixels: tuple[int, int], dpi: int) -> Iterator[File]:
    for name, card, side in faces:
        yield File(name, face_pixels(proof.faces, card, side, pixels, dpi).png(dpi))

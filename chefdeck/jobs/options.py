"""The options that several jobs share. Each is named after its flag, and None leaves the choice to the deck."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from chefdeck.model import limits
from chefdeck.model.decks import Deck
from chefdeck.model.lengths import SettingError, Size
from chefdeck.model.messages import listed, quoted, say
from chefdeck.model.nodes import whole_file
from chefdeck.model.settings import PrintSettings, Sides
from chefdeck.source.catalogues import is_translated, languages

_SETTINGS = [each.name for each in fields(PrintSettings)]


@dataclass(frozen=True, kw_only=True)
class Options:
    """Sizes and lengths may be text, as a user types them."""

    def settings(self) -> dict[str, Any]:
        """Those that are print settings, and were given."""
        return {name: value for name in _SETTINGS if (value := getattr(self, name, None)) is not None}


@dataclass(frozen=True, kw_only=True)
class FaceOptions(Options):
    card_size: str | Size | None = None
    low_ink: bool | None = None
    template: Path | None = None
    mark: str | None = None


@dataclass(frozen=True, kw_only=True)
class PrintOptions(FaceOptions):
    paper: str | Size | None = None
    layout: str | None = None
    margin: str | float | None = None
    bleed: str | float | None = None
    side: str | None = None
    reverse: bool | None = None
    offset: str | tuple[float, float] | None = None


def require_within(value: float | None, least: float, most: float) -> None:
    if value is not None and not least <= value <= most:
        hint = say("Use {least} to {most}.", least=least, most=most)
        raise SettingError(say("{number} is out of range", number=value), hint)


def require_translated(language: str) -> None:
    if not is_translated(language):
        message = say("chefdeck has no words in {language}", language=quoted(language))
        raise SettingError(message, say("Use {choices}.", choices=listed(languages(), "or")))


def pdf_name(stem: str, side: str | None) -> str:
    """Fronts and backs get files of their own, so that the second run does not replace the first."""
    return f"{stem}.pdf" if side in (None, Sides.BOTH) else f"{stem}-{side}.pdf"


def require_sets(sets: object) -> None:
    if not _is_within(sets, 1, limits.SETS):
        hint = say("Use a whole number from {least} to {most}.", least=1, most=limits.SETS)
        raise SettingError(say("that number of sets cannot be printed"), hint)


def require_blank(blank: object) -> None:
    if not _is_within(blank, 0, limits.CARDS):
        hint = say("Use a whole number from {least} to {most}.", least=0, most=limits.CARDS)
        raise SettingError(say("that number of blank cards cannot be printed"), hint)


def require_few_enough(deck: Deck, cards: int) -> None:
    if cards > limits.CARDS:
        message = say("the cards would number {total}, and the limit is {most}", total=cards, most=limits.CARDS)
        hint = say("Ask for fewer sets or fewer cards.")
        raise whole_file(deck.origin.document.name).refusal("limit", message, hint)


def _is_within(count: object, least: int, most: int) -> bool:
    return count is None or (type(count) is int and least <= count <= most)

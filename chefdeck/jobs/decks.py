"""The ways in which a job may be given a deck."""

from pathlib import Path

from chefdeck.checks.validator import Proof, proofread, proofread_draft
from chefdeck.jobs.unsaved import UnsavedDeck
from chefdeck.model.decks import Deck
from chefdeck.model.messages import Message, listed, say
from chefdeck.model.problems import Problem
from chefdeck.source.catalogues import is_translated, languages
from chefdeck.source.decks import DeckPath, find_deck, is_spreadsheet, read_deck
from chefdeck.source.seating import NO_SEATING, Seating

GivenDeck = Deck | DeckPath | UnsavedDeck  # a path may be a bundled deck's name


def deck_of(given: GivenDeck) -> Deck:
    """As much as can be made out, unchecked."""
    if isinstance(given, UnsavedDeck):
        return given.read()[0]
    return given if isinstance(given, Deck) else read_deck(given)[0]


def is_sheet(given: GivenDeck) -> bool:
    return not isinstance(given, Deck | UnsavedDeck) and is_spreadsheet(find_deck(given))


def if_untranslated(deck: Deck, message: Message) -> list[Problem]:
    """The warning that some words on paper are English, for a deck whose language has no catalogue."""
    if is_translated(deck.language):
        return []
    hint = say("The languages that chefdeck has are {languages}.", languages=listed(languages()))
    return [deck.origin.at("language").warning("in-english", message, hint)]


def stem_of(given: GivenDeck) -> str:
    """What the files that are made from it are named after."""
    if isinstance(given, UnsavedDeck):
        return given.path.stem
    return Path(given.origin.document.name if isinstance(given, Deck) else given).stem


def proof_of(given: GivenDeck, seating: Seating = NO_SEATING, /, **settings: object) -> Proof:
    """Raises DeckError only if there is nothing to draw with."""
    if not isinstance(given, UnsavedDeck):
        return proofread(given, seating, **settings)
    return proofread_draft(*given.read(), **settings)

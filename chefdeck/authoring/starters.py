"""A first deck, or a first spreadsheet, to write over."""

import json
from dataclasses import replace

from chefdeck.authoring.drafts import Draft
from chefdeck.model.decks import FORMAT
from chefdeck.model.question_fields import REQUIRED_KEYS
from chefdeck.model.quiz import LEVELS, QuizDeck
from chefdeck.source import bundled
from chefdeck.source.decks import load_deck
from chefdeck.source.schemas import PUBLISHED
from chefdeck.source.spreadsheets.deck_sheets import deck_sheet
from chefdeck.source.spreadsheets.writer import csv_file, workbook_file

_STARTERS = bundled.TEMPLATES / "starters"
_SHEET_COLUMNS = ("level", "question", "answer", "synonyms", "note", "special", "title", "language")


def starter_deck(game: str, title: str, language: str) -> bytes:
    draft = Draft((_STARTERS / f"{game}.yaml").read_bytes())
    draft.set(["title"], title)
    draft.set(["language"], language)
    return draft.to_bytes()


def schema_file(game: str) -> tuple[str, bytes]:
    """The name and contents of the file that a starter's first line points editors to."""
    return f"{game}.schema.json", json.dumps(PUBLISHED[game], indent=2).encode("utf-8") + b"\n"


def starter_sheet(suffix: str, title: str, language: str) -> bytes:
    """Headers in this language, and one card as an example."""
    deck = load_deck(_STARTERS / f"{QuizDeck.game}.yaml")
    assert isinstance(deck, QuizDeck)
    sheet = deck_sheet(replace(deck, title=title, language=language, cards=deck.cards[:1]), _SHEET_COLUMNS, language)
    return workbook_file(*sheet) if suffix == ".xlsx" else csv_file(*sheet, "\t" if suffix == ".tsv" else ",")


def blank_deck(title: str, language: str = "en") -> bytes:
    """One card with nothing written on it, for the page."""
    draft = Draft(f"format: {FORMAT}\ngame: {QuizDeck.game}\n".encode("ascii"))
    draft.set(["title"], title)
    if language != "en":
        draft.set(["language"], language)
    draft.append(["cards"], dict.fromkeys(map(str, LEVELS), dict.fromkeys(REQUIRED_KEYS, "")))
    return draft.to_bytes()

"""A first deck, or a first spreadsheet of questions, from an example."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from chefdeck.authoring import starters
from chefdeck.jobs.results import Result, ready
from chefdeck.model.games import QUIZ_CHEF
from chefdeck.model.lengths import SettingError
from chefdeck.model.made_files import File
from chefdeck.model.messages import either, say
from chefdeck.source.spreadsheets.reader import title_from


@dataclass(frozen=True, kw_only=True)
class NewOptions:
    name: str  # of the file, whose ending says what to make
    game: Literal["quiz-chef", "crazy-chef"] = "quiz-chef"
    title: str = ""
    language: str = ""


def new(options: NewOptions) -> Result:
    """A deck comes with a second file: the schema that text editors complete it from."""
    path = Path(options.name)
    title, language, suffix = options.title or title_from(path), options.language or "en", path.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".tsv"):
        deck = File(path.name, starters.starter_deck(options.game, title, language))
        schema = File(*starters.schema_file(options.game))
        return Result(summary=say("a deck to make your own."), make=ready(deck, schema))
    if options.game != QUIZ_CHEF:
        hint = either(say("For Crazy Chef, name a .yaml file."), say("For Crazy Chef, start a deck."))
        raise SettingError(say("A spreadsheet holds Quiz Chef questions only"), hint)
    sheet = File(path.name, starters.starter_sheet(suffix, title, language))
    return Result(summary=say("type a question in each row, over the examples."), make=ready(sheet))

"""A spreadsheet, a deck or a zip, as a new deck or added to one."""

import codecs
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from chefdeck.authoring.additions import Added, quiz_deck_at
from chefdeck.authoring.attachments import Attachments
from chefdeck.authoring.importing import Import
from chefdeck.jobs.results import Result, ready
from chefdeck.model.lengths import SettingError
from chefdeck.model.made_files import File
from chefdeck.model.messages import quoted, say
from chefdeck.model.problems import Problem
from chefdeck.model.progress import Progress, no_progress
from chefdeck.model.quiz import Question
from chefdeck.source.spreadsheets.choices import Choices, SheetOptions
from chefdeck.source.spreadsheets.delimited import DELIMITERS
from chefdeck.source.spreadsheets.named_columns import parse_columns
from chefdeck.source.spreadsheets.overview import Overview, overview


@dataclass(frozen=True, kw_only=True)
class ImportOptions(SheetOptions):
    title: str = ""
    topics: tuple[str, ...] = ()  # the only ones to take
    skip_duplicates: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Imported(Result):
    """The summary says how many questions were found."""

    added: Added
    form: str  # the kind of text file, or which sheet of a workbook; empty for a deck
    columns: Sequence[tuple[str, str]]  # each one's letter and name, and how it was used
    questions: Sequence[Question]  # each knows its row
    topics: Mapping[str, int]  # all that there are, each with its number of questions
    has_doubts: bool  # whether anything was guessed or left out in reading it
    attachments: Attachments  # the files that a deck brings. Those of a new deck are for the caller to write


def import_(
    sheet: Path, options: ImportOptions, *, destination: Sequence[str] = (), folder: Path | None = None
) -> Imported:
    """`destination` is the arguments, from -o on, that a hint's command should repeat. `folder` is the new deck's."""
    found = _opened(sheet, options, "", destination)
    data, added, problems = found.as_new_deck(options.title, folder)
    return _result(found, added, problems, sheet, File(f"{sheet.stem}.yaml", data))


def append(
    sheet: Path,
    deck: Path,
    options: ImportOptions,
    progress: Progress = no_progress,
    *,
    destination: Sequence[str] = (),
    dry_run: Attachments | None = None,
) -> Imported:
    """Writes the deck itself, so that no one else can change it in between.

    If `deck` is a scratch copy, `dry_run` takes the pictures that are meant for the real one, and none is copied.
    """
    found = _opened(sheet, options, quiz_deck_at(deck).language, destination)
    return _result(found, *found.append_to(deck, progress, dry_run), sheet)


def look_at(sheet: Path, options: ImportOptions) -> Overview:
    """What is in it, even where it is not clear what that means."""
    return overview(sheet, _choices(options, "", ()))


def read_columns(typed: str) -> str:
    try:
        parse_columns(typed)
    except ValueError as fault:
        raise SettingError(say("these columns will not do"), fault.args[0]) from None
    return typed


def read_encoding(typed: str) -> str:
    try:
        b"\xff".decode(typed or "utf-8", "replace")
        if "escape" in codecs.lookup(typed or "utf-8").name:  # for Python's own source, and not for files
            raise LookupError(typed)
    except (LookupError, ValueError):
        message = say("{name} is not an encoding", name=quoted(typed))
        raise SettingError(message, say("Try utf-8, cp1252 or cp1250.")) from None
    return typed


def read_delimiter(typed: str) -> str:
    mark = "\t" if typed == "\\t" else DELIMITERS.get(typed.lower(), typed)
    if len(mark) > 1 or mark in ('"', "\n", "\r"):
        hint = say("Use comma, semicolon, tab, pipe, or any one character but a quotation mark.")
        raise SettingError(say("{mark} cannot part cells", mark=quoted(typed)), hint)
    return mark


def _opened(path: Path, options: ImportOptions, deck_language: str, destination: Sequence[str]) -> Import:
    choices = _choices(options, deck_language, destination)
    return Import(path, choices, options.topics, skip_duplicates=options.skip_duplicates)


def _choices(options: ImportOptions, deck_language: str, destination: Sequence[str]) -> Choices:
    return Choices(
        columns=read_columns(options.columns),
        sheet=options.sheet,
        encoding=read_encoding(options.encoding),
        delimiter=read_delimiter(options.delimiter),
        language=options.language,
        without=options.without,
        usual_language=options.usual_language,
        deck_language=deck_language,
        destination=tuple(destination),
    )


def _result(found: Import, added: Added, problems: list[Problem], sheet: Path, *files: File) -> Imported:
    table = found.source.table
    return Imported(
        summary=found.summary,
        figures={"cards": added.cards, "spare": added.spare},
        problems=problems,
        inputs=[sheet, found.source.path],
        make=ready(*files),
        added=added,
        form=(table.grid.form or say("sheet {name}", name=table.grid.sheet)) if table else "",
        columns=table.uses() if table else (),
        questions=found.questions,
        topics=found.topics,
        has_doubts=found.source.has_doubts,
        attachments=found.attachments,
    )

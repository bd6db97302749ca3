"""Spreadsheets, and other decks: how one is read, what it would add to a deck, and starting a deck from it.

Each request brings the file's `data`. Without that, `name` is a file of the folder, or a bundled deck.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chefdeck.authoring.attachments import unpacked
from chefdeck.authoring.incoming import is_a_deck
from chefdeck.editor.allowed_files import paths_in, refuse_files_in
from chefdeck.editor.calls import Call, handler
from chefdeck.editor.copies import add_deck
from chefdeck.editor.deck_data import DeckData, read_deck_data
from chefdeck.editor.file_names import free_name, is_plain_name, stem_for
from chefdeck.editor.sheets.cells import cells_of
from chefdeck.editor.sheets.dry_run import DryRun, listing, photos_of, seats, summary_of, why_few
from chefdeck.jobs.import_ import Imported, ImportOptions, look_at
from chefdeck.model.messages import NOTHING, say
from chefdeck.model.nodes import NOWHERE, whole_file
from chefdeck.model.problems import DeckError
from chefdeck.source import bundled
from chefdeck.source.files import SPREADSHEETS, YAML, write_whole
from chefdeck.source.locks import turn_at
from chefdeck.source.zips import is_zip

_AS_IT_IS = ImportOptions()
_CHOOSE = say("Choose an Excel, OpenDocument or CSV file, or a Quiz Chef deck or its zip.")


@handler
def spreadsheet(
    call: Call, /, deck: DeckData, name: str, data: bytes, options: ImportOptions = _AS_IT_IS
) -> dict[str, Any]:
    """The deck as it would be afterwards. A sheet that cannot be added is refused."""
    with _opened(call, name, data) as (_, dry_run):
        result, after = _tried(call, dry_run, deck, 1, options)
        _check_files(call, result, after)
        told = {
            "summary": summary_of(result),
            "columns": result.columns,
            "problems": dry_run.shown(result.problems, call.reader),
        }
        return told | {"deck": after}


@handler
def read_sheet(
    call: Call,
    /,
    name: str,
    data: bytes | None = None,
    options: ImportOptions = _AS_IT_IS,
    deck: DeckData | None = None,
    next_id: int = 1,
) -> dict[str, Any]:
    """Its cells and its problems, whose remedies are `options`. If none is an error, also the deck that it gives."""
    with _opened(call, name, data) as (sheet, dry_run):
        cells = None
        try:
            cells = None if dry_run.is_a_deck else cells_of(look_at(sheet, options))
            result, after = _tried(call, dry_run, deck, next_id, options)
            if data is not None:
                _check_files(call, result, after)  # a Picture column may hold any path
        except DeckError as error:
            return {"cells": cells, "problems": dry_run.shown(error.problems, call.reader), "made": None}
        cards = result.added.cards
        made = {
            "deck": after,
            "cards": cards,
            "seats": seats(result.questions, after, cards),
            "listed": listing(result.questions) if dry_run.is_a_deck else [],
            "topics": list(result.topics.items()),
            "files": sorted(result.attachments.names),
            "photos": photos_of(result.attachments),
            "why_few": why_few(result) if dry_run.is_a_deck else NOTHING,
            "has_doubts": result.has_doubts,
        }
        return {
            "cells": cells,
            "problems": dry_run.shown(result.problems, call.reader),
            "made": made | {"summary": summary_of(result)},
        }


@handler
def start_from_sheet(call: Call, /, name: str, data: bytes | None = None, options: ImportOptions = _AS_IT_IS) -> str:
    """Writes the deck that `chefdeck import` would, under a name that is free, and returns that."""
    home = call.folder.path
    with _opened(call, name, data) as (sheet, dry_run), turn_at(call.folder.kept):
        result, deck = dry_run.as_new_deck(home, _for_reader(call, options))
        if data is not None:
            refuse_files_in(deck, home, result.attachments.names)
        (file,) = result.files()
        stem = f"my-{name}" if data is None and name in bundled.decks() else sheet.stem
        if options.topics and dry_run.is_a_deck:
            stem = stem_for(str(deck.get("title", "")))
        with unpacked(result.attachments.files, home):
            return add_deck(call.folder, free_name(home, stem), file.data).name


@handler
def bring_files(
    call: Call, /, deck: DeckData, name: str, data: bytes | None = None, options: ImportOptions = _AS_IT_IS
) -> None:
    """Copies the pictures of what `read-sheet` would add into the folder, under the names that it gave them."""
    with _opened(call, name, data) as (_, dry_run), turn_at(call.folder.kept):
        attachments = _tried(call, dry_run, deck, 1, options)[0].attachments
        with unpacked(attachments.files, call.folder.path):
            call.vouch_for([{"picture": name} for name in attachments.names])


def _check_files(call: Call, result: Imported, after: DeckData) -> None:
    call.check_files([{"picture": name} for name in paths_in(after) - result.attachments.names])


def _tried(
    call: Call, dry_run: DryRun, deck: DeckData | None, next_id: int, options: ImportOptions
) -> tuple[Imported, DeckData]:
    if deck is None:
        result, made = dry_run.as_new_deck(call.folder.path, _for_reader(call, options))
        if dry_run.is_a_deck and not result.questions:
            raise NOWHERE.refusal("no-questions", say("there are no questions in this file"), _CHOOSE)
        return result, made
    return dry_run.added_to(deck, call.folder.path, next_id, options, call.progress)


def _for_reader(call: Call, options: ImportOptions) -> ImportOptions:
    return replace(options, usual_language=call.reader.language)


@contextmanager
def _opened(call: Call, name: str, data: bytes | None) -> Iterator[tuple[Path, DryRun]]:
    suffix = Path(name).suffix.lower()
    if suffix not in (*SPREADSHEETS, *YAML, ".txt", ".zip") and (data is not None or name not in bundled.decks()):
        raise whole_file(name).refusal("wrong-shape", say("this is neither a spreadsheet nor a deck"), _CHOOSE)
    with TemporaryDirectory(prefix="chefdeck-") as folder:
        if data is None:
            sheet = call.folder.open(name).path
        else:
            sheet = Path(folder, name if is_plain_name(name) else f"questions{suffix}")  # its name gives the title
            write_whole(sheet, data)
            if is_a_deck(sheet) and not is_zip(sheet):  # it came alone, so it may reach no file at all
                refuse_files_in(read_deck_data(data, name), sheet.parent)
        yield sheet, DryRun(sheet, Path(folder, "scratch", "deck.yaml"))

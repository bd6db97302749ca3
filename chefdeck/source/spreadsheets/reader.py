"""Reads a spreadsheet into the nodes that a YAML deck would give, so that every check works on it unchanged."""

import re
import textwrap
from dataclasses import dataclass, replace
from pathlib import Path

from chefdeck.model.decks import FORMAT
from chefdeck.model.messages import either, quoted, say
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import Problem
from chefdeck.model.quiz import QuizDeck
from chefdeck.model.text import tidy
from chefdeck.source.decoding import OLD_OFFICE, ZIP
from chefdeck.source.files import read_bytes
from chefdeck.source.seating import NO_SEATING, Seating
from chefdeck.source.spreadsheets.anki import anki_table
from chefdeck.source.spreadsheets.choices import Choices
from chefdeck.source.spreadsheets.cleaning import clean
from chefdeck.source.spreadsheets.columns import Table
from chefdeck.source.spreadsheets.delimited import read_delimited, split_at_commas
from chefdeck.source.spreadsheets.grids import Grid
from chefdeck.source.spreadsheets.headers import find_table
from chefdeck.source.spreadsheets.named_columns import NamedColumns
from chefdeck.source.spreadsheets.rows import RowReader
from chefdeck.source.spreadsheets.sorting import Sorted, deck_nodes, sort_entries, text_of
from chefdeck.source.spreadsheets.spreading import spread
from chefdeck.source.spreadsheets.tabs import chosen_table
from chefdeck.source.spreadsheets.topics import with_topics
from chefdeck.source.spreadsheets.unused import hidden_rows, rows_above, unused_columns
from chefdeck.source.spreadsheets.workbooks import read_workbook

_NOT_FOR_A_TITLE = re.compile(r"[^0-9A-Za-zÀ-žΆ-ώЀ-џ.,'&()!]")  # a file's name should never stop it printing


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    root: Node
    problems: list[Problem]
    table: Table
    questions: Sorted  # with the levels that the sheet gives them
    spread: Sorted  # the same, or with new levels if those would make no card


def read_spreadsheet(path: Path, choices: Choices | None = None, seating: Seating = NO_SEATING) -> Spreadsheet:
    """Raises DeckError if it holds no table of questions, or could be read in more ways than one."""
    choices = choices or Choices()
    table = table_in(read_grids(path, choices), path, choices)
    _leave_out(table.grid, set(choices.without))
    node = whole_file(path).holding
    likely = table.language if table.header else choices.usual_language or table.language
    language = node(choices.language) if choices.language else table.first("language") or node(likely)
    clean(table, choices.deck_language or str(language.value))
    problems = [*table.grid.problems, *rows_above(table), *unused_columns(table), *hidden_rows(table)]
    questions = sort_entries(RowReader(table, problems).entries(), table.grid, problems)
    levelled = spread(questions, problems, seating)
    cards, spare = deck_nodes(levelled, problems, seating)
    if not (cards or spare):
        hint = say("Type a question in each row, such as: Bees make [honey].")
        problems.append(whole_file(path).error("no-questions", say("there are no questions in this file"), hint))

    deck = {
        "format": node(str(FORMAT)),
        "game": node(QuizDeck.game),
        "title": table.first("title") or node(_title(path, questions, seating, problems)),
        "language": language,
        "cards": node(cards),
        "spare": node(spare),
    }
    return Spreadsheet(node(deck), problems, table, questions, levelled)


def read_grids(path: Path, choices: Choices) -> list[Grid]:
    """Each sheet of a workbook, or the one of a text file."""
    data = read_bytes(path)
    if data.startswith((ZIP, OLD_OFFICE)):
        return [split_at_commas(grid) for grid in read_workbook(data, str(path))]
    return [read_delimited(data, str(path), choices)]


def table_in(grids: list[Grid], path: Path, choices: Choices) -> Table:
    is_text = any(grid.form for grid in grids)
    return with_topics(_text_table(grids[0]) if is_text else chosen_table(grids, str(path), choices))


def _leave_out(grid: Grid, rows: set[int]) -> None:
    """After the columns are settled, so that the other rows are read as they were."""
    for number in rows:
        grid.rows.pop(number, None)
    grid.problems[:] = [problem for problem in grid.problems if problem.line not in rows]


def _title(path: Path, questions: Sorted, seating: Seating, problems: list[Problem]) -> str:
    """From the file's name. But a renamed file's reprint must match the cards that it joins."""
    title = title_from(path)
    if seating.title in ("", title):
        return title
    entries = [*questions.loose, *(entry for card in questions.cards for entry in card.values())]
    if 2 * sum(map(bool, seating.find(map(text_of, entries)))) < len(entries):
        return title
    message = say(
        "this file's name would change the title to {new}, and so change every card; "
        "the new cards keep the title {old}",
        new=quoted(title),
        old=quoted(seating.title),
    )
    hint = either(say("For the new title, print without --since."), say("For the new title, print all the cards."))
    problems.append(whole_file(path).warning("title-kept", message, hint))
    return seating.title


def title_from(path: Path) -> str:
    """`Year 5 food` for year-5_food.xlsx, short enough for a card."""
    name = textwrap.shorten(_NOT_FOR_A_TITLE.sub(" ", tidy(path.stem)), 30, placeholder="") or "Quiz Chef"
    return name[0].upper() + name[1:]


def _text_table(grid: Grid) -> Table:
    if anki := anki_table(grid):
        return replace(anki, columns=NamedColumns(grid.choices.columns, grid).applied(anki.columns, {}))
    return find_table(grid)

"""A spreadsheet's tabs, columns and rows, as the dialog shows them."""

from itertools import islice
from typing import Any

from chefdeck.model.messages import Message, say_as
from chefdeck.model.quiz import LEVELS
from chefdeck.source.spreadsheets.columns import OTHER_ROLES, QUESTION_ROLES, REPEATABLE, Column
from chefdeck.source.spreadsheets.grids import Grid, letters
from chefdeck.source.spreadsheets.overview import Overview

_MOST_COLUMNS = 60
_MOST_LETTERS = 400
_SAMPLE_ROWS = 3

# As the form calls them, where that is not the name of their column.
_LABELS = {
    "question": say_as("in a menu of uses", "Question"),
    "answer": say_as("in a menu of uses", "Answer"),
    "synonyms": say_as("in a menu of uses", "Also right"),
    "reject": say_as("in a menu of uses", "Wrong"),
    "note": say_as("in a menu of uses", "Note"),
    "topic": say_as("in a menu of uses", "Topic"),
    "beep": say_as("in a menu of uses", "BEEP colour"),
    "picture": say_as("in a menu of uses", "Picture"),
    "focus": say_as("in a menu of uses", "Part of the picture"),
    "level": say_as("in a menu of uses", "Level"),
    "card": say_as("in a menu of uses", "Card's number"),
    "special": say_as("in a menu of uses", "Race or steal"),
    "spare": say_as("in a menu of uses", "Keep as a spare"),
    "title": say_as("in a menu of uses", "Deck's title"),
    "language": say_as("in a menu of uses", "Deck's language"),
    "option": say_as("in a menu of uses", "Option"),
}


def cells_of(seen: Overview) -> dict[str, Any]:
    grid = seen.chosen
    rows = grid.rows if grid else {}
    filled = sorted({number for row in rows.values() for number in row})
    uses = {column.number: _key(column) for column in seen.columns if not column.shown_at}
    shown = filled[:_MOST_COLUMNS]
    return {
        "is_text": any(each.form for each in seen.grids),
        "tabs": [_tab(each) for each in seen.grids] if len(seen.grids) > 1 else [],
        "tab": grid.sheet if grid else None,
        "header": seen.header,
        "columns": [{"number": at, "letter": letters(at), "use": uses.get(at, "")} for at in shown],
        "more_columns": len(filled) - len(shown),
        "rows": [[number, [_short(row.get(at, "")) for at in shown]] for number, row in rows.items()],
        "uses": [_use(Column(0, role)) for role in (*QUESTION_ROLES, *OTHER_ROLES)],
        "card_uses": [_use(Column(0, role, level)) for level in LEVELS for role in QUESTION_ROLES],
    }


def _tab(grid: Grid) -> dict[str, object]:
    sample = [_short(" · ".join(islice(row.values(), 4))) for row in islice(grid.rows.values(), _SAMPLE_ROWS)]
    return {"name": grid.sheet, "rows": len(grid.rows), "sample": sample}


def _use(column: Column) -> dict[str, object]:
    label: Message = column.use if column.level else _LABELS.get(column.role, column.use)
    return {"use": _key(column), "label": label, "repeats": column.role in REPEATABLE}


def _key(column: Column) -> str:
    """As the option `columns` spells it."""
    return f"{column.level}-{column.role}" if column.level else column.role


def _short(text: str) -> str:
    return text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}…"

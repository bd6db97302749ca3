"""Anki's "Notes in Plain Text" export: settings in the first lines, no header, and HTML in the fields."""

import re
from itertools import islice, takewhile

from chefdeck.model.messages import say
from chefdeck.model.quiz import LEVELS, Level
from chefdeck.source.spreadsheets.blanks import CLOZE
from chefdeck.source.spreadsheets.columns import Column, Table
from chefdeck.source.spreadsheets.grids import Grid, Row, letters
from chefdeck.source.spreadsheets.markup import without_html
from chefdeck.source.spreadsheets.vocabulary import heading, level_named

SETTINGS = r"(?i:separator|html|tags|columns|notetype|deck|if matches|match scope|(?:guid|notetype|deck|tags) column)"

_SETTING = re.compile(rf'"?# ?({SETTINGS}) ?:(.*)')
_HTML = re.compile(r"<br ?/?>|</(?:div|span|b|i|u|su[bp])>|&nbsp;")
_MEDIA = re.compile(r"<(?:img|audio|video|svg)\b|\[sound:", re.IGNORECASE)
_OCCLUSION = "::image-occlusion:"
_NUMBER = re.compile(r"[0-9]{1,4}")


def settings(text: str) -> dict[str, str]:
    """Those in the lines at the top, which may have comments among them."""
    top = takewhile(lambda line: line.startswith(("#", '"#')) or not line.strip(), text[:20_000].split("\n"))
    return {found[1].lower(): found[2].strip(" ") for found in map(_SETTING.match, top) if found}


def anki_table(grid: Grid) -> Table | None:
    """If this is an Anki export, turns its fields into plain text and says which is which."""
    if not grid.rows or not (grid.settings or _is_old_export(grid, list(islice(grid.rows, 20)))):
        return None
    front, back, tags = _fields(grid)
    # The back of a cloze note is a remark, not an answer, so it moves to a column of its own. So does the level.
    remark = max(*grid.widths.values(), front, back, tags) + 1
    columns = [Column(front, "question"), Column(back, "answer"), Column(remark, "note", shown_at=back)]
    level_of_all = _level(grid.settings.get("tags", ""))
    for number, row in list(grid.rows.items()):
        if grid.settings.get("html", "").lower() != "false" and not _made_plain(grid, number, front, back):
            del grid.rows[number]
            continue
        if CLOZE.search(row.get(front, "")) and back in row:
            row[remark] = row.pop(back)
        if level := _level(row.get(tags, "")) or level_of_all:
            row[remark + 1] = level
    if any(row.get(remark + 1) in LEVELS for row in grid.rows.values()):
        columns.append(Column(remark + 1, "level", shown_at=tags or front))
    grid.form = "an Anki export"
    return Table(grid, columns, prompts=True, literal=True)


def own_columns(grid: Grid) -> dict[str, int]:
    """Those that Anki keeps for itself, by their settings."""
    given = {name: text.strip(",;\t") for name, text in grid.settings.items() if name.endswith(" column")}
    return {name: int(text) for name, text in given.items() if _NUMBER.fullmatch(text)}


def _fields(grid: Grid) -> tuple[int, int, int]:
    """The columns of the front, the back and the tags, which may be 0."""
    kept = own_columns(grid)
    names: Row = dict(enumerate(re.split(r"[\t;,|:]", grid.settings.get("columns", "")), 1))
    roles = {known.role: number for number, name in reversed(names.items()) if (known := heading(name))}
    tags = kept.get("tags column") or next((at for at, name in names.items() if name.strip().lower() == "tags"), 0)
    front, back = roles.get("question"), roles.get("answer")
    free = (column for column in range(1, 10) if column not in (*kept.values(), tags, front, back))
    return front or next(free), back or next(free), tags


def _level(tags: str) -> Level | None:
    names = (tag.rpartition("::")[2] for tag in tags.split())
    return next((level for name in names if not name.isdigit() and (level := level_named(name))), None)


def _is_old_export(grid: Grid, first: list[int]) -> bool:
    """Before Anki wrote its settings, all that marked its files was their name, their clozes and their HTML."""
    rows = [grid.rows[number] for number in first]
    marked = any(CLOZE.search(text) or _HTML.search(text) for row in rows for text in row.values())
    has_levels = all(any(map(level_named, row.values())) for row in rows)
    has_header = any(heading(text) for row in rows[:1] for text in row.values())
    return grid.document.name.lower().endswith(".txt") and marked and not (has_header or has_levels)


def _made_plain(grid: Grid, number: int, front: int, back: int) -> bool:
    """Takes the HTML out of a note. False if it is nothing without its picture or sound."""
    row = grid.rows[number]
    media = [column for column in (front, back) if _MEDIA.search(row.get(column, ""))]
    for column in row.keys() & {front, back}:
        row[column] = without_html(row[column])
        if not row[column]:
            del row[column]
    question = row.get(front, "")
    needed = (front,) if CLOZE.search(question) else (front, back)
    if _OCCLUSION in question or any(column in needed and column not in row for column in media):
        message = say("this note asks or answers with a picture or a sound, so it is left out")
        grid.problems.append(grid.node(number, front).warning("left-out", message, say("Put it into words to use it.")))
        return False
    for column in media:
        message = say("cell {cell} has a picture or a sound, which is left out", cell=f"{letters(column)}{number}")
        hint = say("Check that the question makes sense without it.")
        grid.problems.append(grid.node(number, column).warning("left-out", message, hint))
    return bool(row)

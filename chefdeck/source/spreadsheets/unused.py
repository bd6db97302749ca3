"""Names whatever a sheet holds that is not on the cards, and what is on them though it cannot be seen."""

from chefdeck.model.messages import either, listed, quoted, say
from chefdeck.model.problems import Problem
from chefdeck.model.text import tidy
from chefdeck.source.spreadsheets import anki
from chefdeck.source.spreadsheets.columns import Table
from chefdeck.source.spreadsheets.evidence import Evidence
from chefdeck.source.spreadsheets.grids import letters, row_list
from chefdeck.source.spreadsheets.vocabulary import level_named


def unused_columns(table: Table) -> list[Problem]:
    grid, names = table.grid, table.names
    rows = [row for row in table.body.values() if len(row) > 1]  # a cell by itself is a heading, or a skipped row
    unused = {number for row in rows for number in row} - {each.number for each in table.columns}
    unused -= {each.shown_at for each in table.columns}
    # Anki's own bookkeeping, and numbers down the margin, are not the author's words.
    unused -= set(anki.own_columns(grid).values())
    seen = Evidence(rows)
    numbers = sorted(at for at in unused if at in names or at != seen.filled[0] or not seen.counts_rows(at))
    if not numbers:
        return []
    which = listed(f"{letters(at)} {quoted(tidy(names[at]))}" if at in names else letters(at) for at in numbers)
    if len(numbers) == 1:
        message = say("column {column} is not used", column=which)
    else:
        message = say("columns {columns} are not used", columns=which)
    worded = [at for at in numbers[:10] if not seen.is_numbers(at) and seen.is_varied(at)]
    as_notes = worded if table.having("question") and not table.having("note") else []
    remedies = (
        grid.remedy(say("Print column {column} as the note", column=name), columns=f"note={name}")
        for name in map(letters, as_notes)
    )
    hint = either(
        say("To use a column, head it Synonyms, Reject, Note, Level or Topic."),
        say("To use a column, choose what it holds."),
        *remedies,
    )
    return [grid.node(table.header or next(iter(grid.rows)), numbers[0]).warning("unused-column", message, hint)]


def rows_above(table: Table) -> list[Problem]:
    grid = table.grid
    above = {number: row for number, row in grid.rows.items() if number < table.header}
    if any(each.level for each in table.columns) and all(map(level_named, above.get(table.header - 1, {}).values())):
        above.pop(table.header - 1, None)  # it gives the columns their levels
    if not above:
        return []
    message = say("rows {rows} are above the header, and are not used", rows=row_list(above))
    if len(above) == 1:
        message = say("row {row} is above the header, and is not used", row=row_list(above))
    hint = say("A title or instructions can stay there. Move any question under the header.")
    return [grid.node(min(above), min(above[min(above)])).warning("skipped-row", message, hint)]


def hidden_rows(table: Table) -> list[Problem]:
    if not (hidden := table.grid.hidden & table.body.keys()):
        return []
    message = say("rows {rows} are hidden, but are read like the rest", rows=row_list(hidden))
    if len(hidden) == 1:
        message = say("row {row} is hidden, but is read like the rest", row=row_list(hidden))
    hint = say("To keep a question off the cards, delete its row, or put yes beside it in a column headed Spare.")
    return [table.grid.node(min(hidden), 1).warning("hidden-row", message, hint)]

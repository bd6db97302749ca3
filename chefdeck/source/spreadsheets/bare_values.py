"""The sheets of an xlsb file, or of an xls file that xlrd gives up on. How their cells were shown is not known."""

import io
import struct
from collections.abc import Iterator
from typing import Any

from chefdeck.model.nodes import Document
from chefdeck.source.spreadsheets.grids import MOST_SLOTS, Cell, Grid, too_large
from chefdeck.source.spreadsheets.values import bare_value, failed_formula
from chefdeck.source.spreadsheets.zipped_parts import Parts, as_file

_ROW, _FILLED_CELLS = 0, range(2, 12)  # kinds of record in an xlsb sheet


def read_xlsb(parts: Parts, name: str) -> list[Grid]:
    """calamine sets aside memory for every cell up to the furthest, and may end the process if there is none."""
    if any(_slots(part) > MOST_SLOTS for each, part in parts.items() if each.startswith("xl/worksheets/sheet")):
        raise too_large(name)
    return read_bare_values(as_file(parts), name)


def read_bare_values(file: io.BytesIO, name: str) -> list[Grid]:
    import python_calamine as calamine

    # Before 0.12, it gives a cell that shows an error as an empty one.
    errors = getattr(calamine, "CellError", None)
    options: dict[str, Any] = {"preserve_errors": True} if errors else {}

    def text(grid: Grid, cell: Cell, value: Any) -> str:
        is_error = errors and isinstance(value, errors)
        return failed_formula(grid, cell, value.value) if is_error else bare_value(grid, cell, value)

    workbook = calamine.CalamineWorkbook.from_filelike(file)
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        grid, sheet = Grid(Document(name), about.name), workbook.get_sheet_by_name(about.name)
        if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_SLOTS:
            raise too_large(name)
        for number, values in enumerate(sheet.to_python(skip_empty_area=False, **options), 1):
            texts = ((column, text(grid, (number, column), value)) for column, value in enumerate(values, 1))
            grid.add(number, {column: shown for column, shown in texts if shown})
        grid.visible = about.visible == calamine.SheetVisibleEnum.Visible
        grid.merges = [(left + 1, top + 1, last + 1) for (top, left), (last, _) in sheet.merged_cell_ranges or ()]
        sheets.append(grid)
    return sheets


def _slots(sheet: bytes) -> int:
    row = rows = columns = 0
    for kind, start in _records(sheet):
        if kind == _ROW:
            (row,) = struct.unpack_from("<I", sheet, start)
        elif kind in _FILLED_CELLS:
            (column,) = struct.unpack_from("<I", sheet, start)
            rows, columns = max(rows, row + 1), max(columns, column + 1)
    return rows * columns


def _records(sheet: bytes) -> Iterator[tuple[int, int]]:
    """Each one's kind, and where its contents start."""
    at = 0
    while at < len(sheet):
        kind, at = _number(sheet, at)
        length, at = _number(sheet, at)
        yield kind, at
        at += length


def _number(sheet: bytes, at: int) -> tuple[int, int]:
    """Seven bits to a byte, the lowest first. Also gives the place after it."""
    number = 0
    for index, byte in enumerate(sheet[at : at + 4]):
        number |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return number, at + index + 1
    raise ValueError("a record is cut short")

"""The sheets of an xls file, from Excel 97 to 2003."""

import io
from itertools import pairwise
from typing import Any

from chefdeck.model.nodes import Document
from chefdeck.source.spreadsheets import values
from chefdeck.source.spreadsheets.grids import Cell, Grid
from chefdeck.source.spreadsheets.markup import shifted

_RAISED = 1  # a font's escapement; 2 is lowered


def has_a_loop(data: bytes) -> bool:
    """Each small piece of the file names the next. xlrd would follow a circle of them until memory ran out."""
    from xlrd.compdoc import CompDoc

    file = CompDoc(data, logfile=io.StringIO())
    for stream in file.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < file.min_size_std_stream:
            piece = stream.first_SID
            for _ in file.SSAT:
                piece = file.SSAT[piece] if piece >= 0 else piece
            if piece >= 0:
                return True
    return False


def read_xls(data: bytes, name: str) -> list[Grid]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    grids = []
    for sheet in book.sheets():
        grid = Grid(Document(name), sheet.name, visible=not sheet.visibility)
        for number, cells in enumerate(sheet.get_rows(), 1):
            filled = ((column, cell) for column, cell in enumerate(cells, 1) if cell.value != "")
            texts = ((column, _text(grid, sheet, (number, column), cell)) for column, cell in filled)
            grid.add(number, {column: text for column, text in texts if text})
        grid.hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        grid.merges = [(left + 1, top + 1, end) for top, end, left, _ in sheet.merged_cells]
        grids.append(grid)
    return grids


def _text(grid: Grid, sheet: Any, place: Cell, cell: Any) -> str:
    import xlrd
    from openpyxl.styles.numbers import is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    book, value = sheet.book, cell.value
    style = book.xf_list[cell.xf_index]
    pattern = book.format_map[style.format_key].format_str or "General"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return values.failed_formula(grid, place, xlrd.error_text_from_code.get(value, ""))
    if book.font_list[style.font_index].struck_out:
        values.struck_out(grid, place)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        value = from_excel(value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH, is_timedelta_format(pattern))
    elif runs := sheet.rich_text_runlist_map.get((place[0] - 1, place[1] - 1)):
        value = _with_shifted_text(value, [(start, book.font_list[font].escapement) for start, font in runs])
    return values.formatted(grid, place, value, pattern)


def _with_shifted_text(text: str, runs: list[tuple[int, int]]) -> str:
    pieces = ((text[start:end], shift) for (start, shift), (end, _) in pairwise([(0, 0), *runs, (len(text), 0)]))
    return "".join(shifted(piece, up=shift == _RAISED) if shift else piece for piece, shift in pieces)

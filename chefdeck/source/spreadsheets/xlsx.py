"""The sheets of an xlsx file. What openpyxl's quick reader passes over is taken from the XML."""

import html
import re
from collections.abc import Iterator
from typing import Any

from chefdeck.model.nodes import Document
from chefdeck.source.spreadsheets import values
from chefdeck.source.spreadsheets.grids import MOST_SLOTS, Cell, Grid, too_large
from chefdeck.source.spreadsheets.markup import shifted
from chefdeck.source.spreadsheets.zipped_parts import Parts, as_file

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_NOT_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')  # by a program that saves 0 for every formula
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row(?=[^<>]*? hidden="(?:1|true)")[^<>]*? r="([0-9]+)"')
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})([0-9]+):[A-Z]+([0-9]+)"')
_SHIFTED_RUN = re.compile(
    rb'(vertAlign val="(super|sub)script"[^<>]*>(?:<[^<>]*>\s*){0,20}?<(?:\w+:)?t(?: [^<>]*)?>)([^<]*)'
)
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_ESCAPED_EMOJI = re.compile(r"_x(D[89AB][0-9A-F]{2})__x(D[C-F][0-9A-F]{2})_")  # in UTF-16, by some libraries
_NAMESPACES = {
    b"spreadsheetml/main": b"spreadsheetml/2006/main",
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
}
_EMPTY_CELLS = re.compile(rb"(?:<(?:\w+:)?c\b[^<>]*+(?:(?<=/)>|></(?:\w+:)?c>)\s*+)++")
_KNOWS_ITS_PLACE = re.compile(rb'</|<[^<>]*? r="')  # a row's end, or a cell that names its column
_LONG_RUN = 2**16  # bytes
_LAST_ROW = 2**20


def read_xlsx(parts: Parts, name: str) -> list[Grid]:
    from openpyxl import load_workbook
    from openpyxl.utils import column_index_from_string

    file = as_file({each: _with_shifted_text(each, _trimmed(_transitional(part))) for each, part in parts.items()})
    unsure = bool(_NOT_CALCULATED.search(parts.get("xl/workbook.xml", b"")))

    def opened(*, saved: bool) -> list[Any]:
        return list(load_workbook(file, read_only=True, data_only=saved, keep_links=False).worksheets)

    grids = []
    typed: list[Any] = []
    saved_rows, typed_rows = _Rows(name), _Rows(name)
    for index, sheet in enumerate(opened(saved=True)):
        grid = Grid(Document(name), sheet.title, visible=sheet.sheet_state == "visible")
        xml = parts[sheet._worksheet_path]
        formulas: set[Cell] = set()
        if _FORMULA.search(xml):
            typed = typed or opened(saved=False)
            rows = typed_rows.of(typed[index])
            formulas = {(number, cell.column) for number, cells in rows for cell in cells if cell.data_type == "f"}
        for number, cells in saved_rows.of(sheet):
            texts = ((cell.column, _text(grid, cell, (number, cell.column) in formulas, unsure)) for cell in cells)
            row = grid.rows.get(number, {}) | {column: text for column, text in texts if text}
            grid.add(number, dict(sorted(row.items())))
        grid.rows = dict(sorted(grid.rows.items()))
        grid.hidden = set(map(int, _HIDDEN_ROW.findall(xml)))
        for column, first, last in _MERGE.findall(xml):
            grid.merges.append((column_index_from_string(column.decode()), int(first), int(last)))
        grids.append(grid)
    return grids


def _transitional(part: bytes) -> bytes:
    """Excel can also save as "Strict Open XML", in whose namespaces openpyxl would find no sheet."""
    for strict, usual in _NAMESPACES.items():
        part = part.replace(b'="http://purl.oclc.org/ooxml/' + strict, b'="http://schemas.openxmlformats.org/' + usual)
    return part


def _trimmed(part: bytes) -> bytes:
    """Without long runs of empty cells, since openpyxl holds a whole row at once, at 300 bytes a cell."""

    def kept(run: re.Match[bytes]) -> bytes:
        return b"" if len(run[0]) > _LONG_RUN and _KNOWS_ITS_PLACE.match(part, run.end()) else run[0]

    return _EMPTY_CELLS.sub(kept, part) if b"sheetData" in part else part


def _with_shifted_text(name: str, part: bytes) -> bytes:
    """With 10³ written with ³."""

    def rewritten(run: re.Match[bytes]) -> bytes:
        return run[1] + html.escape(shifted(html.unescape(run[3].decode()), up=run[2] == b"super")).encode()

    has_text = "sharedStrings" in name or "worksheets/" in name
    return _SHIFTED_RUN.sub(rewritten, part) if has_text and b"vertAlign" in part else part


class _Rows:
    """Counts over all of a workbook's sheets, since a few bytes make a row with thousands of empty cells."""

    def __init__(self, name: str) -> None:
        self._name, self._slots = name, 0

    def of(self, sheet: Any) -> Iterator[tuple[int, list[Any]]]:
        """In the file's own order. openpyxl's `iter_rows` would drop a row or a cell that is out of its turn."""
        from openpyxl.cell.read_only import ReadOnlyCell
        from openpyxl.worksheet._reader import WorkSheetParser

        book = sheet.parent
        dates = {"epoch": book.epoch, "date_formats": book._date_formats, "timedelta_formats": book._timedelta_formats}
        with sheet._get_source() as source:
            for number, cells in WorkSheetParser(source, sheet._shared_strings, book.data_only, **dates).parse():
                self._slots += max((cell["column"] for cell in cells), default=1)
                if number > _LAST_ROW or self._slots > MOST_SLOTS:
                    raise too_large(self._name)
                if number < 1:
                    raise ValueError("rows count from 1")
                yield number, [ReadOnlyCell(sheet, **cell) for cell in cells]


def _text(grid: Grid, cell: Any, formula: bool, zero_is_unsure: bool) -> str:
    value, place = cell.value, (cell.row, cell.column)
    if cell.data_type == "e":
        return values.failed_formula(grid, place, value or "")
    if formula and cell.data_type == "n" and (value is None or (value == 0 and zero_is_unsure)):
        return values.failed_formula(grid, place)
    if value is None:
        return ""
    if cell.has_style and cell.font.strike:
        values.struck_out(grid, place)
    if isinstance(value, str):
        value = _ESCAPED_EMOJI.sub(lambda found: bytes.fromhex(found[1] + found[2]).decode("utf-16-be"), value)
        value = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
    return values.formatted(grid, place, value, cell.number_format)

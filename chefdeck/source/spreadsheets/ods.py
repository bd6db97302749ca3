"""The sheets of an ods file, which holds each cell's text as it was shown."""

from typing import IO
from xml.parsers import expat

from chefdeck.model import limits
from chefdeck.model.nodes import Document
from chefdeck.source.spreadsheets import number_formats, values
from chefdeck.source.spreadsheets.cells import unguarded_again
from chefdeck.source.spreadsheets.grids import Cell, Grid, too_large
from chefdeck.source.spreadsheets.markup import shifted

Attributes = dict[str, str]  # by their names without a prefix

_CELLS = ("table-cell", "covered-table-cell")
_ASIDES = ("annotation", "frame", "custom-shape", "shapes", "tracked-changes", "dde-links")  # their text is no cell's
_DEEPEST = 500  # elements, one inside another
_NUMBERS = ("float", "percentage", "currency")


def read_ods(content: IO[bytes], name: str) -> list[Grid]:
    reader, parser = _Reader(name), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.text
    parser.ParseFile(content)
    if not reader.is_spreadsheet:
        raise ValueError("another kind of document")
    return reader.grids


class _Reader:
    """Counts as it goes, since a few bytes can repeat a cell until memory runs out."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.grids: list[Grid] = []
        self.is_spreadsheet = False
        self.open: list[Attributes] = []  # of each element that has started and not ended
        self.styles: dict[str, Attributes] = {}
        self.asides = 0
        self.row = self.column = 1  # the next
        self.cells: list[tuple[int, str, Attributes]] = []  # the filled ones in this row
        self.paragraphs: list[list[str]] = []  # in this cell
        self.in_paragraph = False
        self.cell_count = self.characters = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        name = tag.rpartition(":")[2]
        given = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        given["value-type"] = attributes.get("calcext:value-type") or given.get("value-type", "")
        self.open.append(given)
        if len(self.open) > _DEEPEST:
            raise ValueError("nested too deeply")
        self.asides += name in _ASIDES
        if self.asides:
            return
        if name in ("text-properties", "table-properties"):
            self.styles[self.open[-2].get("name", "")] = given
        elif name == "spreadsheet":
            self.is_spreadsheet = True
        elif name == "table":
            visible = self._style(given).get("display") != "false"
            self.grids.append(Grid(Document(self.name), given.get("name", ""), visible=visible))
            self.row = 1
        elif name in _CELLS:
            self.paragraphs = []
        elif name == "p":
            self.paragraphs.append([])
            self.in_paragraph = True
        elif name in ("s", "tab", "line-break"):
            self.text("\n" if name == "line-break" else " ")

    def text(self, text: str) -> None:
        if self.in_paragraph and not self.asides:
            position = self._style(self.open[-1]).get("text-position", "0").split()[0]
            if position not in ("0", "0%"):
                text = shifted(text, up=not position.startswith(("sub", "-")))
            self.paragraphs[-1].append(text)

    def end(self, tag: str) -> None:
        name, given = tag.rpartition(":")[2], self.open.pop()
        if self.asides:
            self.asides -= name in _ASIDES
        elif name == "p":
            self.in_paragraph = False
        elif name in _CELLS:
            self._end_cell(given, covered=name != "table-cell")
        elif name == "table-row":
            self._end_row(given)

    def _style(self, given: Attributes) -> Attributes:
        return self.styles.get(given.get("style-name", "?"), {})

    def _end_cell(self, given: Attributes, *, covered: bool) -> None:
        text = "\n".join(map("".join, self.paragraphs)).strip()
        wide = abs(int(given.get("number-columns-repeated", 1)))
        if self.paragraphs:
            given.setdefault("string-value", "")  # a formula may rightly show nothing
        if not covered and (text or given.keys() & {"formula", "value", "date-value"} or given.get("string-value")):
            self._count(wide, wide * len(text))
            self.cells += [(column, text, given) for column in range(self.column, self.column + wide)]
        self.column += wide

    def _end_row(self, row: Attributes) -> None:
        grid, high = self.grids[-1], abs(int(row.get("number-rows-repeated", 1)))
        self._count((high - 1) * len(self.cells), (high - 1) * sum(len(text) for _, text, _ in self.cells))
        for number in range(self.row, self.row + high) if self.cells else ():
            texts = ((column, self._shown(grid, (number, column), text, given)) for column, text, given in self.cells)
            grid.add(number, {column: text for column, text in texts if text})
            if row.get("visibility", "visible") != "visible":
                grid.hidden.add(number)
        self.row, self.column, self.cells = self.row + high, 1, []

    def _count(self, cells: int, characters: int) -> None:
        self.cell_count += cells
        self.characters += characters
        if self.cell_count > limits.NODES or self.characters > limits.UNZIPPED_BYTES:
            raise too_large(self.name)

    def _shown(self, grid: Grid, cell: Cell, text: str, given: Attributes) -> str:
        kind = given["value-type"]
        if (high := int(given.get("number-rows-spanned", 1))) > 1:
            grid.merges.append((cell[1], cell[0], cell[0] + high - 1))
        if kind == "error" or ("formula" in given and text.startswith(("#", "Err:")) and not given.get("string-value")):
            return values.failed_formula(grid, cell, text)
        if "formula" in given and not (kind or text) and "string-value" not in given:
            return values.failed_formula(grid, cell)
        if self._style(given).get("text-line-through-style", "none") != "none":
            values.struck_out(grid, cell)
        if kind in _NUMBERS and "value" in given:
            value = float(given["value"])
            return values.number(grid, cell, text if text.strip("#") else number_formats.plain(value), value)
        if kind == "date":
            return values.date(grid, cell, text or given.get("date-value", ""))
        return unguarded_again(text or given.get("string-value", ""))

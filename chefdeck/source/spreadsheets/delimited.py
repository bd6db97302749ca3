"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from html.entities import name2codepoint
from itertools import islice

from chefdeck.model import limits
from chefdeck.model.messages import either, quoted, say
from chefdeck.model.nodes import Document
from chefdeck.source.decoding import code_page, decode, encoding_of
from chefdeck.source.other_formats import refuse_other_text
from chefdeck.source.spreadsheets import anki, code_pages
from chefdeck.source.spreadsheets.blanks import blanked
from chefdeck.source.spreadsheets.cells import unguarded
from chefdeck.source.spreadsheets.choices import Choices
from chefdeck.source.spreadsheets.grids import Grid, too_large
from chefdeck.source.spreadsheets.vocabulary import Heading, heading, language_of

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}

_EXCEL_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NOT_A_TABLE = re.compile(r"\s*<(?:!doctype|html|\?xml|table)|[^\x00]*\x00", re.IGNORECASE)
_ENTITY = rf"&(?:#[0-9]+|#x[0-9A-Fa-f]+|apos|{'|'.join(name2codepoint)});"
_SINGLE_QUOTED = re.compile(r"(?<![^,\n]) ?'((?:[^'\n]|'')*+)'(?![^,\n])")
_SAMPLE_ROWS = 60


def read_delimited(data: bytes, name: str, choices: Choices) -> Grid:
    grid = Grid(Document(name), choices=choices)
    encoding = choices.encoding or encoding_of(data, fallback="")
    expected = "" if encoding else code_page(choices.language or _language(data))
    encoding = encoding or code_pages.likeliest(data, expected)
    text = decode(data, name, encoding).rstrip("\x1a\x00")
    refuse_other_text(text, name)
    if _NOT_A_TABLE.match(text):
        hint = say("Open it in a spreadsheet program, and save it as .xlsx or as CSV.")
        raise grid.refusal("not-text", say("this is neither a workbook nor a table in plain text"), hint)
    if named := _EXCEL_DELIMITER.match(text):
        text = text[named.end() :]  # Excel shows no row for it
    text = text if choices.delimiter else _double_quoted(_unwrapped(text))
    grid.settings = anki.settings(text)
    separator = grid.settings.get("separator", "")
    separator = word[0] if (word := re.match(r"[A-Za-z]+", separator)) else separator
    delimiter = choices.delimiter or (named[1] if named else separator) or _delimiter(text)
    delimiter = (DELIMITERS | {"space": " ", "colon": ":"}).get(delimiter.lower(), delimiter[0])
    between = next((f"{word}s" for word, mark in DELIMITERS.items() if mark == delimiter), quoted(delimiter))
    grid.form = f"{encoding} text with {between} between cells"
    _fill(grid, text, delimiter)
    if expected and encoding != expected:
        _doubt_encoding(grid, encoding)
    return grid


def split_at_commas(grid: Grid) -> Grid:
    """A workbook's sheet, in columns if it is our CSV as a spreadsheet that splits on semicolons opened it."""
    top = grid.rows.get(1, {})
    if list(top) != [1] or len(_headings([top[1].split(",")])) < 2 or len(grid.rows) != max(grid.rows):
        return grid
    again = Grid(grid.document, grid.sheet, visible=grid.visible)
    _fill(again, "\n".join("; ".join(row.values()) for row in grid.rows.values()), ",")
    return again


def _fill(grid: Grid, text: str, delimiter: str) -> None:
    last = text.find("\n", len(text.rstrip(f"{delimiter}\n")))
    text = text if last < 0 else text[:last]  # a spreadsheet may save a million empty rows
    if text.count(delimiter) + text.count("\n") > 5 * limits.NODES:
        raise too_large(grid.document.name)
    cut_at_commas = []
    for number, (cells, unclosed, spaced) in enumerate(_records(text, delimiter, comments=bool(grid.settings)), 1):
        grid.add(number, {column: unguarded(cell) for column, cell in enumerate(cells, 1) if cell})
        if delimiter == "," and 0 < len(spaced) < len(cells) - 1:
            cut_at_commas.append((number, spaced[0]))
        if any(cells):
            grid.widths[number] = len(cells)
        if unclosed:
            message = say("the quotation mark that opens this cell is never closed")
            hint = say('Close it, or delete it. Inside quotes, type a quotation mark twice: "a ""so-called"" fruit".')
            grid.problems.append(grid.node(number, unclosed).error("unclosed-quote", message, hint))
    # Rows of several widths were typed by hand, and there a comma with a space after it is likely part of a sentence.
    for row, column in cut_at_commas if len(set(grid.widths.values())) > 1 else ():
        message = say("the comma before this text starts a new cell, and moves the rest of the row along")
        hint = say(
            "If it is part of the text before, put double quotes round that text. If not, delete the space after it."
        )
        grid.doubts[row, column] = grid.node(row, column).warning("extra-cells", message, hint)


def _records(text: str, delimiter: str, *, comments: bool = False) -> Iterator[tuple[list[str], int, list[int]]]:
    """Each row's cells, the column of any quote left open, and the columns whose bare text follows a space.

    The csv module would drop the quotes from `"Al dente" means BEEP!`, and let an open quote swallow later rows.
    """
    mark = re.escape(delimiter)
    plain = rf"(?:[^;&\n]++|{_ENTITY}|&)*+" if delimiter == ";" else rf"[^{mark}\n]*+"
    if delimiter == "," and "{{c" in text:  # the comma in {{c1,2::basil}} parts no cells
        plain = r"(?:\{\{c[0-9,]++|[^,\n])*+"
    # In an Anki export, a setting or a comment is an empty row.
    comment = rf'(?m:^(?:"?# ?{anki.SETTINGS} ?:.*|# .*|#[^{mark}\n]*)$)|' if comments else ""
    cell = re.compile(rf'(?:{comment} *+"((?:[^"]++|"")*+)" *|({plain}))({mark}|\n|\Z)')
    cells: list[str] = []
    spaced: list[int] = []
    unclosed = 0
    for found in cell.finditer(text):
        inside, bare, after = found.groups()
        cells.append((bare or "" if inside is None else inside.replace('""', '"')).strip())
        if bare and bare[0] == '"' and bare.count('"') == 1:
            unclosed = len(cells)
        if bare and bare[0] == " " and cells[-1] and len(cells) > 1:
            spaced.append(len(cells))
        if after != delimiter:
            yield cells, unclosed, spaced
            cells, unclosed, spaced = [], 0, []


def _unwrapped(text: str) -> str:
    """Our CSV as it was, if a spreadsheet that splits on semicolons has had each line as one cell, and saved it."""
    header = text[:2000].partition("\n")[0].rstrip(";").strip('"')
    if ";" in header or '"' in header or len(_headings([header.split(",")])) < 2:
        return text
    try:
        again = "\n".join(";".join(cells).rstrip(";") for cells in csv.reader(io.StringIO(text), delimiter=";"))
    except csv.Error:
        return text
    return again if text.startswith(f"{header};") or _misfits(again) < _misfits(text) else text


def _double_quoted(text: str) -> str:
    """Some programs put single quotes round a cell with a comma in it."""
    if ",'" not in text or not _misfits(text):
        return text

    def requoted(cell: re.Match[str]) -> str:
        return '"' + cell[1].replace("''", "'").replace('"', '""') + '"'

    again = _SINGLE_QUOTED.sub(requoted, text)
    return text if _misfits(again) else again


def _misfits(text: str) -> int:
    rows = _sample(text, ",")
    return sum(len(cells) != len(rows[0]) for cells in rows)


def _sample(text: str, delimiter: str) -> list[list[str]]:
    return list(islice((cells for cells, *_ in _records(text[:500_000], delimiter) if any(cells)), _SAMPLE_ROWS))


def _headings(rows: list[list[str]]) -> list[Heading]:
    found = ([known for known in map(heading, cells[:100]) if known and known.role] for cells in rows)
    return max(found, key=len, default=[])


def _delimiter(text: str) -> str:
    """The one that gives the best header, or else that gives most rows the same number of cells."""

    def merit(delimiter: str) -> tuple[int, int]:
        rows = _sample(text, delimiter)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        headings = len(_headings([cells for cells in rows if len(cells) > 1]))
        return headings if headings > 1 else 0, max(widths.values(), default=0)

    best = max(DELIMITERS.values(), key=merit)
    rows = _sample(text, best)
    # A list of whole sentences has commas in some of them, and no columns.
    whole = sum(len(cells) == 1 for cells in rows)
    lone = whole > len(rows) / 2 or (rows and _is_lone_header(rows[0])) or (whole and best == "," and _is_prose(text))
    return "\t" if lone and not merit(best)[0] else best


def _is_lone_header(cells: list[str]) -> bool:
    return len(cells) == 1 and bool(heading(cells[0]))


def _is_prose(text: str) -> bool:
    """Whether each line holds its own answer, and has a space after every comma."""
    lines = [line for line in text[:20_000].split("\n")[:_SAMPLE_ROWS] if line.strip()]
    return all(blanked(line)[0].hidden and line.count(",") == line.count(", ") for line in lines)


def _language(data: bytes) -> str:
    text = data[:100_000].decode("latin-1").replace("\r", "\n")
    return language_of(_headings(_sample(text, _delimiter(text))))


def _doubt_encoding(grid: Grid, encoding: str) -> None:
    for number, row in grid.rows.items():
        for column, text in row.items():
            if word := next((word for word in text.split() if not word.isascii()), None):
                message = say(
                    "the file does not say how its letters are stored; as {encoding}, this has {word}",
                    encoding=encoding,
                    word=quoted(word),
                )
                others = code_pages.other_readings(word, encoding).items()
                hint = either(
                    say('If that is wrong, save it as "CSV UTF-8", or import it with --encoding.'),
                    say('If that is wrong, choose another reading, or save it as "CSV UTF-8".'),
                    *(grid.remedy(say("Read it as {word}", word=quoted(seen)), encoding=page) for seen, page in others),
                )
                grid.problems.append(grid.node(number, column).warning("guessed-encoding", message, hint))
                return

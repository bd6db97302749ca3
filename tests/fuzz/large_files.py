"""Files as large as is asked, or that claim to be, made without much work."""

import io
import struct
import zipfile
import zlib
from pathlib import Path

from openpyxl import Workbook

from tests.decks import quiz_deck, save
from tests.fuzz.mutations import members_of, zip_of

MB = 2**20
SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Question", "Answer"], *([f"The {food[::-1]} is BEEP!", food] for food in ("honey", "milk", "eggs", "tofu"))]


def deck(**head):
    return save(quiz_deck(1, **head), Path("deck.yaml")).read_bytes()


def png(width, height, channels=1):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    packer, row = zlib.compressobj(1), b"\0" + b"\x80" * (width * channels)
    rows = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    head = struct.pack(">IIBBBBB", width, height, 8, {1: 0, 3: 2, 4: 6}[channels], 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def svg(body, head=""):
    return f'{head}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'.encode()


def entities(name):
    """A prologue in which `&e9;` stands for ten thousand million letters."""
    more = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))
    return f'<!DOCTYPE {name} [<!ENTITY e0 "aaaaaaaaaa">{more}]>'


def with_padding(members, name, megabytes, method=zipfile.ZIP_DEFLATED, claimed=None):
    """A zip with one more file, of spaces, which may claim to be smaller than it is."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for each, data in members.items():
            archive.writestr(each, data, zipfile.ZIP_DEFLATED)
        with archive.open(name, "w") as padding:
            for _ in range(megabytes):
                padding.write(b" " * MB)
        if claimed is not None:
            archive.getinfo(name).file_size = claimed
    return packed.getvalue()


def xlsx_members(rows="", after=""):
    """Of a workbook of one card, with more XML among its rows and after them."""
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(file := io.BytesIO())
    members = members_of(file.getvalue())
    return members | {SHEET: members[SHEET].replace(b"</sheetData>", f"{rows}</sheetData>{after}".encode())}


def ods(rows="", head=""):
    cells = ("".join(f"<table-cell><p>{text}</p></table-cell>" for text in row) for row in ROWS)
    table = "".join(f"<table-row>{each}</table-row>" for each in cells)
    return zip_of({"content.xml": f"{head}<spreadsheet><table>{table}{rows}</table></spreadsheet>"})


def xlsb(cells):
    """From the text of each row and column, which count from 0. A number stands for the error of that code."""

    def record(kind, body=b""):
        def packed(number):
            return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + packed(number >> 7)

        return packed(kind) + packed(len(body)) + body

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    def cell(column, value):
        start = struct.pack("<II", column, 0)
        return record(3, start + bytes([value])) if isinstance(value, int) else record(6, start + text(value))

    filled = b"".join(record(0, struct.pack("<I13x", row)) + cell(at, value) for (row, at), value in cells.items())
    tab = record(156, struct.pack("<II", 0, 1) + text("a") + text("Quiz"))
    link = '<Relationships><Relationship Id="a" Type="worksheet" Target="worksheets/sheet1.bin"/></Relationships>'
    sheet = record(129) + record(148, bytes(16)) + record(145) + filled + record(146) + record(130)
    return zip_of(
        {
            "_rels/.rels": '<Relationships><Relationship Id="a" Target="xl/workbook.bin" Type='
            '"http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
            "xl/workbook.bin": record(131) + record(143) + tab + record(144) + record(157, bytes(26)) + record(132),
            "xl/_rels/workbook.bin.rels": link,
            "xl/worksheets/sheet1.bin": sheet,
        }
    )


CELLS = {(row, column): text for row, texts in enumerate(ROWS) for column, text in enumerate(texts)}

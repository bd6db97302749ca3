"""Reads back what a PDF really holds. Lengths are millimetres from the page's top left corner."""

import ctypes
import math
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pdfplumber
import pypdfium2
import pypdfium2.raw as pdfium
from pdfminer.pdfinterp import PDFPageInterpreter

from chefdeck.faces.raster import DRAWING

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float  # in points
    turn: int  # anticlockwise, in degrees


@contextmanager
def _open(path):
    """A test's editor may be drawing in another thread, and pdfium crashes if two use it at once."""
    with DRAWING, pypdfium2.PdfDocument(Path(path).read_bytes()) as document:
        yield document


@contextmanager
def own_pages(path):
    """pdfplumber's pages, without their pictures of cards, whose shapes would take most of the time to read."""
    draw = PDFPageInterpreter.do_Do

    def unless_in_a_picture(reader, name):
        if reader.device.cur_tag != "Figure":
            draw(reader, name)

    with patch.object(PDFPageInterpreter, "do_Do", unless_in_a_picture), pdfplumber.open(path) as pdf:
        yield [page.filter(lambda thing: thing.get("tag") != "Figure") for page in pdf.pages]


def texts(path):
    """Each page's text, with single spaces."""
    with _open(path) as document:
        return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in document]


def letters(path):
    """For each page, its letters in the order drawn, each with the box of its ink."""
    with _open(path) as document:
        return _letters(document)


def _letters(document):
    pages = []
    for page in document:
        text, height, found = page.get_textpage(), page.get_height(), []
        matrix = pdfium.FS_MATRIX()
        for index in range(text.count_chars()):
            letter = chr(pdfium.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
            if not letter.isspace():
                left, bottom, right, top = text.get_charbox(index)
                pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                turn = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
                box = (edge / MM for edge in (left, height - top, right, height - bottom))
                found.append(Letter(letter, *box, size, turn))
        pages.append(found)
    return pages


def find(page, word):
    """The first letter of this word on a page of letters."""
    return page["".join(letter.text for letter in page).index(word)]


def image(path, page=0, dpi=72):
    with _open(path) as document, closing(document[page].render(scale=dpi / 72)) as bitmap:
        return bitmap.to_pil().convert("RGB")

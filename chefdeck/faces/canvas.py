"""reportlab's canvas, with less work for each page and each stamp, since a deck has thousands."""

import zlib
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFStream, xObjectName
from reportlab.pdfgen.canvas import Canvas

_SQUEEZE = 3  # zlib's level: half the time of its usual one, for a file a twentieth larger
_hundredths = lru_cache(maxsize=4096)("{:.2f}".format)


class QuickCanvas(Canvas):
    _doc: Any
    _code: list[str]
    _formsinuse: list[str]

    def place_form(self, name: str, x: float, y: float) -> None:
        place = f"/FormXob.{name} Do"
        self._code.append(f"q 1 0 0 1 {_hundredths(x)} {_hundredths(y)} cm {place} Q" if x or y else place)
        self._formsinuse.append(name)

    def showPage(self) -> None:
        super().showPage()
        page = self._doc.Pages[-1]
        squeezed = zlib.compress(page.stream.encode("ascii"), _SQUEEZE)
        page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), squeezed), None

    def _setXObjects(self, page_or_form: Any) -> None:
        page_or_form.XObjects = _FormsInUse(self._formsinuse) if self._formsinuse else None


class _FormsInUse(PDFObject):
    def __init__(self, names: list[str]) -> None:
        self._names = [xObjectName(name) for name in dict.fromkeys(names)]

    def format(self, document: Any) -> bytes:
        numbers = document.idToObjectNumberAndVersion
        entries = [f"/{name} {numbers[name][0]} 0 R" for name in self._names]
        return "\n".join(["<<", *entries, ">>"]).encode("ascii")

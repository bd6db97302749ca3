"""reportlab's canvas, with less work for each page and each stamp, since a deck has thousands."""

import math
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from chefdeck.text.pdf import Canvas, PDFDictionary, PDFName, PDFObject, PDFStream, fp_str, rl_config, xObjectName
from chefdeck.text.setting import number

_SQUEEZE = 3  # zlib's level: half the time of its usual one, for a file a twentieth larger


class Recording(NamedTuple):
    steps: str
    forms: list[str]


class QuickCanvas(Canvas):
    _doc: Any
    _code: list[str]
    _formsinuse: list[str]

    def moved(self, x: float, y: float, turn: float, scale: float) -> "_Moved":
        return _Moved(self, _move(x, y, turn, scale))

    def place_form(self, name: str, x: float, y: float) -> None:
        place = f"/FormXob.{name} Do"
        self._code.append(f"q 1 0 0 1 {number(x)} {number(y)} cm {place} Q" if x or y else place)
        self._formsinuse.append(name)

    def record(self, draw: Callable[[], None]) -> Recording:
        steps, forms = len(self._code), len(self._formsinuse)
        draw()
        return Recording("\n".join(self._code[steps:]), self._formsinuse[forms:])

    def replay(self, recording: Recording) -> None:
        self._code.append(recording.steps)
        self._formsinuse += recording.forms

    def showPage(self) -> None:
        super().showPage()
        page = self._doc.Pages[-1]
        page.Trans = page.Rotate = None  # reportlab would spell out that it has neither
        squeezed = zlib.compress(page.stream.encode("ascii"), _SQUEEZE)
        page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), squeezed), None

    def save(self) -> None:
        # reportlab would also spell each stream in ASCII, which is slow and makes the file larger.
        usual, rl_config.useA85 = rl_config.useA85, 0
        try:
            super().save()
        finally:
            rl_config.useA85 = usual

    def _setXObjects(self, page_or_form: Any) -> None:
        page_or_form.XObjects = _FormsInUse(self._formsinuse) if self._formsinuse else None


class _Moved(NamedTuple):
    canvas: QuickCanvas
    move: str

    def __enter__(self) -> None:
        self.canvas.addLiteral(self.move)

    def __exit__(self, *_: object) -> None:
        self.canvas.addLiteral("Q")


@lru_cache(maxsize=1024)
def _move(x: float, y: float, turn: float, scale: float) -> str:
    """Without the last space, reportlab would try to merge its next move into this one."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return f"q {fp_str(cos, sin, -sin, cos, x, y)} cm "


class _FormsInUse(PDFObject):
    def __init__(self, names: list[str]) -> None:
        self._names = [xObjectName(name) for name in dict.fromkeys(names)]

    def format(self, document: Any) -> bytes:
        numbers = document.idToObjectNumberAndVersion
        entries = [f"/{name} {numbers[name][0]} 0 R" for name in self._names]
        return "\n".join(["<<", *entries, ">>"]).encode("ascii")

"""What we use of reportlab. It is slow to load and checking a deck seldom needs it, so this is imported late.

reportlab would also load Pillow, for bitmaps that we never give it, and HarfBuzz, for shaping that we never ask of it.
"""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any


class _LateImage:
    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module("PIL.Image"), name)


@contextmanager
def _standing_in(name: str, module: Any) -> Iterator[None]:
    """Unless it is loaded already. None in `sys.modules` is how a program forbids an import."""
    if sys.modules.get(name):
        yield
        return
    forbidden, sys.modules[name] = name in sys.modules, module
    try:
        yield
    finally:
        del sys.modules[name]
        if forbidden:
            sys.modules[name] = None  # type: ignore[assignment]


_late_pillow: Any = ModuleType("PIL")
_late_pillow.Image = _LateImage()

with _standing_in("PIL", _late_pillow), _standing_in("uharfbuzz", None):
    from reportlab import rl_config
    from reportlab.lib.rl_accel import fp_str
    from reportlab.pdfbase.pdfdoc import (
        BasicFonts,
        PDFArray,
        PDFDictionary,
        PDFName,
        PDFObject,
        PDFStream,
        PDFZCompress,
        xObjectName,
    )
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas
    from reportlab.pdfgen.pathobject import PDFPathObject

__all__ = [
    "BasicFonts",
    "Canvas",
    "PDFArray",
    "PDFDictionary",
    "PDFName",
    "PDFObject",
    "PDFPathObject",
    "PDFStream",
    "PDFZCompress",
    "TTFont",
    "fp_str",
    "registerFont",
    "rl_config",
    "xObjectName",
]

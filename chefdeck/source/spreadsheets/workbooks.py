"""The sheets of an xlsx, xlsb, xls or ods file, with each cell as it was shown."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError
from chefdeck.source.decoding import ZIP
from chefdeck.source.spreadsheets.bare_values import read_bare_values, read_xlsb
from chefdeck.source.spreadsheets.grids import Grid, too_large
from chefdeck.source.spreadsheets.ods import read_ods
from chefdeck.source.spreadsheets.xls import has_a_loop, read_xls
from chefdeck.source.spreadsheets.xlsx import read_xlsx
from chefdeck.source.spreadsheets.zipped_parts import parts_of


def read_workbook(data: bytes, name: str) -> list[Grid]:
    with _reading(name):
        if not data.startswith(ZIP):
            return _old_workbook(data, name)
        parts = parts_of(data, name)
        if "content.xml" in parts:
            return read_ods(io.BytesIO(parts["content.xml"]), name)
        return read_xlsb(parts, name) if "xl/workbook.bin" in parts else read_xlsx(parts, name)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """A damaged file can make the libraries fail in any way at all, even with a panic that is not an Exception."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (DeckError, KeyboardInterrupt, SystemExit):
        raise
    except MemoryError:
        raise too_large(name) from None
    except BaseException as fault:
        message = say("this cannot be read as a workbook: it is damaged, has a password, or is another kind of file")
        hint = say("Open it in a spreadsheet program, and save a copy as .xlsx with no password.")
        raise whole_file(name).refusal("unreadable-workbook", message, hint) from fault


def _old_workbook(data: bytes, name: str) -> list[Grid]:
    """xlrd knows how cells were shown, but gives up on the small faults that some programs write."""
    try:
        if not has_a_loop(data):
            return read_xls(data, name)
    except DeckError:
        raise
    except Exception:
        return read_bare_values(io.BytesIO(data), name)
    raise ValueError("its pieces lead round in a circle")

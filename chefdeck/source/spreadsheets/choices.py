"""What the flags of `import` settle, and the command that a hint offers to settle more."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chefdeck.model.made_files import numbered

_OPTIONS = ("sheet", "columns", "encoding", "delimiter", "language")
_BARE = re.compile(r"[\w./=,:+-]+")
_LIVE_IN_QUOTES = re.compile(r'["$`!\\]')


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    """How to read a spreadsheet. Whatever is left empty is worked out from the file."""

    columns: str = ""
    sheet: str = ""
    encoding: str = ""
    delimiter: str = ""
    language: str = ""
    without: tuple[int, ...] = ()  # rows to leave out
    usual_language: str = ""  # the page's, for a sheet that has no header to tell its own


@dataclass(frozen=True, kw_only=True)
class Choices(SheetOptions):
    """With what the reader must know of where the questions are going."""

    deck_language: str = ""  # of the deck that is being added to
    destination: tuple[str, ...] = ()  # the arguments that say where the deck goes, from -o on

    def options(self, **changes: str) -> dict[str, str]:
        """Those that were given, with these changes. New columns are named on top of the old."""
        given = {name: getattr(self, name) for name in _OPTIONS}
        if "columns" in changes:
            uses = {part.partition("=")[0] for part in changes["columns"].split(",")}
            parts = enumerate(map(str.strip, self.columns.split(",")), 1)
            old = [part if "=" in part else f"{part}={at}" for at, part in parts if part not in ("", "-", "none")]
            kept = [part for part in old if part.partition("=")[0].strip().lower() not in uses]
            changes["columns"] = ",".join([*kept, changes["columns"]])
        return {name: value for name, value in (given | changes).items() if value}


def import_command(file: str, options: Mapping[str, str], destination: Sequence[str] = ()) -> str:
    """Ready to be typed. With no destination, it writes a deck that is not there yet."""
    names = numbered("deck", ".yaml")
    destination = destination or ("-o", next(name for name in names if not os.path.lexists(name)))
    values = {name: "tab" if value == "\t" else value for name, value in options.items()}
    flags = [f"--{name} {as_typed(value, quote=name == 'sheet')}" for name, value in values.items()]
    file = f"./{file}" if file.startswith("-") else file
    return " ".join(["chefdeck import", *map(as_typed, [file, *destination]), *flags])


def as_typed(argument: str, *, quote: bool = False) -> str:
    """In double quotes where possible, since every shell knows them."""
    if _BARE.fullmatch(argument) and not quote:
        return argument
    return shlex.quote(argument) if os.name != "nt" and _LIVE_IN_QUOTES.search(argument) else f'"{argument}"'

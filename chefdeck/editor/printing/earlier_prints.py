"""A deck's last few prints, for "Only what has changed". Each is a small JSON file with the record that its PDF has."""

import json
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from chefdeck.editor.kept_json import DAMAGE, finite, read_json
from chefdeck.model.digests import digest
from chefdeck.model.sets import UNSIGNED
from chefdeck.printing.reprint_record import Print, ReprintRecord, read_record
from chefdeck.source.files import read_bytes, write_whole

VERSION = 1
_KEPT = 10


class EarlierPrint(NamedTuple):
    id: str
    when: float  # in seconds since 1970
    dropped: str  # the name of the PDF, if it was dropped on the page rather than downloaded from it
    record: ReprintRecord

    def about(self) -> dict[str, object]:
        return {"id": self.id, "when": self.when, "dropped": self.dropped, "cards": self.record.prints.total()}


class EarlierPrints:
    def __init__(self, kept: Path) -> None:
        self._folder = kept / "prints"

    def all(self) -> list[EarlierPrint]:
        """The newest first."""
        return sorted(self._read(), key=lambda each: -each.when)

    def last(self) -> EarlierPrint | None:
        return next((each for each in self.all() if not each.dropped), None)

    def on_the_table(self) -> EarlierPrint | None:
        """The last print, or failing that a PDF that was dropped."""
        return self.last() or next(iter(self.all()), None)

    def add(self, record: ReprintRecord, dropped: str = "") -> str:
        """Returns its id. The same cards printed again are still one print."""
        fields = {"record": record.as_text(), "title": record.seating.title, "dropped": dropped}
        name = digest(json.dumps(fields).encode("ascii"))[:12]
        whole = {"version": VERSION, "when": time.time(), **fields}
        write_whole(self._folder / f"{name}.json", json.dumps(whole, indent=1).encode("ascii"))
        for old in [each for each in self.all() if bool(each.dropped) == bool(dropped)][_KEPT:]:
            with suppress(OSError):
                (self._folder / f"{old.id}.json").unlink()
        return name

    def _read(self) -> Iterator[EarlierPrint]:
        """A file that is damaged, or of a later version, is left alone."""
        for path in self._folder.glob("*.json"):
            with suppress(*DAMAGE):
                data = read_json(read_bytes(path))
                if data["version"] == VERSION:
                    record = read_record(str(data["record"]), str(data["title"]), path)
                    yield EarlierPrint(path.stem, finite(data["when"]), str(data["dropped"]), record)


def without(record: ReprintRecord, names: Collection[str]) -> ReprintRecord:
    return replace(record, prints=_prints(record, set(_names(record)) - set(names)))


def with_others(printed: ReprintRecord, earlier: ReprintRecord, names: Collection[str] | None = None) -> ReprintRecord:
    """A print of some cards, and the earlier cards that it does not replace: all of those, or the ones named."""
    if (printed.signs == UNSIGNED) != (earlier.signs == UNSIGNED):
        return printed  # cards with a set's sign and cards without are not one deck
    signs = earlier.signs if names is None else printed.signs
    replaced = {(each.name, each.sign) for each in printed.prints}
    others = _prints(earlier, set(_names(earlier) if names is None else names))
    kept = [each for each in others if each.sign in signs and (each.name, each.sign) not in replaced]
    return replace(printed, prints=printed.prints + Counter({each: others[each] for each in kept}))


def _names(record: ReprintRecord) -> list[str]:
    return [each.name for each in record.prints]


def _prints(record: ReprintRecord, names: set[str]) -> Counter[Print]:
    return Counter({each: copies for each, copies in record.prints.items() if each.name in names})

"""The folder that the editor reaches. A request names one of its decks or spreadsheets, and never a path."""

import os
from codecs import BOM_UTF8
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from chefdeck.authoring.starters import blank_deck
from chefdeck.editor.allowed_files import is_inside
from chefdeck.editor.file_names import is_plain_name
from chefdeck.editor.listing import Entry, entry_for
from chefdeck.editor.open_deck import KEPT, OpenDeck
from chefdeck.model.messages import as_message, quoted, say, sentences
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.problems import DeckError
from chefdeck.source import bundled
from chefdeck.source.decks import find_deck
from chefdeck.source.files import YAML, is_file, read_bytes, write_whole
from chefdeck.source.locks import turn_at
from chefdeck.source.spreadsheets.reader import title_from
from chefdeck.source.zipped_decks import deck_file

_OFFICE_LOCK = "~$"


class Folder:
    def __init__(self, path: Path, flags: Mapping[str, Any] | None = None) -> None:
        self.path, self.flags = path, flags or {}
        self.kept = path / KEPT
        self.first: OpenDeck | None = None  # what `chefdeck edit` was given
        self.is_first_new = False
        self._open: dict[str, OpenDeck] = {}

    @classmethod
    def around(cls, deck: str, flags: Mapping[str, Any] | None = None) -> "Folder":
        """For `chefdeck edit DECK`. Starts a new deck if a YAML file of this name is not there, or is empty."""
        path = _find(deck)
        is_new = path.suffix.lower() in YAML and _is_empty(path)
        was_missing = not is_file(path)
        if is_new:
            write_whole(path, blank_deck(title_from(path)))
        read_bytes(deck_file(path))  # a name that leads nowhere is refused in the terminal, before any page opens
        is_bundled = deck in bundled.decks() and not is_file(Path(deck))
        folder = cls(Path() if is_bundled else path.parent, flags)
        first = OpenDeck(folder.path, deck, path) if is_bundled else OpenDeck(folder.path, path.name)
        folder.first, folder.is_first_new = first, is_new
        folder._open[first.name] = first
        if is_new and was_missing:
            first.file.start_afresh()
        return folder

    def start_first_in(self, language: str) -> None:
        """The deck that `chefdeck edit` has just started takes the page's language, which was not known then."""
        if not (self.first and self.is_first_new and language != "en"):
            return
        self.is_first_new, path = False, self.first.path
        with suppress(DeckError), turn_at(path):
            if read_bytes(path) == blank_deck(title_from(path)):
                write_whole(path, blank_deck(title_from(path), language))

    def entries(self) -> list[Entry]:
        """Its decks and spreadsheets, the latest first."""
        try:
            names = sorted(path.name for path in self.path.iterdir())
        except OSError:
            return []
        return sorted(filter(None, map(self._entry, names)), key=lambda entry: -entry.changed)

    def _entry(self, name: str) -> Entry | None:
        path = self.path / name
        is_given = self.first is not None and self.first.name == name
        is_ours = is_plain_name(name) and not name.startswith(_OFFICE_LOCK)
        if not (is_given or (is_ours and is_inside(path, self.path))):
            return None
        return entry_for(path, was_deck=os.path.lexists(self.kept / "decks" / name / "versions"))

    def open(self, name: str, *, vouched: bool = False) -> OpenDeck:
        """A deck or a spreadsheet of the folder, or a bundled deck. Raises DeckError for anything else."""
        if name in self._open:
            return self._open[name]
        if (ours := bundled.decks().get(name)) or vouched or self._entry(name):
            return self._open.setdefault(name, OpenDeck(self.path, name, ours))
        if is_plain_name(name) and name.lower().endswith(YAML) and not os.path.lexists(self.path / name):
            return OpenDeck(self.path, name)  # moved or deleted; whatever takes its place will be looked at afresh
        hint = say("Go back to Home, and choose one of the decks there.")
        raise NOWHERE.refusal("missing-file", say("there is no deck called {name} here", name=quoted(name)), hint)

    def forget(self, name: str) -> None:
        self._open.pop(name, None)


def _find(deck: str) -> Path:
    try:
        return find_deck(deck)
    except DeckError as error:
        start = say("To start a new deck, end its name with .yaml, as in {name}.yaml.", name=deck)
        raise DeckError(
            replace(each, hint=sentences(as_message(each.hint), start)) for each in error.problems
        ) from None


def _is_empty(path: Path) -> bool:
    return not (is_file(path) and read_bytes(path).removeprefix(BOM_UTF8).strip())

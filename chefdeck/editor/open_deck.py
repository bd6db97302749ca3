"""What a request is about: a deck file, or a bundled deck, a zip or a spreadsheet, which must first be copied."""

from pathlib import Path
from typing import Any

from chefdeck.editor.deck_data import DeckData, read_deck_data
from chefdeck.editor.deck_file import DeckFile
from chefdeck.editor.file_names import free_name
from chefdeck.editor.problems import MOST_PROBLEMS, ToMendByHand
from chefdeck.jobs.import_ import ImportOptions, import_
from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError
from chefdeck.source.decks import is_spreadsheet
from chefdeck.source.files import read_bytes
from chefdeck.source.zipped_decks import deck_file
from chefdeck.source.zips import is_zip

KEPT = ".chefdeck"


def _kind_of(path: Path) -> str:
    return "zip" if is_zip(path) else "spreadsheet" if is_spreadsheet(path) else "deck"


class OpenDeck:
    def __init__(self, folder: Path, name: str, bundled: Path | None = None) -> None:
        """`name` is a file's in the folder, unless `bundled` says where the deck is."""
        self.folder, self.name = folder, name
        self.path = bundled or folder / name
        self.kept = folder / KEPT / "decks" / name  # its earlier versions and prints; it follows a renamed deck
        self.kind = "bundled" if bundled else _kind_of(self.path)
        self._file = DeckFile(self.path, self.kept) if self.kind == "deck" else None
        self.copy_stem = f"my-{name}" if bundled else self.path.stem  # what a copy of it is usually called
        self.named: set[str] = set()  # the pictures and templates in what the page has been sent of it

    @property
    def file(self) -> DeckFile:
        if self._file is None:
            raise whole_file(self.path).refusal("wrong-shape", say("this cannot be changed"), say("Save a copy first."))
        return self._file

    def as_yaml(self) -> bytes:
        if self.kind != "spreadsheet":
            return read_bytes(deck_file(self.path))
        (deck,) = import_(self.path, ImportOptions()).files()
        return deck.data

    def data(self) -> DeckData:
        """Raises DeckError if it is broken."""
        return read_deck_data(self.as_yaml(), str(self.path))

    def state(self, seen: str = "") -> dict[str, Any]:
        """What the page should show. A version that it has `seen` is not read again."""
        if self._file is None:
            proposal = free_name(self.folder, self.copy_stem)
            about = {"kind": self.kind, "name": self.path.name, "proposal": proposal}
            return about | {"folder": str(self.folder.resolve())}
        about = {"name": self.path.name, "path": str(self.path.resolve()), "version": "unreadable"}
        about["command"] = f'chefdeck edit "{self.path}"' if " " in str(self.path) else f"chefdeck edit {self.path}"
        try:
            about["version"], data = self._file.look()
            if about["version"] == seen:
                return {"kind": "same"}
            return about | ({"kind": "missing"} if data is None else {"kind": "deck", **self._file.opened(data)})
        except DeckError as error:
            return about | {"kind": "broken", "problems": list(map(ToMendByHand, error.problems[:MOST_PROBLEMS]))}

"""Making, copying and renaming the folder's decks. What is kept for a deck follows it."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path

from chefdeck.authoring.attachments import Attachments, unpacked
from chefdeck.editor.allowed_files import refuse_files_in
from chefdeck.editor.deck_data import read_deck_data
from chefdeck.editor.file_names import free_name, new_path
from chefdeck.editor.folder import Folder
from chefdeck.editor.kept_json import DAMAGE, read_json
from chefdeck.editor.listing import SPREADSHEET, Entry
from chefdeck.editor.open_deck import OpenDeck
from chefdeck.model.problems import DeckError
from chefdeck.source.files import read_bytes, rename, unwritable, write_whole
from chefdeck.source.locks import turn_at
from chefdeck.source.zipped_decks import deck_file

_ORIGIN = "origin.json"


def add_deck(folder: Folder, name: str, data: bytes) -> OpenDeck:
    """Raises DeckError if the name will not do, or is taken."""
    with turn_at(folder.kept):
        path = new_path(folder.path, name)
        write_whole(path, data)
        return _fresh(folder, path)


def unzip_deck(folder: Folder, name: str, path: Path) -> OpenDeck:
    """However unfinished it is. A picture that the zip lacks is a problem for the form to show."""
    inside, attachments = deck_file(path), Attachments(folder.path)
    with turn_at(folder.kept):
        data = attachments.deck(read_bytes(inside), inside)
        refuse_files_in(read_deck_data(data, name), folder.path, attachments.names)
        with unpacked(attachments.files, folder.path):
            return add_deck(folder, name, data)


def start_deck(folder: Folder, stem: str, blank: bytes) -> OpenDeck:
    """One that was started before, by a page that closed before it could save, is used again."""
    with turn_at(folder.kept):
        for path in sorted(folder.path.glob(f"{stem}*.yaml")):
            with suppress(DeckError):
                if (deck := folder.open(path.name)).as_yaml() == blank:
                    return deck
        return add_deck(folder, free_name(folder.path, stem), blank)


def copy_deck(folder: Folder, original: OpenDeck, name: str) -> OpenDeck:
    made = (
        unzip_deck(folder, name, original.path)
        if original.kind == "zip"
        else add_deck(folder, name, original.as_yaml())
    )
    with suppress(OSError, DeckError):  # the copy itself is whole without them
        if original.kind != "deck":
            write_whole(made.kept / _ORIGIN, json.dumps({"version": 1, "copy_of": original.name}).encode("ascii"))
        elif original.kept.is_dir():
            shutil.copytree(original.kept, made.kept, symlinks=True, dirs_exist_ok=True)
    return made


def rename_deck(folder: Folder, deck: OpenDeck, name: str) -> OpenDeck:
    old = deck.file.path
    with turn_at(old):
        path = new_path(folder.path, name, instead_of=old)
        try:
            rename(old, path)
        except OSError as fault:
            raise unwritable(old, fault) from None
        folder.forget(deck.name)
        only_in_case = path.name.lower() == old.name.lower()  # then the system may see one folder under both names
        renamed = folder.open(path.name) if only_in_case else _fresh(folder, path)
        with suppress(OSError):
            rename(deck.kept, renamed.kept)
    if folder.first is deck:
        folder.first = renamed
    return renamed


def copies_of(folder: Folder, original: OpenDeck) -> list[Entry]:
    """The decks that were made from a bundled deck or a spreadsheet, or that have the name that one would get."""
    decks = [entry for entry in folder.entries() if entry.kind != SPREADSHEET]

    def is_copy(name: str) -> bool:
        with suppress(*DAMAGE):
            return bool(read_json(read_bytes(folder.open(name).kept / _ORIGIN))["copy_of"] == original.name)
        return bool(re.fullmatch(rf"{re.escape(original.copy_stem)}(-\d+)?", Path(name).stem))

    return [entry for entry in decks if is_copy(entry.name)]


def _fresh(folder: Folder, path: Path) -> OpenDeck:
    """What was kept for a deck that once had this name is put aside."""
    folder.forget(path.name)
    deck = folder.open(path.name, vouched=True)
    with suppress(OSError):
        rename(deck.kept, deck.kept.with_name(free_name(deck.kept.parent, deck.name, ".old")))
    return deck

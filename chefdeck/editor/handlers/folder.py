"""The first screen: what is in the folder, and starting, copying and renaming decks."""

from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chefdeck.authoring.starters import blank_deck
from chefdeck.editor import copies
from chefdeck.editor.allowed_files import refuse_files_in
from chefdeck.editor.calls import Call, handler
from chefdeck.editor.deck_data import read_deck_data
from chefdeck.editor.deck_file import ChangedError
from chefdeck.editor.file_names import free_name, is_plain_name, stem_for
from chefdeck.editor.listing import entry_for
from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.model.quiz import LEVELS
from chefdeck.source import bundled
from chefdeck.source.files import YAML, unwritable, write_whole
from chefdeck.source.locks import turn_at


@handler
def first(call: Call, /) -> str | None:
    """The deck that `chefdeck edit` was given."""
    call.folder.start_first_in(call.reader.language)
    return call.folder.first.name if call.folder.first else None


@handler
def decks(call: Call, /) -> dict[str, Any]:
    ours = [replace(entry, name=name) for name, path in bundled.decks().items() if (entry := entry_for(path))]
    files = [asdict(entry) for entry in call.folder.entries()]
    return {"folder": str(call.folder.path.resolve()), "files": files, "bundled": [asdict(entry) for entry in ours]}


@handler
def earlier_copies(call: Call, /) -> list[dict[str, Any]]:
    return [asdict(entry) for entry in copies.copies_of(call.folder, call.open_deck)]


@handler
def start(call: Call, /, title: str) -> dict[str, Any]:
    """Writes a Quiz Chef deck of one blank card, under a free name, and returns its state."""
    deck = blank_deck(title, call.reader.language)
    return copies.start_deck(call.folder, stem_for(title), deck).state()


@handler
def discard(call: Call, /) -> None:
    """Removes a deck in which nothing is written."""
    deck = call.open_deck
    with turn_at(deck.file.path):
        data = deck.data()
        questions = [*data.get("spare", ()), *(card.get(level) for card in data.get("cards", ()) for level in LEVELS)]
        is_written = any(value for question in questions for value in (question or {}).values())
        if (
            is_written
            or data.keys() - {"format", "game", "title", "language", "cards", "spare"}
            or b"#" in deck.as_yaml()
        ):
            raise ChangedError
        try:
            deck.path.unlink()
        except OSError as fault:
            raise unwritable(deck.path, fault) from None


@handler
def copy(call: Call, /, name: str) -> str:
    """Returns the copy's name. A copy of the bundled deck or spreadsheet that the editor was given takes its place."""
    original = call.open_deck
    if call.of is None and original.kind == "deck":
        return original.name  # another tab was quicker
    made = copies.copy_deck(call.folder, original, name)
    if original is call.folder.first and original.kind != "deck":
        call.folder.first = made
    return made.name


@handler
def rename(call: Call, /, name: str) -> dict[str, str]:
    before = str(call.open_deck.path.resolve())
    renamed = copies.rename_deck(call.folder, call.open_deck, name)
    return {"name": renamed.name, "before": before, "after": str(renamed.path.resolve())}


@handler
def take(call: Call, /, name: str, data: bytes) -> str:
    """Puts a deck that was dropped on the page in the folder, and returns its name there."""
    path = Path(name)
    if not is_plain_name(name) or path.suffix.lower() not in (*YAML, ".zip"):
        hint = say("Choose a deck, whose name ends in .yaml or .zip, or a spreadsheet.")
        raise whole_file(name).refusal("wrong-shape", say("this is not a deck"), hint)
    if path.suffix.lower() == ".zip":
        with TemporaryDirectory(prefix="chefdeck-") as scratch:
            write_whole(Path(scratch, name), data)
            return copies.unzip_deck(call.folder, free_name(call.folder.path, path.stem), Path(scratch, name)).name
    refuse_files_in(read_deck_data(data, name), call.folder.path)
    return copies.add_deck(call.folder, free_name(call.folder.path, path.stem, path.suffix), data).name

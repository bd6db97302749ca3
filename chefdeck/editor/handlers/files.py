"""Opening and saving a deck."""

from typing import Any

from chefdeck.authoring.packing import pack
from chefdeck.editor.calls import Call, handler
from chefdeck.editor.deck_data import DeckData
from chefdeck.model.made_files import File
from chefdeck.pictures.private_notes import without_notes


@handler
def state(call: Call, /, seen: str = "") -> dict[str, Any]:
    found = call.open_deck.state(seen)
    call.vouch_for(found)
    return found


@handler
def read(call: Call, /) -> DeckData:
    """For a screen that does not change it, so it may be a bundled deck or a spreadsheet too."""
    return call.open_deck.data()


@handler
def as_zip(call: Call, /) -> File:
    """The deck as it is saved, however unfinished, with those of its files that can be had."""
    path = call.open_deck.path
    return File(f"{path.stem}.zip", pack(path)[0])


@handler
def bare_picture(call: Call, /, name: str, data: bytes) -> File | None:
    """Without its camera's notes, for a zip that the page makes itself. None if it is no picture that we know."""
    bare = without_notes(data)
    return None if bare is None else File(name, bare)


@handler
def save(call: Call, /, deck: DeckData, seen: str) -> str:
    """Returns the file's new version."""
    return call.open_deck.file.save(deck, seen)

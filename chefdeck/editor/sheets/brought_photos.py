"""Lets a preview show the photos of a zip, none of which reaches the folder until its cards are taken."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chefdeck.editor.deck_data import DeckData
from chefdeck.source.files import write_whole


@contextmanager
def shown_with(deck: DeckData, photos: Mapping[str, bytes]) -> Iterator[DeckData]:
    """The deck, naming scratch copies of these photos, which last as long as the block."""
    if not photos:
        yield deck
        return
    with TemporaryDirectory(prefix="chefdeck-") as folder:
        paths = {name: Path(folder, f"{number}.picture") for number, name in enumerate(photos)}
        for name, path in paths.items():
            write_whole(path, photos[name])
        yield _renamed(deck, paths)


def _renamed(value: Any, paths: Mapping[str, Path], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _renamed(child, paths, name) for name, child in value.items()}
    if isinstance(value, list):
        return [_renamed(child, paths) for child in value]
    return paths[value].as_posix() if key == "picture" and value in paths else value

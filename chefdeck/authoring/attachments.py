"""The pictures, template and fonts that go with a deck, into a zip or into another folder."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from chefdeck.authoring.drafts import Draft, Steps
from chefdeck.model import limits
from chefdeck.model.made_files import numbered
from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import Node
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.text import keyword, tidy
from chefdeck.pictures.private_notes import without_notes
from chefdeck.source import zips
from chefdeck.source.decks import build_deck
from chefdeck.source.files import is_file, read_bytes, write_whole
from chefdeck.source.named_files import NamedFile, named_files
from chefdeck.source.templates import theme_for
from chefdeck.source.yaml_reader import parse_yaml_bytes
from chefdeck.source.zipped_decks import keep_inside

_Naming = Callable[[str, bytes], str]  # a file's new path, from its name and its contents

_FOLDERS = {"picture": "pictures", "template": "templates", "font": "fonts"}
_AWKWARD = re.compile(r'^[. ]+|[. ]+$|[\x00-\x1f\\:*?"<>|]')  # hidden, or no name on some system
_LONGEST_STEM = 50


class Attachments:
    """A file that lies within `home` keeps its name. Any other is given one in a folder for its kind."""

    def __init__(self, home: Path, *, for_a_zip: bool = False, picture_name: _Naming | None = None) -> None:
        self.home, self._for_a_zip, self._picture_name = home, for_a_zip, picture_name
        self.files: dict[str, bytes] = {}  # to be written, by their paths from `home`
        self.names: set[str] = set()  # those, and the ones that are there already
        self.problems: list[Problem] = []
        self._by_key: dict[str, str] = {}
        self._by_path: dict[Path, str] = {}

    def deck(self, data: bytes, path: Path) -> bytes:
        """Takes all that this deck names from its place at `path`. Returns it with the new names, if any differ."""
        root, _ = parse_yaml_bytes(data, str(path))
        deck = build_deck(root, [])
        keep_inside(deck)
        theme = theme_for(deck, deck.print.get("template"), found := list[Problem]())
        self.problems += [each for each in found if each.code in ("missing-file", "unreadable-file")]
        named = named_files(deck, theme)
        names = {each.place: self.take(each) for each in named if each.kind == "picture"}
        for template in (each for each in named if each.kind == "template"):
            folder = self._wanted(template).parent.as_posix()
            fonts = {each.place: self.take(each) for each in named if each.kind == "font"}
            from_there = {place: name and posixpath.relpath(f"/{name}", f"/{folder}") for place, name in fonts.items()}
            text = _renamed(read_bytes(template.path), theme.origin, from_there)
            names[template.place] = self._add(self._wanted(template), text)
        return _renamed(data, root, names)

    def take(self, file: NamedFile) -> str:
        """Its new name. If it cannot come, that is empty, and `problems` says why."""
        if file.path not in self._by_path:
            self._by_path[file.path] = ""
            try:
                wanted, data = self._wanted(file), self._read(file)
                if self._picture_name and file.kind == "picture":
                    wanted = PurePosixPath(self._picture_name(file.path.name, data))
                self._by_path[file.path] = self._add(wanted, data)
            except DeckError as error:
                self.problems += error.problems
        return self._by_path[file.path]

    def _read(self, file: NamedFile) -> bytes:
        name = quoted(file.path.name)
        if not is_file(file.path):
            hint = say("Put it where the deck says, or ask for the deck as a zip, which holds its pictures.")
            raise file.place.refusal("missing-file", say("{name} is not there", name=name), hint)
        data = read_bytes(file.path, file.place, limits.PICTURE_BYTES)
        if file.kind != "picture":
            return data
        if (bare := without_notes(data)) is None:
            message = say("{name} is not a whole PNG, JPEG, WebP or GIF picture", name=name)
            raise file.place.refusal("unusable-art", message, say("Save it again, as SVG, PNG or JPEG."))
        return bare if self._for_a_zip else data

    def _wanted(self, file: NamedFile) -> PurePosixPath:
        path, home = (Path(os.path.abspath(each)) for each in (file.path, self.home))  # noqa: PTH100
        holder = zips.zip_around(path)
        if path.is_relative_to(home) and (holder is None or home.is_relative_to(holder)):
            parts = path.relative_to(home).parts
            if all(part == _plain(part) for part in parts):
                return PurePosixPath(*parts)
        stem, suffix = _plain(path.stem[:_LONGEST_STEM]) or file.kind, _plain(path.suffix[1:10])
        return PurePosixPath(_FOLDERS[file.kind], f"{stem}.{suffix}" if suffix else stem)

    def _add(self, wanted: PurePosixPath, data: bytes) -> str:
        """Under that name, or with a number after it if another file has it."""
        for name in numbered(str(wanted.with_suffix("")), wanted.suffix):
            if taken := self._by_key.get(zips.key_of(name)):
                if self.files[taken] == data:
                    return taken
            elif self._for_a_zip or not os.path.lexists(self.home / name):
                self.files[name], self._by_key[zips.key_of(name)] = data, name
                break
            elif _holds(self.home / name, data):
                break
        self.names.add(name)
        return name


def _plain(name: str) -> str:
    return tidy(_AWKWARD.sub("", name))


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return is_file(path) and path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def _renamed(data: bytes, root: Node, names: Mapping[Node, str]) -> bytes:
    """Every other byte stays as it is."""
    changed = {place: name for place, name in names.items() if name and name != _typed(place)}
    if not changed:
        return data
    draft = Draft(data, root.document.name)
    for steps, node in _places(root, ()):
        if node in changed:
            draft.set([*steps, "icon"] if isinstance(node.value, dict) else steps, changed[node])
    return draft.to_bytes()


def _typed(place: Node) -> str:
    """A food with no icon is pictured by its id."""
    return posixpath.normpath(tidy(str(place.at("id").value)).replace("\\", "/"))


def _places(node: Node, steps: Steps) -> Iterator[tuple[Steps, Node]]:
    yield steps, node
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _places(child, (*steps, keyword(key)))
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            yield from _places(child, (*steps, index))


@contextmanager
def unpacked(files: Mapping[str, bytes], home: Path) -> Iterator[None]:
    """Writes the files of some Attachments, and takes them away again if the block fails."""
    paths = {home / name: data for name, data in files.items()}
    new_folders = {folder for path in paths for folder in path.parents if not os.path.lexists(folder)}
    written = []
    try:
        for path, data in paths.items():
            write_whole(path, data)
            written.append(path)
        yield
    except BaseException:
        with suppress(OSError):
            for path in written:
                path.unlink()
            for folder in sorted(new_folders, reverse=True):
                folder.rmdir()
        raise

"""Packs files into parts, each deflated on its own, so that the browser unpacks only those that it needs."""

import json
import re
import zlib
from collections import defaultdict
from pathlib import Path

from web.tools import Files, remembered

_LARGE = 100_000  # bytes; a font, a word list or a library gets a part to itself
# The large files that nearly every visit reads.
_USUAL = re.compile(r"/FiraSans-(Regular|Bold|Italic|ExtraBold)\.|/pypdfium2_raw/|/chefdeck/")
# The 116 characters that come unharmed through a comment, and through a change of line ends.
_LETTERS = [chr(code) for code in range(127) if chr(code) not in "\0\t\n\v\f\r\x1a\x1b\x1c<>"]
_PAIRS = [first + second for first in _LETTERS for second in _LETTERS]


def part(name: str, data: bytes) -> str:
    """A comment, which a browser reads twice as fast as a script that it is not to run."""
    spelt = remembered([Path(__file__).read_bytes(), data], lambda: _spelt(zlib.compress(data)).encode("ascii"))
    return f"<!--part {name}\t{spelt.decode('ascii')}-->"


def package_parts(files: Files) -> tuple[list[str], list[str]]:
    """The parts that Python waits for, and those that few visits need.

    A part is its files end to end. The one called `packages` lists each part's files, with their sizes.
    """
    groups: dict[str, list[str]] = defaultdict(list)
    for path, data in sorted(files.items()):
        groups[path if len(data) > _LARGE and not path.endswith(".pyc") else _group(path)].append(path)
    parts = {name: part(name, b"".join(files[path] for path in paths)) for name, paths in groups.items()}
    rare = [parts.pop(name) for name in groups if name in files and not _USUAL.search(name)]
    listed = {name: [[path, len(files[path])] for path in paths] for name, paths in groups.items()}
    return [*parts.values(), part("packages", json.dumps(listed).encode("ascii"))], sorted(rare, key=len)


def _group(path: str) -> str:
    """A package of the standard library, or the first folder inside any other."""
    folders = path.split("/")[:-1]
    return "/".join(folders[: 5 if "site-packages" in folders else 3])


def _spelt(data: bytes) -> str:
    """Six bytes as seven letters, after one that counts the padding. In base 64 the file would be 7 MB larger."""
    padding, pair = -len(data) % 6, len(_PAIRS)
    data += bytes(padding)
    numbers = (int.from_bytes(data[start : start + 6]) for start in range(0, len(data), 6))
    return _LETTERS[padding] + "".join(
        _LETTERS[n // pair**3] + _PAIRS[n // pair**2 % pair] + _PAIRS[n // pair % pair] + _PAIRS[n % pair]
        for n in numbers
    )

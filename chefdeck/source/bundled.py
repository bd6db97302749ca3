"""Where the decks, templates, icons, fonts and guide that come with chefdeck are."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from chefdeck.model.style import CLASSIC
from chefdeck.source.yaml_reader import LOADER
from chefdeck.text.font_files import FontFile

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top, where authors find them.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DECKS = _ROOT / "decks"
TEMPLATES = _ROOT / "templates"
GUIDE = _ROOT / "docs" / "guide"

# The package that holds each. web/packages.toml keeps just these files.
LOOK_FONTS = {
    "Baloo2[wght]": "fontpkg_baloo_2",
    **dict.fromkeys(("ZillaSlab-Medium", "ZillaSlab-Bold", "ZillaSlab-Italic"), "fontpkg_zilla_slab"),
    "DMSerifDisplay-Regular": "fontpkg_dm_serif_display",
    **{f"BarlowSemiCondensed-{weight}": "fontpkg_barlow_semi_condensed" for weight in ("Medium", "Bold", "Italic")},
    "Lobster-Regular": "fontpkg_lobster",
}


def read(name: str) -> Any:
    """A YAML file of our own under templates/, as text, lists and dictionaries."""
    return yaml.load((TEMPLATES / name).read_bytes(), LOADER)


def _by_stem(folder: Path, pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob(pattern))}


def decks() -> dict[str, Path]:
    return _by_stem(DECKS, "*.yaml")


@cache
def icons() -> dict[str, Path]:
    return _by_stem(TEMPLATES / "icons", "*.svg")


def pictures() -> list[str]:
    """The icons that are fit for the middle of a card."""
    return [name for name in icons() if not name.startswith(("index-", "mark-", "pattern-"))]


def labels() -> dict[str, Path]:
    """The label files, by language."""
    return _by_stem(TEMPLATES / "labels", "*.yaml")


def other_script_labels() -> dict[str, Path]:
    """Those for languages that Fira Sans cannot set."""
    return _by_stem(TEMPLATES / "labels" / "other-scripts", "*.yaml")


def looks() -> dict[str, Path]:
    """With the one that a deck has by default first."""
    found = _by_stem(TEMPLATES / "looks", "*.yaml")
    return {CLASSIC: found[CLASSIC], **found}


def fonts() -> dict[str, Path]:
    """Every weight of Fira Sans."""
    from fontpkg_fira_sans import ROOT

    return _by_stem(ROOT / "files", "*.ttf")


def font(name: str) -> Path | None:
    """A weight of Fira Sans, or one of the looks' fonts."""
    if name in LOOK_FONTS:
        return FontFile(LOOK_FONTS[name], f"files/{name}.ttf").path
    return fonts().get(name)

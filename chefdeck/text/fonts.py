"""A theme's fonts, and what stands in for them where they lack a letter."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import fontpkg_fira_sans

from chefdeck.model.messages import listed, quoted, say
from chefdeck.model.nodes import Node
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.theme import Theme
from chefdeck.text.font_tables import is_plain_truetype, tables_of
from chefdeck.text.glyphs import EM, Glyph
from chefdeck.text.truetype import TrueType, name_of

_FIRA: Path = fontpkg_fira_sans.ROOT / "files"
_WEIGHTS = {"regular": 400, "bold": 700, "italic": 400, "heading": 800}  # for variable fonts and for fallbacks


class Reach(NamedTuple):
    """How far a text's ink goes from its baseline, in ems."""

    above: float = 0
    below: float = 0

    @classmethod
    def of(cls, glyphs: Iterable[Glyph]) -> "Reach":
        inks = [glyph.ink for glyph in glyphs]
        return cls(max([ink[3] for ink in inks]) / EM, -min([ink[1] for ink in inks]) / EM) if inks else cls()

    @classmethod
    def furthest(cls, reaches: Iterable[tuple[float, float]]) -> "Reach":
        return cls(*map(max, zip(*reaches, strict=True)))


class Font:
    """One of a theme's fonts, as one deck uses it."""

    def __init__(
        self,
        file: Path | bytes,
        weight: int = 400,
        fallbacks: Sequence[bytes] = (),
        language: str = "en",
        right_to_left: bool = False,
        weighted: bool = True,
        is_fira: bool = False,
    ) -> None:
        self.data = file if isinstance(file, bytes) else file.read_bytes()
        self.weight, self.fallbacks, self.language, self.right_to_left = weight, fallbacks, language, right_to_left
        self.plain = _truetype(self.data, weight if weighted else None, is_fira)
        self.own_weight = weight if weighted else None  # for the font itself; its fallbacks always take `weight`
        # A deck uses the same words over and over.
        self.word_width = cache(self.width)

    @cached_property
    def name(self) -> str:
        """By its bytes, since a file may be replaced."""
        return "+".join(map(name_of, [self.data, *self.fallbacks]))

    def is_plain(self, text: str) -> bool:
        """Whether the text can be set the quick way, with no shaping and no other font."""
        return self.plain is not None and self.plain.can_set(text)

    def width(self, text: str) -> float:
        """In ems: multiply by the size for points."""
        if self.plain and self.plain.can_set(text):
            return self.plain.width(text)
        from chefdeck.text.shaping import ShapedText  # most decks never need HarfBuzz

        return ShapedText(text, self).width(0, len(text))

    def advances(self, text: str) -> list[float]:
        """The width of each letter of a text that `is_plain`."""
        assert self.plain
        return self.plain.advances(text)

    def missing(self, text: str) -> list[str]:
        """The characters that neither this font nor any that stands in for it has."""
        if self.plain and self.plain.can_set(text):
            return []
        from chefdeck.text.shaping import choice_for

        return choice_for(self).missing(text)


@cache
def _truetype(data: bytes, weight: int | None, is_fira: bool) -> TrueType | None:
    return TrueType(data, is_fira=is_fira) if is_plain_truetype(tables_of(data), weight) else None


class Fonts(NamedTuple):
    regular: Font
    bold: Font
    italic: Font
    heading: Font

    @property
    def initial(self) -> str:
        """The name of a font for a PDF to start with. Without one, an unembedded Helvetica gets into the file."""
        plain = self.regular.plain or _fira("Regular", _WEIGHTS["regular"]).plain
        assert plain
        return str(plain.embeddable.fontName)

    @property
    def reweighted(self) -> bool:
        """Whether any is a variable TrueType font at a weight other than its own."""
        return any(font.plain is None and is_plain_truetype(tables_of(font.data), None) for font in self)

    def require(self, text: str, font: Font, named_at: Node) -> None:
        """Refuses a text that this font, which is one of the four, cannot set."""
        if missing := sorted(font.missing(text)):
            role, letters = self._fields[self.index(font)], listed(map(quoted, missing[:4]), "or")
            message = say("the {role} font has no {letters}, which this page needs", role=role, letters=letters)
            raise named_at.at(role).refusal("missing-character", message, say("Name a fuller font here."))


def load_fonts(theme: Theme) -> Fonts:
    fallbacks, fonts, problems = [], [], []
    for index, path in enumerate(theme.fallbacks):
        try:
            fallbacks.append(theme.zipped_fonts.get(path) or _read(path))
            tables_of(fallbacks[-1])
        except Exception:
            problems.append(_unusable(path, theme.origin.at("fonts", "fallback", index)))
    for_the_deck = theme.language, theme.right_to_left, theme.weighted
    for role, weight in _WEIGHTS.items():
        path = theme.fonts[role]
        try:
            data = theme.zipped_fonts.get(path) or _read(path)
            fonts.append(_font(data, weight, tuple(fallbacks), *for_the_deck, is_fira=path.parent == _FIRA))
        except Exception:  # a damaged font can fail anywhere in the parser
            problems.append(_unusable(path, theme.origin.at("fonts", role)))
    if problems:
        raise DeckError(problems)
    return Fonts(*fonts)


_font = cache(Font)


@cache
def plain_bold() -> Font:
    """For letters that must be told apart, whatever a template's fonts make of them."""
    return _fira("Bold", _WEIGHTS["bold"])


def _fira(name: str, weight: int) -> Font:
    return _font(_read(_FIRA / f"FiraSans-{name}.ttf"), weight, is_fira=True)


def _unusable(path: Path, place: Node) -> Problem:
    hint = say("Use a .ttf or .otf font that allows embedding. Web fonts and fonts of bitmaps will not do.")
    return place.error("unusable-font", say('"{name}" cannot be embedded in a PDF', name=path.name), hint)


def _read(path: Path) -> bytes:
    status = path.stat()
    # A copy may keep the time of its original, so that alone does not tell that a file was replaced.
    return _read_version(path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))


@cache
def _read_version(path: Path, _version: tuple[int, ...]) -> bytes:
    return path.read_bytes()

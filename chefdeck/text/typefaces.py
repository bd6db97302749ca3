"""A font file at one weight, shaped by HarfBuzz."""

from collections.abc import Iterator
from functools import cache, cached_property, partial

import uharfbuzz as hb

from chefdeck.text.font_files import FontFile
from chefdeck.text.glyphs import EM, Glyph

_Point = tuple[float, float]
_Box = tuple[int, int, int, int]
_Placed = tuple[tuple[int, int, int], ...]  # the font's own glyphs, each with its x and y
_THICKENING = 0.00011  # in ems for each step of weight, where a font has no bold of its own
_ONE_SCRIPT = {"Hira", "Kana", "Hang", "Bopo"}  # with Hani


class Typeface:
    def __init__(self, data: bytes, weight: int | None, *, leading: float = 0, thicken: bool = False) -> None:
        """A variable font takes the weight. Another stays as it is, unless it is to `thicken`."""
        face = _face(data)
        self.leading, self._font = leading, hb.Font(face)
        self._font.scale = EM, EM
        if weight and any(axis.tag == "wght" for axis in face.axis_infos):
            self._font.set_variations({"wght": weight})
        elif weight and thicken and (lack := weight - self._font.get_style_value(hb.StyleTag.WEIGHT)) >= 200:
            self._font.synthetic_bold = lack * _THICKENING, lack * _THICKENING, True
        self.has = cache(self._has)
        self._glyph, self._outline = cache(self._make_glyph), cache(self._draw_outline)

    def _has(self, letter: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(letter)))

    def shape(self, text: str, start: int, end: int, right_to_left: bool, language: str) -> Iterator[tuple[int, Glyph]]:
        """The glyphs of a stretch of the text, each with the place of its first letter."""
        buffer = self._shaped(text, start, end, right_to_left, language)
        found = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
        if [info.cluster for info, _ in found] == list(range(start, end)):  # a glyph to a letter, as in Chinese
            for index, (info, place) in enumerate(found, start):
                yield (
                    index,
                    self._glyph(text[index], ((info.codepoint, place.x_offset, place.y_offset),), place.x_advance),
                )
            return
        clusters: dict[int, tuple[_Placed, int]] = {}
        for info, place in found:
            placed, x = clusters.get(info.cluster, ((), 0))
            clusters[info.cluster] = (
                (*placed, (info.codepoint, x + place.x_offset, place.y_offset)),
                x + place.x_advance,
            )
        firsts = sorted(clusters)
        for first, after in zip(firsts, [*firsts[1:], end], strict=False):
            # Readers turn a right-to-left line round letter by letter, so a glyph's own letters go in backwards too.
            yield first, self._glyph(text[first:after][:: -1 if right_to_left else 1], *clusters[first])

    def _shaped(self, text: str, start: int, end: int, right_to_left: bool, language: str) -> "hb.Buffer":
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)), start, end - start)  # the rest decides how its ends join
        buffer.direction, buffer.language = "rtl" if right_to_left else "ltr", language
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        return buffer

    def _make_glyph(self, text: str, placed: _Placed, advance: int) -> Glyph:
        return Glyph(text, advance, self._ink(placed), partial(self._drawing, placed))

    def _ink(self, placed: _Placed) -> _Box:
        xs, ys = [], []
        for number, x, y in placed:
            if (ink := self._font.get_glyph_extents(number)) and ink.width:
                xs += [x + ink.x_bearing, x + ink.x_bearing + ink.width]
                ys += [y + ink.y_bearing, y + ink.y_bearing + ink.height]
        return (min(xs), min(ys), max(xs), max(ys)) if xs else (0, 0, 0, 0)

    def coloured_glyph(self, text: str) -> tuple[int, _Box] | None:
        """The font's number for it and its ink, if this whole text makes one glyph that has colours."""
        numbers = [info.codepoint for info in self._shaped(text, 0, len(text), False, "en").glyph_infos]
        layers = self._font.face.get_glyph_color_layers(numbers[0]) if len(numbers) == 1 else ()
        return (numbers[0], self._ink(tuple((layer.glyph, 0, 0) for layer in layers))) if layers else None

    def layers(self, number: int) -> Iterator[tuple[str, tuple[float, ...]]]:
        """Of a glyph that has colours, from the back: each outline with its red, green, blue and opacity."""
        for layer in self._font.face.get_glyph_color_layers(number):
            if outline := self._outline(layer.glyph):
                yield outline, self._palette.get(layer.color_index, (0, 0, 0, 1))

    @cached_property
    def _palette(self) -> dict[int, tuple[float, ...]]:
        colours = enumerate(self._font.face.color_palettes[0].colors)
        return {index: (each.red / 255, each.green / 255, each.blue / 255, each.alpha / 255) for index, each in colours}

    def _drawing(self, placed: _Placed) -> str:
        outlines = ((self._outline(number), x, y) for number, x, y in placed)
        return "\n".join(f"q 1 0 0 1 {x} {y} cm {outline} f Q" for outline, x, y in outlines if outline)

    def _draw_outline(self, number: int) -> str:
        path = _Path()
        self._font.draw_glyph_with_pen(number, path)
        return path.written()


class _Path:
    """Takes down an outline as PDF operators. HarfBuzz calls it by these names."""

    def __init__(self) -> None:
        self._steps: list[str] = []
        self._numbers: list[float] = []

    def written(self) -> str:
        """All its numbers at once, which is several times quicker."""
        return " ".join(self._steps) % tuple(map(round, self._numbers))

    def moveTo(self, point: _Point) -> None:
        self._steps.append("%d %d m")
        self._numbers += point

    def lineTo(self, point: _Point) -> None:
        self._steps.append("%d %d l")
        self._numbers += point

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:
        self._steps.append("%d %d %d %d %d %d c")
        self._numbers += first + second + end

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._numbers[-2:], end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self._steps.append("h")


@cache
def _face(data: bytes) -> "hb.Face":
    return hb.Face(data)


@cache
def _read(file: FontFile) -> bytes:
    return file.path.read_bytes()


@cache
def bundled_typeface(file: FontFile, weight: int) -> Typeface:
    return Typeface(_read(file), weight, leading=file.leading, thicken=True)


@cache
def script_of(letter: str) -> str:
    """Empty for what all scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter)])
    buffer.guess_segment_properties()
    return "Hani" if buffer.script in _ONE_SCRIPT else buffer.script or ""

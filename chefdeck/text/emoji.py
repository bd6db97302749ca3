"""Emoji, drawn in colour from their outlines: as glyphs among words, or as pictures."""

import re
from functools import cache, lru_cache, partial
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from chefdeck.text.font_files import EMOJI
from chefdeck.text.glyphs import EM, Glyph

if TYPE_CHECKING:
    from chefdeck.text.pdf import Canvas, PDFDictionary

_SELECTOR, _JOINER = "\ufe0f", "\u200d"
_SIGN = "[\xa9\xae\u203c-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_PART = (
    f"{_SIGN}{_SELECTOR}?(?:[\U0001f3fb-\U0001f3ff]|[\U000e0020-\U000e007f]{{1,8}})?"  # with a skin tone or a region
)
_FLAG, _KEYCAP = "[\U0001f1e6-\U0001f1ff]{2}", f"[0-9#*]{_SELECTOR}?\u20e3"
_SEQUENCE = f"{_FLAG}|{_KEYCAP}|{_PART}(?:{_JOINER}{_PART}){{0,3}}"

# Among words, in thousandths of an em.
_TALLEST, _MIDDLE, _BESIDE = 1100, 350, 70
_RIM = 40  # of white, since its black lines would be lost on a dark ground
_ENLARGED = 1.1
_OPACITIES = 20  # steps


class _Drawing(NamedTuple):
    glyph: int
    centre: tuple[float, float]
    width: int
    height: int


def is_emoji(text: str) -> bool:
    """Whether this is just one, however many characters it is joined from."""
    return not text.isascii() and bool(re.fullmatch(_SEQUENCE, text)) and _found(text) is not None


def emoji_in(text: str) -> dict[int, str]:
    """By their places. A sequence that has no drawing of its own is as many as it has parts."""
    found, start, pattern = {}, 0, re.compile(_SEQUENCE)
    while sequence := pattern.search(text, start):
        beginnings = (sequence[0][:length] for length in range(len(sequence[0]), 0, -1))
        if emoji := next(filter(is_emoji, beginnings), ""):
            found[sequence.start()] = emoji
        start = sequence.start() + max(len(emoji), 1)
    return found


@lru_cache(maxsize=8192)
def _found(text: str) -> _Drawing | None:
    from uniseg.emoji import emoji

    from chefdeck.text.typefaces import bundled_typeface

    bare = text.replace(_SELECTOR, "")
    if bare[0] < "\U0001f000" and not emoji(bare[0]):  # the font has other signs too, which should stay letters
        return None
    # Tidied text has lost its selectors, and the font wants them in just the right places.
    parts = bare.split(_JOINER)
    for selectors in product(("", _SELECTOR), repeat=len(parts)):
        spelt = _JOINER.join(part[0] + selector + part[1:] for part, selector in zip(parts, selectors, strict=True))
        if one := bundled_typeface(EMOJI, 400).coloured_glyph(spelt):
            glyph, (left, bottom, right, top) = one
            return _Drawing(glyph, ((left + right) / 2, (bottom + top) / 2), right - left, top - bottom)
    return None


@cache
def emoji_glyph(text: str) -> Glyph:
    drawing = _found(text)
    assert drawing, "`emoji_in` found it"
    scale = min(_ENLARGED, _TALLEST / drawing.height)
    width, half = round(drawing.width * scale), round(drawing.height * scale / 2)
    ink = _BESIDE, _MIDDLE - half, _BESIDE + width, _MIDDLE + half
    draw = partial(_operators, drawing, _BESIDE + width / 2, _MIDDLE, scale)
    advance, with_rim = width + 2 * _BESIDE, (ink[0] - _RIM, ink[1] - _RIM, ink[2] + _RIM, ink[3] + _RIM)
    on_dark = Glyph(text, advance, with_rim, partial(draw, rim=_RIM), coloured=True)
    return Glyph(text, advance, ink, draw, coloured=True, on_dark=on_dark)


def draw_emoji(canvas: "Canvas", text: str, x: float, y: float, size: float) -> None:
    """As a picture that is centred here, as large as fits a square of this size. The PDF holds it once, not as text."""
    from chefdeck.text.pdf import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress

    drawing, document = _found(text), canvas._doc  # type: ignore[attr-defined]
    assert drawing, "the caller asks `is_emoji` first"
    name, scale = f"e{drawing.glyph}", size / max(drawing.width, drawing.height)
    if not document.hasForm(name):
        entries = {"Subtype": PDFName("Form"), "BBox": PDFArray([-EM, -EM, EM, EM]), "Resources": opacities()}
        dictionary = PDFDictionary({"Type": PDFName("XObject"), **entries})
        form = PDFStream(dictionary, _operators(drawing, 0, 0, 1), [PDFZCompress])
        document.Reference(form, document.getXObjectName(name))
    canvas.addLiteral(f"q {scale:.6f} 0 0 {scale:.6f} {x:.3f} {y:.3f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def opacities() -> "PDFDictionary":
    """The resources that a drawing may name."""
    from chefdeck.text.pdf import PDFDictionary

    states = {f"a{step}": PDFDictionary({"ca": step / _OPACITIES}) for step in range(_OPACITIES)}
    return PDFDictionary({"ExtGState": PDFDictionary(states)})


def _operators(drawing: _Drawing, x: float, y: float, scale: float, rim: float = 0) -> str:
    """With its centre here."""
    from chefdeck.text.typefaces import bundled_typeface

    left, bottom = x - drawing.centre[0] * scale, y - drawing.centre[1] * scale
    steps = [f"q {scale:.4f} 0 0 {scale:.4f} {left:.1f} {bottom:.1f} cm"]
    layers = list(bundled_typeface(EMOJI, 400).layers(drawing.glyph))
    if rim:
        steps += [f"1 G 1 g 1 j [] 0 d {2 * rim / scale:.1f} w", *(f"{outline} B" for outline, _ in layers)]
    for outline, (*colour, alpha) in layers:
        opacity = round(alpha * _OPACITIES)
        state = f"/a{opacity} gs" if opacity < _OPACITIES else ""
        steps.append(f"q {' '.join(f'{part:.3f}' for part in colour)} rg {state} {outline} f Q")
    return "\n".join([*steps, "Q"])

"""Whether an author's pictures will print, found by decoding them."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import partial

from chefdeck.faces.gallery import FramedPicture
from chefdeck.faces.pictures import Frame, bitmap_for, cut_for
from chefdeck.model.decks import Deck
from chefdeck.model.messages import Message, quoted, say, sentences
from chefdeck.model.nodes import Node
from chefdeck.model.pictures import Bitmap, Cut, Picture, PictureError, read_focus
from chefdeck.model.problems import Problem
from chefdeck.pictures.decoder import expect_cuts
from chefdeck.pictures.svg import AS_PATHS, AS_PNG, FONT, Svg, read_svg
from chefdeck.source import bundled
from chefdeck.source.named_files import named_pictures
from chefdeck.text.letter_sizes import FiraSizes

_COARSE_DPI, _GOOD_DPI = 120, 300


def check_pictures(deck: Deck, art: dict[str, Picture], framed: Iterable[FramedPicture]) -> list[Problem]:
    """A picture that cannot be drawn is also taken out of `art`, so that nothing tries to."""
    places = dict(reversed(list(named_pictures(deck))))
    by_size = sorted(framed, key=lambda each: each.frame.side)
    largest = {each.name: each.frame for each in by_size}
    problems: list[Problem] = []
    for name, picture in list(art.items()):
        try:
            if picture.has_pixels:
                problems += _doubts(picture, largest[name], quoted(name), places[name])
        except PictureError as fault:
            problems.append(places[name].error("unusable-art", fault.about(quoted(name)), fault.hint))
            del art[name]
    expect_cuts(partial(_cuts, art, by_size))
    return problems


def _cuts(art: dict[str, Picture], framed: Iterable[FramedPicture]) -> Iterator[tuple[Bitmap, Cut]]:
    for name, focus, frame in dict.fromkeys(framed):
        if name in art and art[name].has_pixels and not (bitmap := bitmap_for(art[name], frame)).alpha:
            yield bitmap, cut_for(bitmap, frame, read_focus(focus))


def _doubts(picture: Picture, frame: Frame, name: Message, place: Node) -> Iterator[Problem]:
    if picture.vector:
        yield from _svg_doubts(read_svg(picture.data), name, place)
    bitmap = bitmap_for(picture, frame)
    if not (picture.vector or bitmap.blank):
        yield from _coarseness(bitmap, frame, name, place)
    if bitmap.blank:
        message = say("{name} is all white or clear, so nothing of it will show", name=name)
        hint = say("Use a picture with some colour or an outline: it lies on a white plate.")
        yield place.warning("doubtful-art", message, hint)


def _coarseness(bitmap: Bitmap, frame: Frame, name: Message, place: Node) -> Iterator[Problem]:
    sides = bitmap.width, bitmap.height
    pixels, inches = (max(sides), frame.inner / 72) if bitmap.alpha else (min(sides), frame.side / 72)
    if pixels < _COARSE_DPI * inches:
        message = say(
            "{name} has only {pixels} pixels across {size} mm, so it will print blurred",
            name=name,
            pixels=pixels,
            size=round(inches * 25.4),
        )
        hint = say("Use a larger copy, with about {pixels} pixels each way.", pixels=int(round(_GOOD_DPI * inches, -1)))
        yield place.warning("coarse-art", message, hint)


def _svg_doubts(svg: Svg, name: Message, place: Node) -> Iterator[Problem]:
    letters = (each for each in unicodedata.normalize("NFC", svg.words) if unicodedata.category(each) != "Cf")
    fira = FiraSizes(bundled.fonts()["FiraSans-Regular"].read_bytes())
    if missing := next((letter for letter in letters if not fira.glyph(letter)), None):
        message = say("{name} has text with {letter}, which {font} lacks", name=name, letter=quoted(missing), font=FONT)
        yield place.error("unusable-art", message, AS_PATHS)
    elif svg.other_fonts:
        other = quoted(min(svg.other_fonts))
        message = say(
            "{name} has text in {other}, which will be set in {font} instead", name=name, other=other, font=FONT
        )
        yield place.warning("doubtful-art", message, AS_PATHS)
    if svg.doubtful_style:
        style = quoted(svg.doubtful_style)
        message = say(
            "{name} is styled with {style}, so it may not print as a browser shows it", name=name, style=style
        )
        yield place.warning("doubtful-art", message, sentences(say("Look at the card before you print it."), AS_PNG))

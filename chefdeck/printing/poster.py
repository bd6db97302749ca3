"""The front of a box, which is also the cover of the leaflet."""

from chefdeck.faces.drawer import SAFE
from chefdeck.faces.ornament.patterns import BACKDROPS
from chefdeck.faces.ornament.seals import STAGES, TALL_STAGES
from chefdeck.faces.ornament.trims import draw_trim
from chefdeck.faces.pen import Pen, Point
from chefdeck.model.messages import Message, say_count
from chefdeck.model.theme import WORDS, contrast, mix
from chefdeck.printing.artwork import Artwork
from chefdeck.text.blocks import Block
from chefdeck.text.breaking import wrap
from chefdeck.text.fitting import Misfit, fit, misfit


def draw_poster(art: Artwork, pen: Pen, width: float, height: float, too_long: Message) -> None:
    """The title over a hand of cards and the emblem. `too_long` is the refusal, should the title not fit."""
    unit = min(width / 65, height / 68)
    if art.deck.dedication:
        foot = _draw_dedication(art, pen, width, unit)
        with pen.at(0, foot):
            _draw_title_and_hand(art, pen, width, height - foot, too_long)
    else:
        _draw_title_and_hand(art, pen, width, height, too_long)


def _draw_dedication(art: Artwork, pen: Pen, width: float, unit: float) -> float:
    """At the foot. Returns the height that it takes."""
    words, room = art.faces.dedication, max(width - 10 * unit, art.faces.width - 2 * SAFE)
    block = fit(words.breakable, words.font, 4.6 * unit, room, 8.5 * unit)
    for share in (0.9, 0.8, 0.7, 0.6):  # lines of a like length, rather than a last word by itself
        narrower = wrap(words.breakable, words.font, block.size, share * room)
        if len(narrower.lines) == len(block.lines) and not narrower.too_wide:
            block = narrower
    pen.write(block, width / 2, block.height + 0.5 * unit, art.highlight, "centre")
    return block.height + 1.5 * unit


def _draw_title_and_hand(art: Artwork, pen: Pen, width: float, height: float, too_long: Message) -> None:
    unit, middle = min(width / 65, height / 68), width / 2
    # A very long title takes its room from the picture.
    for room in (max(17 * unit, height - 54 * unit), 0.6 * height):
        title, fault = fit_title(art, 11.5 * unit, width - 7 * unit, room)
        if not fault:
            break
    if fault:
        hint = say_count("Cut about {count} character.", "Cut about {count} characters.", fault.excess)
        raise fault.place.refusal("text-too-long", too_long, hint)
    pen.write(title, middle, height - (room - title.height) / 2, art.on_ground, "centre")
    above = 7 if art.style.stage in TALL_STAGES else 0  # in units
    unit = min(unit, (height - room) / (51 + above))
    y = (height - room - above * unit) / 2
    cards, tall = art.variety(3), art.card_height(24 * unit, 33 * unit)
    _draw_stage(art, pen, middle, y, 21 * unit, (width, 15 * unit))
    if art.faces.portrait:  # it is what makes the deck a present, so the cards stand behind it
        for side, card in zip((-1, 1), cards, strict=False):
            art.draw_card(pen, card, middle + side * 17 * unit, y + 4 * unit, tall, -side * 14)
        art.draw_emblem(pen, middle, y, 24 * unit)
        return
    art.draw_fan(pen, cards[1:], middle, y + 8 * unit, tall, 42)
    art.draw_card(pen, cards[0], middle, y + 9 * unit, tall)
    art.draw_emblem(pen, middle, y - 9.5 * unit, 15.5 * unit)


def _draw_stage(art: Artwork, pen: Pen, x: float, y: float, radius: float, reach: Point) -> None:
    if art.style.stage:
        brush = art.faces.brush(pen)
        with pen.at(x, y):
            STAGES[art.style.stage](brush, radius, reach, brush.ink(0))


def draw_backdrop(art: Artwork, pen: Pen, width: float, height: float, canopy: float) -> None:
    """Behind a poster. `canopy` is the height that is spare along the top."""
    brush, land = art.faces.brush(pen), art.style.land
    shades = mix(art.ground, art.on_ground, 0.07), mix(art.ground, art.on_ground, 0.04)
    if land and all(contrast(art.on_ground, each) >= WORDS for each in land):
        shades = land[0], land[1]
    with pen.at(0, 0):
        pen.clip(0, 0, width, height)
        if not art.low_ink:
            BACKDROPS[art.style.backdrop](brush, (width, height), (width / 2, height * 0.36), shades)
        draw_trim(brush, art.style.canopy, (0, height - canopy, width, canopy), art.ground)


def fit_title(art: Artwork, largest: float, width: float, height: float) -> tuple[Block, Misfit | None]:
    block = fit(art.deck.title, art.faces.fonts.heading, largest, width, height)
    return block, next(iter(misfit(block, width, height, "title", art.deck.origin.at("title"))), None)


def fit_tagline(art: Artwork, largest: float, width: float) -> Block:
    """A sentence to a line, where the width allows."""
    font, sentences = art.fonts.bold, list(map(art.worded, art.rules.tagline))
    size = min(fit(sentence, font, largest, width).size for sentence in sentences)
    return wrap("\n".join(sentences), font, size, width)

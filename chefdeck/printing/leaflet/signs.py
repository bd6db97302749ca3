"""What the leaflet says with a sign beside it: notices, the colours, and the marks on the cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from chefdeck.faces import shapes
from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import draw_picture, icon
from chefdeck.model.messages import Message, say, say_as, sentences
from chefdeck.model.quiz import BEEPS, LEVELS, Beep, Level
from chefdeck.model.theme import WHITE, mix, readable
from chefdeck.printing.layout import Part, side_by_side, stacked
from chefdeck.printing.leaflet.column import Column
from chefdeck.text.fonts import Font

_COLOURS: dict[str, Message] = {
    Level.GREEN: say_as("a question's colour", "Green"),
    Level.YELLOW: say_as("a question's colour", "Yellow"),
    Level.ORANGE: say_as("a question's colour", "Orange"),
    Level.RED: say_as("a question's colour", "Red"),
    Beep.BLACK: say_as("a question's colour", "Black"),
    Beep.PURPLE: say_as("a question's colour", "Purple"),
    Beep.SKY_BLUE: say_as("a question's colour", "Sky blue"),
    Beep.FUCHSIA: say_as("a question's colour", "Fuchsia"),
}
_PICKS: dict[str, Message] = {
    Level.GREEN: say("Our pick: green, with 1 star."),
    Level.YELLOW: say("Our pick: yellow, with 2 stars."),
    Level.ORANGE: say("Our pick: orange, with 3 stars."),
    Level.RED: say("Our pick: red, with 4 stars."),
    Beep.BLACK: say("Our pick: black."),
    Beep.PURPLE: say("Our pick: purple."),
    Beep.SKY_BLUE: say("Our pick: sky blue."),
    Beep.FUCHSIA: say("Our pick: fuchsia."),
}


def care_notice(column: Column, care: Message) -> Part:
    def sign(pen: Pen, x: float, y: float) -> None:
        shapes.symbol(pen, "triangle", x, y, 0.8 * column.em, column.art.accent)
        colour = column.art.theme.text_on(column.art.accent)
        pen.text("!", x, y - 0.52 * column.em, column.fonts.heading, column.em, colour, "centre")

    return _notice(column, sentences(say("Take care."), care), column.fonts.italic, sign)


def pick_notice(column: Column, level: str) -> Part:
    """The level or the BEEP colour for this game, with the sign that it has on the cards."""
    name = shapes.BEEP_SYMBOLS[Beep(level)] if level in BEEPS else "star"
    colour = column.art.theme.colours[level]

    def sign(pen: Pen, x: float, y: float) -> None:
        pen.disc(x, y, 0.8 * column.em, colour)
        shapes.symbol(pen, name, x, y, 0.45 * column.em, column.art.theme.text_on(colour))

    return _notice(column, _PICKS[level], column.fonts.bold, sign)


def _notice(column: Column, text: Message, font: Font, sign: Callable[[Pen, float, float], None]) -> Part:
    em, art = column.em, column.art
    notice = column.text(text, column.width - 3.4 * em, font)
    height = notice.height + 0.9 * em

    def panel(pen: Pen) -> None:
        fill, edge = (None, art.accent) if art.low_ink else (mix(art.accent, WHITE, 0.85), None)
        pen.box(0, -height, column.width, height, fill, radius=0.6 * em, stroke=edge, weight=1)
        sign(pen, 1.4 * em, -height / 2)

    return side_by_side([Part(height, panel), notice], [0, 2.8 * em], centred=True)


def colour_chips(column: Column, colours: Sequence[Level | Beep]) -> Part:
    """The levels or the BEEP colours, each with the signs that it has on the cards."""
    gap, height = 0.5 * column.em, 1.8 * column.em
    widest = max(_chip_width(column, colour) for colour in colours) + column.em
    across = next((count for count in (4, 2) if count * (widest + gap) - gap <= column.width), 1)
    width = (column.width + gap) / across - gap
    chips = [Part(height, partial(_draw_chip, column, colour, width, height)) for colour in colours]
    lefts = [index * (width + gap) for index in range(across)]
    return stacked([side_by_side(chips[at : at + across], lefts) for at in range(0, len(chips), across)], gap)


def _chip_width(column: Column, colour: Level | Beep) -> float:
    return (len(_symbols(colour)) * 0.85 + 0.3) * column.small + column.label_width(_COLOURS[colour])


def _draw_chip(column: Column, colour: Level | Beep, width: float, height: float, pen: Pen) -> None:
    art, size, own = column.art, column.small, column.art.theme.colours[colour]
    fill, edge = (None, readable(own)) if art.low_ink else (own, art.edge_for(own))
    ink = column.ink if art.low_ink else art.theme.text_on(own)
    pen.box(0, -height, width, height, fill, radius=height / 2, stroke=edge, weight=1)
    x = (width - _chip_width(column, colour)) / 2
    for symbol in _symbols(colour):
        shapes.symbol(pen, symbol, x + 0.4 * size, -height / 2, 0.38 * size, ink)
        x += 0.85 * size
    pen.text(art.worded(_COLOURS[colour]), x + 0.3 * size, -height / 2 - 0.33 * size, column.fonts.bold, size, ink)


def sign_key(column: Column, signs: Mapping[str, Message]) -> Part:
    """The small marks in the corner of a card, each with its meaning."""
    em, lead_in = column.em, column.text(say("On a card:"), column.width, size=column.small)
    parts, lefts, end, rows = [lead_in], [0.0], lead_in.width, []
    for mark, meaning in signs.items():
        left, width = end + 0.8 * em, 1.5 * em + column.label_width(meaning)
        if left + width > column.width:
            rows.append(side_by_side(parts, lefts, centred=True))
            parts, lefts, left = [], [], 0
        parts += [
            Part(1.4 * em, partial(_draw_mark, column, mark)),
            column.text(meaning, column.width - 1.5 * em, column.fonts.bold, column.small),
        ]
        lefts += [left, left + 1.5 * em]
        end = left + width
    return stacked([*rows, side_by_side(parts, lefts, centred=True)], 0)


def _draw_mark(column: Column, mark: str, pen: Pen) -> None:
    em = column.em
    draw_picture(pen, icon(column.art.theme, f"mark-{mark}"), 0.65 * em, -0.7 * em, 1.3 * em, column.ink)


def _symbols(colour: Level | Beep) -> list[str]:
    return [shapes.BEEP_SYMBOLS[colour]] if isinstance(colour, Beep) else ["star"] * (LEVELS.index(colour) + 1)

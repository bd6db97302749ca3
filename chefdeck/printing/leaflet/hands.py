"""Hands of cards, as the pictures of the leaflet."""

from collections.abc import Sequence
from functools import partial
from math import cos, hypot, radians, sin

from chefdeck.printing.layout import Part, side_by_side, space, stacked
from chefdeck.printing.leaflet.column import Column, TooWideError
from chefdeck.printing.leaflet.examples import Hand
from chefdeck.text.fitting import shrink_to_fit

_FAN = 44  # degrees from a hand's first card to its last, at most


def hand_picture(column: Column, hand: Hand, tall: float) -> tuple[Part, float]:
    """The picture, and its width."""
    count, faces = len(hand.cards), column.art.faces
    step = min(13, _FAN / max(count - 1, 1))
    lean, half = radians(step * (count - 1) / 2), tall * faces.width / faces.height / 2
    # The cards turn about a point that is one card's height below the middle one's centre.
    width = 2 * (1.5 * tall * sin(lean) + half * cos(lean))
    above = hypot(1.5 * tall, half) - tall if count > 1 else tall / 2
    below = tall - 0.5 * tall * cos(lean) + half * sin(lean)
    draw = partial(column.art.draw_fan, cards=hand.cards, x=width / 2, y=-above, height=tall, spread=step)
    return Part(above + below, draw), width


def row_of_hands(column: Column, row: Sequence[Hand], tallest: float) -> Part:
    """Hands side by side, each over its caption."""
    em = column.em
    gaps = [(3 if hand.led_to else 1.4) * em for hand in row[1:]]
    # A caption may reach a little into the gaps beside its picture.
    least = [max(map(column.label_width, column.art.worded(hand.caption).split())) - 0.9 * em for hand in row]

    def slots_for(tall: float) -> tuple[float, list[float]]:
        return tall, [max(hand_picture(column, hand, tall)[1], word) for hand, word in zip(row, least, strict=True)]

    def fits(slots: list[float]) -> bool:
        return sum(slots) + sum(gaps) + em <= column.width

    heights = (tallest * percent / 100 for percent in range(100, 0, -2))
    tall, slots = shrink_to_fit(heights, slots_for, lambda tried: fits(tried[1]))
    if not fits(slots):
        raise TooWideError(column.art.worded(row[0].caption))
    left = (column.width - sum(slots) - sum(gaps)) / 2
    pictures, captions, lefts, starts = [], [], [], []
    for hand, slot, gap in zip(row, slots, [*gaps, 0], strict=True):
        picture, width = hand_picture(column, hand, tall)
        if hand.led_to:
            pictures.append(Part(0, partial(column.draw_arrow, x=-1.5 * em, y=0, size=0.6 * em)))
            lefts.append(left)
        pictures.append(picture)
        lefts.append(left + (slot - width) / 2)
        captions.append(column.text(hand.caption, slot + em, column.fonts.bold, column.small, "centre"))
        starts.append(left - em / 2)
        left += slot + gap
    return stacked([space(), side_by_side(pictures, lefts, centred=True), side_by_side(captions, starts)], 0.4 * em)

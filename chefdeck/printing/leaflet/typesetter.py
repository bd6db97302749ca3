"""Sets one section of the rules, with its pictures, at one size of type."""

from collections.abc import Sequence
from functools import partial

from chefdeck.faces.ornament.brush import Brush
from chefdeck.faces.ornament.motifs import BULLETS, place
from chefdeck.faces.pen import Pen
from chefdeck.model.messages import NOTHING, say
from chefdeck.printing.layout import Part, side_by_side, stacked
from chefdeck.printing.leaflet.column import Column
from chefdeck.printing.leaflet.examples import Examples
from chefdeck.printing.leaflet.hands import hand_picture, row_of_hands
from chefdeck.printing.leaflet.signs import care_notice, colour_chips, pick_notice, sign_key
from chefdeck.source.rules_text import Item, Section
from chefdeck.text.breaking import one_line

_KINDS = {"variant": say("Variant"), "house-rule": say("House rule")}


class Typesetter:
    def __init__(self, column: Column, examples: Examples) -> None:
        self.column, self.examples = column, examples
        self.art, self.fonts, self.width, self.em = column.art, column.fonts, column.width, column.em
        self.thumbnail = self.art.card_height(0.17 * self.width, examples.by_an_item * self.em)

    def section(self, section: Section, level: str) -> list[Part]:
        """`level` is the level or BEEP colour that was picked, if any."""
        paragraphs = list(section.paragraphs)
        parts = []
        if hand := self.examples.beside.get(section.key):
            picture, width = hand_picture(self.column, hand, self.thumbnail)
            text = self.column.text(paragraphs.pop(0), self.width - width - self.em)
            parts.append(side_by_side([text, picture], [0, self.width - width], centred=True))
        parts += [self.column.text(paragraph, self.width) for paragraph in paragraphs]
        parts += self._items(section.items)
        if colours := self.examples.colours.get(section.key):
            parts.append(pick_notice(self.column, level) if level in colours else colour_chips(self.column, colours))
        if row := self.examples.below.get(section.key):
            parts.append(row_of_hands(self.column, row, self.examples.in_a_row * self.em))
        if signs := self.examples.signs.get(section.key):
            parts.append(sign_key(self.column, signs))
        if section.care:
            parts.append(care_notice(self.column, section.care))
        return [stacked([self._heading(section), parts[0]], 0.45 * self.em), *parts[1:]]

    def _heading(self, section: Section) -> Part:
        em, art, kind = self.em, self.art, self.art.worded(_KINDS.get(section.kind, NOTHING))
        tag = self.column.label_width(kind) + 1.2 * em if kind else 0
        heading = self.column.text(section.heading, self.width - tag - 1.9 * em, self.fonts.heading, 1.45 * em)
        unbroken = one_line(art.worded(section.heading), self.fonts.heading, 1.45 * em)
        rule = 1.9 * em + unbroken.width + 0.6 * em, self.width - tag
        middle = -0.97 * em

        def decoration(pen: Pen) -> None:
            place(Brush(pen, art.theme), BULLETS[art.style.bullet], art.accent, 0.7 * em, middle + 0.08 * em, 0.68 * em)
            if rule[0] < rule[1]:
                pen.lines([((rule[0], middle), (rule[1], middle))], art.accent, 0.12 * em)
            if kind:
                box = self.width - tag, middle - 0.7 * em, tag, 1.4 * em
                pen.box(*box, art.ground, radius=0.7 * em, stroke=art.edge_for(art.ground), weight=1)
                x, y = self.width - tag / 2, middle - 0.33 * self.column.small
                pen.text(kind, x, y, self.fonts.bold, self.column.small, art.on_ground, "centre")

        return side_by_side([Part(0, decoration), heading], [0, 1.9 * em])

    def _items(self, items: Sequence[Item]) -> list[Part]:
        """Short ones with a card each go two abreast."""
        gutter = 1.2 * self.em
        abreast = self.width > 29 * self.em and all(
            item.card and len(self.art.worded(item.text)) < 110 for item in items
        )
        if not abreast:
            hands = filter(None, (self.examples.items.get(item.key) for item in items))
            indent = max((hand_picture(self.column, hand, self.thumbnail)[1] for hand in hands), default=0)
            return [self._item(item, self.width, indent) for item in items]
        width = (self.width - gutter) / 2
        parts = [self._item(item, width, 0) for item in items]
        return [side_by_side(parts[at : at + 2], [0, width + gutter]) for at in range(0, len(parts), 2)]

    def _item(self, item: Item, width: float, indent: float) -> Part:
        em = self.em
        if hand := self.examples.items.get(item.key):
            picture, wide = hand_picture(self.column, hand, self.thumbnail)
            indent = max(indent, wide)
            left = (indent - wide) / 2
        else:
            picture, left = Part(em, partial(self.column.draw_arrow, x=0.7 * em, y=-0.65 * em, size=0.36 * em)), 0
            indent = 1.1 * em
        indent += 0.8 * em
        texts = [
            self.column.text(item.term, width - indent, self.fonts.heading),
            self.column.text(item.text, width - indent),
        ]
        return side_by_side([picture, stacked(texts)], [left, indent])

"""The width and the size of type that all parts of a leaflet's page share."""

from chefdeck.faces import shapes
from chefdeck.faces.pen import Pen
from chefdeck.model.messages import Message
from chefdeck.printing.artwork import Artwork
from chefdeck.printing.layout import Part, words
from chefdeck.text.breaking import one_line, wrap
from chefdeck.text.fitting import SMALLEST
from chefdeck.text.fonts import Font
from chefdeck.text.setting import Align

_LEADING = 1.3


class TooWideError(Exception):
    """A word is wider than its column at this size."""


class Column:
    def __init__(self, art: Artwork, width: float, size: float) -> None:
        self.art, self.width, self.em = art, width, size
        self.fonts, self.ink = art.fonts, art.ink
        self.small = max(SMALLEST, 0.85 * size)

    def text(
        self, text: Message, width: float, font: Font | None = None, size: float = 0, align: Align = "left"
    ) -> Part:
        font = font or self.fonts.regular
        block = wrap(self.art.worded(text), font, size or self.em, width, leading=_LEADING)
        if block.too_wide:
            raise TooWideError(block.too_wide.text)
        colour = self.art.strong if font is self.fonts.heading else self.ink
        return words(block, colour, align, None if align == "left" else width)

    def label_width(self, text: str) -> float:
        """On one line, in the small bold type of tags and captions."""
        return one_line(self.art.worded(text), self.fonts.bold, self.small).width

    def draw_arrow(self, pen: Pen, x: float, y: float, size: float) -> None:
        with pen.at(x, y, turn=-90):
            shapes.symbol(pen, "triangle", 0, 0, size, self.art.accent)

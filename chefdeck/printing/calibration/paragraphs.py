"""Sets the paragraphs of one step of the calibration sheet, at one size of type."""

from dataclasses import dataclass
from functools import partial

from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import MM
from chefdeck.model.messages import Message, Reader
from chefdeck.printing.calibration.words import Blanks, Choice, Paragraph
from chefdeck.printing.layout import Area, Part, space, stacked, words
from chefdeck.text.blocks import Block
from chefdeck.text.breaking import one_line, wrap
from chefdeck.text.fitting import squeeze
from chefdeck.text.fonts import Fonts

_ROW = 2.5  # the height of any paragraph but plain words, in ems
_QUESTION = 29 * MM  # a choice's question has this much of its row, or else a row of its own


@dataclass(frozen=True, slots=True)
class Paragraphs:
    fonts: Fonts
    reader: Reader
    ink: str
    width: float
    size: float

    def part(self, paragraph: Paragraph) -> Part:
        """With the gap below it."""
        if isinstance(paragraph, Blanks):
            return Part(_ROW * self.size, partial(self._draw_blanks, paragraph))
        if isinstance(paragraph, Choice):
            return self._choice(paragraph)
        block = wrap(paragraph.worded(self.reader), self.fonts.regular, self.size, self.width)
        return stacked([words(block, self.ink), space(0.6 * self.size)])

    def _bold(self, message: Message) -> Block:
        return one_line(message.worded(self.reader), self.fonts.bold, self.size)

    def _choice(self, choice: Choice) -> Part:
        size, question = self.size, self._bold(choice.question)
        left, drop = (_QUESTION, 0) if question.width + MM <= _QUESTION else (0, question.line_height + 1)
        answers = Area(left, -1.3 * size - drop, self.width - left, 0).columns(len(choice.answers))

        def draw(pen: Pen) -> None:
            pen.write(question, 0, -1.3 * size, self.ink, anchor="baseline")
            for answer, area in zip(choice.answers, answers, strict=True):
                pen.box(area.left, area.top - 1.5, size, size, None, radius=1.5, stroke=self.ink, weight=0.7)
                label = squeeze(answer.worded(self.reader), self.fonts.regular, size, area.width - 1.6 * size)
                pen.write(label, area.left + 1.4 * size, area.top, self.ink, anchor="baseline")

        return Part(_ROW * size + drop, draw)

    def _draw_blanks(self, blanks: Blanks, pen: Pen) -> None:
        y = -1.4 * self.size
        for name, area in zip(blanks.names, Area(0, y, self.width, 0).columns(len(blanks.names)), strict=True):
            label = self._bold(name)
            pen.write(label, area.left, y, self.ink, anchor="baseline")
            dots = (area.left + label.width + 2 * MM, y - 2), (area.right - 5 * MM, y - 2)
            pen.lines([dots], self.ink, 0.6, (1, 2))

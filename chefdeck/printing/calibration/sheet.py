"""Lays out the calibration sheet: a step in each quarter, round the cross and its scales."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from chefdeck.faces import shapes
from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import MM, SettingError
from chefdeck.model.messages import Message, say
from chefdeck.model.settings import Layout, PrintSettings
from chefdeck.model.theme import WHITE, Theme, mix
from chefdeck.printing.advice import paper_name
from chefdeck.printing.calibration.figures import FIGURE
from chefdeck.printing.calibration.gauges import BLACK, Gauge, draw_cross
from chefdeck.printing.calibration.paragraphs import Paragraphs
from chefdeck.printing.calibration.words import Step, back_steps, front_steps
from chefdeck.printing.layout import Area, Part, stacked
from chefdeck.printing.marks import draw_ruler
from chefdeck.printing.pages import two_sided
from chefdeck.text.fitting import fit, shrink_to_fit, sizes_from, squeeze
from chefdeck.text.fonts import Font
from chefdeck.text.setting import SHARE_BEFORE, Align

# The drawing's origin is the middle of the page. It suits A4 and Letter, and is shrunk for smaller paper.
_ACROSS, _UP = 95 * MM, 130 * MM
_EDGE = 6 * MM
_LEAST_SCALE = 0.66  # enough for A5 and half a Letter sheet
_ARM = 108 * MM  # of the cross, up and down
_CLEAR = 20 * MM  # either side of the cross, where words would show through behind the scales
_QUARTER = _ACROSS - _CLEAR, 84 * MM
_SPOT = _ACROSS - 11 * MM, _UP - 11 * MM
_RING_WORDS = 34 * MM
_BANK_CARD = 85.6
_EDGES = {Layout.DUPLEX_LONG: say("Long edge"), Layout.DUPLEX_SHORT: say("Short edge")}


def calibration_pdf(settings: PrintSettings, theme: Theme) -> bytes:
    sheet = _Sheet(settings, theme)
    pen = Pen.for_pages(settings.paper, theme, say("Printer check").worded(theme.reader))
    return two_sided(pen, settings, [(sheet.draw_front, sheet.draw_back)])


class _Sheet:
    def __init__(self, settings: PrintSettings, theme: Theme) -> None:
        self.settings = settings
        self.reader, self.palette = theme.reader, theme.palette("quiz-front")
        self.ink, self.dark, self.accent = self.palette
        self.on_accent = theme.text_on(self.accent)
        self.pale = mix(self.accent, WHITE, 0.8)
        short, long = sorted(settings.paper.points)
        self.scale = min(1, (short / 2 - _EDGE) / _ACROSS, (long / 2 - _EDGE) / _UP)
        if self.scale < _LEAST_SCALE:
            message = say("Paper of {size} is too small for this sheet", size=settings.paper)
            raise SettingError(message, say("Use 148x210 (A5) or larger."))
        self.millimetre = MM / self.scale
        self.ruler = 100 if self.scale > 0.8 else 90
        self.landscape = settings.paper.width > settings.paper.height

    @contextmanager
    def _upright(self, pen: Pen) -> Iterator[None]:
        width, height = self.settings.paper.points
        with pen.at(width / 2, height / 2, turn=90 * self.landscape, scale=self.scale):
            yield

    def draw_front(self, pen: Pen) -> None:
        with self._upright(pen):
            pen.disc(-_SPOT[0], _SPOT[1], 5 * MM, BLACK)
            title, aim = say("Printer check: front"), say("Line up the backs of your cards with their fronts.")
            self._draw_title(pen, -_ACROSS + 24 * MM, _ACROSS, title, aim)
            draw_cross(pen, _ACROSS, _ARM, self.millimetre)
            self._draw_steps(pen, front_steps(self.settings, self.ruler), first=1)
            self._draw_ruler(pen, -self.ruler / 2 * self.millimetre)

    def draw_back(self, pen: Pen) -> None:
        right, down = self.settings.offset
        gauge = partial(Gauge, millimetre=self.millimetre, reader=self.reader)
        upright, level = gauge("X", right, 1), gauge("Y", down, 1)
        if self.landscape:  # the drawing lies on its side: its right is the page's up, and its down the page's right
            upright, level = gauge("Y", down, -1), gauge("X", right, 1)
        with self._upright(pen):
            title, aim = say("Printer check: back"), say("Read this side, with the light behind the sheet.")
            self._draw_title(pen, -_ACROSS, _SPOT[0] - 14 * MM - _RING_WORDS, title, aim)
            self._draw_ring(pen, 1, Layout.DUPLEX_LONG)
            self._draw_ring(pen, -1, Layout.DUPLEX_SHORT)
            for middle in (60 * MM, -60 * MM):
                upright.draw_upright(pen, middle, self.pale)
                upright.draw_name(pen, -9 * MM, middle, self.dark)
            level.draw_level(pen, self.pale)
            level.draw_name(pen, 0, 9.5 * MM, self.dark)
            self._draw_steps(pen, back_steps(self.settings, upright.name), first=5)
            self._draw_ruler(pen, _ACROSS - 3 * MM - self.ruler * self.millimetre)

    def _write(self, pen: Pen, words: Message, font: Font, size: float, place: Area, colour: str, align: Align) -> None:
        """One line on the top edge of this area, and no wider."""
        x = place.left + SHARE_BEFORE[align] * place.width
        pen.write(squeeze(words.worded(self.reader), font, size, place.width), x, place.top, colour, align, "baseline")

    def _draw_title(self, pen: Pen, left: float, right: float, title: Message, aim: Message) -> None:
        shapes.toque(pen, left + 5 * MM, _SPOT[1] + MM, 5 * MM, self.accent)
        line = Area(left + 13 * MM, _SPOT[1] + 0.5 * MM, right - left - 13 * MM, 0)
        self._write(pen, title, pen.fonts.heading, 21, line, self.dark, "left")
        self._write(pen, aim, pen.fonts.regular, 10, line._replace(top=_SPOT[1] - 5 * MM), self.ink, "left")

    def _draw_ring(self, pen: Pen, corner: int, layout: Layout) -> None:
        """Where the spot is if the paper was turned on this edge: at the top right, or else at the bottom left."""
        x, y = corner * _SPOT[0], corner * _SPOT[1]
        pen.disc(x, y, 10 * MM, None, stroke=self.accent, weight=2.5)
        left = x - 12.5 * MM - _RING_WORDS if corner > 0 else x + 12.5 * MM
        line = Area(left, y - 1.5 * MM, _RING_WORDS, 0)
        self._write(pen, _EDGES[layout], pen.fonts.heading, 13, line, self.dark, "right" if corner > 0 else "left")

    def _draw_ruler(self, pen: Pen, left: float) -> None:
        length = say("{length} mm, on {paper} paper", length=self.ruler, paper=paper_name(self.settings.paper))
        under_ruler, under_mark = Area(0, -5.2 * MM, (_BANK_CARD + 14) * MM, 0).split_left((_BANK_CARD - 14) * MM)
        with pen.at(left, -_UP + 8 * MM, scale=1 / self.scale):
            draw_ruler(pen, 0, 0, self.ruler, self.ink)
            shapes.symbol(pen, "triangle", _BANK_CARD * MM, -1.2 * MM, 1.2 * MM, self.ink)
            self._write(pen, say("bank card"), pen.fonts.regular, 8, under_mark, self.ink, "centre")
            self._write(pen, length, pen.fonts.regular, 8, under_ruler, self.ink, "left")

    def _draw_steps(self, pen: Pen, steps: Sequence[Step], first: int) -> None:
        width, height = _QUARTER
        for index, step in enumerate(steps):
            quarter = Area(_CLEAR if index % 2 else -_ACROSS, _CLEAR + height if index < 2 else -_CLEAR, width, height)
            head, body = quarter.split_top(7.2 * MM, gap=2.8 * MM)
            self._draw_heading(pen, head, first + index, step.heading)
            self._body(pen, step, body).draw_in(pen, body)

    def _draw_heading(self, pen: Pen, head: Area, number: int, words: Message) -> None:
        badge, beside = head.split_left(head.height, gap=2.3 * MM)
        x, y = badge.centre
        pen.disc(x, y, badge.width / 2, self.accent)
        pen.text(str(number), x, y - 1.6 * MM, pen.fonts.heading, 13, self.on_accent, "centre")
        heading = fit(words.worded(self.reader), pen.fonts.heading, 14, beside.width - 0.5 * MM)
        pen.write(heading, beside.left, y, self.dark, anchor="middle")

    def _body(self, pen: Pen, step: Step, room: Area) -> Part:
        """The words shrink, since a translation or a template's font may need more room than ours."""

        def draw_figure(pen: Pen) -> None:
            if step.figure:
                with pen.at(0, -FIGURE.height * MM, scale=MM):
                    step.figure(pen, self.palette, self.reader)

        def lay_out(size: float) -> Part:
            paragraphs = Paragraphs(pen.fonts, self.reader, self.ink, room.width, size)
            figure = Part(FIGURE.height * MM if step.figure else 0, draw_figure)
            return stacked([*map(paragraphs.part, step.paragraphs), figure])

        return shrink_to_fit(sizes_from(10.5), lay_out, lambda body: body.height <= room.height)

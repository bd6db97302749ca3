"""The few strokes that every card and page is drawn with. Colours are #rrggbb, and lengths are points."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from chefdeck.model.lengths import Size
from chefdeck.model.nodes import Node
from chefdeck.model.theme import Theme
from chefdeck.text.blocks import Block
from chefdeck.text.breaking import one_line
from chefdeck.text.emoji import draw_emoji
from chefdeck.text.fonts import Font, Fonts, load_fonts
from chefdeck.text.setting import Align as Align
from chefdeck.text.setting import Anchor, DrawBadge, Setter, first_baseline
from chefdeck.text.setting import rgb as rgb

if TYPE_CHECKING:
    from chefdeck.faces.canvas import Recording
    from chefdeck.text.pdf import PDFPathObject

Outline: TypeAlias = "PDFPathObject"
Point = tuple[float, float]
Line = tuple[Point, Point]

_REACH = 6000  # of a stamp, beyond which it is cut off: across the largest paper
_IN_A_MIRROR: dict[Align, Align] = {"left": "right", "centre": "centre", "right": "left"}


def new_outline() -> Outline:
    from chefdeck.text.pdf import PDFPathObject

    return PDFPathObject()


class Pen:
    """Draws one PDF. The same strokes always give the same bytes."""

    def __init__(self, page: tuple[float, float], fonts: Fonts, title: str = "") -> None:
        from chefdeck.faces.canvas import QuickCanvas  # checking a deck needs no pen, and so need not wait for this

        self.fonts = fonts
        self._file = io.BytesIO()
        font: Any = fonts.initial
        self.canvas = QuickCanvas(self._file, page, invariant=1, pdfVersion=(1, 7), initialFontName=font)
        self._setter = Setter(self.canvas)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("chefdeck")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._stamps: dict[object, str] = {}
        self._repeats: dict[object, Recording] = {}
        self._fonts_named_at: Node | None = None
        self._mirrored = False

    @classmethod
    def for_pages(cls, paper: Size, theme: Theme, title: str) -> Self:
        """For our own sentences, which the validator has not tried in the template's fonts: it refuses a letter that
        they lack."""
        pen = cls(paper.points, load_fonts(theme), title)
        pen._fonts_named_at = theme.origin.at("fonts")
        pen.canvas.setViewerPreference("Duplex", "Simplex")
        return pen

    def end_page(self) -> None:
        self.canvas.showPage()

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def at(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> AbstractContextManager[None]:
        """Draws with the origin moved here, then turned anticlockwise by so many degrees, and scaled."""
        return self.canvas.moved(x, y, turn, scale)

    @contextmanager
    def mirrored(self, width: float) -> Iterator[None]:
        """Swaps left and right across this width. Words and pictures change places, but still face the right way."""
        self.canvas.saveState()
        self.canvas.transform(-1, 0, 0, 1, width, 0)
        self._mirrored = not self._mirrored
        yield
        self._mirrored = not self._mirrored
        self.canvas.restoreState()

    def unmirrored(self, x: float) -> AbstractContextManager[None]:
        """For what must never be seen back to front. What is drawn at `x` stays where it is."""
        return self.mirrored(2 * x) if self._mirrored else nullcontext()

    def stamp(self, key: object, draw: Callable[[], None], x: float = 0, y: float = 0) -> None:
        """Draws what recurs: the file holds it once for each key. Gradients and opacity do not survive in it."""
        if (name := self._stamps.get(key)) is None:
            name = self._stamps[key] = f"s{len(self._stamps)}"
            self.canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
            draw()
            self.canvas.endForm()
        self.canvas.place_form(name, x, y)

    def repeat(self, key: object, draw: Callable[[], None]) -> None:
        """Draws what recurs in one place on a card. Unlike a stamp it is copied out, so its words keep their order."""
        key = key, self._mirrored
        if recording := self._repeats.get(key):
            self.canvas.replay(recording)
        else:
            self._repeats[key] = self.canvas.record(draw)

    def clip(self, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        """Hides what is drawn outside this box, until the enclosing `at` ends."""
        self.canvas.clipPath(self._box(x, y, width, height, radius), stroke=0)

    def _box(self, x: float, y: float, width: float, height: float, radius: float) -> Outline:
        path: Outline = self.canvas.beginPath()
        if radius:
            path.roundRect(x, y, width, height, min(radius, width / 2, height / 2))
        else:
            path.rect(x, y, width, height)
        return path

    def paint(self, path: Outline, fill: str | None, stroke: str | None = None, weight: float = 0.5) -> None:
        if fill:
            self.canvas.setFillColor(rgb(fill))
        if stroke:
            self.canvas.setStrokeColor(rgb(stroke))
            self.canvas.setLineWidth(weight)
        self.canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str | None,
        *,
        radius: float = 0,
        stroke: str | None = None,
        weight: float = 0.5,
    ) -> None:
        self.paint(self._box(x, y, width, height, radius), fill, stroke, weight)

    def disc(
        self, x: float, y: float, radius: float, fill: str | None, *, stroke: str | None = None, weight: float = 0.5
    ) -> None:
        path = self.canvas.beginPath()
        path.circle(x, y, radius)
        self.paint(path, fill, stroke, weight)

    def polygon(
        self, points: Sequence[Point], fill: str | None, *, stroke: str | None = None, weight: float = 0.5
    ) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        path.close()
        self.paint(path, fill, stroke, weight)

    def lines(self, ends: Sequence[Line], colour: str, weight: float = 0.5, dash: Sequence[float] = ()) -> None:
        if not ends:
            return
        path = self.canvas.beginPath()
        for start, end in ends:
            path.moveTo(*start)
            path.lineTo(*end)
        with self.at(0, 0):
            self.canvas.setDash(list(dash))
            self.paint(path, None, colour, weight)

    def stroke(self, points: Sequence[Point], colour: str, weight: float) -> None:
        """A line through these points with round ends, as a marker leaves."""
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        with self.at(0, 0):
            self.canvas.setLineCap(1)
            self.canvas.setLineJoin(1)
            self.paint(path, None, colour, weight)

    @contextmanager
    def figure(self) -> Iterator[None]:
        """Tells a reader of the PDF that the small words here are a picture."""
        self.canvas.addLiteral("/Figure BMC")
        yield
        self.canvas.addLiteral("EMC")

    def write(
        self,
        block: Block,
        x: float,
        y: float,
        colour: str,
        align: Align = "left",
        anchor: Anchor = "top",
        draw_badge: DrawBadge | None = None,
    ) -> None:
        """It is only ever text: nothing in it is read as markup."""
        if self._fonts_named_at:
            for line in block.lines:
                for run in line.runs:
                    self.fonts.require(run.text, run.font, self._fonts_named_at)
        baseline = first_baseline(block, y, anchor)
        if self._mirrored:
            with self.unmirrored(x):
                self._setter.set(block, x, baseline, colour, _IN_A_MIRROR[align], draw_badge)
        else:
            self._setter.set(block, x, baseline, colour, align, draw_badge)

    def emoji(self, text: str, x: float, y: float, size: float) -> None:
        """One that `is_emoji`, as a picture: centred here, in a square of this size."""
        with self.unmirrored(x):
            draw_emoji(self.canvas, text, x, y, size)

    def text(self, text: str, x: float, y: float, font: Font, size: float, colour: str, align: Align = "left") -> None:
        """One line on this baseline, for what needs no fitting."""
        self.write(one_line(text, font, size), x, y, colour, align, "baseline")

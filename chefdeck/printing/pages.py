"""What PDFs share: the order of their pages."""

from collections.abc import Callable, Sequence

from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import MM
from chefdeck.model.progress import Progress, no_progress
from chefdeck.model.settings import Layout, PrintSettings, Side, Sides

Page = Callable[[Pen], None]

_DUPLEX = {Layout.DUPLEX_LONG: "DuplexFlipLongEdge", Layout.DUPLEX_SHORT: "DuplexFlipShortEdge"}


def draw_pages(pen: Pen, settings: PrintSettings, pages: Sequence[Page], progress: Progress = no_progress) -> None:
    """In the order that the settings ask for, telling the printer whether and how to turn the paper."""
    turned = settings.side is Sides.BOTH and settings.layout.is_duplex
    pen.canvas.setViewerPreference("Duplex", _DUPLEX[settings.layout] if turned else "Simplex")
    for done, page in enumerate(pages[::-1] if settings.reverse else pages, 1):
        page(pen)
        pen.end_page()
        progress(done, len(pages))


def front_and_back(settings: PrintSettings, front: Page, back: Page) -> list[Page]:
    """Those of a sheet's two pages that --side asks for, with the back moved by --offset."""

    def moved_back(pen: Pen) -> None:
        right, down = settings.offset
        with pen.at(right * MM, -down * MM):
            back(pen)

    return [front if side is Side.FRONT else moved_back for side in settings.side.printed]


def two_sided(pen: Pen, settings: PrintSettings, sheets: Sequence[tuple[Page, Page]]) -> bytes:
    """The PDF of these fronts and backs."""
    draw_pages(pen, settings, [page for sheet in sheets for page in front_and_back(settings, *sheet)])
    return pen.finish()

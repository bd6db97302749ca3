"""A face as pixels: the same drawing as in the PDF, rendered."""

import threading
from typing import Any

from chefdeck.faces.drawer import Faces
from chefdeck.faces.pictures import PixelPen
from chefdeck.model.decks import Card
from chefdeck.model.settings import Side
from chefdeck.pictures.pixels import Pixels

# Neither pdfium nor reportlab's fonts may be used by two threads at once.
DRAWING = threading.RLock()


def face_pixels(faces: Faces[Any], card: Card, side: Side, pixels: tuple[int, int], dpi: float) -> Pixels:
    """Exactly so many pixels, with the card in the middle at this resolution and its ground all round it."""
    width, height = pixels
    scale = dpi / 72
    with DRAWING:
        # A page of one point to a pixel leaves the renderer nothing to round.
        pen = PixelPen(pixels, faces.fonts)
        pen.dpi = dpi
        pen.box(-1, -1, width + 2, height + 2, faces.ground(side))
        with pen.at((width - faces.width * scale) / 2, (height - faces.height * scale) / 2, scale=scale):
            faces.draw(pen, card, side)
        pen.end_page()
        return page_pixels(pen.finish(), 0, max(pixels))


def page_pixels(pdf: bytes, index: int, longest: int) -> Pixels:
    """One page of a PDF, with so many pixels along its longer side."""
    import pypdfium2

    with DRAWING, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        scale = longest / max(page.get_size())
        drawn = page.render(scale=scale, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR)
        width, height, whole = drawn.width, drawn.height, memoryview(drawn.buffer)
        rows = (whole[top : top + 3 * width] for top in range(0, height * drawn.stride, drawn.stride))
        pixels = Pixels(width, height, bytearray().join(rows))
        drawn.close()  # now, and not whenever some other thread sweeps it up
        return pixels

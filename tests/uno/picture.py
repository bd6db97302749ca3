"""Draws the picture in docs/reference/uno.md."""

import tempfile
from pathlib import Path

from PIL import Image, ImageFilter

from chefdeck.uno.conversion import Conversion
from chefdeck.uno.printouts import make_printouts
from tests import pdfs

GROUND, SHADOW, GAP = "#e9e4dc", "#b5ada1", 24


def draw(folder):
    """Writes uno-kit.png there: the guide, beside the printed parts of the other two sheets."""
    with tempfile.TemporaryDirectory() as scratch:
        make_printouts(Conversion()).write(Path(scratch))
        guide = pdfs.image(Path(scratch, "guide.pdf"), dpi=107)
        cards, stickers = (pdfs.image(Path(scratch, name), dpi=80) for name in ("reference-cards.pdf", "stickers.pdf"))
    cards = cards.crop((0, 0, cards.width, 684))
    stickers = stickers.crop((0, 0, stickers.width, guide.height - cards.height - GAP))
    right = guide.width + 2 * GAP
    pages = [(guide, GAP, GAP), (cards, right, GAP), (stickers, right, cards.height + 2 * GAP)]
    picture = Image.new("RGB", (right + cards.width + GAP, guide.height + 2 * GAP), GROUND)
    for page, x, y in pages:
        picture.paste(SHADOW, (x + 1, y + 3, x + page.width + 1, y + page.height + 3))
    picture = picture.filter(ImageFilter.GaussianBlur(3))
    for page, x, y in pages:
        picture.paste(page, (x, y))
    path = Path(folder, "uno-kit.png")
    picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(path, optimize=True)
    return path

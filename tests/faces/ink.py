"""Takes a printed face apart, to see from its pixels whether each word, star, sign and picture can be made out."""

import ctypes
import functools
import importlib
import math
import re
import sys
from array import array
from collections import Counter
from itertools import compress
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops, ImageFilter

from tests.pdfs import MM

SCALE = 200 / 72
_LEEWAY = 0.2  # mm: a pixel, and a little
_LAPPED = 0.05  # of a photo that fills a plate: the nameplate lies across its foot
_EMOJI = re.compile("[\U0001f000-\U0001faff\u20e3]")
_EVEN = 1.6  # the most contrast within a ground: rays pass, and the edge of a plate or another sign does not

# What draws each kind of figure. These only label what is drawn, and change no pixel.
_DRAWERS = {
    ("shapes", "symbol"): "sign",
    ("shapes", "toque"): "hat",
    ("shapes", "special_emblem"): "emblem",
    ("crazy", "draw_picture"): "picture",
    ("gallery", "draw_framed"): "picture",
    ("crazy_back", "draw_badge"): "chef",
}
# The contrast that each kind needs, and in what share of its pixels: an emblem has holes, and a picture many colours.
_NEEDS = {
    "word": (3, 1),
    "emoji": (3, 0.05),
    "sign": (3, 1),
    "emblem": (3, 0.4),
    "hat": (1.5, 1),
    "picture": (1.5, 0.1),
    "photo": (1.5, 0.1),
    "chef": (1.5, 0.1),
}
_SAFE = dict.fromkeys(_NEEDS, 3) | {"word": 4, "emoji": 4}  # mm from the cut


class Figure(NamedTuple):
    kind: str
    name: str
    parts: list
    bounds: list  # on the page: of each part, or of the stamp that it is in


def label_figures(monkeypatch):
    """From now on, a PDF says which of its strokes make up each sign and picture."""

    def labelled(draw, kind, pen, *arguments, **keywords):
        labelled.count += 1
        if kind == "picture" and arguments[0].data.startswith(b"\xff\xd8"):
            kind = "photo"
        pen.canvas.addLiteral(f"/{kind}-{labelled.count} BMC")
        draw(pen, *arguments, **keywords)
        pen.canvas.addLiteral("EMC")

    labelled.count = 0
    for (name, function), kind in _DRAWERS.items():
        module = importlib.import_module(f"chefdeck.faces.{name}")
        monkeypatch.setattr(module, function, functools.partial(labelled, getattr(module, function), kind))


def check(path):
    """Fails with all that cannot be made out or is too near the cut, in a PDF of one face to a page with no bleed."""
    _check(path, _NEEDS, _SAFE)


def check_words(path):
    """The same for the words of a box or a page, less those on its pictures of cards."""
    _check(path, ("word", "emoji"), {})


def _check(path, kinds, safe):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        pages = enumerate(pdf, 1)
        faults = [f"page {number}: {fault}" for number, page in pages for fault in _faults_on(page, kinds, safe)]
    assert not faults, "; ".join(faults)


def _faults_on(page, kinds, safe):
    figures, grounds = _take_apart(page, kinds)
    assert figures
    size = [math.ceil(side * SCALE) for side in page.get_size()]
    bitmap = pypdfium2.PdfBitmap.new_native(*size, pdfium.FPDFBitmap_BGRA, rev_byteorder=True)
    everywhere = 0, 0, *size
    whole = _render(page, bitmap, everywhere)
    for figure in figures:
        _show(figure.parts, False)
    behind = _render(page, bitmap, everywhere)
    _show(grounds, False)
    taken = Image.new("L", whole.size)
    for figure in figures:
        _show(figure.parts, True)
        near = _pixel_box(page, figure.bounds)
        alone = _render(page, bitmap, near, paper=0)
        _show(figure.parts, False)
        if not (inked := alone.getbbox()):
            continue  # a space
        alone, box = alone.crop(inked), tuple(edge + near[index % 2] for index, edge in enumerate(inked))
        gap = min(box[0], box[1], whole.width - box[2], whole.height - box[3]) / SCALE / MM
        if gap < safe.get(figure.kind, 0) - _LEEWAY:
            yield f"{figure.name} is {gap:.1f} mm from the cut"
        mask = alone.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
        if ImageChops.multiply(mask, taken.crop(box)).getbbox():
            yield f"{figure.name} overlaps another figure"
        printed = whole.crop(box)
        taken.paste(255, box, _seen(alone, printed, mask) if figure.kind == "photo" else mask)
        layers = (array("I", image.tobytes()) for image in (alone, printed, behind.crop(box)))
        yield from _judge(figure, Counter(compress(zip(*layers, strict=True), mask.tobytes())))


def _seen(alone, printed, mask):
    """What shows of a figure, and a pixel more: a word on the nameplate is clear of that, and one on the figure not."""
    same = ImageChops.difference(alone, printed).convert("L").point(lambda gap: 255 * (gap == 0))
    return ImageChops.multiply(ImageChops.multiply(same, mask).filter(ImageFilter.MaxFilter(3)), mask)


def _judge(figure, pixels):
    """From each pixel of the figure: by itself, as printed, and of what lies behind it."""
    covered = Counter({each: number for each, number in pixels.items() if each[0] != each[1]})
    if covered.total() > (_LAPPED * pixels.total() if figure.kind == "photo" else 0):
        yield f"{figure.name} is covered"
    pixels -= covered
    least, share = _NEEDS[figure.kind]
    clear = sum(number for (own, _, ground), number in pixels.items() if contrast(own, ground) >= least)
    if not pixels or clear < share * pixels.total():
        yield f"{figure.name} does not stand out"
    grounds = sorted({ground for _, _, ground in pixels}, key=_luminance)
    if grounds and figure.kind != "chef" and contrast(grounds[0], grounds[-1]) > _EVEN:
        yield f"{figure.name} lies across something else"


def _take_apart(page, kinds):
    """The figures of these kinds, and the strokes that belong to none."""
    figures, grounds, text = {}, [], page.get_textpage()

    def visit(part, stamps, bounds):
        kind, key = pdfium.FPDFPageObj_GetType(part), len(figures)
        if name := _name(pdfium.FPDFPageObjMark_GetName, pdfium.FPDFPageObj_GetMark(part, 0)):
            kind, key = name.partition("-")[0], (stamps, name)
        elif kind == pdfium.FPDF_PAGEOBJ_TEXT:
            words = pypdfium2.PdfObject(part, page=page, textpage=text).extract().strip()
            kind, name = "emoji" if _EMOJI.search(words) else "word", repr(words)
        if kind in kinds:
            figure = figures.setdefault(key, Figure(kind, name, [], []))
            figure.parts.append(part)
            figure.bounds.append(bounds)
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            for index in range(pdfium.FPDFFormObj_CountObjects(part)):
                visit(pdfium.FPDFFormObj_GetObject(part, index), (*stamps, ctypes.addressof(part.contents)), bounds)
        else:
            grounds.append(part)

    for each in page.get_objects(max_depth=1):
        visit(each.raw, (), each.get_bounds())
    return list(figures.values()), grounds


def _pixel_box(page, bounds):
    """Round all of these, with room to spare."""
    lefts, bottoms, rights, tops = zip(*bounds, strict=True)
    height = page.get_height()
    edges = min(lefts) - 4, height - max(tops) - 4, max(rights) + 4, height - min(bottoms) + 4
    return tuple(round(edge * SCALE) for edge in edges)


def _name(getter, mark):
    if not mark:
        return ""
    buffer, length = (ctypes.c_ushort * 64)(), ctypes.c_ulong()
    getter(mark, buffer, 128, ctypes.byref(length))
    return bytes(buffer)[: length.value - 2].decode("utf-16-le")


def _show(parts, shown):
    for part in parts:
        pdfium.FPDFPageObj_SetIsActive(part, shown)


def _render(page, bitmap, box, paper=255):
    """These pixels of the page. Without smoothing, so that each has a colour that was really used."""
    left, top, right, bottom = box
    bitmap.fill_rect((255, 255, 255, paper), left, top, right - left, bottom - top)
    flags = pdfium.FPDF_RENDER_NO_SMOOTHTEXT | pdfium.FPDF_RENDER_NO_SMOOTHPATH | pdfium.FPDF_REVERSE_BYTE_ORDER
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, bitmap.width, bitmap.height, 0, flags)
    return bitmap.to_pil().crop(box)


@functools.cache
def contrast(one, other):
    """The WCAG ratio."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@functools.cache
def _luminance(pixel):
    shares = [channel / 255 for channel in pixel.to_bytes(4, sys.byteorder)[:3]]
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

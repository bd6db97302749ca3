"""Makes the leaflet: a cover and the rules, on sheets that are folded once down the middle."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import MM, Size
from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import whole_file
from chefdeck.model.settings import Layout
from chefdeck.model.theme import WHITE, mix, readable
from chefdeck.printing.artwork import Artwork
from chefdeck.printing.facts import draw_facts
from chefdeck.printing.layout import Part, space, stacked
from chefdeck.printing.leaflet.column import Column, TooWideError
from chefdeck.printing.leaflet.contents import Variants, choose_sections
from chefdeck.printing.leaflet.examples import examples_for
from chefdeck.printing.leaflet.flow import evened, paginate, spread
from chefdeck.printing.leaflet.typesetter import Typesetter
from chefdeck.printing.leaflet.winners import winners_table
from chefdeck.printing.pages import Page, two_sided
from chefdeck.printing.poster import draw_backdrop, draw_poster, fit_tagline
from chefdeck.source.rules_text import Section
from chefdeck.text.fitting import SMALLEST, sizes_from, squeeze

_USUAL = 138.5 * MM, 200 * MM  # half an A4 sheet, inside its margins
_LEAST = 60 * MM, 90 * MM
_LARGEST_TYPE = 12.5
_PICTURE_SCALES = 1, 0.75  # smaller pictures may buy larger type, or save a sheet
_LEAST_FILL = 0.55  # of a page that is not the last


class Leaflet(NamedTuple):
    pdf: bytes
    sheets: int


def draw_leaflet(proof: Proof, variants: Variants) -> Leaflet:
    art, settings = Artwork(proof), proof.settings
    booklet = _Booklet(art, settings.paper, settings.margin)
    pages = booklet.pages(choose_sections(art, variants), variants.level)
    # The sheet lies on its long edge, so a printer that flips it there stands the inside on its head.
    turn = 180 if settings.layout is Layout.DUPLEX_LONG else 0
    sheets: list[tuple[Page, Page]] = []
    for at in range(0, len(pages) // 2, 2):
        outside = partial(booklet.draw_side, pages[-1 - at], pages[at], 0)
        inside = partial(booklet.draw_side, pages[at + 1], pages[-2 - at], turn)
        sheets.append((outside, inside))
    pen = Pen.for_pages(booklet.sheet, art.theme, proof.deck.title)
    return Leaflet(two_sided(pen, settings, sheets), len(sheets))


class _Booklet:
    """A page is drawn with the origin at the lower left corner of its margins."""

    def __init__(self, art: Artwork, paper: Size, margin: float) -> None:
        self.art, self.paper, self.margin = art, paper, margin * MM
        self.sheet = Size(max(paper), min(paper))
        self.width, self.height = (self.sheet.width / 2 - 2 * margin) * MM, (self.sheet.height - 2 * margin) * MM
        self.scale = min(self.width / _USUAL[0], self.height / _USUAL[1])
        self.inset = 5 * MM * self.scale**2 if self.scale < 1 else 5 * MM * self.scale
        self.foot = 6 * MM * max(self.scale, 0.8)

    def draw_side(self, left: Page, right: Page, turn: int, pen: Pen) -> None:
        width, height = self.sheet.points
        with pen.at(width / 2, height / 2, turn=turn):
            for page, x in ((left, -width / 2), (right, 0)):
                with pen.at(x + self.margin, self.margin - height / 2):
                    page(pen)

    def pages(self, sections: Sequence[Section], level: str) -> list[Page]:
        """In reading order, and four to a sheet."""
        texts = self._set(sections, level)
        texts += [space()] * (-(len(texts) + 1) % 4)
        pages = [
            partial(self._draw_text, text, number, text is texts[-1] or not text.height)
            for number, text in enumerate(texts, 2)
        ]
        return [self._draw_cover, *pages]

    def _set(self, sections: Sequence[Section], level: str) -> list[Part]:
        """On the fewest sheets, with no page half empty, in the largest type. A section is split only to buy size."""
        place = whole_file(self.art.deck.origin.document.name)
        if self.width < _LEAST[0] or self.height < _LEAST[1]:
            message = say(
                "paper of {paper} is too small for a leaflet, once its margins are taken off", paper=self.paper
            )
            raise place.refusal("paper-too-small", message, say("Use 105x148 (A6) or larger, or less margin."))
        examples, height = examples_for(self.art), self.height - self.inset - self.foot
        settings = []
        fault = say("in the leaflet, the rules do not fit its pages even at {size} pt", size=SMALLEST)
        for size, pictures in product(sizes_from(_LARGEST_TYPE * max(self.scale, self.scale**0.5)), _PICTURE_SCALES):
            setter = Typesetter(Column(self.art, self.width - 2 * self.inset, size), examples.scaled(pictures))
            try:
                parts = [setter.section(section, level) for section in sections]
            except TooWideError as word:
                fault = say(
                    "in the leaflet, {word} is too wide for its column even at {size} pt",
                    word=quoted(str(word)),
                    size=SMALLEST,
                )
                continue
            for whole in (True, False):
                if pages := paginate(parts, height, size, whole=whole):
                    pages = evened(pages, size) if whole else pages
                    is_even = all(stacked(page, size).height > _LEAST_FILL * height for page in pages[:-1])
                    merit = -(len(pages) // 4), is_even, size * (1.08 if whole else 1) * (1.04 if pictures == 1 else 1)
                    settings.append((merit, [spread(page, height, size) for page in pages]))
        if not settings:
            raise place.refusal("text-too-long", fault, say("Use larger paper, shorter names or a narrower font."))
        return max(settings, key=lambda setting: setting[0])[1]

    def _draw_text(self, text: Part, number: int, may_fill: bool, pen: Pen) -> None:
        with pen.at(self.inset, self.height - self.inset):
            text.draw(pen)
        top = self.height - self.inset - (text.height + 1.5 * self.inset if text.height else 0)
        if may_fill and top - self.foot > 42 * MM * max(self.scale, 0.8):
            size = max(SMALLEST, 10 * self.scale)
            with pen.at(self.inset, top):
                winners_table(self.art, self.width - 2 * self.inset, top - self.foot - MM, size).draw(pen)
        grey = readable(mix(self.art.ink, WHITE, 0.35))
        pen.text(str(number), self.width / 2, MM, pen.fonts.bold, SMALLEST * max(self.scale, 1), grey, "centre")

    def _draw_cover(self, pen: Pen) -> None:
        art, width, unit = self.art, self.width, MM * self.scale
        # It stops short of the paper's edge, which a home printer cannot reach.
        panel, radius = (1, 1, width - 2, self.height - 2), 5 * unit
        pen.box(*panel, art.ground, radius=radius, stroke=art.edge_for(art.ground), weight=1.5)
        pen.clip(*panel, radius)
        canopy = 13 * unit if art.style.canopy else 0
        draw_backdrop(art, pen, width, self.height, canopy)
        facts = max(SMALLEST, 13 * self.scale)
        draw_facts(art, pen, width / 2, 12 * unit, facts, width - 6 * unit, in_words=True)
        tagline = fit_tagline(art, 17 * self.scale, width - 8 * unit)
        top = 22 * unit + tagline.height
        pen.write(tagline, width / 2, top, art.on_ground, "centre")
        size = max(SMALLEST, 16 * self.scale)
        head = self.height - max(8 * unit, canopy + 3 * unit) - size
        heading = squeeze(art.worded(say("How to play")), art.fonts.heading, size, width - 8 * unit)
        pen.write(heading, width / 2, head, art.highlight, "centre", "baseline")
        too_long = say("the title does not fit on the leaflet's cover even at {size} pt", size=SMALLEST)
        with pen.at(4 * unit, top + 3 * unit):
            draw_poster(art, pen, width - 8 * unit, head - top - 6 * unit, too_long)

"""The one-page guide. Its boxes grow with their words, and the whole is then scaled to the paper."""

from functools import partial

from chefdeck.faces.ornament.brush import Brush
from chefdeck.faces.ornament.patterns import PATTERNS
from chefdeck.faces.pen import Pen
from chefdeck.model.crazy import Action
from chefdeck.model.lengths import MM, Size
from chefdeck.model.messages import NOTHING, Message, say, say_count
from chefdeck.model.theme import WHITE, mix
from chefdeck.printing.layout import Area, Part, framed, padded, row, side_by_side, space, stacked, strip, words
from chefdeck.printing.pages import Page
from chefdeck.text.fitting import fit, fits
from chefdeck.uno.artwork import UnoArtwork
from chefdeck.uno.conversion import Relabelling
from chefdeck.uno.guide_pictures import Pictures
from chefdeck.uno.instructions import (
    FOODS_HEADING,
    MARK_STICKERS,
    MARKS,
    MEAT,
    WITH_A_MARKER,
    WITH_STICKERS,
    Instructions,
    Pile,
)

_WIDTH = 194 * MM  # suits both A4 and Letter
_MARGIN = 8 * MM
_GAP = 3.5 * MM  # between the steps. Longer paper adds as much again
_PADDING = 4 * MM  # inside a panel
_RADIUS = 3 * MM

# Sizes of type.
_TITLE, _HEADING, _NAME, _NUMBER, _CAPTION, _ASIDE, _TEXT = 24, 15, 14, 13, 11, 9.5, 9
_TWO_LINES, _THREE_LINES, _FOUR_LINES = 8 * MM, 12 * MM, 16 * MM  # of text

# Boxes at their least.
_BANNER_EMBLEM = 34 * MM
_BANNER_PATTERN = 32 * MM
_STEP_NUMBER = Area(0, 0, 8 * MM, 8 * MM)
_STEP_TITLE = 10.5 * MM  # where it starts
_WAYS = Area(0, 0, _WIDTH, 31 * MM)  # marker or stickers
_MARKS = Area(0, 0, 94 * MM, 45.5 * MM)
_FOODS = Area(99 * MM, 0, 95 * MM, 45.5 * MM)
_FOOD_NOTE = 14.4 * MM
_PILE = 18 * MM
_TOTAL = 25 * MM


def guide_page(art: UnoArtwork, steps: Instructions, paper: Size, *, stickers: bool) -> Page:
    guide = _Guide(art, steps, stickers=stickers)
    rows = [guide.banner(), guide.take_out(), guide.relabel(), guide.marks_and_foods(), guide.count()]
    across, down = (side - 2 * _MARGIN for side in sorted(paper.points))
    least = stacked(rows, _GAP).height
    scale = min(across / _WIDTH, down / least)
    whole = stacked(rows, _GAP + min((down / scale - least) / (len(rows) - 1), _GAP))

    def draw(pen: Pen) -> None:
        width, height = paper.points
        with pen.at(width / 2, height / 2, turn=90 if width > height else 0, scale=scale):
            whole.draw_at(pen, -_WIDTH / 2, whole.height / 2)

    return draw


def _on_panel(part: Part, width: float, colour: str) -> Part:
    return framed(part._replace(width=width), 0, 0, lambda pen, area: pen.box(*area.box, colour, radius=_RADIUS))


class _Guide:
    def __init__(self, art: UnoArtwork, steps: Instructions, *, stickers: bool) -> None:
        self.art, self.steps, self.fonts = art, steps, art.fonts
        self.pictures = Pictures(art, steps, stickers=stickers)

    def banner(self) -> Part:
        art, width, line = self.art, _WIDTH - _BANNER_EMBLEM - _BANNER_PATTERN, 8.2 * MM
        title = strip(art.growing(self.steps.title, self.fonts.heading, _TITLE, width), art.on_strong, line)
        needs = strip(art.growing(self.steps.needs, self.fonts.regular, _CAPTION, width), art.on_strong, line)
        text = padded(
            stacked([title, padded(needs, left=0.3 * MM)]), left=_BANNER_EMBLEM, top=7.3 * MM, bottom=5.3 * MM
        )
        return padded(framed(text._replace(width=_WIDTH), 0, 0, self._draw_banner), bottom=0.5 * MM)

    def _draw_banner(self, pen: Pen, area: Area) -> None:
        art = self.art
        pen.box(*area.box, art.strong, radius=4 * MM)
        with pen.at(area.right - _BANNER_PATTERN, area.bottom + MM):
            size = _BANNER_PATTERN - 2 * MM, area.height - 2 * MM
            PATTERNS[art.theme.style.pattern](Brush(pen, art.theme), size, 10 * MM, art.strong, lambda x, y: True)
        art.draw_emblem(pen, _BANNER_EMBLEM / 2, -area.height / 2, 12.8 * MM)

    def _heading(self, number: int, text: Message, aside: Message = NOTHING, width: float = _WIDTH) -> Part:
        """The aside follows on the same line if there is room, and otherwise goes below."""
        art, soft, room = self.art, self.art.palette.soft, width - _STEP_TITLE
        title = strip(art.growing(text, self.fonts.heading, _HEADING, room), art.strong, _STEP_NUMBER.height)
        after_title, level = _STEP_TITLE + title.width + 3.5 * MM, -4.6 * MM
        beside = fit(art.worded(aside), self.fonts.regular, _ASIDE, width - after_title) if aside else None
        if beside and not fits(beside):
            below = words(art.growing(aside, self.fonts.regular, _ASIDE, room), soft)
            title, beside = stacked([title, below]), None

        def draw(pen: Pen) -> None:
            pen.disc(*_STEP_NUMBER.centre, _STEP_NUMBER.width / 2, art.accent)
            art.draw_number(pen, number, *_STEP_NUMBER.centre, _NAME, art.theme.text_on(art.accent))
            title.draw_at(pen, _STEP_TITLE, 0)
            rule = after_title
            if beside:
                pen.write(beside, after_title, level, soft, anchor="capitals")
                rule += beside.width + 3 * MM
            if rule < width - _PADDING:
                pen.stroke([(rule, level), (width - 0.3 * MM, level)], mix(art.accent, WHITE, 0.3), 0.5 * MM)

        return Part(title.height, draw, width)

    def _caption(self, title: Message, text: Message, width: float, height: float) -> Part:
        art = self.art
        blocks = (
            art.growing(title, self.fonts.heading, _CAPTION, width),
            art.growing(text, self.fonts.regular, _TEXT, width, height),
        )
        return stacked([words(block, art.ink) for block in blocks], 0.3 * MM)

    def take_out(self) -> Part:
        steps = self.steps
        piles = [*steps.removals, steps.wilds_to_keep]
        width = _WIDTH / len(piles)
        heading = self._heading(1, steps.take_out, steps.take_out_more)
        return stacked([heading, row([self._picked_out(pile, width) for pile in piles])])

    def _picked_out(self, pile: Pile, width: float) -> Part:
        picture = self.pictures.picked_out(pile.card)
        caption = self._caption(pile.title, pile.text, width - picture.width - MM, _THREE_LINES)
        return row([picture, padded(caption, top=7.5 * MM)])._replace(width=width)

    def relabel(self) -> Part:
        steps = self.steps
        cards = row([self._relabelled(each) for each in steps.conversion.relabel], 3.2 * MM)
        heading = self._heading(2, steps.relabel, steps.no_match)
        return stacked([heading, padded(cards, top=3 * MM, bottom=2.85 * MM), self._ways()])

    def _relabelled(self, each: Relabelling) -> Part:
        art, picture = self.art, self.pictures.before_and_after(each)
        width, line = picture.width - 2 * MM, 5.1 * MM
        blocks = (
            art.growing(self.steps.becomes(each), self.fonts.regular, _ASIDE, width),
            art.growing(art.names[each.becomes], self.fonts.heading, _NAME, width),
        )
        lines = [strip(block, art.ink, line, "centre") for block in blocks]
        return stacked([padded(picture, bottom=1.95 * MM), *lines], align="centre")

    def _ways(self) -> Part:
        def way(title: Message, text: Message, width: float) -> Part:
            caption = self._caption(title, text, width, _FOUR_LINES)._replace(width=width)
            return padded(caption, top=7 * MM, bottom=_GAP, least_height=_WAYS.height)

        if not self.pictures.stickers:
            marker = way(say("With a marker"), WITH_A_MARKER, 100 * MM)
            parts = [self.pictures.written_on(marker.height), marker, space(width=17 * MM)]
            return _on_panel(row([*parts, self.pictures.fanned(marker.height)]), _WAYS.width, self.art.palette.cream)
        marker, stickers = (
            way(say("With a marker"), WITH_A_MARKER, 58 * MM),
            way(say("With stickers"), WITH_STICKERS, 56 * MM),
        )
        height = max(marker.height, stickers.height)
        parts = [self.pictures.written_on(height), marker, space(width=3 * MM), self.pictures.fanned(height), stickers]
        return _on_panel(row(parts), _WAYS.width, self.art.palette.cream)

    def marks_and_foods(self) -> Part:
        return side_by_side([self._marks(), self._foods()], [_MARKS.left, _FOODS.left])

    def _marks(self) -> Part:
        art, steps = self.art, self.steps
        parts = [padded(self._heading(3, steps.mark, width=_MARKS.width), bottom=1.5 * MM)]
        for mark, name in MARKS.items():
            picture = self.pictures.marked(mark)
            caption = self._caption(name, steps.how_to_mark(mark), _MARKS.width - picture.width + 0.5 * MM, _TWO_LINES)
            parts.append(row([picture, padded(caption, top=MM, bottom=MM)]))
        if steps.mark_stickers:
            note = art.growing(MARK_STICKERS, self.fonts.regular, _TEXT, _MARKS.width)
            parts.append(padded(strip(note, art.palette.soft, 3.4 * MM), left=MM, top=0.6 * MM))
        return stacked(parts)

    def _foods(self) -> Part:
        art, steps, width = self.art, self.steps, _FOODS.width - 2 * _PADDING
        tiles = row([self.pictures.food(food) for food in steps.deck.foods], 0.6 * MM)
        font = self.fonts.bold if steps.moved_food else self.fonts.regular
        note = words(art.growing(steps.food_note, font, _TEXT, width, _TWO_LINES), art.ink)
        air = max((_FOOD_NOTE - note.height) / 2, 2.5 * MM)
        parts = [
            padded(self._foods_heading(width), left=_PADDING, top=MM),
            padded(tiles, left=(_FOODS.width - tiles.width) / 2),
            padded(note, left=_PADDING, top=air, bottom=air),
        ]
        return _on_panel(padded(stacked(parts), least_height=_FOODS.height), _FOODS.width, art.palette.cream)

    def _foods_heading(self, width: float) -> Part:
        """With the sign for meat, explained, at its right."""
        art, line, sign = self.art, 9 * MM, 3.4 * MM
        meat = strip(art.growing(MEAT, self.fonts.regular, _TEXT, width / 3), art.ink, line + 0.4 * MM)
        meat_at = width - max(meat.width, 8 * MM)
        sign_at = meat_at - 2.5 * MM
        title = art.growing(FOODS_HEADING, self.fonts.heading, _CAPTION, sign_at - sign)
        mark = Part(0, partial(art.draw_mark, mark="meat", x=0, y=-line / 2, size=sign))
        return side_by_side([strip(title, art.ink, line), mark, meat._replace(height=0)], [0, sign_at, meat_at])

    def count(self) -> Part:
        steps = self.steps
        piles = padded(row([self._counted(copies, action) for copies, action in steps.tally], 0.6 * MM), left=0.5 * MM)
        tally = side_by_side([piles, self._total()], [0, _WIDTH - _TOTAL])
        return stacked([self._heading(4, steps.count, steps.players), tally], 2.5 * MM)

    def _counted(self, copies: int, action: Action | None) -> Part:
        art, name = self.art, self.steps.pile_name(action)
        number = strip(art.fitted(str(copies), self.fonts.heading, _NUMBER, _PILE), art.ink, 5.2 * MM, "centre", _PILE)
        label = strip(art.growing(name, self.fonts.regular, _TEXT, _PILE), art.ink, 4.4 * MM, "centre")
        return stacked([self.pictures.pile(action), number, label], align="centre")

    def _total(self) -> Part:
        art, total, width = self.art, self.steps.conversion.total, _TOTAL - 2 * MM
        number = art.fitted(str(total), self.fonts.heading, 26, width)
        label = art.growing(say_count("card in all", "cards in all", total), self.fonts.bold, _TEXT, width)
        lines = [
            strip(block, art.on_strong, line, "centre", _TOTAL) for block, line in ((number, 13 * MM), (label, 4 * MM))
        ]
        return _on_panel(padded(stacked(lines), top=_PADDING, bottom=5.5 * MM), _TOTAL, art.strong)

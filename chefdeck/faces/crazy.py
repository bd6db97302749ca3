"""Crazy Chef cards: a dish on a plate, with its index in two corners."""

from collections.abc import Iterator, Sequence
from functools import partial

from chefdeck.faces import shapes
from chefdeck.faces.crazy_back import Back
from chefdeck.faces.drawer import MARK_FLAG, SAFE, Faces, Printed
from chefdeck.faces.gallery import Art, FramedPicture, picture_mark
from chefdeck.faces.ornament.brush import tones
from chefdeck.faces.ornament.labels import NAMEPLATES, NEARLY_WHITE
from chefdeck.faces.ornament.outlines import OUTLINES
from chefdeck.faces.ornament.patterns import BACKDROPS
from chefdeck.faces.ornament.seals import SEALS, STAGES
from chefdeck.faces.ornament.trims import draw_trim
from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import Frame, draw_picture, icon
from chefdeck.faces.set_signs import LEAST_RADIUS, draw_sign
from chefdeck.model.crazy import BLOCKERS, PENALTIES, Action, CrazyCard, CrazyDeck, Food
from chefdeck.model.lengths import MM
from chefdeck.model.pictures import Picture
from chefdeck.model.settings import PrintSettings, Side
from chefdeck.model.theme import (
    FAINT,
    WHITE,
    Theme,
    mix,
    outline,
    picture_ink,
    readable,
    sign_ink,
)
from chefdeck.text.blocks import LEADING, Block
from chefdeck.text.fitting import ONE_LINE, SMALLEST, Misfit, fit, misfit, squeeze
from chefdeck.text.fonts import Font

_BORDER = 2.6 * MM
_LEAST_RISE = 4.1  # half the height of a nameplate, in mm on a standard card
INDEX_TEXT = {"draw-2": "+2", "draw-1": "+1", "double": "×2"}
_UPSIDE_DOWN = {"0": "0", "1": "1", "6": "9", "8": "8", "9": "6"}


def needs_underline(number: int) -> bool:
    """Whether it reads as another number when the card is turned round: 6 as 9, or 68 as 89."""
    turned = "".join(_UPSIDE_DOWN.get(digit, "?") for digit in reversed(str(number)))
    return turned.isdigit() and not turned.startswith("0") and turned != str(number)


def marks_of(face: Food | Action) -> list[str]:
    """The small signs that a card carries, each a bundled icon `mark-NAME`."""
    if isinstance(face, Food):
        return ["meat"] if face.meat else []
    return ["penalty", "stacks"] if face.id in PENALTIES else ["blocker"] if face.id in BLOCKERS else []


class CrazyFaces(Faces[CrazyCard]):
    def __init__(self, deck: CrazyDeck, theme: Theme, settings: PrintSettings, art: Art) -> None:
        super().__init__(deck, theme, settings, art)
        self.deck = deck
        self.unit = MM * self.scale
        self.numerals: Font = getattr(self.fonts, theme.style.number_font)
        self.suits = {colour.id: colour for colour in deck.colours}
        self.faces = {face.id: face for face in deck.faces}
        self.back = Back(self, deck.title, deck.origin.at("title"))
        # Small print cannot shrink with the card, so on the very smallest the plate and its ribbon rise above it.
        small_print = SAFE + (2 if self.mark else 1) * SMALLEST * LEADING + 2 * self.unit
        self.plate = self.width / 2, max(self.height / 2 + 4.4 * self.unit, small_print + 28.5 * self.unit)
        self.sign_radius = max(3.7 * self.unit, LEAST_RADIUS)
        self.name_box = 40 * self.unit, 7.2 * self.unit
        self.small_box = self.width - 2 * SAFE - 17 * self.unit, ONE_LINE

    def ground(self, side: Side) -> str:
        return self.colours["crazy-back"] if side is Side.BACK and not self.low_ink else WHITE

    def content(self, card: CrazyCard) -> object:
        face = self.faces[card.face]
        suit = self.suits[card.colour] if card.colour else None
        colour = [suit.name, suit.ink, suit.symbol] if suit else [each.ink for each in self.suits.values()]
        details = [face.number, face.meat] if isinstance(face, Food) else face.id
        art = picture_mark(self.art, face.icon, face.focus)
        colours = [self.colours[key] for key in ("text", "accent", "crazy-back", *([] if suit else ["wild"]))]
        return [self.deck.title, colour, self._printed_name(face).text, details, art, colours, *self.deck_marks()]

    def framed_pictures(self) -> Iterator[FramedPicture]:
        yield from map(self._dish, self.faces.values())
        yield from filter(None, [self.portrait])

    def _dish(self, face: Food | Action) -> FramedPicture:
        return FramedPicture(face.icon, face.focus, Frame.disc(39.6 * self.unit))

    # Fitting

    def _printed_name(self, face: Food | Action) -> Printed:
        font = self.fonts.heading
        return Printed(face.name, font, face.origin, ("name",)) if face.name else self.label(face.id, font)

    def _name(self, face: Food | Action) -> Block:
        return fit(
            self._printed_name(face).breakable,
            self.fonts.heading,
            16 * self.scale * self.theme.style.type_scale,
            *self.name_box,
        )

    def _small(self, text: str) -> Block:
        return fit(text, self.fonts.bold, 9 * self.scale, *self.small_box)

    def misfits(self) -> Iterator[Misfit]:
        yield from self.back.misfits()
        yield from self.dedication_misfits()
        yield from misfit(self._small(self.mark), *self.small_box, "mark", MARK_FLAG)
        for face in self.faces.values():
            name = self._printed_name(face)
            yield from misfit(self._name(face), *self.name_box, "name", name.place.at(*name.path))
        for suit in self.suits.values():
            yield from misfit(self._small(suit.name), *self.small_box, "name", suit.origin.at("name"))

    def texts(self) -> Iterator[Printed]:
        yield Printed(self.deck.title, self.fonts.heading, self.deck.origin, ("title",))
        yield self.dedication
        yield Printed("0123456789+×", self.numerals, self.theme.origin, ("fonts", self.theme.style.number_font))
        yield Printed(self.mark, self.fonts.bold, MARK_FLAG)
        yield from map(self._printed_name, self.faces.values())
        yield from (Printed(suit.name, self.fonts.bold, suit.origin, ("name",)) for suit in self.suits.values())

    # Drawing

    def draw_face(self, pen: Pen, card: CrazyCard, side: Side, sign: str) -> None:
        if side is Side.BACK:
            self.draw_back(pen, sign)
            return
        face, unit = self.faces[card.face], self.unit
        ink = self.suits[card.colour].ink if card.colour else self.colours["wild"]
        on_ink = sign_ink(ink) if self.low_ink else self.theme.text_on(ink)
        self.draw_setting(pen, ink, marks_of(face), sign)
        china = mix(ink, WHITE, 0.92) if card.colour else None
        pen.stamp((self, card.colour), partial(self.draw_plate, pen, ink, china))
        across = (33.7 if self.low_ink else 39.6 if card.colour else 38.4) * unit
        name, picture = self._name(face), self.art[face.icon]
        if picture.bundled:  # ours reach the rim, so they give way to a tall nameplate
            across -= 2.5 * (self._rise(name) - _LEAST_RISE * unit)
        self._dish(face).draw(pen, self.art, *self.plate, self._picture_ink(picture, ink), across)
        self._draw_name(pen, name, ink)
        for turn in (0, 180):
            with pen.at(self.width / 2, self.height / 2, turn=turn):
                self._draw_index(pen, card, SAFE + 5 * unit - self.width / 2, self.height / 2 - SAFE, on_ink)
        self._draw_marks(pen, marks_of(face), self._sign_room(sign))
        self.draw_small_print(pen, self.suits[card.colour].name if card.colour else "", on_ink)
        self.draw_sign(pen, sign)

    def draw_back(self, pen: Pen, sign: str) -> None:
        self.back.draw(pen)
        self.draw_sign(pen, sign)

    def draw_sign(self, pen: Pen, sign: str) -> None:
        """In the same corner of both faces."""
        if sign:
            inset = SAFE + 0.9 * self.unit + self.sign_radius
            draw_sign(pen, self, sign, self.width - inset, self.height - inset, self.sign_radius)

    def _sign_room(self, sign: str) -> float:
        return 2 * self.sign_radius + 0.6 * self.unit if sign else 0

    def draw_setting(self, pen: Pen, ink: str, marks: Sequence[str], sign: str) -> None:
        taken = 7.4 * self.unit * len(marks) + self._sign_room(sign)
        pen.stamp((self, ink, taken), partial(self._draw_cloth, pen, ink, taken))

    def _draw_marks(self, pen: Pen, marks: Sequence[str], indent: float) -> None:
        unit = self.unit
        for index, mark in enumerate(marks):
            x, y = self.width - SAFE - indent - (4.6 + 7.4 * index) * unit, self.height - SAFE - 4.6 * unit
            if not self.low_ink:
                pen.disc(x, y, 3.3 * unit, WHITE)
            draw_picture(pen, icon(self.theme, f"mark-{mark}"), x, y, 4.4 * unit, self.theme.text_on_paper())

    def draw_small_print(self, pen: Pen, colour_name: str, on_ink: str) -> None:
        top = SAFE + 1.2 * self.unit
        for text in filter(None, (colour_name, self.mark)):
            block = self._small(text)
            top += block.height
            pen.write(block, SAFE + 1.8 * self.unit, top, on_ink)

    def _picture_ink(self, picture: Picture, ink: str) -> str:
        """Our pictures have dark outlines, and need only a tint. An author's may be drawn in the ink alone."""
        plate = WHITE if self.low_ink else mix(ink, WHITE, 0.92)
        return readable(ink, plate, FAINT) if picture.bundled else picture_ink(ink, plate)

    def _draw_cloth(self, pen: Pen, ink: str, taken: float) -> None:
        """With its ornament, which keeps clear of the corners and of the width that marks have `taken`."""
        unit, (x, y), style, brush = self.unit, self.plate, self.theme.style, self.brush(pen)
        box = _BORDER, _BORDER, self.width - 2 * _BORDER, self.height - 2 * _BORDER
        cloth, line = OUTLINES[style.cloth](box, 1.45 * unit), outline(ink) or ink
        below_index = self.height - SAFE - 17 * unit
        if not self.low_ink:
            with pen.at(0, 0):
                pen.canvas.clipPath(cloth, stroke=0)
                pen.box(*box, ink)
                BACKDROPS[style.backdrop](brush, (self.width, self.height), self.plate, tones(self.theme, ink))
                if style.table:
                    with pen.at(x, y):
                        STAGES[style.table](brush, 22.5 * unit, (x, min(16.5 * unit, below_index - y)), ink)
        if self.low_ink or line != ink:
            pen.canvas.setLineJoin(1)
            pen.paint(cloth, None, line, 1.2)
        left, right = SAFE + 12 * unit, self.width - SAFE - max(12 * unit, 2.5 * unit + taken)
        strip = left, self.height - SAFE - 6.4 * unit, right - left, 5.6 * unit
        ground, tint = (WHITE, line) if self.low_ink else (ink, mix(ink, WHITE, 0.7))
        draw_trim(brush, style.garnish, strip, ground, tint)

    def draw_plate(self, pen: Pen, ink: str, china: str | None) -> None:
        """`china` is the colour of its middle. A Wild has none."""
        unit, (x, y), seal = self.unit, self.plate, SEALS[self.theme.style.plate]
        scale = 19.8 * unit / seal.opening
        with pen.at(x, y, scale=scale):
            seal.draw(self.brush(pen)._replace(weight=1.2 / scale), ink)
        if self.low_ink:
            return
        if china:
            pen.disc(x, y, 19.8 * unit, china)
        else:
            self._draw_wheel(pen, x, y, 21.6 * unit)
            pale = any(outline(suit.ink) for suit in self.suits.values())
            pen.disc(x, y, 19.2 * unit, WHITE, stroke=outline(WHITE) if pale else None)

    def _draw_wheel(self, pen: Pen, x: float, y: float, radius: float) -> None:
        """Every colour of the deck, for a Wild."""
        for index, suit in enumerate(self.suits.values()):
            sweep = 360 / len(self.suits)
            wedge = pen.canvas.beginPath()
            wedge.moveTo(x, y)
            circle = x - radius, y - radius, x + radius, y + radius
            wedge.arcTo(*circle, 135 + index * sweep, sweep)  # type: ignore[arg-type]  # its stub wants whole degrees
            wedge.close()
            pen.paint(wedge, suit.ink, outline(suit.ink))

    def _draw_name(self, pen: Pen, name: Block, ink: str) -> None:
        half = max(name.width / 2 + 3.5 * self.unit, 14 * self.unit)
        y = self.draw_nameplate(pen, half, self._rise(name), ink)
        colour = self.theme.text_on_paper(NEARLY_WHITE)
        pen.write(name, self.plate[0], y - 0.02 * name.size, colour, "centre", "middle")

    def _rise(self, name: Block) -> float:
        """Half the height of its nameplate."""
        unit = self.unit
        rise = max(_LEAST_RISE * unit, name.height / 2)
        if name.lines:  # the accents and tails of some fonts pass beyond their line
            above = name.lines[0].reach.above * name.size - name.baseline
            below = (name.lines[-1].reach.below + 0.02) * name.size + name.baseline - name.line_height
            rise = max(rise, name.height / 2 + max(above, below) + 0.5 * unit)
        if self.low_ink:
            rise = max(rise, name.height / 2 + 1.2)  # its line is no thinner on a small card
        return rise

    def draw_nameplate(self, pen: Pen, half: float, rise: float, ink: str) -> float:
        """Across the foot of the plate. Returns the height of its middle."""
        unit, x = self.unit, self.plate[0]
        y = self.plate[1] - 22.6 * unit
        line, weight = (outline(ink) or ink, 1.2) if self.low_ink else (self.theme.text_on_paper(), 0.5 * unit)
        with pen.at(x, y):
            NAMEPLATES[self.theme.style.nameplate](
                self.brush(pen)._replace(weight=weight), (half, rise), unit, ink, line
            )
        return y

    def _draw_index(self, pen: Pen, card: CrazyCard, x: float, top: float, colour: str) -> None:
        """What shows in a fanned hand: the number or the action, over the colour's symbol."""
        face, unit = self.faces[card.face], self.unit
        y = top - 5 * unit
        number = face.number if isinstance(face, Food) else None
        if text := INDEX_TEXT.get(face.id) or ("" if number is None else str(number)):
            font = self.numerals
            size = max(SMALLEST, squeeze(text, font, 29 * self.scale, 9.2 * unit).size)
            pen.text(text, x, min(y - 0.34 * size, top - 0.8 * size), font, size, colour, "centre")
            if number is not None and needs_underline(number):
                width = (4.6 if number < 10 else 8) * unit
                pen.box(x - width / 2, y - (5 if number < 10 else 4.5) * unit, width, 0.7 * unit, colour, radius=unit)
        elif isinstance(face, Food):
            pen.disc(x, y, 4.2 * unit, WHITE)
            ink = self.suits[card.colour].ink if card.colour else colour
            self._dish(face).draw(pen, self.art, x, y, sign_ink(ink), 7.6 * unit)
        elif card.colour:
            draw_picture(pen, icon(self.theme, f"index-{face.id}"), x, y, 7.6 * unit, colour)
        else:
            pen.disc(x, y, 4.1 * unit, WHITE)
            self._draw_wheel(pen, x, y, 3.6 * unit)
        if card.colour:
            shapes.symbol(pen, self.suits[card.colour].symbol, x, y - 8.3 * unit, 2.3 * unit, colour)
        else:
            pen.text("+2", x, y - 9.4 * unit, self.numerals, max(SMALLEST, 15 * self.scale), colour, "centre")

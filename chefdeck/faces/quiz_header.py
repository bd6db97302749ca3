"""The top of a Quiz Chef card: its title and id, and the banner of a special card."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import ceil, floor, inf
from typing import Any, NamedTuple

from chefdeck.faces import shapes
from chefdeck.faces.drawer import MARK_FLAG, SAFE, Faces
from chefdeck.faces.gallery import Hung
from chefdeck.faces.ornament.outlines import OUTLINES
from chefdeck.faces.ornament.trims import draw_trim
from chefdeck.faces.pen import Pen
from chefdeck.faces.set_signs import draw_sign
from chefdeck.model.lengths import MM
from chefdeck.model.nodes import Node
from chefdeck.model.quiz import QuizCard, Special
from chefdeck.model.settings import Side
from chefdeck.model.theme import WHITE, outline, picture_ink, sign_ink
from chefdeck.text.blocks import LEADING, Block
from chefdeck.text.breaking import Paragraph, wrap
from chefdeck.text.fitting import (
    ONE_LINE,
    SMALLEST,
    Misfit,
    breakable,
    fit,
    fit_paragraph,
    fits,
    held_between,
    misfit,
    sizes_from,
)

EDGE = 3 * MM  # from the cut to the bands and the banner
_BANNER_LINES = 4
_ASIDE = 4.4  # from the id to a second emblem, in mm on a standard card
_CLEARANCE = 0.5 * MM  # between the tails of the title and the first band


class _Fitted:
    """A title or an id, measured once."""

    def __init__(self, block: Block, height: float) -> None:
        self.block, self.width, self.fits = block, block.width, fits(block, height)


class _Held(NamedTuple):
    block: Block
    baseline: float
    lack: float  # how much room its tails still want


class _Heading(NamedTuple):
    """Where a header's ornament goes. Most cards of a deck share one."""

    side: Side
    special: Special | None  # whose emblem it shows
    signed: bool  # with a set's sign
    left: int  # where the title ends
    right: int  # where the id begins
    room: float  # extra height
    lifted: bool


class Header:
    def __init__(self, faces: Faces[Any], title: str, title_place: Node) -> None:
        self.faces = faces
        self.unit = MM * max(faces.scale, 0.85)
        self.height = max(6.9 * self.unit, 2 * SMALLEST * LEADING + 0.01)
        self.bottom = faces.height - SAFE - self.height + 0.3 * MM
        self.small = max(SMALLEST, 8.5 * faces.scale)
        self.titles = {
            Side.FRONT: (breakable(title, title_place), "title", title_place),
            Side.BACK: (self._label("answers"), "label", faces.theme.origin.at("labels", "answers")),
        }
        self._tag_width = faces.width / 2 - SAFE
        self._indent = (8.6 if faces.portrait else 5.9) * self.unit
        self._words = {
            side: Paragraph(words, faces.fonts.heading, tight=True) for side, (words, _, _) in self.titles.items()
        }
        self._narrowed, self._tag, self._held = cache(self._fit_title), cache(self._fit_tag), cache(self._hold)
        self._unhindered = {side: self._fit_title(side, inf) for side in Side}
        self.banners = {special: self._fit_banner(special) for special in Special}

    def _label(self, key: str) -> str:
        return self.faces.label(key, self.faces.fonts.heading).breakable

    def _fit_tag(self, mark: str, card_id: str) -> _Fitted:
        """The id, after the revision mark. It may take up to half the width."""
        text = f"{mark} · {card_id}" if mark and card_id else mark or card_id
        return _Fitted(fit(text, self.faces.fonts.bold, self.small, self._tag_width, self.height), self.height)

    def _title_width(self, tag: _Fitted) -> float:
        return self.faces.width - 2 * SAFE - self._indent - tag.width - 2.5 * self.unit

    def _title(self, side: Side, width: float) -> _Fitted:
        whole = self._unhindered[side]
        return whole if whole.width <= width else self._narrowed(side, width)

    def _fit_title(self, side: Side, width: float) -> _Fitted:
        block = fit_paragraph(self._words[side], sizes_from(12 * self.faces.scale), width, self.height)
        return _Fitted(block, self.height)

    def _fit_banner(self, special: Special) -> tuple[Block, Block]:
        faces = self.faces
        name = fit(faces.theme.labels[special], faces.fonts.heading, 11.5 * faces.scale, self._name_width, ONE_LINE)
        effect = self._label(f"{special}-effect")
        return name, wrap(effect, faces.fonts.bold, max(SMALLEST, 8 * faces.scale), self._effect_width(name))

    @property
    def _name_width(self) -> float:
        return self.faces.width * 0.2

    def _effect_left(self, name: Block) -> float:
        return EDGE + 10.4 * self.unit + name.width

    def _effect_width(self, name: Block) -> float:
        return self.faces.width - SAFE - self._effect_left(name)

    def banner_height(self, special: Special) -> float:
        return max(self.banners[special][1].height, 6 * self.unit) + 1.8 * self.unit

    def misfits(self, card: QuizCard) -> Iterator[Misfit]:
        if any(self._top_misfits(self.faces.mark, card)):
            yield from self._blamed(card)
        if card.special:
            name, effect = self.banners[card.special]
            labels = self.faces.theme.origin
            # Where our own words do not fit, the card is too small for a special.
            place = labels.at("labels") if labels.line else card.origin.at("special")
            yield from misfit(name, self._name_width, ONE_LINE, "label", place, card.special)
            height = _BANNER_LINES * effect.size * LEADING
            yield from misfit(effect, self._effect_width(name), height, "label", place, f"{card.special}-effect")

    def _top_misfits(self, mark: str, card: QuizCard) -> Iterator[Misfit]:
        tag = self._tag(mark, card.id)
        if not tag.fits:
            yield from misfit(tag.block, self._tag_width, self.height, "id", card.origin.at("id"))
        width = self._title_width(tag)
        for side, (_, kind, place) in self.titles.items():
            if not (title := self._title(side, width)).fits:
                yield from misfit(title.block, width, self.height, kind, place)

    def _blamed(self, card: QuizCard) -> Iterable[Misfit]:
        """The mark, the id and the title share a line. The mark is at fault if all would fit without it."""
        if without_mark := list(self._top_misfits("", card)):
            return without_mark
        mark, kept = self.faces.mark, 0
        while not any(self._top_misfits(mark[: kept + 1].rstrip(), card)):
            kept += 1
        return [Misfit("mark", MARK_FLAG, len(mark) - kept)]

    def draw(self, pen: Pen, card: QuizCard, side: Side, room: float, sign: str = "") -> float:
        """`room` is extra height. Returns how far what lies below must give way to the tails of its letters."""
        faces, tag = self.faces, self._tag(self.faces.mark, card.id)
        width = self._title_width(tag)
        room = room if room and self._title(side, width - room).fits else 0
        title = self._title(side, width - room)
        # One line sits high, to leave air above the bands.
        lifted = len(title.block.lines) == 1 >= len(tag.block.lines)
        special = card.special if side is Side.BACK else None
        left, right = ceil(SAFE + self._indent + room + title.width), floor(faces.width - SAFE - tag.width)
        heading = _Heading(side, special, bool(sign), left, right, room, lifted)
        if room and sign and not self._has_both(heading):  # the sign would push the large picture out
            return self.draw(pen, card, side, 0, sign)
        title_at = self._held(title, room, lifted, title.block.size)
        tag_at = self._held(tag, room, lifted, title.block.size)
        pen.repeat((heading, title, sign), lambda: self._draw_title(pen, heading, title_at, sign))
        ink = faces.theme.text_on(faces.ground(side))
        pen.write(tag_at.block, faces.width - SAFE - 0.5 * MM, tag_at.baseline, ink, "right", "baseline")
        return max(title_at.lack, tag_at.lack)

    def _draw_title(self, pen: Pen, heading: _Heading, title: _Held, sign: str) -> None:
        pen.stamp((self, heading), lambda: self._draw_ornament(pen, heading))
        if sign:
            self._draw_sign(pen, heading, sign)
        ink = self.faces.theme.text_on(self._behind_title(heading))
        pen.write(title.block, SAFE + self._indent + heading.room, title.baseline, ink, anchor="baseline")

    def _middle(self, room: float, lifted: bool) -> float:
        middle = self.faces.height - SAFE - self.height / 2
        return middle - (room / 2 + 0.3 * self.unit if room else 0) + (0.8 * self.unit if lifted else 0)

    def _hold(self, words: _Fitted, room: float, lifted: bool, title_size: float) -> _Held:
        """Keeps the tails of its letters off the first band."""
        block, ceiling = words.block, self.faces.height - SAFE
        highest = ceiling - 0.1 * title_size  # an accent on a capital rises above its line
        top = min(self._middle(room, lifted) + block.height / 2, highest)
        block, baseline, lack = held_between(block, top, ceiling, self.bottom - room + _CLEARANCE)
        return _Held(block, baseline, round(lack, 1))

    def _is_plated(self, heading: _Heading) -> bool:
        """A back's title stands on a plate in the colour of the front."""
        return heading.side is Side.BACK and heading.lifted and not self.faces.low_ink

    def _behind_title(self, heading: _Heading) -> str:
        return self.faces.colours["quiz-front"] if self._is_plated(heading) else self.faces.ground(heading.side)

    def _has_both(self, heading: _Heading) -> bool:
        """A set's sign takes the hat's place. A picture or a special's emblem is kept too, if the title leaves room."""
        wanted = heading.signed and bool(self.faces.portrait or heading.special)
        return wanted and heading.right - heading.left >= 10 * self.unit

    def _draw_ornament(self, pen: Pen, heading: _Heading) -> None:
        faces, unit, (side, special, signed, left, right, room, lifted) = self.faces, self.unit, heading
        ground, behind = faces.ground(side), self._behind_title(heading)
        plated, both = self._is_plated(heading), self._has_both(heading)
        x, y = SAFE + (2.6 if plated else 2.3) * unit, self._middle(room, lifted)
        if plated:
            start = SAFE + (self._indent + room - 4 * unit if faces.portrait else -0.9 * MM)
            plate = start, y - 3.3 * unit, min(left + 2.2 * unit, right - 0.7 * MM) - start, 6.6 * unit
            pen.paint(OUTLINES[faces.theme.style.panel](plate, unit), behind, outline(behind, ground))
        free = right - left - (12.6 if both else 6.6) * unit
        spare = left + 4.2 * unit, y - 2.3 * unit, min(free, 34 * unit), 4.6 * unit
        draw_trim(faces.brush(pen), faces.theme.style.garnish, spare, ground)
        if faces.portrait and (both or not signed):
            self._draw_portrait(pen, faces.portrait, room)
        elif special and both:
            shapes.special_emblem(
                pen, special, right - _ASIDE * unit, y, 2.1 * unit, faces.theme.text_on(ground), ground
            )
        elif special and not signed:
            shapes.special_emblem(pen, special, x, y, 2.1 * unit, faces.theme.text_on(behind), behind)
        elif not signed:
            shapes.toque(pen, x, y, (1.95 if plated else 2.15) * unit, picture_ink(faces.colours["accent"], behind))

    def _draw_sign(self, pen: Pen, heading: _Heading, sign: str) -> None:
        if not self.faces.portrait:
            x = SAFE + (2.4 if self._is_plated(heading) else 2.3) * self.unit
        else:
            x = heading.right - _ASIDE * self.unit if self._has_both(heading) else SAFE + 3.2 * self.unit
        draw_sign(pen, self.faces, sign, x, self._middle(heading.room, heading.lifted), 2.6 * self.unit)

    def _draw_portrait(self, pen: Pen, portrait: Hung, room: float) -> None:
        faces, foot = self.faces, self.bottom - room + 0.4 * self.unit
        highest = faces.height - EDGE + 0.4 * self.unit  # only its ring is nearer the cut than the bands are
        radius = min(7.8 * self.unit + room, highest - foot) / 2
        x, y = EDGE + 0.4 * self.unit + radius, foot + radius
        pen.disc(x, y, radius - 0.2 * self.unit, WHITE, stroke=faces.colours["accent"], weight=0.4 * self.unit)
        portrait.draw(pen, faces.art, x, y, sign_ink(faces.colours["accent"]), 2 * radius - 0.8 * self.unit)

    def draw_banner(self, pen: Pen, special: Special) -> None:
        faces, height = self.faces, self.banner_height(special)
        own = faces.colours[special]
        ground = WHITE if faces.low_ink else own
        colour = faces.theme.text_on(ground)
        middle = self.bottom - height / 2
        name, effect = self.banners[special]

        def shape() -> None:
            box = EDGE, self.bottom - height, faces.width - 2 * EDGE, height
            line = outline(own, faces.ground(Side.FRONT)) or (own if faces.low_ink else None)
            pen.paint(OUTLINES[faces.theme.style.panel](box, self.unit), ground, line, 1)
            shapes.special_emblem(pen, special, EDGE + 4.2 * self.unit, middle, 2.6 * self.unit, colour, ground)

        pen.stamp((self, special), shape)
        pen.write(name, EDGE + 8.2 * self.unit, middle, colour, anchor="middle")
        pen.write(effect, self._effect_left(name), middle, colour, anchor="middle")

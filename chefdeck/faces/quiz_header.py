"""The top of a Quiz Chef card: its title and its id, which share a line."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import ceil, floor, inf
from typing import Any, NamedTuple

from chefdeck.faces.drawer import MARK_FLAG, SAFE, Faces
from chefdeck.faces.pen import Pen
from chefdeck.faces.quiz_banner import Banner
from chefdeck.faces.quiz_crest import Crest
from chefdeck.model.lengths import MM
from chefdeck.model.nodes import Node
from chefdeck.model.quiz import QuizCard, Special
from chefdeck.model.settings import Side
from chefdeck.text.blocks import LEADING, Block
from chefdeck.text.breaking import Paragraph
from chefdeck.text.fitting import (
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

_CLEARANCE = 0.5 * MM  # between the tails of the title and the first band


class _Fitted:
    """A title or an id, measured once."""

    def __init__(self, block: Block, height: float) -> None:
        self.block, self.width, self.fits = block, block.width, fits(block, height)


class _Held(NamedTuple):
    block: Block
    baseline: float
    lack: float  # how much room its tails still want


class Header:
    def __init__(self, faces: Faces[Any], title: str, title_place: Node) -> None:
        self.faces = faces
        self.unit = faces.unit
        self.height = max(6.9 * self.unit, 2 * SMALLEST * LEADING + 0.01)
        self.bottom = faces.height - SAFE - self.height + 0.3 * MM
        self.small = max(SMALLEST, 8.5 * faces.scale)
        self.titles = {
            Side.FRONT: (breakable(title, title_place), "title", title_place),
            Side.BACK: (
                faces.label("answers", faces.fonts.heading).breakable,
                "label",
                faces.theme.origin.at("labels", "answers"),
            ),
        }
        self._tag_width = faces.width / 2 - SAFE
        self._indent = (8.6 if faces.portrait else 5.9) * self.unit
        self._words = {
            side: Paragraph(words, faces.fonts.heading, tight=True) for side, (words, _, _) in self.titles.items()
        }
        self.banners = {special: Banner(faces, special, self.bottom) for special in Special}
        self._narrowed, self._tag, self._held = cache(self._fit_title), cache(self._fit_tag), cache(self._hold)
        self._unhindered = {side: self._fit_title(side, inf) for side in Side}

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

    def misfits(self, card: QuizCard) -> Iterator[Misfit]:
        if any(self._top_misfits(self.faces.mark, card)):
            yield from self._blamed(card)
        if card.special:
            yield from self.banners[card.special].misfits(card)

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
        special, start = card.special if side is Side.BACK else None, SAFE + self._indent + room
        left, right = ceil(start + title.width), floor(faces.width - SAFE - tag.width)
        middle, foot = self._middle(room, lifted), self.bottom - room
        crest = Crest(faces, side, special, bool(sign), lifted, start, left, right, middle, foot, room)
        if room and sign and not crest.has_both:  # the sign would push the large picture out
            return self.draw(pen, card, side, 0, sign)
        title_at = self._held(title, room, lifted, title.block.size)
        tag_at = self._held(tag, room, lifted, title.block.size)

        def draw_title() -> None:
            crest.draw(pen, sign)
            pen.write(title_at.block, start, title_at.baseline, faces.theme.text_on(crest.behind), anchor="baseline")

        pen.repeat((crest, title, sign), draw_title)
        ink = faces.theme.text_on(faces.ground(side))
        pen.write(tag_at.block, faces.width - SAFE - 0.5 * MM, tag_at.baseline, ink, "right", "baseline")
        return max(title_at.lack, tag_at.lack)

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

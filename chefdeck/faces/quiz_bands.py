"""Fits a Quiz Chef card's four questions, or its four answers, into the height that they share."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from chefdeck.faces.drawer import EDGE, SAFE, Faces
from chefdeck.faces.quiz_header import Header
from chefdeck.model.lengths import MM
from chefdeck.model.quiz import Question, QuizCard, Special
from chefdeck.model.scripts import colon_in, list_separator
from chefdeck.model.settings import Side
from chefdeck.text.blocks import LEADING, Block
from chefdeck.text.breaking import Paragraph
from chefdeck.text.fitting import SMALLEST, Misfit, breakable, cuts, shrink_to_fit, sizes_from
from chefdeck.text.runs import Badge

_BEFORE_BEEP, _AFTER_BEEP = 1.1, 0.36  # a badge's room round the word, in ems; its symbol comes before
_AIR = 0.4  # in ems
_PICTURE_PADDING = 1.6 * MM  # above and below it, together
PICTURE_INSET = 1.3 * MM  # from the end of its band
_PICTURE_SIDES = (22, 19, 16, 14)  # in mm, on a standard card
_PORTRAIT_ROOM = 7  # that a back gives up for a larger picture of the deck's, if it can; in mm likewise
_SMALL_PRINT = ("synonyms", "note")


class Band(NamedTuple):
    question: Question
    blocks: dict[str, Block]  # by the deck key that each shows, top to bottom
    text_height: float
    height: float
    picture: float = 0  # its side


class _Space(NamedTuple):
    width: float  # of a line of text
    height: float  # of all the bands, without the gaps between them
    padding: float  # above and below a band's text, together
    least: float  # a band's height

    def needs(self, text_height: float, picture: float = 0) -> float:
        return max(text_height + self.padding, self.least, picture + _PICTURE_PADDING)

    def beside(self, picture: float) -> float:
        """The width of a line, beside a picture of this side."""
        return self.width - picture - PICTURE_INSET if picture else self.width


class _Trial(NamedTuple):
    """A face at one size of type."""

    size: float
    texts: list[dict[str, Block]]
    text_heights: list[float]
    needs: list[float]  # each band's height
    pictures: list[float]  # each one's side, or 0
    space: _Space
    fits: bool


class Bands:
    """Where the bands lie on each face, and the lines of text in them."""

    def __init__(self, faces: Faces[Any], header: Header) -> None:
        self.faces, self.header = faces, header
        self.gap = 0.9 * faces.unit
        self.tab = 5.2 * faces.unit  # the strip of colour that holds a level's stars
        self.badge = Badge(faces.beep_font, _BEFORE_BEEP, _AFTER_BEEP)
        self.text_left = {Side.FRONT: EDGE + self.tab + 1.9 * faces.unit, Side.BACK: SAFE + 11.2 * faces.unit}
        roominess = (faces.width * faces.height / (63 * 88)) ** 0.5 / MM  # text flows, so it grows with the area
        self._easy = 9 * roominess  # type that is worth keeping, at the cost of a smaller picture
        roominess *= faces.theme.style.type_scale
        self._sizes = {Side.FRONT: sizes_from(9.5 * roominess), Side.BACK: sizes_from(13.5 * roominess)}
        self.picture_sides = [side * faces.unit for side in _PICTURE_SIDES]
        self._space = cache(self._find_space)
        self._colon = colon_in(faces.theme.language)
        self._best = cache(self._fit)  # so that printing reuses the validator's work

    def top(self, card: QuizCard, side: Side) -> float:
        return self._top(card.special, side)

    def _top(self, special: Special | None, side: Side) -> float:
        banner = self.header.banners[special].height + self.gap if special and side is Side.FRONT else 0
        return self.header.bottom - banner

    def room_for_portrait(self, card: QuizCard, side: Side) -> float:
        """How far below `top` the bands begin."""
        if not (self.faces.portrait and card.questions):
            return 0
        return self._space(card.special, side).height - self._best(card, side).space.height

    def of(self, card: QuizCard, side: Side) -> list[Band]:
        if not card.questions:
            return []
        size, texts, text_heights, needs, pictures, space, _ = self._best(card, side)
        # Every band gets its air before they are evened up, or the fullest would look crammed beside the others.
        air = min(max(space.height - sum(needs), 0) / len(needs), size * _AIR * 1.5)
        heights = _share_out([need + air for need in needs], space.height)
        return list(map(Band, card.questions, texts, text_heights, heights, pictures))

    def misfits(self, card: QuizCard) -> Iterator[Misfit]:
        for side in self._sizes if card.questions else ():
            if self._best(card, side).size > SMALLEST:  # it was chosen because it fits
                continue
            bands, space = self.of(card, side), self._space(card.special, side)
            pictured = [band.question for band in bands if band.picture]
            if pictured and sum(space.needs(SMALLEST * LEADING, band.picture) for band in bands) > space.height:
                yield Misfit("picture", pictured[-1].origin.at("picture"), 0)  # no cut in the words would do
            else:
                yield from _misfits(bands, space)

    def _find_space(self, special: Special | None, side: Side) -> _Space:
        width = self.faces.width - SAFE - self.text_left[side] - (0.4 * MM if side is Side.FRONT else 0)
        height = self._top(special, side) - EDGE - 3 * self.gap
        return _Space(width, height, padding=2 * (SAFE - EDGE), least=6.5 * self.faces.unit)

    def _fit(self, card: QuizCard, side: Side) -> _Trial:
        """At ease if it can be: with room for tall accents, and a space before a French colon."""
        texts_of = self._front_of if side is Side.FRONT else self._back_of
        trial = self._fit_texts(card, side, [texts_of(question, at_ease=True) for question in card.questions])
        if trial.fits or _only_lacks_air(trial):
            return trial
        return self._fit_texts(card, side, [texts_of(question, at_ease=False) for question in card.questions])

    def _fit_texts(self, card: QuizCard, side: Side, paragraphs: Sequence[dict[str, Paragraph]]) -> _Trial:
        """One size of type for the whole face: the largest that fits, or else the smallest, which `misfits` explains.

        Pictures are as large as leaves the type easy to read.
        """
        space = self._space(card.special, side)
        choices = [(space, [0.0] * len(paragraphs))]
        if side is Side.FRONT and any(each.picture for each in card.questions):
            choices = [(space, [size * bool(each.picture) for each in card.questions]) for size in self.picture_sides]
        elif side is Side.BACK and self.faces.portrait:
            choices.insert(0, (space._replace(height=space.height - _PORTRAIT_ROOM * self.faces.unit), choices[0][1]))
        for room, pictures in choices:
            lay_out = partial(_lay_out, paragraphs, pictures, room)
            trial = shrink_to_fit(self._sizes[side], lay_out, lambda tried: tried.fits)
            if trial.size >= self._easy and trial.fits:
                break
        return trial

    def _front_of(self, question: Question, *, at_ease: bool) -> dict[str, Paragraph]:
        sentence = breakable(question.question, question.origin.at("question"))
        paragraph = Paragraph(sentence, self.faces.fonts.regular, badge=self.badge)
        return {"question": paragraph.opened() if at_ease else paragraph}

    def _back_of(self, question: Question, *, at_ease: bool) -> dict[str, Paragraph]:
        fonts, place = self.faces.fonts, question.origin
        texts = {"answer": Paragraph(breakable(question.answer, place.at("answer")), fonts.bold)}
        if question.synonyms:
            colon, separator = self._colon if at_ease else ":", list_separator(question.synonyms)
            also = f"{self.faces.theme.labels['also']}{colon} {separator.join(question.synonyms)}"
            texts["synonyms"] = Paragraph(breakable(also, place.at("synonyms")), fonts.regular)
        if question.note:
            texts["note"] = Paragraph(breakable(question.note, place.at("note")), fonts.italic)
        return {key: paragraph.opened() for key, paragraph in texts.items()} if at_ease else texts


def _lay_out(paragraphs: Sequence[dict[str, Paragraph]], pictures: list[float], space: _Space, size: float) -> _Trial:
    small = _small_print(size)
    texts, text_heights, needs, too_wide = [], [], [], None
    for band, picture in zip(paragraphs, pictures, strict=True):
        width, blocks, height = space.beside(picture), {}, 0.0
        for key, paragraph in band.items():
            blocks[key] = block = paragraph.wrap(small if key in _SMALL_PRINT else size, width)
            height += block.height
            too_wide = too_wide or block.too_wide
        texts.append(blocks)
        text_heights.append(height)
        needs.append(space.needs(height, picture))
    # Smaller type with air round it reads better than larger type that fills its bands.
    roomy = sum(needs) + pictures.count(0) * size * _AIR <= space.height
    return _Trial(size, texts, text_heights, needs, pictures, space, roomy and not too_wide)


def _only_lacks_air(trial: _Trial) -> bool:
    too_wide = any(block.too_wide for blocks in trial.texts for block in blocks.values())
    return not too_wide and sum(trial.needs) <= trial.space.height


@cache
def _small_print(size: float) -> float:
    return max(SMALLEST, round(size * 1.22) / 2)


def _share_out(needs: Sequence[float], total: float) -> list[float]:
    """Heights that add up to the total, as nearly equal as their needs allow."""
    even = total / len(needs)
    if max(needs) <= even:
        return [even] * len(needs)
    for count, need in enumerate(sorted(needs, reverse=True)[:-1], 1):
        if need > even:
            total -= need
            even = total / (len(needs) - count)
    return [max(need, even) for need in needs]


def _misfits(bands: Sequence[Band], space: _Space) -> Iterator[Misfit]:
    """Takes a line at a time from the longest text until all fit, and says what each would lose."""
    kept = {(index, key): len(block.lines) for index, band in enumerate(bands) for key, block in band.blocks.items()}
    heights = [band.text_height for band in bands]
    pictures = [band.picture for band in bands]
    while kept and sum(map(space.needs, heights, pictures)) > space.height:
        index, key = longest = max(kept, key=kept.__getitem__)
        if not kept[longest]:
            break
        kept[longest] -= 1
        heights[index] -= bands[index].blocks[key].line_height
    for (index, key), lines in kept.items():
        question, block = bands[index].question, bands[index].blocks[key]
        if lines < len(block.lines) or block.too_wide:
            yield from cuts(
                block, lines, space.beside(pictures[index]), key, question.origin.at(key), question.level or "spare"
            )

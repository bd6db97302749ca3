"""Draws Quiz Chef cards: four bands of questions on the front, and a menu of answers on the back."""

from collections.abc import Iterator
from functools import cache, partial

from chefdeck.faces import shapes
from chefdeck.faces.drawer import EDGE, MARK_FLAG, Faces, Printed
from chefdeck.faces.gallery import Art, FramedPicture, picture_mark
from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import Frame
from chefdeck.faces.quiz_bands import PICTURE_INSET, Band, Bands
from chefdeck.faces.quiz_header import Header
from chefdeck.faces.quiz_panels import Panels
from chefdeck.model.giving_way import give_way
from chefdeck.model.quiz import BEEPS, LEVELS, Beep, Level, Question, QuizCard, QuizDeck, Special
from chefdeck.model.settings import PrintSettings, Side
from chefdeck.model.text import BLANK
from chefdeck.model.theme import WHITE, Theme, mix, outline, readable, sign_ink
from chefdeck.text.fitting import Misfit

UNWRITTEN = QuizCard("", ())  # the head of a blank card


class QuizFaces(Faces[QuizCard]):
    def __init__(self, deck: QuizDeck, theme: Theme, settings: PrintSettings, art: Art | None = None) -> None:
        """The pictures are needed for drawing, but not for fitting."""
        super().__init__(deck, theme, settings, {} if art is None else art)
        self.deck = deck
        self.header = Header(self, deck.title, deck.origin.at("title"))
        self.bands = Bands(self, self.header)
        self.panels = Panels(self, self.bands)
        self._question_inks, self._theme_marks = cache(self._choose_inks), cache(self._find_theme_marks)

    def ground(self, side: Side) -> str:
        return WHITE if self.low_ink else self.colours[f"quiz-{side}"]

    def content(self, card: QuizCard) -> object:
        questions: list[list[object]] = [
            [each.question, each.answer, each.synonyms, each.note, each.beep] for each in card.questions
        ]
        theme = self._theme_marks(any(each.synonyms for each in card.questions), card.special)
        for fields, each in zip(questions, card.questions, strict=True):
            fields += [picture_mark(self.art, each.picture, each.focus)] if each.picture else []
        return [self.deck.title, card.id, questions, *theme, *self.deck_marks()]

    def _find_theme_marks(self, has_synonyms: bool, special: Special | None) -> tuple[list[str], list[str]]:
        """The labels and the colours that such a card shows."""
        labels = ["answers", *(["also"] if has_synonyms else []), *([special, f"{special}-effect"] if special else [])]
        colours = ["text", "accent", "quiz-front", "quiz-back", *LEVELS, *BEEPS, *filter(None, [special])]
        return [self.theme.labels[key] for key in labels], [self.colours[key] for key in colours]

    def framed_pictures(self) -> Iterator[FramedPicture]:
        yield from (self.picture_of(each) for each in self.deck.questions() if each.picture)
        yield from filter(None, [self.portrait])

    def picture_of(self, question: Question) -> FramedPicture:
        return FramedPicture(question.picture, question.focus, Frame.tile(self.bands.picture_sides[0], 1.5 * self.unit))

    def misfits(self) -> Iterator[Misfit]:
        yield from self.dedication_misfits()
        for card in self.deck.cards:
            give_way()
            yield from self.header.misfits(card)
            yield from self.bands.misfits(card)

    def texts(self) -> Iterator[Printed]:
        regular, bold, italic, heading = self.fonts
        yield Printed(self.deck.title, heading, self.deck.origin, ("title",))
        yield self.dedication
        yield Printed(BLANK, self.beep_font, self.theme.origin, ("fonts", self.theme.style.beep_font))
        yield Printed(self.mark and f"{self.mark} ·", bold, MARK_FLAG)
        yield from (self.label("answers", heading), self.label("also", regular))
        for special in Special:
            yield from (self.label(special, heading), self.label(f"{special}-effect", bold))
        for card in self.deck.cards:
            give_way()
            yield Printed(card.id, bold, card.origin, ("id",))
            for question in card.questions:
                yield Printed(question.question, regular, question.origin, ("question",))
                yield Printed(question.answer, bold, question.origin, ("answer",))
                if question.note:
                    yield Printed(question.note, italic, question.origin, ("note",))
                for index, synonym in enumerate(question.synonyms):
                    yield Printed(synonym, regular, question.origin, ("synonyms", index))

    def draw_face(self, pen: Pen, card: QuizCard, side: Side, sign: str) -> None:
        room = self.bands.room_for_portrait(card, side)
        drop = self.header.draw(pen, card, side, room, sign)
        if card.special and side is Side.FRONT:
            with pen.at(0, -drop):
                self.header.banners[card.special].draw(pen)
        if not card.questions:
            if side is Side.FRONT:
                shapes.toque(pen, self.width / 2, self.height / 2, 15 * self.unit, self.colours["accent"])
            return
        top, bands = self.bands.top(card, side) - room - drop, self.bands.of(card, side)
        if drop:  # out of its padding, so that its text still fits
            bands[0] = bands[0]._replace(height=bands[0].height - drop)
        panels = [(band.question.level or Level.GREEN, band.height) for band in bands]
        pen.repeat((self, side, top, *panels), partial(self.panels.draw_all, pen, side, top, panels))
        draw_words = self._draw_question if side is Side.FRONT else self._draw_answer
        for band, (level, height) in zip(bands, panels, strict=True):
            panel = self.panels.colour(level, side)
            draw_words(pen, band, band.question.beep or Beep.BLACK, top - (height - band.text_height) / 2, panel)
            top -= height
            if band.picture:
                x = self.width - EDGE - PICTURE_INSET - band.picture / 2
                ink = sign_ink(self.colours[level], panel)
                self.picture_of(band.question).draw(pen, self.art, x, top + height / 2, ink, band.picture)
            top -= self.bands.gap

    def _draw_question(self, pen: Pen, band: Band, beep: Beep, top: float, panel: str) -> None:
        block = band.blocks["question"]
        size, (ink, on_badge, line) = block.size, self._question_inks(beep, panel)

        def badge(x: float, y: float) -> str:
            pen.stamp((self, beep, size, line), lambda: self._draw_badge(pen, beep, size, line), x, y)
            return on_badge

        pen.write(block, self.bands.text_left[Side.FRONT], top, ink, draw_badge=badge)

    def _choose_inks(self, beep: Beep, panel: str) -> tuple[str, str, str | None]:
        """For a question's words, for the word on its badge, and for the line round that."""
        on_badge = self.theme.text_on_paper() if self.low_ink else self.theme.text_on(self.colours[beep])
        return self.theme.text_on_paper(panel), on_badge, outline(self.colours[beep], panel)

    def _draw_badge(self, pen: Pen, beep: Beep, size: float, line: str | None) -> None:
        colour = self.colours[beep]
        fill, stroke = (None, sign_ink(colour)) if self.low_ink else (colour, line)
        sign = sign_ink(colour) if self.low_ink else self.theme.text_on(colour)
        depth = 0.17 if stroke else 0.2  # with its line, no deeper: an accent on the next line comes close
        with pen.at(0, 0, scale=size):
            pen.box(
                0.03, -depth, self.bands.badge.width - 0.06, 0.89 + depth, fill, radius=0.34, stroke=stroke, weight=0.06
            )
            shapes.symbol(pen, shapes.BEEP_SYMBOLS[beep], 0.6, 0.345, 0.27, sign)

    def draw_marker(self, pen: Pen, beep: Beep, x: float, y: float, ground: str) -> None:
        colour = self.colours[beep]

        def marker() -> None:
            if not self.low_ink:
                pen.disc(0, 0, 2.1 * self.unit, colour, stroke=outline(colour, ground))
            on_marker = sign_ink(colour) if self.low_ink else self.theme.text_on(colour)
            shapes.symbol(pen, shapes.BEEP_SYMBOLS[beep], 0, 0, 1.05 * self.unit, on_marker)

        pen.stamp((self, beep, ground), marker, x, y)

    def _draw_answer(self, pen: Pen, band: Band, beep: Beep, top: float, ground: str) -> None:
        left, ink = self.bands.text_left[Side.BACK], self.theme.text_on(ground)
        self.draw_marker(pen, beep, left - 3.5 * self.unit, top - band.blocks["answer"].line_height / 2, ground)
        for key, block in band.blocks.items():
            pen.write(block, left, top, readable(mix(ink, ground, 0.2), ground) if key == "note" else ink)
            top -= block.height

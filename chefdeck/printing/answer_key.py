"""Every question with its answer, by card and level, for whoever runs the game."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces import shapes
from chefdeck.faces.pen import Pen
from chefdeck.faces.quiz import QuizFaces
from chefdeck.model.lengths import MM, Size
from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.model.progress import Progress
from chefdeck.model.quiz import LEVELS, Beep, Level, Question, QuizCard
from chefdeck.model.scripts import colon_in, list_separator
from chefdeck.model.text import BLANK
from chefdeck.model.theme import WHITE, mix, sign_ink
from chefdeck.printing.layout import Area, Part, space, stacked, words
from chefdeck.text.fitting import breakable, fit, squeeze
from chefdeck.text.fonts import Font
from chefdeck.text.runs import Span, Words

_EDGE = 11 * MM
_HEAD, _FOOT = 12.5 * MM, 4.5 * MM
_ID, _STARS, _SIGN, _GAP = 11 * MM, 13 * MM, 3.8 * MM, 3 * MM
_QUESTION_SHARE = 0.48  # of the width that is left for words
_LEAST_ROW, _PADDING, _BETWEEN_CARDS = 7.2 * MM, 0.55 * MM, 1.4 * MM
_SMALLEST_PAPER = Size(140, 140)
_PICTURE = 9 * MM
_ANY_HEIGHT = float("inf")


class _Row(NamedTuple):
    question: Question
    asked: Part
    answered: Part

    @property
    def height(self) -> float:
        tallest = max(self.asked.height, self.answered.height, _PICTURE if self.question.picture else 0)
        return max(tallest + 2 * _PADDING, _LEAST_ROW)


class _Entry(NamedTuple):
    """A card's rows, which stay together unless they are taller than a page."""

    card: QuizCard
    rows: Sequence[_Row]

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows) + _BETWEEN_CARDS


class AnswerKey:
    def __init__(self, proof: Proof) -> None:
        self.proof, self.theme, self.fonts = proof, proof.faces.theme, proof.faces.fonts
        self.palette = self.theme.palette("quiz-front")
        paper = proof.settings.paper
        if paper.width < _SMALLEST_PAPER.width or paper.height < _SMALLEST_PAPER.height:
            message = say("an answer key does not fit {paper} paper", paper=paper)
            hint = say("Use paper of at least {paper}.", paper=_SMALLEST_PAPER)
            raise whole_file(proof.deck.origin.document.name).refusal("paper-too-small", message, hint)
        width, height = paper.points
        self.head, rest = Area(0, height, width, height).inset(_EDGE).split_top(_HEAD)
        self.body, self.foot = rest.split_top(rest.height - _FOOT)
        for_words = self.body.width - _ID - _STARS - _SIGN - 2 * _GAP
        self.question_width, self.answer_width = for_words * _QUESTION_SHARE, for_words * (1 - _QUESTION_SHARE)
        self.cards = [card for card in proof.cards if isinstance(card, QuizCard)]

    def page_count(self) -> int:
        return sum(1 for _ in self._pages())

    def pdf(self, pages: int, progress: Progress) -> bytes:
        """Each page is laid out again as it is drawn, so that a long key takes little memory."""
        pen = Pen.for_pages(self.proof.settings.paper, self.theme, self.proof.deck.title)
        for number, entries in enumerate(self._pages(), 1):
            with pen.mirrored(self.proof.settings.paper.points[0]) if self.theme.right_to_left else nullcontext():
                self._draw_head_and_foot(pen, number, pages)
                area = self.body
                for entry in entries:
                    own, area = area.split_top(entry.height - _BETWEEN_CARDS, _BETWEEN_CARDS)
                    self._draw_entry(pen, entry, own)
            pen.end_page()
            progress(number, pages)
        return pen.finish()

    def _pages(self) -> Iterator[list[_Entry]]:
        page: list[_Entry] = []
        for card in self.cards:
            whole = _Entry(card, [self._row(question) for question in card.questions])
            for entry in [whole] if whole.height <= self.body.height else [_Entry(card, [row]) for row in whole.rows]:
                if page and sum(each.height for each in page) + entry.height > self.body.height:
                    yield page
                    page = []
                page.append(entry)
        yield page

    def _row(self, question: Question) -> _Row:
        fonts, palette, origin = self.fonts, self.palette, question.origin
        first, *others = breakable(question.question, origin.at("question")).split(BLANK)
        sentence = [first, *(piece for rest in others for piece in (Span(BLANK, fonts.bold), rest))]
        answer: list[str | Span] = [Span(breakable(question.answer, origin.at("answer")), fonts.bold)]
        if synonyms := list_separator(question.synonyms).join(question.synonyms):
            answer.append(f" · {self.theme.labels['also']}{colon_in(self.theme.language)} {synonyms}")
        answered = [self._words(answer, fonts.regular, 9, self.answer_width, palette.ink)]
        if question.note:
            answered.append(self._words(question.note, fonts.italic, 8, self.answer_width, palette.soft))
        width = self.question_width - (_PICTURE + MM if question.picture else 0)
        return _Row(question, self._words(sentence, fonts.regular, 9, width, palette.ink), stacked(answered))

    def _words(self, text: Words, font: Font, size: float, width: float, colour: str) -> Part:
        """Smaller only where one word is wider than the column."""
        return words(fit(text, font, size, width, _ANY_HEIGHT, smallest=4, leading=1.12), colour, width=width)

    def _draw_head_and_foot(self, pen: Pen, number: int, pages: int) -> None:
        head, palette, reader = self.head, self.palette, self.theme.reader
        middle = head.top - 5 * MM
        name = squeeze(say("Answer key").worded(reader), self.fonts.bold, 12, head.width / 3)
        title = squeeze(self.proof.deck.title, self.fonts.heading, 19, head.width - name.width - 11 * MM - _GAP)
        shapes.toque(pen, head.left + 4 * MM, middle, 3.8 * MM, palette.accent)
        pen.write(title, head.left + 11 * MM, middle, palette.strong, anchor="capitals")
        pen.write(name, head.right, middle, palette.soft, "right", "capitals")
        page = say("Page {number} of {pages}", number=number, pages=pages).worded(reader)
        pen.text(page, self.foot.right, self.foot.bottom, self.fonts.regular, 8, palette.soft, "right")

    def _draw_entry(self, pen: Pen, entry: _Entry, area: Area) -> None:
        palette, radius = self.palette, 1.8 * MM
        tab, rows = area.split_left(_ID)
        if not self.proof.settings.low_ink:
            with pen.at(0, 0):
                pen.clip(*area.box, radius)
                pen.box(*tab.box, palette.cream)
        pen.box(*area.box, None, radius=radius, stroke=mix(palette.ink, WHITE, 0.5))
        self._name(entry.card, tab.inset(MM)).draw_in(pen, tab, "centre", centred=True)
        for index, row in enumerate(entry.rows):
            own, rows = rows.split_top(row.height)
            if index:
                pen.lines(
                    [((own.left + _GAP, own.top), (own.right - _GAP, own.top))], mix(palette.ink, WHITE, 0.8), 0.4
                )
            self._draw_row(pen, row, own)

    def _name(self, card: QuizCard, area: Area) -> Part:
        name = words(fit(card.id, self.fonts.heading, 14, area.width, area.height / 2, smallest=3), self.palette.strong)
        if not card.special:
            return name
        special = squeeze(self.theme.labels[card.special], self.fonts.bold, 8, area.width)
        return stacked([name, space(1), words(special, self.palette.soft)], align="centre")

    def _draw_row(self, pen: Pen, row: _Row, area: Area) -> None:
        level, beep = row.question.level or Level.GREEN, row.question.beep or Beep.BLACK
        stars, rest = area.split_left(_STARS)
        question, rest = rest.split_left(self.question_width, _GAP)
        sign, answer = rest.split_left(_SIGN)
        pen.stamp((self, level), lambda: self._draw_stars(pen, level), *stars.centre)
        row.asked.draw_in(pen, question, centred=True)
        if row.question.picture and isinstance(faces := self.proof.faces, QuizFaces):
            x, y = question.right - _PICTURE / 2, question.centre[1]
            faces.picture_of(row.question).draw(pen, faces.art, x, y, self.palette.ink, _PICTURE)
        ink = sign_ink(self.theme.colours[beep])
        middle = sign.centre[1]
        pen.stamp(
            (self, beep), lambda: shapes.symbol(pen, shapes.BEEP_SYMBOLS[beep], 0, 0, MM, ink), sign.left + MM, middle
        )
        row.answered.draw_in(pen, answer, centred=True)

    def _draw_stars(self, pen: Pen, level: Level) -> None:
        """As on the cards, so that the level reads without its colour."""
        count = LEVELS.index(level) + 1
        for index in range(count):
            x = (index - (count - 1) / 2) * 2.5 * MM
            shapes.symbol(pen, "star", x, 0, 1.1 * MM, sign_ink(self.theme.colours[level]))

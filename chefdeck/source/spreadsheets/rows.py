"""From a table's rows to questions, as the nodes that a YAML deck would give."""

import re
from dataclasses import dataclass

from chefdeck.model import limits
from chefdeck.model.messages import NOTHING, Message, either, listed, quoted, say, say_count, sentences
from chefdeck.model.nodes import Node
from chefdeck.model.problems import Problem
from chefdeck.model.question_fields import FIELDS, LIST_KEYS, Holds
from chefdeck.model.quiz import DIFFICULTY, LEVELS, Level, Special
from chefdeck.model.text import BLANK, fold, tidy, words
from chefdeck.source.files import is_file
from chefdeck.source.named_files import names_a_file
from chefdeck.source.spreadsheets import cells
from chefdeck.source.spreadsheets.blanks import (
    CLOZE,
    Blanked,
    blanked,
    hiding_answer,
    is_question,
    several_marked,
    with_gap,
)
from chefdeck.source.spreadsheets.columns import WORDED_ROLES, Column, Table
from chefdeck.source.spreadsheets.grids import Row
from chefdeck.source.spreadsheets.multiple_choice import MultipleChoice, needs_options
from chefdeck.source.spreadsheets.topics import Topics
from chefdeck.source.spreadsheets.vocabulary import choice, has_phrase, is_phrase, level_named

IGNORE_LEVELS = say("Ignore the levels")

_KEYS = frozenset("abcde")
_RANK = re.compile(r"[0-9]{1,6}(?:\.[0-9]+)?")
_ASKED_AND_ANSWERED = re.compile(r"([^?]{1,200}\?) ([^?\[\]]{1,60}?)[.!]?")
_LEVEL_WORDS = either(
    say("Use {colours}; 1 to 4; or {words}.", colours=listed(LEVELS, "or"), words=listed(DIFFICULTY.values(), "or")),
    say("Use green, yellow, orange or red; 1 to 4; or easy, medium, hard or expert."),
)


@dataclass(slots=True)
class Entry:
    """A question, and what its row says about where it goes."""

    question: Node
    level: Level | None = None
    card: Node | None = None  # the card's id, which is empty for a card that a row holds but does not name
    special: Node | None = None
    spare: bool = False
    rank: float | None = None  # its difficulty, where the sheet has a scale of its own such as 1 to 10


class RowReader:
    def __init__(self, table: Table, problems: list[Problem]) -> None:
        self.table = table
        self.grid = table.grid
        self.problems = problems
        self.body = table.body
        self.columns = {(each.role, each.level): table.having(each.role, each.level) for each in table.columns}
        self.last_column = max((column.number for column in table.columns), default=0)
        self.topics = Topics(table, problems)
        self.card_a_row = any(column.level for column in table.columns)
        options, answers = table.having("option"), table.having("answer")
        self.choosing = MultipleChoice(table, problems) if options and answers else None
        levels = [
            row[each.number] for each in table.having("level") for row in self.body.values() if each.number in row
        ]
        self.own_scale = all(map(_RANK.fullmatch, levels)) and not all(map(level_named, levels))

    def entries(self) -> list[Entry]:
        found: list[Entry] = []
        content = {column.number for column in self.table.columns if column.role in (*WORDED_ROLES, "option")}
        section: Level | None = None
        for number, row in self.body.items():
            self._check_width(number, row)
            lone = next(iter(row.values())) if len(row) == 1 else ""
            stray = bool(lone) and not is_question(lone)
            if stray and not (self._has("level") or lone.isdigit()) and (level := level_named(lone)):
                section = level  # a heading over the rows below it
            elif not content & row.keys() or stray or self._is_unanswered(row) or self._is_unasked(row):
                self._skip(number, row, content)
            else:
                found += self._card(number) if self.card_a_row else self._questions(number, section)
        self._check_for_keys()
        return found

    def _has(self, role: str) -> bool:
        return (role, None) in self.columns

    def _node(self, number: int, column: Column) -> Node:
        if doubt := self.grid.doubts.get((number, column.number)):
            self.problems.append(doubt)
        return self.grid.node(number, column.shown_at or column.number, self.grid.rows[number].get(column.number, ""))

    def _cell(self, number: int, role: str, level: Level | None = None) -> Node | None:
        columns = self.columns.get((role, level))
        return self._node(number, columns[0]) if columns and columns[0].number in self.grid.rows[number] else None

    def _choice(self, number: int, role: str, among: tuple[str, ...], level: Level | None = None) -> Node | None:
        """In its canonical spelling. A word that we do not know is left for the schema to report."""
        cell = self._cell(number, role, level)
        if not cell or not words(text := str(cell.value)) or choice(text, ["no"]):
            return None
        cell.value = str(choice(text, among) or text)
        return cell

    def _card(self, number: int) -> list[Entry]:
        card = self._cell(number, "card") or self.grid.node(number, min(self.grid.rows[number]))
        special = self._choice(number, "special", tuple(Special))
        filled = [level for level in LEVELS if any(self._cell(number, role, level) for role in WORDED_ROLES)]
        return [Entry(self._sentences(number, level)[0], level, card, special) for level in filled]

    def _questions(self, number: int, section: Level | None) -> list[Entry]:
        level, rank = section, None
        if (cell := self._cell(number, "level")) and self.own_scale:
            rank = float(str(cell.value))
        elif cell and not (level := level_named(str(cell.value))):
            ignore = self.grid.remedy(IGNORE_LEVELS, columns="level=none")
            way_out = either(
                say("To ignore this column, run: {command}", command=self.grid.command(ignore)), NOTHING, ignore
            )
            message = say("{word} is not a level", word=quoted(str(cell.value)))
            self.problems.append(cell.error("unknown-word", message, sentences(_LEVEL_WORDS, way_out)))
        card, special = self._cell(number, "card"), self._choice(number, "special", tuple(Special))
        spare = bool(self._choice(number, "spare", ("yes",)))
        return [Entry(node, level, card, special, spare, rank) for node in self._sentences(number, None)]

    def _sentences(self, number: int, level: Level | None) -> list[Node]:
        """One question, or one for each cloze."""
        beside = next(column for column in self.table.columns if column.level == level)
        question = self._node(number, self.columns.get(("question", level), [Column(0, "", None, beside.number)])[0])
        answers = self.columns.get(("answer", level))
        answer = self._node(number, answers[0]) if answers else question.holding("")
        lists = {role: self._items(number, role, level) for role in LIST_KEYS}
        if self.choosing:
            answer = self.choosing.answer(number, answer, lists)
        if not self._has("title"):  # our own export holds what its author has checked
            self.problems += needs_options(question, str(answer.value), has_options=bool(self.choosing))
        readings = blanked(str(question.value), tidy(str(answer.value)))
        if len(readings) > 1 and (level or not CLOZE.search(str(question.value))):
            self.problems.append(several_marked(readings, question))
            del readings[1:]
        fields = {role: items[0].holding(items) for role, items in lists.items() if items}
        fields |= self._extras(number, level)
        return [question.holding(self._blanked(question, answer, each) | fields) for each in readings]

    def _extras(self, number: int, level: Level | None) -> dict[str, Node]:
        """The fields that hold one value, and that a question can do without."""
        extras = {}
        for field in (each for each in FIELDS if not each.required and each.holds is not Holds.PHRASES):
            if field.key == "topic":
                cell = self.topics.of(number, level)
            elif field.choices:
                cell = self._choice(number, field.key, field.choices, level)
            else:
                cell = self._cell(number, field.key, level)
            if cell and self._is_within_limit(cell) and (field.key != "picture" or self._is_picture(cell)):
                extras[field.key] = cell
        return extras

    def _is_picture(self, cell: Node) -> bool:
        """Such a column often holds web addresses or remarks, which do not stop the sheet from being read."""
        name = tidy(str(cell.value))
        if not names_a_file(name) or is_file(cell.document.path_to(name)):
            return True
        message = say("{name} is no emoji, bundled icon or picture file, so it is left out", name=quoted(name))
        hint = either(
            say("Save the picture beside the spreadsheet, and type its file's name here."),
            say("Add the picture to its question afterwards."),
        )
        self.problems.append(cell.warning("left-out", message, hint))
        return False

    def _is_within_limit(self, extra: Node) -> bool:
        """An essay beside a question does not stop the sheet from being read."""
        if len(tidy(str(extra.value))) <= limits.FIELD_CHARACTERS:
            return True
        message = say(
            "this cell is longer than the limit of {most} characters, so it is left out", most=limits.FIELD_CHARACTERS
        )
        self.problems.append(extra.warning("left-out", message, say("Shorten it.")))
        return False

    def _blanked(self, question: Node, answer: Node, reading: Blanked) -> dict[str, Node]:
        sentence, given = reading.question, tidy(str(answer.value))
        if sentence and BLANK not in sentence and (given or self.table.prompts):
            sentence = self._with_a_blank(question, sentence, given)
        if reading.hidden and not given:
            answer = question.holding(reading.hidden)
        elif reading.hidden and fold(reading.hidden) != fold(given):
            message = say(
                "the sentence hides {hidden}, but the answer used is {answer}",
                hidden=quoted(reading.hidden),
                answer=quoted(given),
            )
            hint = say("Make them the same, or empty this cell. Other right answers go in a Synonyms column.")
            self.problems.append(answer.warning("several-answers", message, hint))
        return {"question": question.holding(sentence), "answer": answer}

    def _with_a_blank(self, question: Node, sentence: str, answer: str) -> str:
        """For a row with no mark. A statement may hold its own answer, which must not be left in view."""
        asks = self.table.prompts or "?" in sentence or has_phrase(sentence, "choice")
        if not asks and (hidden := hiding_answer(sentence, answer)):
            message = say(
                "this sentence has no BEEP! but holds its answer, so it is read as {question}", question=quoted(hidden)
            )
            self.problems.append(
                question.warning("no-blank", message, say("Type BEEP! where the hidden word belongs."))
            )
            return hidden
        return with_gap(sentence, dots=not self.table.prompts)

    def _is_unasked(self, row: Row) -> bool:
        """As in a round of pictures or tunes."""
        return not self.card_a_row and all(each.number not in row for each in self.columns.get(("question", None), ()))

    def _is_unanswered(self, row: Row) -> bool:
        """A poll, a drawing or an open question, among those of a multiple-choice quiz."""
        if not self.choosing or self.choosing.key.answer in row:
            return False
        if any(blanked(row.get(each.number, ""))[0].hidden for each in self.table.having("question")):
            return False
        is_open = row.keys().isdisjoint(self.choosing.key.columns)
        return is_open or any(is_phrase(text, "unanswered") for text in row.values())

    def _items(self, number: int, role: str, level: Level | None) -> list[Node]:
        nodes = [self._node(number, column) for column in self.columns.get((role, level), ())]
        items = [node.holding(item) for node in nodes if node.value for item in cells.split(str(node.value))]
        return list(filter(self._is_within_limit, items))

    def _check_for_keys(self) -> None:
        """Answers that are mostly A, B, C or D point at options, which have not been found."""
        for column in () if self.choosing else self.table.having("answer"):
            given = [number for number, row in self.body.items() if row.get(column.number, "").lower() in _KEYS]
            if len(given) > max(2, len(self.body) / 3):
                message = say(
                    "many answers are a letter, as if it stood for an option, and the letters will be printed"
                )
                hint = say("Head the options Option A, Option B and so on, or type each answer in full.")
                self.problems.append(self.grid.node(min(given), column.number).warning("needs-options", message, hint))

    def _check_width(self, number: int, row: Row) -> None:
        width = self.grid.widths.get(self.table.header)
        if width and max(row) > max(width, self.last_column):
            message = say_count(
                "this row has {count} cell, but the header has {width}",
                "this row has {count} cells, but the header has {width}",
                max(row),
                width=width,
            )
            hint = say(
                "Put double quotes round any text that has the separating mark in it, or give the column a header."
            )
            self.problems.append(self.grid.node(number, max(row)).error("extra-cells", message, hint))

    def _skip(self, number: int, row: Row, content: set[int]) -> None:
        """Silently, if the row holds only a number or a level that was filled in ahead of its question."""
        ahead = {column.number for column in self.table.columns if column.role != "topic"} - content
        for column, text in sorted(row.items(), key=lambda cell: cell[0] not in content):
            if column in content or not (column in ahead or text.isdigit()):
                self.problems += filter(None, [self.grid.doubts.get((number, column))])
                message = say("this row has no question and answer, so {text} is not used", text=quoted(tidy(text)))
                hint = _how_to_use(tidy(text))
                self.problems.append(self.grid.node(number, column).warning("skipped-row", message, hint))
                return


def _how_to_use(text: str) -> Message:
    """What follows a question mark is never taken for the answer unasked: think of "True or false? Bees sing"."""
    if found := _ASKED_AND_ANSWERED.fullmatch(text):
        line = f"{found[1]} [{found[2]}]"
        return say("If {answer} is its answer, put that in brackets: {line}", answer=quoted(found[2]), line=line)
    return say("If it is a question, put its hidden word in [brackets], or fill in its answer.")

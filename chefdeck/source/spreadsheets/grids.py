"""A sheet as text in rows and columns, whichever kind of file it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from chefdeck.model import limits
from chefdeck.model.messages import Message, Remedy, either, listed, say
from chefdeck.model.nodes import Document, Node, whole_file
from chefdeck.model.problems import DeckError, Problem
from chefdeck.source.spreadsheets.choices import Choices, import_command

Row = dict[int, str]  # the cells that hold anything, by their column from 1
Cell = tuple[int, int]  # a row and a column

MOST_SLOTS = 10 * limits.NODES  # empty cells cost time too

_MOST_COLUMNS = 2**14  # all that Excel has
_LONGEST_CELL = 32_767  # all that Excel allows; the usual limit applies later, to the cells that are used


@dataclass(slots=True)
class Grid:
    document: Document
    sheet: str = ""  # its name in a workbook
    form: str = ""  # how a text file was read, in the command's words
    rows: dict[int, Row] = field(default_factory=dict)  # those that hold anything, by their number from 1
    widths: dict[int, int] = field(default_factory=dict)  # in a text file, each row's cells, empty ones included
    doubts: dict[Cell, Problem] = field(default_factory=dict)  # matter only if their cell is used
    problems: list[Problem] = field(default_factory=list)
    cells: int = 0
    choices: Choices = field(default_factory=Choices)
    among_others: bool = False  # whether its workbook has other filled sheets
    visible: bool = True
    hidden: set[int] = field(default_factory=set)  # rows
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # each one's column, first row and last row
    with_comma: dict[Cell, str] = field(default_factory=dict)  # numbers, for a language with a decimal comma
    settings: dict[str, str] = field(default_factory=dict)  # from the top of an Anki export

    def add(self, number: int, row: Row) -> None:
        if row:
            self.rows[number] = row
            self.cells += len(row)
            if max(map(len, row.values())) > _LONGEST_CELL:
                place = self.node(number, max(row, key=lambda column: len(row[column])))
                message = say("this cell is far past the limit of {most} characters", most=limits.FIELD_CHARACTERS)
                raise place.refusal("limit", message, say("Shorten it, or empty it."))
        if len(self.rows) > limits.ITEMS or self.cells > limits.NODES or len(row) > _MOST_COLUMNS:
            raise too_large(self.document.name)

    def node(self, row: int, column: int, text: str = "") -> Node:
        return Node(text, self.document, row, column)

    def refusal(self, code: str, message: Message, hint: Message) -> DeckError:
        return whole_file(self.document.name).refusal(code, message, hint)

    def remedy(self, button: Message, **changes: str) -> Remedy:
        """These options, with those that were given already."""
        return Remedy(button, self.choices.options(**({"sheet": self.sheet} if self.among_others else {}) | changes))

    def command(self, remedy: Remedy, *, stopped: bool = True) -> str:
        """What to type for this remedy. Unless the work has stopped, the deck that was asked for is there already."""
        # A hint gives this only where the cells allow one reading.
        options = {name: str(value) for name, value in remedy.options.items()}
        return import_command(self.document.name, options, self.choices.destination if stopped else ())


def with_remedies(hint: Message, remedies: Iterable[Remedy]) -> Message:
    """For a hint that reads the same at the command and on the page."""
    return either(hint, hint, *remedies)


def too_large(name: str) -> DeckError:
    message = say(
        "the sheet is past the limit of {cards} cards ({rows} rows, or {cells} cells)",
        cards=limits.CARDS,
        rows=limits.ITEMS,
        cells=limits.NODES,
    )
    return whole_file(name).refusal(
        "limit", message, say("Delete unused rows and columns, or split it into several files.")
    )


def row_list(numbers: Iterable[int]) -> Message:
    """`2, 5 and 9`, or `2-6 and 9`: every one, in little room."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return listed(str(part) for run in runs for part in (run if len(run) < 3 else [f"{run[0]}-{run[-1]}"]))


def letters(column: int) -> str:
    """`A` for 1, `AA` for 27."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""

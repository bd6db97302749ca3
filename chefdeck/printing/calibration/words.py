"""What the calibration sheet says. It names no flags or their values: the command does that."""

from collections.abc import Callable
from typing import NamedTuple

from chefdeck.faces.pen import Pen
from chefdeck.model.messages import Message, Reader, say, say_as, sentences, verbatim
from chefdeck.model.settings import Layout, PrintSettings
from chefdeck.model.theme import Palette
from chefdeck.printing.calibration import figures

_TWO_SIDED = {
    Layout.DUPLEX_LONG: say(
        "If the printer can turn the paper itself, choose two-sided, flipping on the long edge, and go on to step 3."
    ),
    Layout.DUPLEX_SHORT: say(
        "If the printer can turn the paper itself, choose two-sided, flipping on the short edge, and go on to step 3."
    ),
}
_PUT_BACK = {
    Layout.DUPLEX_LONG: say("Put it back with the mark facing down and still nearest you."),
    Layout.DUPLEX_SHORT: say("Put it back with the mark facing down and now furthest from you."),
}


class Choice(NamedTuple):
    """A question, with two answers to tick."""

    question: Message
    answers: tuple[Message, Message]


class Blanks(NamedTuple):
    """Things to write down, side by side."""

    names: tuple[Message, ...]


Paragraph = Message | Choice | Blanks


class Step(NamedTuple):
    heading: Message
    paragraphs: list[Paragraph]
    figure: Callable[[Pen, Palette, Reader], None] | None = None


def front_steps(settings: PrintSettings, ruler: int) -> list[Step]:
    return [
        Step(
            say("Print both sides"),
            [
                say("Use the printer, the tray and the paper that you will use for the cards."),
                say("Choose 100% or “actual size”, and not “fit”."),
                _TWO_SIDED[settings.layout],
            ],
            figures.turning,
        ),
        Step(
            say("Or turn it by hand"),
            [
                say("Pencil a mark on the top sheet in the tray, at the end nearest you. Print just this page."),
                sentences(_PUT_BACK[settings.layout], say("Note how it lies, then print the other page.")),
                Choice(
                    say("This side faces"),
                    (say_as("of a sheet in the tray", "up"), say_as("of a sheet in the tray", "down")),
                ),
                Choice(
                    say("Its title is"),
                    (say_as("of a sheet in the tray", "near me"), say_as("of a sheet in the tray", "far away")),
                ),
                say(
                    "Put a stack of card fronts back in just that way. If sheet 1 is then at the bottom, print the"
                    " backs last page first."
                ),
            ],
        ),
        Step(
            say("Check the size"),
            [
                say("Measure the ruler at the foot of each side. It should be exactly {ruler} mm long.", ruler=ruler),
                say("No ruler? The long edge of a bank card should reach from 0 to the small triangle."),
                say(
                    "If it does not, the printer is scaling the page, and your cards would be the wrong size. Turn"
                    " off “fit”, “shrink” and “borderless”, and print this sheet again."
                ),
            ],
            figures.bank_card,
        ),
        Step(
            say("Hold it to the light"),
            [
                say("Turn the sheet over, with the words on that side the right way up."),
                say(
                    "Press it to a bright window, or hold a torch behind it, so that the cross and the black spot on"
                    " this side show through."
                ),
                say("The steps go on from there."),
            ],
            figures.light,
        ),
    ]


def back_steps(settings: PrintSettings, twice: str) -> list[Step]:
    """`twice` names the number that has two scales."""
    right, down = settings.offset
    moved = say(
        "This side is already moved by {offset}, and its numbers allow for that: do not add them up.",
        offset=Message(lambda reader: reader.pair(right, down)),
    )
    return [
        Step(
            say("Find the black spot"),
            [
                say("It shows through one of the two rings, in the corners of this side."),
                say("Beside that ring is the edge that the paper was turned on."),
                say("Keep the same two-sided setting for the cards: the offset belongs to it."),
                *([moved] if right or down else []),
            ],
        ),
        Step(
            say("Read X and Y"),
            [
                say(
                    "On each scale, find the pair of arrows that the line behind runs exactly between. Copy its"
                    " number, with its + or - sign."
                ),
                say(
                    "If the two {name} scales differ, the paper went in askew: take the number half way between.",
                    name=twice,
                ),
                Blanks((verbatim("X ="), verbatim("Y ="))),
            ],
            figures.reading,
        ),
        Step(
            say("Use the numbers"),
            [
                say(
                    "Together they are your printer’s offset. If X is -1.5 and Y is +2, it moves the backs 1.5 mm"
                    " to the left and 2 mm down."
                ),
                say("Type X and Y into “Check my printer” on the screen, or give that offset with each print."),
                say(
                    "To be sure, make this sheet again with your offset, and print it. The lines should then run"
                    " through the shaded arrows."
                ),
            ],
        ),
        Step(
            say("Keep them"),
            [
                say("Fill this in, and keep the sheet by the printer."),
                Blanks((say_as("to fill in", "Offset"),)),
                Blanks((say_as("to fill in", "Flip edge"),)),
                Blanks((say_as("to fill in", "Printer"),)),
                Blanks((say_as("to fill in", "Tray"),)),
                Blanks((say_as("to fill in", "Paper"),)),
                say("Measure again for another printer, tray or paper."),
            ],
        ),
    ]

"""What an author may write about a question. The schema, the readers, the checks and the exports follow this."""

from enum import Enum, auto
from typing import Any, NamedTuple

from chefdeck.model.pictures import FOCUS_PATTERN
from chefdeck.model.quiz import BEEPS, Question


class Holds(Enum):
    PROSE = auto()  # a sentence or more, which may have a # or a dash in it
    PHRASE = auto()
    PHRASES = auto()
    LABEL = auto()  # a word or two to sort questions by
    CHOICE = auto()
    PICTURE = auto()  # its name, or its focus


class QuestionField(NamedTuple):
    key: str  # in a deck, and also the attribute of Question
    holds: Holds
    description: str  # for the schema
    required: bool = False
    printed: bool = False
    example: str = ""
    each: str = ""  # describes one of several phrases
    column_width: int = 20  # in a spreadsheet, in characters
    choices: tuple[str, ...] = ()
    pattern: str = ""
    rare: bool = False  # exports leave it out where it is not used

    def of(self, question: Question) -> Any:
        return getattr(question, self.key)


A_PICTURE = "an emoji, a bundled icon's name, or a picture file"
FOCUS = QuestionField(
    "focus",
    Holds.PICTURE,
    "The part of a photo that its frame shows: how far across and how far down, each from 0 to 100.",
    example="50 20",
    pattern=FOCUS_PATTERN,
    column_width=15,
    rare=True,
)
FIELDS = (
    QuestionField(
        "question",
        Holds.PROSE,
        "The sentence, with BEEP! for the hidden word.",
        required=True,
        printed=True,
        example="Bees make BEEP!",
        column_width=60,
    ),
    QuestionField("answer", Holds.PHRASE, "The hidden word.", required=True, printed=True, example="honey"),
    QuestionField(
        "synonyms",
        Holds.PHRASES,
        "Other answers that are right too.",
        printed=True,
        each="A right answer.",
        column_width=24,
    ),
    QuestionField("reject", Holds.PHRASES, "Near misses that must not be accepted.", each="A wrong answer."),
    QuestionField(
        "beep",
        Holds.CHOICE,
        "The colour of this question's BEEP! Each card uses each colour once.",
        choices=BEEPS,
        column_width=13,
    ),
    QuestionField("note", Holds.PROSE, "Printed under the answer.", printed=True, column_width=40),
    QuestionField("picture", Holds.PICTURE, f"Shown beside the question: {A_PICTURE}.", printed=True, rare=True),
    FOCUS,
    QuestionField("topic", Holds.LABEL, "What it is about, for choosing questions. Not printed.", rare=True),
)


def keys_holding(*kinds: Holds) -> tuple[str, ...]:
    return tuple(field.key for field in FIELDS if field.holds in kinds)


KEYS = keys_holding(*Holds)
TEXT_KEYS = keys_holding(Holds.PROSE, Holds.PHRASE, Holds.LABEL)
LIST_KEYS = keys_holding(Holds.PHRASES)
REQUIRED_KEYS = tuple(field.key for field in FIELDS if field.required)
PRINTED_KEYS = tuple(field.key for field in FIELDS if field.printed)

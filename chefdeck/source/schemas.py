"""The JSON Schemas of decks and templates. They drive our own reading, and editors complete from them."""

from collections.abc import Iterable
from typing import Any

from chefdeck.model import limits
from chefdeck.model.crazy import ACTIONS, SYMBOLS
from chefdeck.model.decks import FORMAT
from chefdeck.model.games import CRAZY_CHEF, QUIZ_CHEF
from chefdeck.model.lengths import CARD_SIZES, PAPERS
from chefdeck.model.question_fields import A_PICTURE, FIELDS, FOCUS, REQUIRED_KEYS, Holds, QuestionField
from chefdeck.model.quiz import BEEPS, LEVELS, Special
from chefdeck.model.settings import Layout
from chefdeck.source import bundled

Schema = dict[str, Any]

# The first type is how we read a value. The others are how an editor may see it: `007` as a number, say.
_TEXT = ["string", "number", "boolean"]
_LOOKS = tuple(bundled.looks())


def text(description: str, **rules: Any) -> Schema:
    return {"description": description, "type": _TEXT, "maxLength": limits.FIELD_CHARACTERS, **rules}


def one_of(description: str, choices: Iterable[str]) -> Schema:
    return {"description": description, "type": "string", "enum": [str(choice) for choice in choices]}


def whole_number(description: str, least: int, most: int) -> Schema:
    return {"description": description, "type": "integer", "minimum": least, "maximum": most}


def yes_or_no(description: str) -> Schema:
    return {"description": description, "type": "boolean"}


def list_of(description: str, item: Schema) -> Schema:
    """A lone text stands for a list of one."""
    lone = _TEXT if item["type"] is _TEXT else []
    return {"description": description, "type": ["array", *lone], "items": item}


def mapping(title: str, keys: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    """`title` is what the command's messages call it: "this card has no red"."""
    shape = {"title": title, "type": "object", "properties": keys, "additionalProperties": False}
    return shape | ({"required": list(required)} if required else {})


def file_of(title: str, keys: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    version = {"description": "The version of the file format.", "type": "integer", "enum": [FORMAT]}
    shape = mapping(title, {"format": version, **keys}, ["format", *required])
    return {"$schema": "http://json-schema.org/draft-07/schema#", **shape}


def _patterned(description: str, pattern: str, *examples: str) -> Schema:
    return text(description, pattern=pattern, examples=list(examples))


def _ink(description: str) -> Schema:
    return _patterned(description, "^#([0-9a-fA-F]{3}){1,2}$", "#d1232a")


def _deck(game: str, keys: dict[str, Schema], required: Iterable[str]) -> Schema:
    printing = {
        "paper": text(f"{', '.join(PAPERS)}, or WxH in millimetres."),
        "card-size": text(f"{', '.join(CARD_SIZES)}, or WxH in millimetres."),
        "layout": one_of("How backs meet their fronts.", Layout),
        "margin": text("The edge of the paper that the printer cannot reach, in millimetres."),
        "bleed": text("Extra colour round each card, in millimetres."),
        "low-ink": yes_or_no("Leave out the large areas of colour."),
        "template": text(f"{', '.join(_LOOKS)}, or a template file, as a path from this file's folder."),
    }
    language = "The language of the card labels and the judge: two letters, such as en or it."
    head = {
        "game": one_of("Which game this deck is for.", [game]),
        "title": text("The deck's name, printed on its cards.", examples=["Kitchen basics"]),
        "picture": text(f"The deck's own picture, for its cards, box and leaflet: {A_PICTURE}."),
        "focus": _question_field(FOCUS),
        "dedication": text("A few words for the box and the leaflet.", examples=["For Nonna's 80th"]),
        "language": _patterned(language, "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$", "en", "it", "de", "fr", "es", "pl"),
        "print": mapping("print section", printing),
    }
    return file_of("deck", head | keys, ["game", "title", *required])


def _question_field(field: QuestionField) -> Schema:
    if field.holds is Holds.PHRASES:
        return list_of(field.description, text(field.each))
    if field.holds is Holds.CHOICE:
        return one_of(field.description, field.choices)
    if field.pattern:
        return _patterned(field.description, field.pattern, field.example)
    return text(field.description, examples=[field.example]) if field.example else text(field.description)


_QUESTION_KEYS = {field.key: _question_field(field) for field in FIELDS}
_QUESTION = mapping("question", _QUESTION_KEYS, REQUIRED_KEYS)
_SPARE = mapping("question", {"level": one_of("How hard it is.", LEVELS), **_QUESTION_KEYS}, REQUIRED_KEYS)
_CARD_KEYS = {
    "id": text("Printed on both faces. If left out, the card's position in the deck."),
    "special": one_of("race: anyone may answer first. steal: the winner takes another player's card.", Special),
    **{level.value: _QUESTION for level in LEVELS},
}
QUIZ_DECK = _deck(
    QUIZ_CHEF,
    {
        "cards": list_of("The cards, each with four questions.", mapping("card", _CARD_KEYS, map(str, LEVELS))),
        "spare": list_of("Questions that are not yet on a card. They are checked, but not printed.", _SPARE),
    },
    [],
)

_ID = _patterned("A short name in lower-case letters, digits and hyphens.", "^[a-z0-9-]+$", "sweet-corn")
_NAME = text("What is printed. If left out, it is made from the id.")
_ICON = text(f"Its picture: {A_PICTURE}.", examples=["apple"])
_COPIES = whole_number("How many cards of each colour.", 0, limits.CARDS) | {"examples": [4]}
_COLOUR_KEYS = {
    "id": _ID,
    "name": _NAME,
    "ink": _ink("The colour: # and six hexadecimal digits, in quotes."),
    "symbol": one_of("The shape that stands for this colour in greyscale and for colour-blind players.", SYMBOLS),
}
_FOOD_KEYS = {
    "id": _ID,
    "name": _NAME,
    "number": whole_number("Printed in the corners. If left out, the corners show the picture.", 0, 99),
    "icon": _ICON,
    "focus": _question_field(FOCUS),
    "meat": yes_or_no("Whether a vegan may not play it."),
    "copies": _COPIES,
}
_ACTION_KEYS = {
    "id": one_of("Which action.", ACTIONS),
    "name": text("What is printed. If left out, the template's label."),
    "icon": _ICON,
    "focus": _question_field(FOCUS),
    "copies": _COPIES,
    "colours": list_of("The ids of the colours that have it. If left out, all. A Wild has none.", text("An id.")),
}
CRAZY_DECK = _deck(
    CRAZY_CHEF,
    {
        "colours": list_of("The suits.", mapping("colour", _COLOUR_KEYS, ["id", "ink", "symbol"])),
        "foods": list_of("The foods, each in every colour.", mapping("food", _FOOD_KEYS, ["id", "copies"])),
        "actions": list_of("The action cards.", mapping("action", _ACTION_KEYS, ["id", "copies"])),
    },
    ["colours", "foods"],
)

_THEME_COLOURS = {
    "text": "Questions, answers and notes.",
    "quiz-front": "Behind the questions, and round the edge of a Quiz Chef card.",
    "quiz-back": "Behind the answers.",
    "crazy-back": "The back of a Crazy Chef card.",
    "wild": "The face of a Wild.",
    "accent": "Small ornaments.",
    **{level.value: f"The {level} level." for level in LEVELS},
    **{beep.value: f"The {beep} BEEP!" for beep in BEEPS},
    **{special.value: f"The banner of a {special} card." for special in Special},
}
_THEME_FONTS = {"regular": "Questions", "bold": "Answers", "italic": "Notes", "heading": "Titles, names and BEEP!"}
_FONT = "a .ttf or .otf file, or a name such as FiraSans-Bold."
_LABELS = ["answers", "also", "race", "race-effect", "steal", "steal-effect", *ACTIONS, "sheet", "fronts", "backs"]
TEMPLATE = file_of(
    "template",
    {
        "look": one_of("The bundled look to start from.", _LOOKS),
        "colours": mapping("colours section", {name: _ink(use) for name, use in _THEME_COLOURS.items()}),
        "fonts": mapping(
            "fonts section",
            {name: text(f"{use}: {_FONT}") for name, use in _THEME_FONTS.items()}
            | {
                "fallback": list_of(
                    "Fonts to try, in order, for a character that those lack.", text(f"Each is {_FONT}")
                )
            },
        ),
        "labels": mapping("labels section", {name: text(f"The printed words for {name}.") for name in _LABELS}),
    },
)

PUBLISHED = {QUIZ_CHEF: QUIZ_DECK, CRAZY_CHEF: CRAZY_DECK, "template": TEMPLATE}

# For a deck that may be half-written, and so need not have named its game.
EITHER_DECK: Schema = {"type": "object", "properties": QUIZ_DECK["properties"] | CRAZY_DECK["properties"]}

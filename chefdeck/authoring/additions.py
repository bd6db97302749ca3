"""Adds cards and loose questions to a Quiz Chef deck, using up its spares."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chefdeck.authoring.drafts import Draft
from chefdeck.model.messages import NOTHING, Message, either, quoted, say, say_count, sentences
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError, has_errors
from chefdeck.model.question_fields import REQUIRED_KEYS
from chefdeck.model.quiz import LEVELS, Level, QuizDeck
from chefdeck.model.text import keyword
from chefdeck.source import bundled
from chefdeck.source.dealing import Deal, deal, one_of_each
from chefdeck.source.decks import is_spreadsheet, read_deck
from chefdeck.source.files import is_file
from chefdeck.source.spreadsheets.choices import import_command
from chefdeck.source.zips import is_zip, zip_around

Fields = dict[str, Any]  # a card or a question, as it is written in a deck


@dataclass(frozen=True, slots=True)
class Added:
    cards: int  # how many are new
    used: int  # spares from before that are now on cards
    spare: int  # in the deck afterwards
    short: Sequence[Level]  # what they lack to fill one more card; nothing if they would fill one

    @property
    def about_spares(self) -> Message:
        """Empty if there are none."""
        used = say_count("Used {count} spare question.", "Used {count} spare questions.", self.used)
        if self.short:
            left = say_count(
                "{count} question spare: one more card needs {lacking}.",
                "{count} questions spare: one more card needs {lacking}.",
                self.spare,
                lacking=one_of_each(self.short),
            )
        else:
            left = say_count(
                "{count} question spare: enough for another card.",
                "{count} questions spare: enough for another card.",
                self.spare,
            )
        return sentences(used if self.used else NOTHING, left if self.spare else NOTHING)


def quiz_deck_at(path: Path) -> QuizDeck:
    """The deck that is to be added to, which may be half-written."""
    place = whole_file(path)
    if is_spreadsheet(path):
        command = import_command(str(path), {})
        hint = either(
            say("Type new rows into it, or make a deck of it first: {command}", command=command),
            say("Type new rows into it, or import it into a deck first."),
        )
        raise place.refusal("wrong-shape", say("this is a spreadsheet, and only a YAML deck can be added to"), hint)
    if is_zip(path) or zip_around(path):
        hint = either(
            say("Make a deck of it first: {command}", command=import_command(str(path), {})),
            say("Start a deck from it first."),
        )
        raise place.refusal("wrong-shape", say("this is a zip, and only a YAML deck can be added to"), hint)
    if not is_file(path) and str(path) in bundled.decks():
        hint = either(say("Start a deck of your own with: chefdeck new my-deck.yaml"), say("Start a deck of your own."))
        raise place.refusal("missing-file", say("a bundled deck cannot be changed"), hint)
    if not is_file(path):
        name = quoted(str(path))
        hint = either(say("Check its name. To start this deck: chefdeck new {name}", name=name), NOTHING)
        raise place.refusal("missing-file", say("there is no file {name}", name=name), hint)
    deck, problems = read_deck(path)
    if not isinstance(deck, QuizDeck):
        hint = either(
            say("Change its foods and actions with `chefdeck edit`, or in a text editor."),
            say("Choose a Quiz Chef deck."),
        )
        raise place.refusal("wrong-shape", say("this is a Crazy Chef deck, which has no questions"), hint)
    if has_errors(misshapen := [problem for problem in problems if problem.code in ("wrong-shape", "dashed-level")]):
        raise DeckError(misshapen)
    return deck


def add_to(
    draft: Draft, cards: Sequence[Fields] = (), loose: Sequence[Fields] = (), spare: Sequence[Fields] = ()
) -> Added:
    """`loose` questions are dealt with the deck's spares, and may have a level and a special. `spare` ones are not."""
    for card in cards:
        draft.append(["cards"], card)
    before = _spares(draft)
    pool = before + list(loose)
    for fields in loose:
        draft.append(["spare"], {key: value for key, value in fields.items() if key != "special"})
    dealt = deal_spares(pool)
    seats = {index: (number, level) for number, card in enumerate(dealt.cards) for level, index in card.items()}
    places = [draft.append(["cards"], _special(pool, card)) for card in dealt.cards]
    for index in sorted(seats, reverse=True):  # from the end, so that the indexes still to come hold good
        number, level = seats[index]
        draft.move(["spare", index], ["cards", places[number], level])
    for place in places:
        _settle(draft, place)
    for fields in spare:
        draft.append(["spare"], fields)
    left = _spares(draft)
    if seats and not left:
        draft.delete(["spare"])
    short = [] if (rest := deal_spares(left)).cards else rest.short
    return Added(len(cards) + len(places), sum(index < len(before) for index in seats), len(left), short)


def deal_spares(spares: Sequence[Any]) -> Deal:
    """A half-written one stays where it is."""
    levels = {index: keyword(str(each.get("level", ""))) for index, each in enumerate(spares) if _is_whole(each)}
    ready = [index for index, level in levels.items() if level in ("", *LEVELS)]
    dealt = deal([Level(levels[index]) if levels[index] else None for index in ready])
    cards = [{level: ready[index] for level, index in card.items()} for card in dealt.cards]
    return Deal(cards, [ready[index] for index in dealt.left], dealt.short)


def _spares(draft: Draft) -> list[Any]:
    return list(draft.get(["spare"]) or ())


def _is_whole(fields: object) -> bool:
    return isinstance(fields, dict) and all(map(fields.get, REQUIRED_KEYS))


def _special(pool: Sequence[Fields], card: dict[Level, int]) -> Fields:
    return next(({"special": pool[index]["special"]} for index in card.values() if "special" in pool[index]), {})


def _settle(draft: Draft, card: int) -> None:
    """On a card a question needs no level, and may not share its BEEP colour."""
    beeps = set()
    for level in LEVELS:
        fields = draft.get(["cards", card, level])
        if "level" in fields:
            draft.delete(["cards", card, level, "level"])
        if "beep" in fields:
            if (beep := keyword(str(fields["beep"]))) in beeps:
                draft.delete(["cards", card, level, "beep"])
            beeps.add(beep)

"""Adds questions to a deck file. It writes that file itself, so that no one else can change it in between."""

from dataclasses import dataclass
from pathlib import Path

from chefdeck.authoring.additions import Fields, add_to, quiz_deck_at
from chefdeck.authoring.drafts import editing
from chefdeck.authoring.reviewing import question_from, review
from chefdeck.jobs.results import Result
from chefdeck.model.messages import Message, say_count, sentences
from chefdeck.model.problems import DeckError, has_errors
from chefdeck.model.quiz import LEVELS
from chefdeck.model.text import tidy
from chefdeck.source.locks import turn_at


@dataclass(frozen=True, kw_only=True)
class NewQuestion:
    sentence: str  # with its answer in [brackets], unless that is given
    answer: str = ""
    level: str = ""
    synonyms: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    note: str = ""

    def fields(self) -> Fields:
        """As a deck has them. Raises DeckError unless the sentence hides just one answer."""
        lists = {"synonyms": list(map(tidy, self.synonyms)), "reject": list(map(tidy, self.reject))}
        every = {"level": self.level, **question_from(self.sentence, self.answer), **lists, "note": tidy(self.note)}
        return {key: value for key, value in every.items() if value}


@dataclass(frozen=True, kw_only=True)
class AddOptions:
    questions: tuple[NewQuestion, ...]  # one of each level makes a card; others are dealt with the spares
    card_id: str = ""
    special: str = ""


def add(deck: Path, options: AddOptions) -> Result:
    questions = [question.fields() for question in options.questions]
    is_card = [question.level for question in options.questions] == list(LEVELS)
    with turn_at(deck):
        problems = review(quiz_deck_at(deck), questions, options.card_id, options.special)
        if has_errors(problems):
            raise DeckError(problems)
        with editing(deck) as draft:
            added = add_to(draft, [_card(questions, options)]) if is_card else add_to(draft, loose=questions)
    return Result(
        summary=summary_of_adding(deck, len(questions), added.cards, added.about_spares),
        figures={"questions": len(questions), "cards": added.cards, "spare": added.spare},
        problems=problems,
    )


def summary_of_adding(deck: Path, questions: int, cards: int, spares: Message) -> Message:
    added = say_count("Added {count} question to {deck}.", "Added {count} questions to {deck}.", questions, deck=deck)
    if cards:
        added = say_count(
            "Added {count} question to {deck}, making {cards}.",
            "Added {count} questions to {deck}, making {cards}.",
            questions,
            deck=deck,
            cards=say_count("{count} new card", "{count} new cards", cards),
        )
    return sentences(added, spares)


def _card(questions: list[Fields], options: AddOptions) -> Fields:
    head = {key: value for key, value in (("id", options.card_id), ("special", options.special)) if value}
    return head | {fields.pop("level"): fields for fields in questions}

"""Checks questions against a deck before they are written into it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chefdeck.authoring.additions import Fields
from chefdeck.checks.duplicates import check_duplicates
from chefdeck.checks.validator import validate
from chefdeck.model.decks import FORMAT
from chefdeck.model.messages import quoted, say
from chefdeck.model.nodes import NOWHERE, Node
from chefdeck.model.problems import DeckError, Problem, has_errors, in_order
from chefdeck.model.quiz import BEEPS, LEVELS, Question, QuizCard, QuizDeck, Special
from chefdeck.model.text import BLANK, fold, tidy
from chefdeck.source.quiz_decks import build_quiz_deck
from chefdeck.source.spreadsheets.blanks import blanked, hiding_answer, several_marked

_MARK_IT = say("Put the word to hide in square brackets, as in: Bees make [honey].")


def question_from(sentence: str, answer: str = "") -> Fields:
    """A question with its BEEP! and its answer. Raises DeckError unless the two make just one."""
    (question, hidden), *others = readings = blanked(sentence, answer := tidy(answer))
    if others:
        raise DeckError([several_marked(readings, NOWHERE)])
    if hidden and answer and fold(hidden) != fold(answer):
        message = say(
            "the sentence hides {hidden}, but the answer is {answer}", hidden=quoted(hidden), answer=quoted(answer)
        )
        raise NOWHERE.refusal("several-answers", message, say("Give it in one place, and any other as a synonym."))
    if answer and BLANK not in question:
        question = hiding_answer(question, answer) or question
    if BLANK not in question:
        raise NOWHERE.refusal("no-blank", say("nothing is hidden in {question}", question=quoted(question)), _MARK_IT)
    if not (answer or hidden):
        raise NOWHERE.refusal("empty-value", say("{question} has no answer", question=quoted(question)), _MARK_IT)
    return {"question": question, "answer": answer or hidden}


def review(deck: QuizDeck, questions: Sequence[Fields], card_id: str = "", special: str = "") -> list[Problem]:
    """What is wrong with up to four new questions: in themselves, beside the deck's own, and on a card together."""
    problems: list[Problem] = []
    root = _nodes({"format": FORMAT, "game": deck.game, "title": "-", "spare": list(questions)})
    new = build_quiz_deck(root, problems).spare
    if card_id in {card.id for card in deck.cards}:
        message = say("the deck has a card with the id {id} already", id=quoted(card_id))
        hint = say("Choose another, or leave it out to get the next number.")
        problems.append(NOWHERE.error("repeated-id", message, hint))
    if has_errors(problems):
        return in_order(problems)
    seated = tuple(replace(each, level=level, beep=beep) for each, level, beep in zip(new, LEVELS, BEEPS, strict=False))
    card = QuizCard(card_id or str(len(deck.cards) + 1), seated, Special(special) if special else None)
    return in_order(problems + problems_joining(deck, (card,), ()))


def problems_joining(deck: QuizDeck, cards: tuple[QuizCard, ...], spare: tuple[Question, ...]) -> list[Problem]:
    """Those that these cards and spares, which come from elsewhere, would bring to the deck."""
    new = replace(deck, cards=cards, spare=spare)
    # Of two questions that are alike, the later is blamed, so the new ones go last.
    problems = [*validate(new), *check_duplicates(replace(deck, spare=(*deck.spare, *new.questions())))]
    sources = {question.origin.document.name for question in new.questions()}
    return [problem for problem in problems if problem.file in sources]


def _nodes(value: Any) -> Node:
    if isinstance(value, dict):
        return NOWHERE.holding({key: _nodes(child) for key, child in value.items()})
    return NOWHERE.holding([_nodes(item) for item in value] if isinstance(value, list) else str(value))

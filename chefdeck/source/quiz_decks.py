"""A Quiz Chef deck from its nodes, whether they came from YAML or from a spreadsheet."""

import re
from collections.abc import Iterator
from typing import Any

from chefdeck.model import limits
from chefdeck.model.messages import NOTHING, either, listed, quoted, say
from chefdeck.model.nodes import Node
from chefdeck.model.problems import Problem
from chefdeck.model.question_fields import KEYS, LIST_KEYS
from chefdeck.model.quiz import BEEPS, LEVELS, Beep, Level, Question, QuizCard, QuizDeck, Special, fill_beeps
from chefdeck.model.text import BLANK, keyword, tidy, with_blanks
from chefdeck.source.conform import conform, sound_items
from chefdeck.source.deck_heads import read_head
from chefdeck.source.schemas import QUIZ_DECK
from chefdeck.source.yaml_reader import too_many_cards
from chefdeck.source.yaml_writer import scalar

# How other programs, and our own spreadsheets, mark the answer inside its sentence.
_MARKED = re.compile(r"\{\{c\d+::([^{}:]++)[^{}]*+\}\}|\[++([^\[\]]++)\]+|\{++([^{}]++)\}+|(?<!\w)\*++([^*]++)\*+")


def build_quiz_deck(root: Node, problems: list[Problem]) -> QuizDeck:
    """As much of the deck as can be made out. Where `problems` gains an error, cards may lack parts."""
    _join_dashed_levels(root.at("cards"), problems)
    for question in _question_nodes(root):
        _take_marked_answer(question, problems)
    data = conform(root, QUIZ_DECK, problems)
    cards = [_card(card, node, position, problems) for position, card, node in sound_items(data, root, "cards")]
    spare = [_spare(fields, node, problems) for _, fields, node in sound_items(data, root, "spare")]
    if len(cards) > limits.CARDS:
        raise too_many_cards(root.at("cards"))
    _check_ids(cards, problems)
    return QuizDeck(cards=tuple(cards), spare=tuple(spare), **read_head(data, root, problems))


def _card(data: dict[str, Any], node: Node, position: int, problems: list[Problem]) -> QuizCard:
    card_id = data.get("id", str(position))
    chosen: list[Beep | None] = []
    for level in LEVELS:
        beep = data[level].get("beep") if level in data else None
        if beep and beep in chosen:
            message = either(
                say(
                    "the {level} question on this card has the {beep} BEEP! already",
                    level=LEVELS[chosen.index(beep)],
                    beep=beep,
                ),
                say("another question on this card has this colour of BEEP! already"),
            )
            hint = either(
                say(
                    "Use each of {beeps} once, or delete this line to have a colour chosen for you.",
                    beeps=listed(BEEPS),
                ),
                say("Choose another colour."),
            )
            problems.append(node.at(level, "beep").error("repeated-beep", message, hint))
        chosen.append(Beep(beep) if beep and beep not in chosen else None)
    beeps = zip(LEVELS, fill_beeps(card_id, chosen), strict=True)
    questions = [
        _question(data[level], node.at(level), level, beep, problems) for level, beep in beeps if level in data
    ]
    return QuizCard(card_id, tuple(questions), Special(data["special"]) if "special" in data else None, node)


def _spare(data: dict[str, Any], node: Node, problems: list[Problem]) -> Question:
    level, beep = Level(data["level"]) if "level" in data else None, Beep(data["beep"]) if "beep" in data else None
    return _question(data, node, level, beep, problems)


def _question(
    data: dict[str, Any], node: Node, level: Level | None, beep: Beep | None, problems: list[Problem]
) -> Question:
    sentence = with_blanks(data.get("question", ""))
    if sentence and BLANK not in sentence:
        example = _with_a_blank(sentence, data.get("answer", ""))
        message = either(say("this question has no BEEP! in it"), say("no BEEP! yet"))
        hint = either(
            say("Type BEEP! in place of the word to be guessed, as in: {example}", example=example),
            say("Select the word to hide, and press the button."),
        )
        problems.append(node.at("question").error("no-blank", message, hint))
    fields: dict[str, Any] = {"answer": ""}
    for key, value in data.items():
        if key in KEYS:
            fields[key] = tuple(filter(None, value)) if key in LIST_KEYS else value
    fields["question"], fields["beep"] = sentence, beep
    return Question(**fields, level=level, origin=node)


def _with_a_blank(sentence: str, answer: str) -> str:
    """The author's own sentence, wherever it shows where the blank belongs."""
    if sentence.endswith("?"):
        return f"{sentence} {BLANK}"
    gap = r"\[[^\[\]]*\]|_+|…|\.{3,}" + (rf"|\b{re.escape(answer)}\b" if answer else "")
    blanked, found = re.subn(rf"(?:{gap})(?:\.$)?", BLANK, sentence, count=1, flags=re.IGNORECASE)
    return blanked if found else f"Bees make {BLANK}"


def _question_nodes(root: Node) -> Iterator[Node]:
    cards, spare = root.at("cards").value, root.at("spare").value
    for card in cards if isinstance(cards, list) else ():
        yield from card.value.values() if isinstance(card.value, dict) else ()
    yield from spare if isinstance(spare, list) else ()


def _take_marked_answer(node: Node, problems: list[Problem]) -> None:
    """`Bees make [honey].` with no answer is one slip. Show the lines as they should be, and read it so."""
    if not isinstance(node.value, dict) or not node.document.lines:
        return
    fields = node.value if "answer" in node.value else {keyword(key): field for key, field in node.value.items()}
    if "question" not in fields or ("answer" in fields and fields["answer"].value):
        return
    question = fields["question"]
    if not isinstance(question.value, str) or len(question.value) > limits.FIELD_CHARACTERS:
        return
    sentence = tidy(question.value)
    marked = _MARKED.search(sentence)
    if not marked or BLANK in with_blanks(sentence):
        return
    answer = marked[marked.lastindex or 0].strip()
    if not any(letter.isalnum() for letter in answer):  # [...] is a gap, with no answer in it
        return
    sentence = re.sub(rf"(?<={BLANK})[.!]$", "", sentence.replace(marked[0], BLANK))
    hint = say(
        "Write it as two lines, one under the other: `question: {question}` and `answer: {answer}`",
        question=scalar(sentence),
        answer=scalar(answer),
    )
    if marked.start() == 0:  # then YAML wants quotes too, which these lines make needless
        quotes = ("needs-quotes", question.line, question.column)
        problems[:] = [each for each in problems if (each.code, each.line, each.column) != quotes]
    problems.append(question.error("no-blank", say("this question has its answer where the BEEP! should be"), hint))
    node.value = fields | {"question": question.holding(sentence), "answer": question.holding(answer)}


def _check_ids(cards: list[QuizCard], problems: list[Problem]) -> None:
    seen: dict[str, QuizCard] = {}
    for card in cards:
        if (first := seen.setdefault(card.id, card)) is not card:
            message = say(
                "the card {place} has the id {id} already", place=first.origin.at("id").named(), id=quoted(card.id)
            )
            hint = either(
                say("Give each card an id of its own. A card without one has its position in the deck as its id."),
                NOTHING,
            )
            problems.append(card.origin.at("id").error("repeated-id", message, hint))


def _join_dashed_levels(cards: Node, problems: list[Problem]) -> None:
    """A dash before each level makes four cards of one question. Say so once, and read them as one."""
    if not isinstance(cards.value, list):
        return
    joined: list[Node] = []
    reported = None
    for card in cards.value:
        if joined and _continues(joined[-1], card):
            assert isinstance(joined[-1].value, dict) and isinstance(card.value, dict)
            joined[-1].value = joined[-1].value | card.value
            if reported is not joined[-1]:
                reported = joined[-1]
                message = say("the dash on this line starts a new card, in the middle of the one above")
                hint = say(
                    "Only a card's first line has a dash. Replace the dashes before its other levels with spaces."
                )
                problems.append(card.error("dashed-level", message, hint))
        else:
            joined.append(card)
    cards.value = joined


def _continues(card: Node, following: Node) -> bool:
    if not isinstance(card.value, dict) or not isinstance(following.value, dict) or len(following.value) != 1:
        return False
    key = keyword(next(iter(following.value)))
    return key in LEVELS and key not in map(keyword, card.value) and bool(card.document.lines)

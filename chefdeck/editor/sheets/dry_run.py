"""What a spreadsheet or another deck would add. A scratch copy is tried, so that the page can ask first, and undo."""

from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from chefdeck.authoring.attachments import Attachments
from chefdeck.authoring.incoming import is_a_deck
from chefdeck.editor.changes import rewritten
from chefdeck.editor.deck_data import DeckData, read_deck_data
from chefdeck.editor.photos import photo_name
from chefdeck.editor.problems import at_its_line
from chefdeck.jobs.import_ import Imported, ImportOptions, append, import_
from chefdeck.model import limits
from chefdeck.model.made_files import File
from chefdeck.model.messages import NOTHING, Message, Reader, listed, say, say_count, sentences
from chefdeck.model.nodes import Node
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.progress import Progress
from chefdeck.model.quiz import LEVELS, Question
from chefdeck.model.text import tidy, with_blanks
from chefdeck.pictures.private_notes import without_notes
from chefdeck.source.dealing import so_many
from chefdeck.source.files import read_bytes, write_whole
from chefdeck.source.yaml_reader import parse_yaml


class DryRun:
    def __init__(self, sheet: Path, scratch: Path) -> None:
        """`scratch` is a deck file that may be written."""
        self._sheet, self._scratch = sheet, scratch
        self.is_a_deck = is_a_deck(sheet)
        self._before: DeckData = {}
        self._written = b""

    def as_new_deck(self, home: Path, options: ImportOptions) -> tuple[Imported, DeckData]:
        result = import_(self._sheet, options, folder=home if self.is_a_deck else None)
        (file,) = result.files()
        return result, read_deck_data(file.data, file.name)

    def added_to(
        self, deck: DeckData, home: Path, next_id: int, options: ImportOptions, progress: Progress
    ) -> tuple[Imported, DeckData]:
        """`home` is the deck's folder. No new card is numbered below `next_id`."""
        cards, unwritten = _split_at_blank_end(deck.get("cards", []))
        next_id -= str(next_id - 1) in (card["id"] for card in unwritten)  # they make way for the new cards
        last = str(next_id - 1)
        marker = [{"id": last}] if next_id > 1 and all(card["id"] != last for card in cards) else []
        self._before = _with_template_in(deck, home) | {"cards": cards + marker}
        self._written = rewritten(b"format: 1\n", self._scratch.name, self._before)
        write_whole(self._scratch, self._written)
        result = append(
            self._sheet, self._scratch, options, progress, dry_run=Attachments(home, picture_name=photo_name)
        )
        after = read_deck_data(self._scratch.read_bytes(), self._scratch.name)
        new = after.get("cards", [])[len(cards + marker) :]
        lists = {"cards": cards + (new or unwritten) if cards else new}
        lists |= {"spare": after["spare"]} if after.get("spare") else {}
        return result, {key: value for key, value in (deck | lists).items() if key != "spare" or key in lists}

    def shown(self, problems: Iterable[Problem], reader: Reader) -> list[dict[str, Any]]:
        """Each with its row and column in the sheet. The scratch copy's lines mean nothing to anyone."""
        reader = replace(reader, name_place=self._name_place)
        shown = []
        for problem in problems:
            if self.is_a_deck and problem.code == "new-id":  # every deck counts from 1, and the preview shows the id
                continue
            row, column = (problem.line, problem.column) if self._is_given(problem.file) else (None, None)
            shown.append(at_its_line(problem, reader) | {"file": "", "source": "", "line": row, "column": column})
        return shown

    def _is_given(self, file: str) -> bool:
        return Path(file).is_relative_to(self._sheet)  # a zip's deck lies within it

    def _name_place(self, node: Node) -> Message:
        if self._is_given(node.document.name):
            return say("in the same file") if self.is_a_deck else say("on row {row}", row=str(node.line))
        lines, ids = self._starts
        card = ids[bisect_right(lines, node.line or 0) - 1] if ids else None
        return say("on card {id}", id=card) if card else say("among the spares")

    @cached_property
    def _starts(self) -> tuple[list[int], list[str]]:
        """The line on which each of the deck's cards begins, and its id. The spares have none."""
        root, _ = parse_yaml(self._written.decode(), self._scratch.name)
        starts = sorted(
            (root.at(key, index).line or 0, str(item["id"]) if key == "cards" else "")
            for key in ("cards", "spare")
            for index, item in enumerate(self._before.get(key, []))
        )
        return [line for line, _ in starts], [card for _, card in starts]


def summary_of(result: Imported) -> Message:
    made = say_count("That makes {count} new card.", "That makes {count} new cards.", result.added.cards)
    return sentences(result.summary, made, result.added.about_spares)


def why_few(result: Imported) -> Message:
    """For a deck's questions, if two cards' worth of them stay spare. A sheet's get a warning instead."""
    added = result.added
    if not added.short or min(added.spare, len(result.questions) - added.cards * len(LEVELS)) < 2 * len(LEVELS):
        return NOTHING
    levels = Counter(question.level for question in result.questions)
    return say(
        "Each card needs one question of every level, and these run out first: {levels}. The rest wait as spares.",
        levels=listed(so_many(levels[level], level) for level in added.short),
    )


def photos_of(attachments: Attachments) -> dict[str, File]:
    """A deck's pictures, for the preview of its cards, as many as the size of one file allows."""
    photos, room = {}, limits.FILE_BYTES
    for name in sorted(attachments.names):
        with suppress(DeckError):
            data = attachments.files.get(name) or read_bytes(attachments.home / name, most=limits.PICTURE_BYTES)
            if len(data) <= room and (bare := without_notes(data)):
                photos[name], room = File(name, bare), room - len(bare)
    return photos


def listing(questions: Sequence[Question]) -> list[dict[str, object]]:
    """What the dialog shows of a deck, which has no cells."""
    return [
        {"line": each.origin.line, "question": each.question, "answer": each.answer, "topic": each.topic}
        for each in sorted(questions, key=lambda each: each.origin.line or 0)
    ]


def seats(questions: Sequence[Question], deck: DeckData, new_cards: int) -> list[tuple[int, str, int, str]]:
    """Where each row's questions have gone: the row, the list, the index there and the level."""
    rows: dict[tuple[str, str], deque[int]] = {}
    for question in questions:
        row = question.origin.at("question").line or 0
        rows.setdefault(_wording(question.question, question.answer), deque()).append(row)
    found = []
    for key, index, level, fields in _new_places(deck, new_cards):
        if alike := rows.get(_wording(fields.get("question", ""), fields.get("answer", ""))):
            found.append((alike.popleft(), key, index, level))
    return found


def _new_places(deck: DeckData, new_cards: int) -> Iterator[tuple[str, int, str, dict[str, Any]]]:
    cards = deck.get("cards", [])
    for index in range(len(cards) - new_cards, len(cards)):
        yield from (("cards", index, level.value, cards[index][level]) for level in LEVELS)
    for index, fields in enumerate(deck.get("spare", [])):
        yield "spare", index, fields.get("level", ""), fields


def _wording(question: str, answer: str) -> tuple[str, str]:
    return with_blanks(tidy(str(question))), tidy(str(answer))


def _split_at_blank_end(cards: list[dict[str, Any]]) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    end = len(cards)
    while end and _is_blank(cards[end - 1]):
        end -= 1
    return cards[:end], cards[end:]


def _is_blank(card: dict[str, Any]) -> bool:
    return not any(text for level in LEVELS for key, text in (card.get(level) or {}).items() if key != "beep")


def _with_template_in(deck: DeckData, home: Path) -> DeckData:
    """So that the scratch copy, which lies elsewhere, is measured with the deck's own fonts."""
    template = (deck.get("print") or {}).get("template")
    if not template:
        return deck
    return deck | {"print": deck["print"] | {"template": str(home.resolve() / str(template).replace("\\", "/"))}}

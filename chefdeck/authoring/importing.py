"""From a spreadsheet, a deck or a zip to a YAML deck, new or already there."""

import os
import textwrap
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from chefdeck.authoring.additions import Added, Fields, add_to, quiz_deck_at
from chefdeck.authoring.attachments import Attachments, unpacked
from chefdeck.authoring.choosing import entries_of, new_beside, of_topics, topics_in
from chefdeck.authoring.drafts import Draft, editing
from chefdeck.authoring.incoming import read_incoming
from chefdeck.authoring.reviewing import problems_joining
from chefdeck.checks.validator import validate
from chefdeck.model.decks import FORMAT, Deck
from chefdeck.model.messages import NOTHING, Message, listed, say, say_count, sentences
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import DeckError, Problem, in_order
from chefdeck.model.progress import Progress, no_progress
from chefdeck.model.quiz import LEVELS, Question, QuizDeck, fill_beeps
from chefdeck.model.text import fold, tidy, with_soft_hyphens
from chefdeck.source.dealing import deal, so_many
from chefdeck.source.files import read_bytes
from chefdeck.source.locks import turn_at
from chefdeck.source.named_files import NamedFile, named_pictures, names_a_file
from chefdeck.source.spreadsheets.choices import Choices
from chefdeck.source.spreadsheets.sorting import Sorted, card_node, spare_node
from chefdeck.source.yaml_writer import block_lines

_OF_FILES = ("missing-file", "unreadable-file", "unusable-art")
_LONGEST_TITLE = 30
_STEPS = 5  # of an append: read the sheet, read the deck, add, write, check


class Import:
    """It is used once: for a new deck, or to add to one."""

    def __init__(
        self, path: Path, choices: Choices, topics: Sequence[str] = (), *, skip_duplicates: bool = False
    ) -> None:
        self.source = read_incoming(path, choices)
        self.topics = topics_in(self.source.questions)  # all that it has, chosen or not
        self.questions: list[Question] = []  # those that came in
        self.attachments = Attachments(self.source.path.parent)
        self._language, self._skips_duplicates, self._skipped = choices.language, skip_duplicates, 0
        self._chosen = [topic for topic in self.topics if fold(topic) in {fold(tidy(each)) for each in topics}]
        if topics:
            self.source.refuse_other_game()
            is_chosen = of_topics(topics, list(self.topics), whole_file(self.source.path))
            self.source = self.source.written().only(is_chosen)
        self._found = self.source.questions

    def as_new_deck(self, title: str = "", folder: Path | None = None) -> tuple[bytes, Added, list[Problem]]:
        """`folder` is where it will be saved, if that is not beside the spreadsheet. Nothing is written."""
        self._skip_duplicates([])
        if self.source.table:
            return self._from_sheet(tidy(title), folder)
        source = self.source
        data = read_bytes(source.path)
        deck = source.as_saved or source.built()
        title = tidy(title) or _title_of(self._chosen, deck)
        draft = Draft(data, str(source.path))
        if source.as_saved:
            added = _nothing_to(deck, cards=len(deck.cards))
        else:
            draft = _emptied(draft)
            added = self._fill(draft)
        for key, value in (("title", title), ("language", self._language)):
            if value:
                draft.set([key], value)
        self.attachments = Attachments(folder or Path())
        data = self.attachments.deck(draft.to_bytes(), source.path)
        self.questions = list(deck.questions()) if isinstance(deck, QuizDeck) else []
        problems = validate(replace(deck, title=title or deck.title))
        if self.attachments.problems:  # at the lines of the file that was given
            raise DeckError([each for each in problems if each.code in _OF_FILES] or self.attachments.problems)
        return data, added, self._problems(problems, but=["no-cards"])

    def _from_sheet(self, title: str, folder: Path | None) -> tuple[bytes, Added, list[Problem]]:
        deck = self.source.built()
        self.questions = list(deck.questions())
        if folder:
            _name_pictures_from(folder, deck)
        deck = replace(deck, title=title or deck.title)
        head = {"format": FORMAT, "game": deck.game, "title": deck.title, "language": deck.language}
        draft = Draft("".join(f"{line}\n" for line in block_lines(head)).encode("utf-8"))
        added = self._fill(draft)
        return draft.to_bytes(), added, self._problems(validate(deck), but=["no-cards"])

    def _fill(self, draft: Draft) -> Added:
        cards = [_without_default_beeps(card) for card in _plain(self.source.root.at("cards"))]
        return add_to(draft, cards, spare=_plain(self.source.root.at("spare")))

    def append_to(
        self, path: Path, progress: Progress = no_progress, dry_run: Attachments | None = None
    ) -> tuple[Added, list[Problem]]:
        """Only the problems that the new questions bring are given.

        With a `dry_run`, the pictures go into that, and are not copied.
        """
        self.source.refuse_other_game()
        self.source = self.source.written()
        self._found = self.source.questions
        with turn_at(path):
            progress(1, _STEPS)
            old = quiz_deck_at(path)
            progress(2, _STEPS)
            self._skip_duplicates(list(old.questions()))
            new = self.source.built()
            self.questions = list(new.questions())
            if not self.questions:
                return _nothing_to(old), self._problems([], but=[])
            if self.source.table:
                _name_pictures_from(path.parent, new)
            else:
                self.attachments = dry_run or Attachments(path.parent)
                self._bring_pictures(new)
            keep_levels = self._keeps_levels(old)
            found = self.source.questions if keep_levels else self.source.spread
            with unpacked({} if dry_run else self.attachments.files, path.parent):
                added, notes = _add(found, path, old, progress)
        progress(4, _STEPS)
        notes += problems_joining(old, new.cards, new.spare)
        return added, self._problems(notes, but=["left-over", "spread-levels"] if keep_levels else ["left-over"])

    def _skip_duplicates(self, there: Sequence[Question]) -> None:
        if self._skips_duplicates:
            before = self.source.count
            self.source = self.source.only(new_beside(there))
            self._skipped = before - self.source.count

    def _bring_pictures(self, deck: QuizDeck) -> None:
        """Those of its questions. The deck's own picture stays behind with its title."""
        for name, place in named_pictures(replace(deck, picture="")):
            if names_a_file(name):
                place.value = self.attachments.take(NamedFile("picture", place.document.path_to(name), place))
        if self.attachments.problems:
            raise DeckError(self.attachments.problems)

    def _keeps_levels(self, old: QuizDeck) -> bool:
        """A few questions of a level or two are meant for the gaps in a deck, and are not spread over all four."""
        levels = [entry.level for entry in self.source.questions.loose]
        if None in levels or not any(question.question for question in old.questions()):
            return False
        cards = deal([*(question.level for question in old.spare), *levels]).cards
        return len(set(levels)) < len(LEVELS) - 1 or len(cards) >= len(levels) // len(LEVELS)

    @property
    def summary(self) -> Message:
        skipped = say_count(
            "Left out {count} that was there already.", "Left out {count} that were there already.", self._skipped
        )
        return sentences(self._counted, skipped if self._skipped else NOTHING)

    @property
    def _counted(self) -> Message:
        """How many questions there are, and of which levels."""
        entries, table = entries_of(self._found), self.source.table
        if self.source.as_saved and not isinstance(self.source.as_saved, QuizDeck):
            return say("Found a Crazy Chef deck.")
        if not entries or (table and not table.having("level")):
            return say_count("Found {count} question.", "Found {count} questions.", len(entries))
        levels = Counter(entry.level for entry in entries)
        counts = listed(so_many(levels[level], level) for level in (*LEVELS, None) if levels[level])
        return say_count(
            "Found {count} question ({levels}).", "Found {count} questions ({levels}).", len(entries), levels=counts
        )

    def _problems(self, more: list[Problem], but: list[str]) -> list[Problem]:
        """Without those codes whose news the summary gives better."""
        return in_order(problem for problem in self.source.problems + more if problem.code not in but)


def _title_of(topics: Sequence[str], deck: Deck) -> str:
    """So that it can be told from the deck that it was picked from. Empty if the topics would not print as a title."""
    title = textwrap.shorten(", ".join(topics), _LONGEST_TITLE, placeholder="…")
    if not title.strip("…") or not isinstance(deck, QuizDeck):
        return ""
    trial = replace(deck, title=title, cards=deck.cards[:1], spare=())
    line = deck.origin.at("title").line
    return "" if any(problem.line == line and problem.code != "no-cards" for problem in validate(trial)) else title


def _name_pictures_from(folder: Path, deck: QuizDeck) -> None:
    """A spreadsheet's pictures stay where they are."""
    for name, place in named_pictures(deck):
        if names_a_file(name) and not Path(name).is_absolute():
            with suppress(ValueError):  # on another drive
                place.value = Path(os.path.relpath(place.document.path_to(name), folder)).as_posix()


def _add(found: Sorted, path: Path, old: QuizDeck, progress: Progress) -> tuple[Added, list[Problem]]:
    cards = [card_node(card, []) for card in found.cards]
    notes = _free_ids(cards, {card.id for card in old.cards})
    loose = [_plain(spare_node(e)) | ({"special": e.special.value} if e.special else {}) for e in found.loose]
    with editing(path) as draft:
        whole = [_without_default_beeps(_plain(card)) for card in cards]
        added = add_to(draft, whole, loose, [_plain(spare_node(entry)) for entry in found.spare])
        progress(3, _STEPS)
    return added, notes


def _nothing_to(deck: Deck, cards: int = 0) -> Added:
    """For a deck whose spares stay as they are."""
    spare = deck.spare if isinstance(deck, QuizDeck) else ()
    dealt = deal([question.level for question in spare])
    return Added(cards, 0, len(spare), [] if dealt.cards else dealt.short)


def _emptied(draft: Draft) -> Draft:
    """With its title, picture and print settings."""
    for key in ("cards", "spare"):
        if draft.get([key]) is not None:
            draft.delete([key])
    return Draft(draft.to_bytes())


def _plain(node: Node) -> Any:
    return _tidied(node.plain())


def _tidied(value: Any) -> Any:
    """As it will be written: with plain spaces, and without what is empty."""
    if isinstance(value, str):
        return with_soft_hyphens(tidy(value), value)
    if isinstance(value, list):
        return list(filter(None, map(_tidied, value)))
    return {key: kept for key, child in value.items() if (kept := _tidied(child))}


def _without_default_beeps(card: Fields) -> Fields:
    """An exported sheet names every BEEP colour, which is clutter where the id gives the same ones."""
    if "id" in card and [card[level].get("beep") for level in LEVELS] == fill_beeps(card["id"], [None] * len(LEVELS)):
        for level in LEVELS:
            del card[level]["beep"]
    return card


def _free_ids(cards: list[Node], taken: set[str]) -> list[Problem]:
    """Takes its id from any card that would share it, so that it gets the next free one."""
    clashes = []
    for card in cards:
        if isinstance(card.value, dict) and "id" in card.value and _plain(card.value["id"]) in taken:
            clashes.append(card.value.pop("id"))
    if not clashes:
        return []
    message = say_count(
        "the deck has this id already, so the card has a new one ({count} card in all)",
        "the deck has this id already, so the card has a new one ({count} cards in all)",
        len(clashes),
    )
    return [
        clashes[0].warning("new-id", message, say("If you have now added the same cards twice, delete the new ones."))
    ]

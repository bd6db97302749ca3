"""Asks for cards question by question. Each question is saved as soon as it is finished."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from chefdeck.authoring.additions import Fields, add_to, deal_spares, quiz_deck_at
from chefdeck.authoring.drafts import Draft, editing
from chefdeck.authoring.reviewing import question_from, review
from chefdeck.checks.validator import validate
from chefdeck.model.messages import NOTHING, Message, counted, listed, quoted
from chefdeck.model.problems import DeckError, Problem, has_errors
from chefdeck.model.quiz import DIFFICULTY, LEVELS, Level
from chefdeck.model.text import BLANK, fold, tidy
from chefdeck.source.files import read_bytes
from chefdeck.source.spreadsheets import cells
from chefdeck.source.spreadsheets.blanks import blanked

_WORD = re.compile(r"[^\W_]+(?:[-.,/][^\W_]+)*(?:['’]s\b)?")
_RANGE = re.compile(r"([0-9]{1,3})(?: *[- ] *([0-9]{1,3}))?")
_WIDTH = 76


@dataclass(slots=True)
class Interview:
    path: Path
    ask: Callable[[str], str]  # raises whatever means that the author has stopped
    say: Callable[[str], None]
    show: Callable[[Iterable[Problem]], None]
    special: str = ""  # for every card that is made
    cards: int = 0
    questions: int = 0
    spares: Message = NOTHING  # a sentence about those that are left

    def run(self) -> None:
        """Until an empty line."""
        quiz_deck_at(self.path)
        self._lacking()  # a file that cannot be changed is refused before anything is typed
        self.say("Type a whole sentence, then pick the word to hide. Or mark it as you go: Bees make [honey].")
        self.say("Each question is saved at once. To stop, press Enter on an empty line, or Ctrl-C.")
        heading = True
        while True:
            lacking = self._lacking()
            if heading:
                ready = [level for level in LEVELS if level not in lacking]
                self.say(f"\nNew card (spare questions will fill {listed(ready)})" if ready else "\nNew card")
            if not (fields := self._question(lacking[0])):
                return
            heading = self._save({"level": lacking[0]} | fields)

    def _lacking(self) -> list[Level]:
        return deal_spares(Draft(read_bytes(self.path), str(self.path)).get(["spare"]) or []).short

    def _save(self, fields: Fields) -> bool:
        """Whether that made a card."""
        with editing(self.path) as draft:
            added = add_to(draft, loose=[fields | ({"special": self.special} if self.special else {})])
        self.questions += 1
        self.cards += added.cards
        self.spares = replace(added, used=0).about_spares  # most of those used were typed a moment ago
        if added.cards:
            deck = quiz_deck_at(self.path)
            new = deck.cards[-added.cards :]
            self.say(
                f"\nSaved card {listed(card.id for card in new)}. The deck has {counted(len(deck.cards), 'card')}."
            )
            # Questions that each fit may yet be too long together.
            lines = range(new[0].origin.line or 0, (new[-1].questions[-1].origin.line or 0) + 7)
            self.show(each for each in validate(deck) if each.line in lines and has_errors([each]))
        return bool(added.cards)

    def _question(self, level: Level) -> Fields | None:
        while sentence := tidy(self.ask(f"\n{level.capitalize()} ({DIFFICULTY[level]})")):
            try:
                if (fields := self._with_answer(sentence)) and self._passes(fields):
                    return self._with_synonyms(fields)
            except DeckError as error:
                self.show(error.problems)
        return None

    def _with_answer(self, sentence: str) -> Fields | None:
        question, hidden = blanked(sentence)[0]
        if hidden:
            fields = question_from(sentence)
        elif BLANK in question:
            fields = question_from(sentence, answer) if (answer := tidy(self.ask("  Answer"))) else {}
        else:
            fields = self._picked(sentence)
        if fields:
            self.say(f"  {fields['question']}  ->  {fields['answer']}")
        return fields

    def _picked(self, sentence: str) -> Fields:
        found = list(_WORD.finditer(sentence))
        for line in _numbered([word[0] for word in found]):
            self.say(line)
        while reply := tidy(self.ask("  Hide which word? Type it, or its number, or a range such as 3-4")):
            if hidden := _chosen(reply, sentence, found):
                return _hiding(sentence, hidden)
            self.say(f"  {quoted(reply)} is not in the sentence. Try again, or press Enter to type another.")
        return {}

    def _passes(self, fields: Fields) -> bool:
        self.show(problems := review(quiz_deck_at(self.path), [fields]))
        if has_errors(problems):
            return False
        return not problems or not self.ask("  Keep it? (Y/n)").strip().lower().startswith("n")

    def _with_synonyms(self, fields: Fields) -> Fields:
        """Asks until they will do, or there are none."""
        while synonyms := cells.split(tidy(self.ask("  Other right answers (Enter for none)"))):
            deck, whole = quiz_deck_at(self.path), fields | {"synonyms": synonyms}
            known = review(deck, [fields])
            self.show(problems := [problem for problem in review(deck, [whole]) if problem not in known])
            if not has_errors(problems):
                return whole
        return fields


def _numbered(words: list[str]) -> list[str]:
    """The words, with its number under each."""
    lines = ["", ""]
    for number, word in enumerate(words, 1):
        if lines[-1] and len(lines[-1]) + len(word) > _WIDTH:
            lines += ["", ""]
        width = max(len(word), len(str(number)))
        lines[-2] += f"  {word:{width}}"
        lines[-1] += f"  {number:<{width}}"
    return [line.rstrip() for line in lines]


def _chosen(reply: str, sentence: str, found: list[re.Match[str]]) -> str:
    """The text that a reply picks. A number that is itself a word of the sentence means that word."""
    if typed := _occurrences(reply).search(sentence):
        return typed[0]
    if numbers := _RANGE.fullmatch(reply):
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        return sentence[found[first - 1].start() : found[last - 1].end()] if 0 < first <= last <= len(found) else ""
    return next((word[0] for word in found if fold(word[0]) == fold(reply)), "")


def _occurrences(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_]){re.escape(text)}(?![^\W_])(?:[.!]$)?", re.IGNORECASE)


def _hiding(sentence: str, hidden: str) -> Fields:
    """Wherever it stands, since one left showing would give the answer away."""
    hidden = hidden.rstrip(".!") or hidden
    return {"question": _occurrences(hidden).sub(BLANK, sentence), "answer": hidden}

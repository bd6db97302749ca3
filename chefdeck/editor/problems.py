"""A problem as the page shows it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chefdeck.jobs.unsaved import Steps, UnsavedDeck
from chefdeck.model.messages import Message, Reader, as_message, say, sentences, verbatim
from chefdeck.model.nodes import Node
from chefdeck.model.problems import Problem

MOST_PROBLEMS = 20  # to show where the page cannot put each at its field
# The preview of one card cannot find these, so the page keeps them from the check of the whole deck.
_ACROSS_CARDS = {"duplicate-question", "similar-question", "repeated-id"}
_WITHOUT_A_FIELD = ((), ("game",))


@dataclass(frozen=True, slots=True)
class ToMendByHand:
    """A problem of a file that no form can show."""

    problem: Problem


def at_its_line(problem: Problem, reader: Reader) -> dict[str, Any]:
    message, hint = as_message(problem.message), as_message(problem.hint)
    remedies = [*message.remedies, *hint.remedies]
    return {
        "severity": problem.severity,
        "code": problem.code,
        "message": _as_a_sentence(message.worded(reader)),
        "hint": hint.worded(reader),
        "file": Path(problem.file).name,
        "line": problem.line,
        "source": problem.source_line[:200],
        "remedies": [{"button": reader.word(button), "options": dict(options)} for button, options in remedies],
    }


def at_its_field(problem: Problem, deck: UnsavedDeck, reader: Reader) -> dict[str, Any]:
    """With `path`, the steps to its field, and `other`, those to a second place that it names."""
    named: list[Steps] = []

    def name_place(node: Node) -> Message | None:
        if not (steps := deck.field_at(node.document.name, node.line)):
            return None
        named.append(steps)
        return _place(deck, steps)

    path = deck.field_at(problem.file, problem.line)
    if path is None and problem.file:
        problem = replace(problem, message=say("{file}: {fault}", file=Path(problem.file).name, fault=problem.message))
    else:
        problem = replace(problem, line=None)
    if path in _WITHOUT_A_FIELD and problem.code in ("missing-key", "unknown-word"):
        of_keys = verbatim(as_message(problem.hint).worded(replace(reader, on_page=False)))
        problem = replace(problem, hint=sentences(say("Mend this in a text editor."), of_keys))
    shown = at_its_line(problem, replace(reader, name_place=name_place))
    return shown | {"path": path or (), "other": next(iter(named), None), "across": problem.code in _ACROSS_CARDS}


def _place(deck: UnsavedDeck, steps: Steps) -> Message | None:
    match steps:
        case ("spare", *_):
            return say("among the spares")
        case ("cards", int(index), *rest) if rest != ["id"]:
            return say("on card {id}", id=str(deck.data["cards"][index]["id"]))
        case (_, int(index), *_):
            return say("in place {number}", number=index + 1)
    return say("among the deck's settings")


def _as_a_sentence(text: str) -> str:
    """A problem's message is written to follow its file and line, and here it stands alone."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")

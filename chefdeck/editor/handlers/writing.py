"""What the page shows while a deck is written: its menus, problems, pictures and verdicts."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from chefdeck.checks import content
from chefdeck.editor.calls import Call, handler
from chefdeck.editor.deck_data import DeckData
from chefdeck.editor.sheets.brought_photos import shown_with
from chefdeck.faces.raster import DRAWING
from chefdeck.jobs import check as checking
from chefdeck.jobs import judge as judging
from chefdeck.jobs.options import PrintOptions
from chefdeck.model import limits
from chefdeck.model.crazy import ACTIONS, SYMBOLS
from chefdeck.model.made_files import File
from chefdeck.model.problems import Problem
from chefdeck.source import bundled


@handler
def choices(call: Call, /) -> dict[str, object]:
    """What the page's menus offer."""
    foods = [name for name in bundled.pictures() if name not in ACTIONS]
    return {"languages": list(bundled.labels()), "symbols": SYMBOLS, "icons": foods, "most": limits.FILE_BYTES}


@handler
def check(call: Call, /, deck: DeckData) -> Sequence[Problem]:
    return _checked(call, deck).problems


@handler
def preview(call: Call, /, deck: DeckData, photos: dict[str, bytes] | None = None) -> dict[str, Any]:
    """`photos` are those that are not in the folder, by the names that the deck gives them."""
    with shown_with(deck, photos or {}) as whole:
        result = _checked(call, whole)
    return {"problems": result.problems, **(call.previews.of(result.proof) if result.proof else {})}


@handler
def picture(call: Call, /, name: str) -> File | None:
    """One that a preview has named, unless that was so long ago that it is forgotten."""
    png = call.previews.picture(name)
    return File(f"{name}.png", png) if png else None


@handler
def judge(
    call: Call,
    /,
    answer: str,
    guess: str,
    synonyms: tuple[str, ...] = (),
    reject: tuple[str, ...] = (),
    language: str = "en",
    question: str = "",
) -> dict[str, object]:
    options = judging.JudgeOptions(
        answer=answer, guess=guess, synonyms=synonyms, reject=reject, language=language, question=question
    )
    result = judging.judge(options)
    return {**result.figures, "reason": result.summary}


@handler
def split_answer(call: Call, /, answer: str, language: str = "en") -> dict[str, object]:
    """For the buttons that move part of an answer to Also right, or to the note."""
    return content.split_answer(answer[: limits.FIELD_CHARACTERS], language)._asdict()


def _checked(call: Call, deck: DeckData) -> checking.Checked:
    # Only pictures are drawn while checking, and a long Quiz Chef deck must not hold up the preview.
    with DRAWING if deck.keys() & {"foods", "actions"} else nullcontext():
        return checking.check(call.unsaved(deck), call.with_flags(PrintOptions()))

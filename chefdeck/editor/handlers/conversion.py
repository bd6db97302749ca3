"""Convert UNO decks: the steps for the screen, and the deck that results."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from chefdeck.editor.arguments import wrong_kind
from chefdeck.editor.calls import Call, handler
from chefdeck.editor.copies import start_deck
from chefdeck.faces.raster import DRAWING
from chefdeck.jobs.uno import Converted, UnoOptions, uno
from chefdeck.printing.advice import paper_name
from chefdeck.source import bundled
from chefdeck.source.files import is_file
from chefdeck.uno.label_sheets import read_products
from chefdeck.uno.on_screen import shown_steps

_DECK = "crazy-chef-from-uno"


@handler
def uno_labels(call: Call, /) -> list[dict[str, object]]:
    """The sheets of sticky labels that stickers can be printed on."""
    products = read_products(bundled.TEMPLATES / "label-sheets.yaml", [])
    return [{"code": each.codes[0], "name": each.name, "paper": paper_name(each.sheet.paper)} for each in products]


@handler
def uno_steps(call: Call, /, options: UnoOptions) -> dict[str, Any]:
    with DRAWING:
        result = _converted(call, options)
        printouts = result.printouts
        steps = shown_steps(printouts.art, printouts.steps, stickers=options.stickers)
    shown = [step._asdict() | {"figures": [figure._asdict() for figure in step.figures]} for step in steps]
    told = {
        "title": printouts.steps.title,
        "needs": printouts.steps.needs,
        "contents": printouts.contents,
        "advice": result.advice,
    }
    return told | {"steps": shown, "problems": result.problems}


@handler
def uno_kit(call: Call, /, options: UnoOptions) -> dict[str, Any]:
    """With `as_one`, the first file is all that there is to print."""
    return {"files": list(_converted(call, options).files())}


@handler
def uno_deck(call: Call, /, options: UnoOptions) -> str:
    """Writes the converted deck, unless the folder has that very deck already. Returns its name."""
    *_, deck = _converted(call, options).files()
    return start_deck(call.folder, _DECK, deck.data).name


def _converted(call: Call, options: UnoOptions) -> Converted:
    if options.labels is not None and (not options.labels.isalnum() or is_file(Path(options.labels))):
        raise wrong_kind(("options", "labels"))  # a request may name a product, but never a file
    with DRAWING:
        return uno(call.with_flags(replace(options, language=call.reader.language)))

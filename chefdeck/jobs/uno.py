"""The kit that turns UNO decks into Crazy Chef."""

from dataclasses import dataclass
from pathlib import Path

from chefdeck.jobs.options import Options, require_translated, require_within
from chefdeck.jobs.results import Result, ready
from chefdeck.model import limits
from chefdeck.model.lengths import Size
from chefdeck.model.messages import say, say_count
from chefdeck.model.problems import Problem
from chefdeck.model.settings import read_setting
from chefdeck.model.text import base_language
from chefdeck.uno.conversion import Conversion, read_boxes, read_sacrifice
from chefdeck.uno.label_sheets import find_product
from chefdeck.uno.printouts import Labels, Printouts, make_printouts


@dataclass(frozen=True, kw_only=True)
class UnoOptions(Options):
    sacrifice: str = "2"
    boxes: str = "108,108"
    marks: bool = False
    labels: str | None = None  # a product's code, or a file that describes one
    start: int | None = None
    offset: str | None = None
    paper: str | Size | None = None
    template: Path | None = None
    language: str = "en"
    stickers: bool = True  # those who use a marker need none
    as_one: bool = False  # all the pages in one PDF, the guide first


@dataclass(frozen=True, slots=True, kw_only=True)
class Converted(Result):
    printouts: Printouts  # which have the steps to follow


def uno(options: UnoOptions) -> Converted:
    """The figures are the cards to remove, those to relabel, and the total."""
    require_translated(options.language)
    conversion = Conversion(read_sacrifice(options.sacrifice), read_boxes(options.boxes))
    warnings: list[Problem] = []
    paper = None if options.paper is None else read_setting("paper", options.paper)
    labels = _labels(options, warnings)
    made = make_printouts(
        conversion,
        labels=labels,
        marks=options.marks,
        paper=paper,
        template=options.template,
        language=base_language(options.language),
        as_one=options.as_one,
        with_stickers=options.stickers,
    )
    return Converted(
        summary=say_count("This makes {count} card.", "This makes {count} cards.", conversion.total),
        advice=say('Print at 100% ("actual size"), one-sided.'),
        figures=conversion.as_json(),
        problems=[*warnings, *made.warnings],
        inputs=made.inputs,
        make=ready(*made.files),
        printouts=made,
    )


def _labels(options: UnoOptions, warnings: list[Problem]) -> Labels | None:
    if options.labels is None:
        return None
    require_within(options.start, 1, limits.ITEMS)
    product = find_product(options.labels, warnings)
    return Labels(product, options.start or 1, read_setting("offset", options.offset or "0,0"))

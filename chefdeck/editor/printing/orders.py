"""What the print screen asks for, and the options that this comes to."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Annotated, Any, Literal, NamedTuple

from chefdeck.editor.arguments import Where, read_arguments, wrong_kind
from chefdeck.jobs.answers import AnswersOptions, answers
from chefdeck.jobs.box import BoxOptions, box
from chefdeck.jobs.cards import CardsOptions, cards
from chefdeck.jobs.export import ExportOptions, export
from chefdeck.jobs.leaflet import LeafletOptions, leaflet
from chefdeck.jobs.options import Options, require_blank, require_sets, require_within
from chefdeck.jobs.printer_test import PrinterTestOptions, order_trial, printer_test
from chefdeck.jobs.results import Result
from chefdeck.model import limits
from chefdeck.model.lengths import SettingError, read_length
from chefdeck.model.messages import say
from chefdeck.model.settings import Layout, read_setting
from chefdeck.model.style import CLASSIC
from chefdeck.source import bundled
from chefdeck.source.templates import look_named


class Thing(NamedTuple):
    job: Callable[..., Result]
    options: type[Options]
    of_a_deck: bool = True


# To offer another, add it here and to static/printing/things.js.
THINGS = {
    "cards": Thing(cards, CardsOptions),
    "answers": Thing(answers, AnswersOptions),
    "leaflet": Thing(leaflet, LeafletOptions),
    "box": Thing(box, BoxOptions),
    "export": Thing(export, ExportOptions),
    "printer-test": Thing(printer_test, PrinterTestOptions, of_a_deck=False),
    "order-trial": Thing(order_trial, PrinterTestOptions, of_a_deck=False),
}

_OTHER_READERS: dict[str, Callable[[Any], object]] = {
    "thickness": lambda value: read_length(str(value), *limits.CARD_THICKNESS),
    "boxes": lambda value: require_within(value, 1, limits.BOXES),
    "sets": require_sets,
    "blank": require_blank,
    "dpi": lambda value: require_within(value, *limits.DPI),
}


def _look_name(value: object, where: Where) -> str:
    if not isinstance(value, str) or value not in bundled.looks():
        raise wrong_kind(where)
    return value


LookName = Annotated[str, _look_name]
OWN_LOOK = "own"  # stands for a template file, whose path the page never gives


def look_in_use(template: Path | None) -> str:
    return (look_named(template) or OWN_LOOK) if template else CLASSIC


def _thing_name(value: object, where: Where) -> str:
    if not isinstance(value, str) or value not in THINGS:
        raise wrong_kind(where)
    return value


@dataclass(frozen=True, kw_only=True)
class Usual:
    """What the browser remembers of the paper and the printer."""

    paper: str | None = None
    region_paper: str | None = None
    layout: Literal["duplex-long", "duplex-short"] | None = None
    offset: tuple[float, float] | None = None
    reverse: bool = False  # for backs that are fed by hand
    by_hand: bool = False  # it prints one side only
    fold: bool = False  # and its owner would rather fold cards than turn them


@dataclass(frozen=True, kw_only=True)
class Order:
    thing: Annotated[str, _thing_name]
    options: Annotated[object, lambda value, where: value] = field(default_factory=dict)  # read by its thing's type
    usual: Usual = Usual()
    look: LookName | None = None
    since: str | None = None  # the id of an earlier print
    unzip_in: str | None = None  # a folder's name, which is only written into a file for Tabletop Simulator

    def chosen(self) -> Options:
        kind = THINGS[self.thing].options
        given = read_arguments(kind, self.options, ("order", "options"))
        if self.look and any(each.name == "template" for each in fields(kind)):
            given["template"] = bundled.looks()[self.look]
        return kind(**given)


def with_usual(options: Options, usual: Usual, from_deck: dict[str, Any]) -> Options:
    """A choice beats the deck, and the deck what is remembered. But the printer decides which edge it turns on."""
    given, settled = options.settings(), dict[str, Any]()
    if "paper" not in given and "paper" not in from_deck:
        settled["paper"] = usual.paper or (None if os.environ.get("CHEFDECK_PAPER") else usual.region_paper)
    if isinstance(options, LeafletOptions):
        if usual.by_hand:
            settled["layout"] = usual.layout or Layout.DUPLEX_LONG.value
    elif isinstance(options, CardsOptions | PrinterTestOptions):
        settled |= _turning(options, usual, from_deck.get("layout"))
    names = {each.name for each in fields(options)}
    return replace(options, **{name: value for name, value in settled.items() if name in names})


def _turning(options: CardsOptions | PrinterTestOptions, usual: Usual, of_deck: Layout | None) -> dict[str, Any]:
    measured = usual.layout or Layout.DUPLEX_LONG
    if isinstance(options, PrinterTestOptions):
        # By hand, the sheet's steps for the long edge are the page's own, whichever edge they turn out to give.
        return {"layout": Layout.DUPLEX_LONG if usual.by_hand else measured, "offset": usual.offset}
    if options.layout or (of_deck and not of_deck.is_duplex):
        layout = options.layout or of_deck
    else:
        layout = Layout.FOLD if usual.fold else usual.layout or of_deck
    is_measured = (layout or Layout.DUPLEX_LONG) == measured  # an offset belongs to one flip edge
    return {"layout": layout, "offset": options.offset or (usual.offset if is_measured else None)}


def faulty_setting(options: Options) -> tuple[str, SettingError] | None:
    """The first option that cannot be read, so that its problem can stand at its field."""
    readers = {name: partial(read_setting, name) for name in options.settings()} | _OTHER_READERS
    for name, read in readers.items():
        try:
            if (value := getattr(options, name, None)) is not None:
                read(value)
        except SettingError as fault:
            return name, fault
    return None


def unzipping_folder(typed: str | None, stem: str) -> PurePath:
    """As the user's own system writes it, which a browser's Python may not share. Nothing is read or written there."""
    if typed is None and (downloads := Path("~/Downloads").expanduser()).is_dir():
        return PurePath(downloads, stem)
    name = (typed or "").strip().strip('"')
    for folder in (PureWindowsPath(name), PurePosixPath(name)):
        if folder.is_absolute():
            return folder
    hint = say("Tabletop Simulator finds pictures by it. Write it in full, like C:\\Games\\Chef or /Users/me/Chef.")
    raise SettingError(say("the folder's whole path is needed"), hint)

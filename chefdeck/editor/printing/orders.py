"""What the print screen asks for, and the options that this comes to."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Annotated, Any, NamedTuple

from chefdeck.editor.arguments import Where, read_arguments, wrong_kind
from chefdeck.editor.printing.usual import Usual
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
from chefdeck.model.settings import read_setting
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
class Order:
    thing: Annotated[str, _thing_name]
    options: Annotated[object, lambda value, where: value] = field(default_factory=dict)  # read by its thing's type
    usual: Usual = field(default_factory=Usual)
    look: LookName | None = None
    since: str | None = None  # the id of an earlier print
    unzip_in: str | None = None  # a folder's name, which is only written into a file for Tabletop Simulator

    def chosen(self) -> Options:
        kind = THINGS[self.thing].options
        given = read_arguments(kind, self.options, ("order", "options"))
        if self.look and any(each.name == "template" for each in fields(kind)):
            given["template"] = bundled.looks()[self.look]
        return kind(**given)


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

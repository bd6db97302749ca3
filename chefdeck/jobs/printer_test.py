"""The test sheet that lines up the backs of cards, and the trial that settles their order."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from chefdeck.jobs.options import Options, pdf_name, require_translated
from chefdeck.jobs.results import Result, ready
from chefdeck.model.lengths import Size
from chefdeck.model.made_files import File
from chefdeck.model.messages import say, sentences
from chefdeck.model.problems import DeckError, Problem, has_errors
from chefdeck.model.settings import PrintSettings, Sides, choose_settings
from chefdeck.model.theme import Theme
from chefdeck.printing.advice import paper_name, printer_advice
from chefdeck.printing.calibration.sheet import calibration_pdf
from chefdeck.printing.order_trial import trial_pdf
from chefdeck.source.templates import read_theme

_PENCIL = say("Before you print, pencil a mark on the top sheet in the tray, at the end nearest you.")
_FOLLOW = say("Then follow the steps on the sheet.")


@dataclass(frozen=True, kw_only=True)
class PrinterTestOptions(Options):
    paper: str | Size | None = None
    layout: Literal["duplex-long", "duplex-short"] = "duplex-long"
    side: str | None = None
    offset: str | tuple[float, float] | None = None
    template: Path | None = None
    language: str = "en"


def printer_test(options: PrinterTestOptions) -> Result:
    settings = choose_settings({}, options.settings())
    theme, problems = _theme(settings, options.language)
    return Result(
        summary=say("1 sheet of {paper}.", paper=paper_name(settings.paper)),
        advice=sentences(printer_advice(settings), _PENCIL if settings.side is Sides.FRONTS else _FOLLOW),
        figures={"sheets": 1},
        problems=problems,
        inputs=[*filter(None, [settings.template]), *theme.fonts.values()],
        make=ready(File(pdf_name("calibration", settings.side), calibration_pdf(settings, theme))),
    )


def order_trial(options: PrinterTestOptions) -> Result:
    settings = choose_settings({}, options.settings())
    theme, problems = _theme(settings, options.language)
    return Result(
        summary=say("2 sheets of {paper}.", paper=paper_name(settings.paper)),
        advice=printer_advice(settings),
        figures={"sheets": 2},
        problems=problems,
        make=ready(File(pdf_name("trial", settings.side), trial_pdf(settings, theme))),
    )


def _theme(settings: PrintSettings, language: str) -> tuple[Theme, list[Problem]]:
    require_translated(language)
    problems: list[Problem] = []
    theme = read_theme(settings.template, language, problems)
    if has_errors(problems):
        raise DeckError(problems)
    return theme, problems

"""The print screen's requests. Only `print-download` is long, and reports its progress."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from chefdeck.editor.calls import Call, handler
from chefdeck.editor.printing import page_pictures
from chefdeck.editor.printing.earlier_prints import EarlierPrints
from chefdeck.editor.printing.orders import Order, faulty_setting, unzipping_folder
from chefdeck.editor.printing.print_job import EARLIER, PrintJob
from chefdeck.editor.printing.ready_cards import errors_of
from chefdeck.editor.printing.snapshots import Part, Snapshots
from chefdeck.editor.problems import MOST_PROBLEMS, at_its_line
from chefdeck.editor.replies import as_json
from chefdeck.faces.raster import DRAWING
from chefdeck.jobs.cards import Cards
from chefdeck.jobs.results import Result
from chefdeck.model.lengths import SettingError
from chefdeck.model.made_files import File, zipped_files
from chefdeck.model.messages import say
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.problems import DeckError, Problem
from chefdeck.printing.reprint_record import record_in

_BY_HAND = say('Print at 100% ("actual size"), one-sided. The fronts come first, and then the steps for the backs.')


@handler
def print_plan(call: Call, /, order: Order) -> dict[str, Any]:
    """What an order would give. What stops it is in `problems`, and there is then no `summary`."""
    with DRAWING:
        job = PrintJob(call, order)
        page_pictures.make_room(job.deck_size)
        plan: dict[str, Any] = dict(job.heading)
        if faulty := faulty_setting(job.options):
            return plan | {"problems": [_at(call, *faulty)]}
        to = getattr(job.options, "to", None)
        try:
            plan |= {"choices": job.as_choices(), "by_hand": job.by_hand}
            if to == "tts":
                try:
                    plan["choices"]["unzip_in"] = str(unzipping_folder(order.unzip_in, job.zip_stem))
                except SettingError as fault:
                    return plan | {"problems": [_at(call, "unzip_in", fault)]}
            result = job.result()
        except SettingError as fault:
            return plan | {"problems": [_at(call, None, fault)]}
        except DeckError as error:
            return plan | {"left_out": asdict(job.left_out), **_problems(call, errors_of(error))}
        if isinstance(result, Cards):
            plan["choices"]["sets"] = result.sets
        if to in (None, "png"):
            pictures_of = page_pictures.of_pictures if to else page_pictures.of_pdf
            plan["pictures"] = pictures_of(result, job.deck_size)
    return plan | _told(job, result) | _problems(call, result.problems)


@handler
def print_page(call: Call, /, name: str, page: int) -> File | None:
    png = page_pictures.picture(name, page)
    return File(f"{page + 1}.png", png) if png else None


@handler
def print_download(call: Call, /, order: Order) -> dict[str, Any]:
    """For a print by hand, `file` is the fronts, and the backs are kept until `print-finish`."""
    with DRAWING:
        job = PrintJob(call, order)
        page_pictures.make_room(job.deck_size)
        if not job.by_hand:
            return {"file": job.download(), "left_out": asdict(job.left_out), **job.heading}
        result, parts = job.parts()
    reply: dict[str, Any] = {"left_out": asdict(job.left_out), **job.heading}
    if not parts:
        return reply | {"file": None}
    about = {"thing": order.thing, "layout": job.settings().layout, **_told(job, result)}
    try:
        Snapshots(call.open_deck.kept).add(parts, as_json(about, call.reader))
    except DeckError:  # there is nowhere to keep the backs, so they come now
        return reply | {"file": zipped_files(parts.values(), f"{job.zip_stem}.zip")}
    return reply | {"file": parts["fronts"]}


@handler
def print_history(call: Call, /) -> dict[str, Any]:
    """The deck's earlier prints, and those by hand that are half done."""
    kept = call.open_deck.kept
    return {"prints": [each.about() for each in EarlierPrints(kept).all()], "half_done": Snapshots(kept).all()}


@handler
def print_part(call: Call, /, snapshot: str, part: Part) -> File:
    return Snapshots(call.open_deck.kept).part(snapshot, part)


@handler
def print_finish(call: Call, /, snapshot: str) -> None:
    Snapshots(call.open_deck.kept).remove(snapshot)


@handler
def print_dropped(call: Call, /, name: str, data: bytes) -> str:
    """Adds a PDF to the earlier prints, and returns its id."""
    with DRAWING:
        record = record_in(data, EARLIER, seats=call.open_deck.kind == "spreadsheet")
    return EarlierPrints(call.open_deck.kept).add(record, dropped=name[:200] or "PDF")


def _told(job: PrintJob, result: Result) -> dict[str, Any]:
    told = {"summary": result.summary, "figures": result.figures, "left_out": asdict(job.left_out)}
    is_printed = not isinstance(result, Cards) or result.pages
    return told | {"advice": _BY_HAND if job.by_hand and is_printed else result.advice}


def _at(call: Call, field: str | None, fault: SettingError) -> dict[str, Any]:
    return at_its_line(NOWHERE.error("bad-setting", fault.message, fault.hint), call.reader) | {"field": field}


def _problems(call: Call, problems: Iterable[Problem]) -> dict[str, Any]:
    """Those of a choice come first, and name its field."""
    shown = []
    for problem in problems:
        if problem.code == "not-reprinted":  # the key's screen has no field for an earlier print
            shown.append(at_its_line(NOWHERE.warning(problem.code, problem.message, problem.hint), call.reader))
            continue
        field = "since" if Path(problem.file) == EARLIER else "only" if problem.code == "unknown-card" else None
        if field:
            shown.append(at_its_line(problem, call.reader) | {"field": field})
        else:
            shown.append(as_json(problem, call.reader, call.deck))
    shown.sort(key=lambda problem: "field" not in problem)
    return {"problems": shown[:MOST_PROBLEMS], "more": len(shown[MOST_PROBLEMS:])}

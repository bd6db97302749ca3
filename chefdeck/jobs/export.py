"""A deck as data, a spreadsheet, a zip or pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path, PurePath
from typing import Literal

from chefdeck.checks.validator import Proof, proofread_whole
from chefdeck.jobs.approval import UNFINISHED, approved_faces, excusing
from chefdeck.jobs.decks import GivenDeck, deck_of, proof_of, stem_of
from chefdeck.jobs.options import FaceOptions, require_within
from chefdeck.jobs.results import Result, ready
from chefdeck.model import limits
from chefdeck.model.lengths import CARD_SIZES, size_name
from chefdeck.model.made_files import File
from chefdeck.model.messages import NOTHING, Remedy, either, say, say_count
from chefdeck.model.problems import DeckError
from chefdeck.model.progress import Progress
from chefdeck.model.quiz import QuizCard, QuizDeck
from chefdeck.model.settings import read_setting
from chefdeck.printing.picking import with_only
from chefdeck.source.decks import find_deck

_PRINT_ONLY = {"text-too-long", "missing-character", "right-to-left", "card-too-large", "no-cards"}
_ONE_COLUMN = either(
    say("If it opens as one column, export it with --delimiter semicolon."),
    say("If it opens as one column, export it again with semicolons."),
    Remedy(say("Use semicolons"), {"delimiter": ";"}),
)


@dataclass(frozen=True, kw_only=True)
class ExportOptions(FaceOptions):
    to: Literal["json", "csv", "xlsx", "zip", "png", "tts"]
    delimiter: Literal["", ",", ";", "\t"] = ""
    preset: Literal["gamecrafter", "mpc"] | None = None  # which sets the resolution and the bleed itself
    only: str | tuple[str, ...] | None = None
    dpi: int | None = None
    bleed: str | float | None = None
    folder: PurePath = Path()  # where the files will lie, since Tabletop Simulator finds pictures by their whole path


def export(deck: GivenDeck, options: ExportOptions) -> Result:
    """Pictures are drawn one at a time, as the files are taken."""
    require_within(options.dpi, *limits.DPI)
    return {"png": _pictures, "tts": _tabletop, "zip": _zip}.get(options.to, _data)(deck, options)


def _data(deck: GivenDeck, options: ExportOptions) -> Result:
    settings = options.settings()
    proof = proofread_whole(deck, **settings) if isinstance(deck, str | PathLike) else proof_of(deck, **settings)
    proof = _part(with_only(excusing(proof, _PRINT_ONLY), options.only))
    return _one_file(deck, options, proof, _data_bytes(proof, options))


def _zip(deck: GivenDeck, options: ExportOptions) -> Result:
    """It is made from the deck's file, so that the comments go too."""
    from chefdeck.authoring.packing import pack

    path = find_deck(deck) if isinstance(deck, str | PathLike) else Path(deck_of(deck).origin.document.name)
    proof = with_only(proofread_whole(path, **options.settings()), options.only)
    proof = excusing(proof, _PRINT_ONLY | UNFINISHED)
    if proof.picked is not None and not isinstance(proof.deck, QuizDeck):
        message = say("a zip holds the whole of a Crazy Chef deck")
        hint = either(say("Leave out --only."), say("Choose all the cards."))
        raise proof.deck.origin.at("game").refusal("wrong-game", message, hint)
    picked = set(proof.cards)
    only = None if proof.picked is None else {at for at, card in enumerate(proof.deck.cards) if card in picked}
    data, left_behind = pack(path, _as_settings(options, proof), only)
    if left_behind:
        raise DeckError(left_behind)
    return _one_file(deck, options, proof, data)


def _one_file(deck: GivenDeck, options: ExportOptions, proof: Proof, data: bytes) -> Result:
    cards = len(proof.cards)
    return Result(
        summary=say_count("{count} card.", "{count} cards.", cards),
        advice=_ONE_COLUMN if options.to == "csv" and not options.delimiter else NOTHING,
        figures={"cards": cards},
        problems=proof.problems,
        inputs=proof.inputs,
        make=ready(File(f"{stem_of(deck)}.{options.to}", data)),
    )


def _as_settings(options: ExportOptions, proof: Proof) -> dict[str, str | bool]:
    """The look that the options ask for, as a deck's `print` would have it."""
    settings: dict[str, str | bool] = {}
    if options.card_size is not None:
        settings["card-size"] = size_name(proof.settings.card_size, CARD_SIZES)
    if options.low_ink is not None:
        settings["low-ink"] = proof.settings.low_ink
    if options.template is not None and (template := proof.settings.template):
        settings["template"] = template.resolve().as_posix() if proof.faces.theme.origin.line else template.stem
    return settings


def _part(proof: Proof) -> Proof:
    """Some of a quiz's cards make a smaller deck, with no spares."""
    if proof.picked is None or not isinstance(proof.deck, QuizDeck):
        return proof
    cards = tuple(card for card in proof.picked if isinstance(card, QuizCard))
    return replace(proof, deck=replace(proof.deck, cards=cards, spare=()))


def _data_bytes(proof: Proof, options: ExportOptions) -> bytes:
    if options.to == "json":
        from chefdeck.exports.json_deck import json_bytes

        return json_bytes(proof)
    if not isinstance(proof.deck, QuizDeck):
        message = say("a spreadsheet holds questions, and a Crazy Chef deck has none")
        hint = either(say("Export it --to json, png or tts."), say("Export it as pictures instead."))
        raise proof.deck.origin.at("game").refusal("wrong-game", message, hint)
    from chefdeck.exports.spreadsheets import csv_bytes, xlsx_bytes

    return csv_bytes(proof.deck, options.delimiter or ",") if options.to == "csv" else xlsx_bytes(proof.deck)


def _pictures(deck: GivenDeck, options: ExportOptions) -> Result:
    from chefdeck.exports import images

    proof = _picture_proof(deck, options)
    dpi = options.dpi if options.dpi and not options.preset else images.DPI
    faces = images.list_faces(proof)
    width, height = pixels = images.image_size(proof.settings, dpi, options.preset)
    summary = say_count(
        "{count} picture of {width} x {height} pixels.",
        "{count} pictures of {width} x {height} pixels.",
        len(faces),
        width=str(width),
        height=str(height),
    )
    return Result(
        summary=summary,
        figures={"files": len(faces), "width": width, "height": height},
        problems=proof.problems,
        inputs=proof.inputs,
        make=lambda progress: _counted(images.png_files(proof, faces, pixels, dpi), len(faces), progress),
    )


def _tabletop(deck: GivenDeck, options: ExportOptions) -> Result:
    from chefdeck.exports.tabletop import Tabletop

    proof = _picture_proof(deck, options)
    table = Tabletop(proof, options.folder)
    return Result(
        summary=say_count("{count} file.", "{count} files.", table.file_count),
        advice=say("Copy {file} into Tabletop Simulator's Saves/Saved Objects.", file=f"{table.name}.json"),
        figures={"files": table.file_count},
        problems=proof.problems,
        inputs=proof.inputs,
        make=lambda progress: _counted(table.files(), table.file_count, progress),
    )


def _picture_proof(deck: GivenDeck, options: ExportOptions) -> Proof:
    """Pictures go on no paper, and take bleed only from the options."""
    from chefdeck.exports.images import preset_card_size

    settings = options.settings() | {"bleed": options.bleed or 0}
    if options.preset:
        asked = None if options.card_size is None else read_setting("card_size", options.card_size)
        settings["card_size"] = preset_card_size(options.preset, asked, deck_of(deck).print.get("card_size"))
    return with_only(approved_faces(deck, **settings), options.only)


def _counted(files: Iterable[File], total: int, progress: Progress) -> Iterator[File]:
    for done, file in enumerate(files, 1):
        progress(done, total)
        yield file

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chefdeck.cli.options import FACE_FLAGS, SHEET_FLAGS, number, only_option, pdf_option, setting_options
from chefdeck.cli.output import deliver, output_path, progress, show_problems, told
from chefdeck.model import limits
from chefdeck.model.games import GAMES
from chefdeck.model.problems import DeckError, Problem, printable

if TYPE_CHECKING:
    from chefdeck.jobs.cards import Cards

_BLANK = "N cards to fill in by hand, in each set. For no others, add --only blank."


@click.command("print")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@pdf_option("NAME")
@setting_options(*SHEET_FLAGS, *FACE_FLAGS, "side", "reverse", "offset")
@only_option
@click.option("--since", metavar="PDF", type=Path, help="Only the cards that are new or changed since that print.")
@click.option("--sets", metavar="N", type=number(1, limits.SETS), help="N copies, each with its letter on every card.")
@click.option("--blank", metavar="N", type=number(0, limits.CARDS), help=_BLANK)
def command(decks: tuple[str, ...], output: str | None, **flags: Any) -> None:
    """Check decks, then write their cards as PDF sheets to cut out.

    DECK is a YAML file, a spreadsheet of questions, or a bundled deck's name. With none, both games are printed.

    \b
    Examples:
      chefdeck print my-deck.yaml --paper letter -o cards.pdf
      chefdeck print my-deck.yaml --layout fold --low-ink
      chefdeck print my-deck.yaml --since cards.pdf
      chefdeck print quiz-chef --only 1-27 --sets 6 --blank 2
    """
    from chefdeck.jobs.cards import CardsOptions, cards, file_name

    for deck in decks:
        _mention_namesake(deck)
    if flags["only"] == "blank" and flags["blank"]:
        flags |= {"only": None, "blank_alone": True}
    decks, options = decks or GAMES, CardsOptions(**flags)
    if len(decks) > 1 and (options.only is not None or options.since):
        raise click.UsageError("--only and --since are for one deck. Name it: chefdeck print DECK ...")
    paths = [output_path(output, file_name(deck, options)) for deck in decks]
    if len(set(paths)) < len(paths):
        raise click.UsageError(f"Several decks would be written to {paths[-1]}. Print them one at a time.")
    results: list[Cards] = []
    errors: list[Problem] = []
    for deck in decks:
        try:
            results.append(cards(deck, options))
        except DeckError as error:
            errors += error.problems
    if errors:
        raise DeckError(errors)
    for result, path in zip(results, paths, strict=True):
        _print(result, path)


def _mention_namesake(deck: str) -> None:
    """A bundled deck's name wins over the copy that `chefdeck import quiz-chef` writes, which would pass unnoticed."""
    from chefdeck.source import bundled
    from chefdeck.source.files import is_file

    ours, copy = bundled.decks().get(deck), Path(f"{deck}.yaml")
    if ours and is_file(copy) and not is_file(Path(deck)) and not copy.samefile(ours):
        click.echo(f"{deck} is the bundled deck. For the one in this folder, type {copy}.", err=True)


def _print(result: "Cards", path: Path) -> None:
    show_problems(result.problems)
    if result.throw_away:
        click.echo(printable(result.throw_away), err=str(path) == "-")
    with progress("Drawing pages") as report:
        pdf = next(iter(result.files(report)), None)
    if pdf:
        deliver(path, pdf.data, told(result), result.inputs)
    else:
        click.echo(result.summary, err=str(path) == "-")

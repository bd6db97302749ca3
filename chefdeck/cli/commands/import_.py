from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chefdeck.cli.authoring_options import deck_path, language_option, title_option
from chefdeck.cli.options import (
    force_option,
    output_option,
)
from chefdeck.cli.output import progress, show_problems
from chefdeck.model.lengths import SettingError
from chefdeck.model.messages import counted, listed
from chefdeck.model.problems import Severity, printable
from chefdeck.source.files import guard_output, save_output

if TYPE_CHECKING:
    from chefdeck.jobs.import_ import Imported

_ENCODING = "How a text file stores its letters, such as cp1250. Default: worked out from the file."
_DELIMITER = "What parts a text file's cells: comma, semicolon, tab or pipe. Default: worked out from the file."


def _checked(ctx: click.Context, param: click.Parameter, value: str) -> str:
    from chefdeck.jobs.import_ import read_columns, read_delimiter, read_encoding

    try:
        return {"columns": read_columns, "encoding": read_encoding, "delimiter": read_delimiter}[str(param.name)](value)
    except SettingError as fault:
        raise click.BadParameter(str(fault) if param.name == "encoding" else fault.hint) from None


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@output_option("The deck to write. Default: FILE's name, with .yaml.", metavar="DECK")
@click.option("--append", is_flag=True, help="Add to DECK, and use up its spare questions.")
@click.option("--topic", "topics", multiple=True, metavar="NAME", help="Take only this topic. May be repeated.")
@click.option("--skip-duplicates", is_flag=True, help="Leave out the questions that are there already.")
@click.option(
    "--columns",
    default="",
    callback=_checked,
    help="Which column is which, by letter or header: question=B,answer=Solution,level=none.",
)
@click.option("--sheet", default="", metavar="NAME", help="Which sheet of a workbook, by name or number.")
@click.option("--encoding", default="", metavar="NAME", callback=_checked, help=_ENCODING)
@click.option("--delimiter", default="", metavar="MARK", callback=_checked, help=_DELIMITER)
@title_option
@language_option("the spreadsheet's")
@force_option("a deck that is already there")
def command(file: Path, output: str | None, append: bool, title: str, force: bool, **choices: Any) -> None:
    """Make a deck from a spreadsheet or another deck, or add to one.

    FILE is CSV, TSV, xlsx, xls or ods: your own, or laid out for Anki, Blooket, Kahoot, Open Trivia DB, Quizizz or
    Quizlet. It needs a column of questions and one of answers, unless the answers are in [brackets]. FILE may also be
    a deck, a bundled deck's name or a zip.

    \b
    Examples:
      chefdeck import questions.xlsx -o my-deck.yaml
      chefdeck import more.csv -o my-deck.yaml --append
      chefdeck import quiz-chef -o my-deck.yaml --append --topic drinks
    """
    from chefdeck.authoring.attachments import unpacked
    from chefdeck.jobs import import_ as job

    if append and (force or title or output in (None, "-")):
        raise click.UsageError("With --append, name the deck with -o, and leave out --force and --title.")
    # A hint's command repeats this one, with one more doubt settled.
    again = ["-o", output or f"{file.stem}.yaml", *["--append"] * append, *["--force"] * force]
    again += ["--title", title] if title else []
    options = job.ImportOptions(title=title, **choices)
    again += [part for topic in options.topics for part in ("--topic", topic)]
    again += ["--skip-duplicates"] * options.skip_duplicates
    if append:
        deck = Path(output or "")
        with progress("Steps done") as report:
            result = job.append(file, deck, options, report, destination=again)
    else:
        result = job.import_(file, options, destination=again, folder=Path(output or "").parent)
        deck = deck_path(output or f"{file.stem}.yaml", "-o")
        (made,) = result.files()
        if output == "-" and result.attachments.files:
            raise click.UsageError("This deck brings other files with it, so -o must name a file.")
        if output == "-":
            click.echo(made.data, nl=False)
        else:
            guard_output(deck, result.inputs, force=force)
            with unpacked(result.attachments.files, deck.parent):
                save_output(deck, made.data, result.inputs, force=force)
    show_problems(result.problems)
    cards = counted(result.added.cards, "card")
    done = f"Added {cards} to {deck}." if append else f"Wrote {deck}: {cards}."
    lines = [f"Read {file} ({result.form}):", *_column_lines(result)] if result.form else [f"Read {file}."]
    lines += [result.summary, f"{done} {result.added.about_spares}".rstrip()]
    if copied := result.attachments.files:
        folders = listed(sorted({str(deck.parent / Path(name).parent) for name in copied}))
        lines.append(f"Copied {counted(len(copied), 'file')} into {folders}.")
    if errors := sum(problem.severity is Severity.ERROR for problem in result.problems):
        lines.append(f"Mend {counted(errors, 'error')} in it before printing; `chefdeck validate` gives their lines.")
    click.echo("\n".join(map(printable, lines)), err=output == "-")


def _column_lines(result: "Imported") -> list[str]:
    width = min(max(len(name) for name, _ in result.columns), 36)
    names = [name if len(name) <= width else f"{name[: width - 3]}..." for name, _ in result.columns]
    return [f"  {name:{width}}  {use}" for name, (_, use) in zip(names, result.columns, strict=True)]

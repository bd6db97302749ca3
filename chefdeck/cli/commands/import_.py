import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chefdeck.cli.authoring_options import deck_path, deck_to_add_to, language_option, title_option
from chefdeck.cli.options import (
    force_option,
    output_option,
)
from chefdeck.cli.output import progress, show_problems
from chefdeck.model.lengths import SettingError
from chefdeck.model.messages import counted, listed, quoted, say, verbatim
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError, Severity, printable
from chefdeck.source.files import YAML, guard_output, is_file, save_output

if TYPE_CHECKING:
    from chefdeck.jobs.import_ import Imported

_ENCODING = "How a text file stores its letters, such as cp1250. Default: worked out from the file."
_DELIMITER = "What separates a text file's cells: comma, semicolon, tab or pipe. Default: worked out from the file."
_EXISTS = "To add to it, give --append. Otherwise choose another name with -o, or replace it with --force."


def _checked(ctx: click.Context, param: click.Parameter, value: str) -> str:
    from chefdeck.jobs.import_ import read_columns, read_delimiter, read_encoding

    try:
        return {"columns": read_columns, "encoding": read_encoding, "delimiter": read_delimiter}[str(param.name)](value)
    except SettingError as fault:
        raise click.BadParameter(str(fault) if param.name == "encoding" else fault.hint) from None


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@output_option("The deck to write. Default: FILE's name, with .yaml.", metavar="DECK")
@click.option("--append", is_flag=True, help="Add to DECK, and use up its spare questions.")
@click.option(
    "--topic",
    "topics",
    multiple=True,
    metavar="NAME",
    help="Take only this topic, and name a new deck for it. May be repeated.",
)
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
def command(files: tuple[Path, ...], output: str | None, append: bool, title: str, force: bool, **choices: Any) -> None:
    """Make a deck from a spreadsheet or another deck, or add to one.

    FILE is CSV, TSV, Excel or ods: your own, or laid out for Anki, Blooket, Kahoot, Open Trivia DB, Quizizz or
    Quizlet. It needs a column of questions and one of answers, unless the answers are in [brackets]. FILE may also be
    a deck, a bundled deck's name or a zip. Several are merged in order, under the title of the first.

    \b
    Examples:
      chefdeck import questions.xlsx -o my-deck.yaml
      chefdeck import more.csv -o my-deck.yaml --append
      chefdeck import quiz-chef -o week.yaml --topic drinks --topic dishes
      chefdeck import questions.xlsx more.csv -o class.yaml --title "Our class"
    """
    if append and (force or title or output in (None, "-")):
        raise click.UsageError("With --append, name the deck with -o, and leave out --force and --title.")
    first, *others = files
    if others and output in (None, "-"):
        raise click.UsageError("With several files, name the deck that they go into with -o.")
    deck = deck_to_add_to(Path(output or "")) if append else deck_path(output or f"{first.stem}.yaml", "-o")
    if others and any(_is_same(file, deck) for file in files):
        raise click.UsageError(f"{deck} is also among the files to read. Leave it out of them, or choose another -o.")
    if append and not is_file(deck) and deck.suffix in YAML:
        message, hint = say("there is no file {name}", name=quoted(str(deck))), "To start it, leave out --append."
        raise whole_file(deck).refusal("missing-file", message, verbatim(hint))
    if not append:
        _start(first, deck, output, force, {"title": title, **choices})
    failed = []
    for file in files if append else others:
        try:
            _append(file, deck, choices)
        except DeckError as error:
            if not others:
                raise
            show_problems(error.problems)
            failed.append(str(file))
    if failed:
        raise click.ClickException(printable(f"Nothing was added from {listed(failed)}. Once mended, use --append."))


def _is_same(file: Path, deck: Path) -> bool:
    return os.path.realpath(deck_to_add_to(file)) == os.path.realpath(deck)


def _start(file: Path, deck: Path, output: str | None, force: bool, choices: dict[str, Any]) -> None:
    from chefdeck.authoring.attachments import unpacked
    from chefdeck.jobs.import_ import ImportOptions, import_

    again = ["-o", output or str(deck), *["--force"] * force, *_repeated(choices)]
    result = import_(file, ImportOptions(**choices), destination=again, folder=deck.parent)
    (made,) = result.files()
    if output == "-" and result.attachments.files:
        raise click.UsageError("This deck brings other files with it, so -o must name a file.")
    if output == "-":
        click.echo(made.data, nl=False)
    else:
        _guard(deck, result.inputs, force)
        with unpacked(result.attachments.files, deck.parent):
            save_output(deck, made.data, result.inputs, force=force)
    _tell(result, file, deck, f"Wrote {deck}: {counted(result.added.cards, 'card')}.")


def _guard(deck: Path, inputs: Iterable[Path], force: bool) -> None:
    """Whoever names a deck that is there most likely means to add to it, so --force is not the first advice."""
    try:
        guard_output(deck, inputs, force=force)
    except DeckError as error:
        raise DeckError(
            replace(each, hint=verbatim(_EXISTS)) if each.code == "file-exists" else each for each in error.problems
        ) from None


def _append(file: Path, deck: Path, choices: dict[str, Any]) -> None:
    from chefdeck.jobs.import_ import ImportOptions, append

    again = ["-o", str(deck), "--append", *_repeated(choices)]
    with progress("Steps done") as report:
        result = append(file, deck, ImportOptions(**choices), report, destination=again)
    _tell(result, file, deck, f"Added {counted(result.added.cards, 'card')} to {deck}.")


def _repeated(choices: dict[str, Any]) -> list[str]:
    """A hint's command repeats this one, with one more doubt settled."""
    flags = ["--title", choices["title"]] if choices.get("title") else []
    flags += [part for topic in choices["topics"] for part in ("--topic", topic)]
    return flags + ["--skip-duplicates"] * bool(choices["skip_duplicates"])


def _tell(result: "Imported", file: Path, deck: Path, done: str) -> None:
    show_problems(result.problems)
    lines = [f"Read {file} ({result.form}):", *_column_lines(result)] if result.form else [f"Read {file}."]
    lines += [result.summary, f"{done} {result.added.about_spares}".rstrip()]
    if copied := result.attachments.files:
        folders = listed(sorted({str(deck.parent / Path(name).parent) for name in copied}))
        lines.append(f"Copied {counted(len(copied), 'file')} into {folders}.")
    if errors := sum(problem.severity is Severity.ERROR for problem in result.problems):
        lines.append(f"Mend {counted(errors, 'error')} in it before printing; `chefdeck validate` gives their lines.")
    click.echo("\n".join(map(printable, lines)), err=str(deck) == "-")


def _column_lines(result: "Imported") -> list[str]:
    width = min(max(len(name) for name, _ in result.columns), 36)
    names = [name if len(name) <= width else f"{name[: width - 3]}..." for name, _ in result.columns]
    return [f"  {name:{width}}  {use}" for name, (_, use) in zip(names, result.columns, strict=True)]

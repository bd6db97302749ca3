"""How every command shows problems, JSON and progress, and hands over a file."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from chefdeck.model.messages import sentences
from chefdeck.model.problems import Problem, Severity, printable
from chefdeck.source.files import is_folder, save_output

if TYPE_CHECKING:
    from chefdeck.jobs.results import Result

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


def show_problems(problems: Iterable[Problem], *, err: bool = True) -> None:
    """On standard error, unless the problems are the command's result."""
    for problem in problems:
        word = f"{problem.severity}:"
        click.echo(
            str(_as_named(problem)).replace(word, click.style(word, _COLOURS[problem.severity], bold=True), 1), err=err
        )


def _as_named(problem: Problem) -> Problem:
    """With no line to look at, a bundled deck goes by the name that was typed, not by where it is installed."""
    from chefdeck.source import bundled

    path = Path(problem.file)
    return replace(problem, file=path.stem) if not problem.line and path.parent == bundled.DECKS else problem


def show_json(data: object) -> None:
    """In ASCII, which every console and every pipe carries unchanged."""
    import json

    click.echo(json.dumps(data, indent=2))


def output_path(given: str | None, name: str) -> Path:
    """Where a file goes: where -o says, or under its own name in that folder or in output/."""
    if given and not given.endswith(("/", os.sep)) and not is_folder(Path(given)):
        return Path(given)
    return Path(given or "output") / name


def deliver_result(result: "Result", output: str | None, *, force: bool = False) -> None:
    """Shows a job's problems, and writes its one file."""
    show_problems(result.problems)
    for file in result.files():
        deliver(output_path(output, file.name), file.data, told(result), result.inputs, force=force)


def told(result: "Result") -> str:
    return sentences(result.summary, result.advice)


def deliver(path: Path, data: bytes, summary: str, inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """Writes a command's result whole, and says so. The path `-` is standard output."""
    if str(path) == "-":
        click.echo(data, nl=False)
        return
    save_output(path, data, inputs, force=force)
    click.echo(printable(f"Wrote {path}: {summary}"))


@contextmanager
def progress(what: str) -> Iterator[Callable[[int, int], None]]:
    """A function to call with (done, total). It shows nothing until the job proves to be a long one."""
    live = sys.stderr.isatty()
    due = time.monotonic() + 0.5
    shown = ""

    def report(done: int, total: int) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due = time.monotonic() + (0.1 if live else 2)
            shown = f"{what}: {done:,} of {total:,}"
            click.echo(f"\r{shown}" if live else shown, err=True, nl=not live)

    try:
        yield report
    finally:
        if live and shown:
            click.echo("\r" + " " * len(shown) + "\r", err=True, nl=False)

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from chefdeck.cli.authoring_options import checked_text, deck_to_add_to
from chefdeck.cli.options import (
    Command,
    near_answer_options,
    one_of,
    together,
)
from chefdeck.cli.output import show_problems
from chefdeck.model.messages import listed
from chefdeck.model.problems import printable
from chefdeck.model.quiz import DIFFICULTY, LEVELS, Level, Special

_BY_DIFFICULTY = {word: level.value for level, word in DIFFICULTY.items()}
_LEVEL = f"Its level: {listed(LEVELS, 'or')}. Default: whichever is short."


def _level_option(level: Level) -> Callable[[Command], Command]:
    text = f"The {DIFFICULTY[level]} question, with its answer in [brackets]."
    return click.option(f"--{level}", metavar="SENTENCE", help=text)


@click.command("add")
@click.argument("deck", type=click.Path(path_type=Path, readable=False))
@together(*map(_level_option, LEVELS))
@click.option("--id", "card_id", callback=checked_text, help="The card's id. Default: the next free number.")
@click.option("--special", metavar="NAME", type=one_of(Special), help="Make the card a special one: race or steal.")
@click.option("--question", metavar="SENTENCE", help="One question, which is a spare until it fills a card.")
@click.option("--answer", help="Its answer, unless that is in [brackets].")
@click.option("--level", metavar="COLOUR", type=one_of([*LEVELS, *_BY_DIFFICULTY]), help=_LEVEL)
@near_answer_options
@click.option("--note", help="Printed under its answer.")
def command(deck: Path, card_id: str, special: str | None, question: str | None, **flags: Any) -> None:
    """Add cards to a Quiz Chef deck, one question at a time.

    It asks for each sentence and the word to hide, checks it against the deck, and saves it at once. Spare questions
    are used up first. With questions in flags, it asks nothing.

    \b
    Examples:
      chefdeck add my-deck.yaml
      chefdeck add my-deck.yaml --question "Bees make [honey]." --level green
    """
    from chefdeck.jobs.add import AddOptions, NewQuestion, add

    deck = deck_to_add_to(deck)
    sentences = {level: sentence for level in LEVELS if (sentence := flags.pop(level)) is not None}
    flags["level"] = _BY_DIFFICULTY.get(flags["level"], flags["level"])
    details = {key: value for key, value in flags.items() if value}
    if (question is None and details) or (question is not None and sentences):
        raise click.UsageError(
            "Use --question, with --answer, --level, --synonym, --reject and --note; "
            "or else --green, --yellow, --orange and --red, with each answer in [brackets]."
        )
    if len(sentences) < len(LEVELS) and (card_id or (special and (sentences or question))):
        raise click.UsageError("--id and --special need a whole card: give --green, --yellow, --orange and --red.")
    questions = [NewQuestion(sentence=sentence, level=level.value) for level, sentence in sentences.items()]
    if question is not None:
        questions = [NewQuestion(sentence=question, **details)]
    if questions:
        result = add(deck, AddOptions(questions=tuple(questions), card_id=card_id, special=special or ""))
        show_problems(result.problems)
        click.echo(printable(result.summary))
    else:
        _interview(deck, special or "")


def _interview(path: Path, special: str) -> None:
    from chefdeck.authoring.interview import Interview
    from chefdeck.jobs.add import summary_of_adding

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a letter in the wrong encoding is then reported like any other
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  # arrow keys, and the last sentence back for mending

    def ask(prompt: str) -> str:
        click.echo("\n" * prompt.startswith("\n"), nl=False)
        return str(click.prompt(prompt.lstrip("\n"), default="", show_default=False))

    interview = Interview(path, ask, click.echo, show_problems, special)
    try:
        interview.run()
    except (click.Abort, KeyboardInterrupt):
        click.echo()
    click.echo(printable(summary_of_adding(path, interview.questions, interview.cards, interview.spares)))

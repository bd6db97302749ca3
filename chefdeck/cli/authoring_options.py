"""What the commands that write decks have in common."""

import re
from collections.abc import Callable
from pathlib import Path

import click

from chefdeck.cli.options import Command
from chefdeck.model import limits
from chefdeck.model.messages import listed, quoted
from chefdeck.model.text import tidy
from chefdeck.source.files import YAML, is_file


def deck_path(typed: str, name: str, also: tuple[str, ...] = ()) -> Path:
    """Where a deck is to be written. A name with no ending gets .yaml."""
    path = Path(typed)
    if typed == "-" or path.suffix.lower() in (*YAML, *also):
        return path
    if path.suffix or path.name in ("", "..") or typed.endswith(("/", "\\")):
        raise click.BadParameter(f"Name a file that ends in {listed([YAML[0], *also], 'or')}.", param_hint=name)
    return path.with_suffix(YAML[0])


def deck_to_add_to(typed: Path) -> Path:
    """As for the commands that read a deck, `science` is short for `science.yaml`."""
    full = Path(f"{typed}{YAML[0]}")
    return full if is_file(full) and not is_file(typed) else typed


def checked_text(ctx: click.Context, param: click.Parameter, value: str | None) -> str:
    text = tidy(value or "")
    if len(text) > limits.FIELD_CHARACTERS:
        raise click.BadParameter(f"This is longer than the limit of {limits.FIELD_CHARACTERS:,} characters.")
    return text


def _checked_language(ctx: click.Context, param: click.Parameter, value: str | None) -> str:
    from chefdeck.source.schemas import QUIZ_DECK

    if value and not re.fullmatch(QUIZ_DECK["properties"]["language"]["pattern"], value):
        raise click.BadParameter(f"{quoted(value)} is not a language code. Use two letters, such as en or it.")
    return value or ""


def language_option(default: str) -> Callable[[Command], Command]:
    text = f"The deck's language, such as en, it, de, fr, es or pl. Default: {default}."
    return click.option("--language", metavar="CODE", callback=_checked_language, help=text)


title_option = click.option("--title", callback=checked_text, help="Printed on the cards. Default: from the file.")

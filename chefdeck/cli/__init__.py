"""The `chefdeck` command: finds the module of each subcommand, and turns bad input into exit status 1."""

import atexit
import gc
import io
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from chefdeck.cli.output import show_problems
from chefdeck.model.lengths import SettingError
from chefdeck.model.messages import quoted, suggestion
from chefdeck.model.problems import DeckError

_COMMANDS = Path(__file__).with_name("commands")
_ALSO_CALLED = {"help": "--help", "check": "validate", "render": "print", "rules": "leaflet"}
_INSTEAD_OF_PRINT_FLAGS = {
    "--language": "A deck prints in its own language. Add -it, -de, -fr, -es or -pl to a bundled deck's name:\n"
    "  chefdeck print quiz-chef-it crazy-chef-it",
    "--topic": "Make a deck of the topics that you want, and print that:\n"
    "  chefdeck import quiz-chef -o week.yaml --topic drinks --topic dishes\n"
    "  chefdeck print week.yaml",
}


class _Chefdeck(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem.rstrip("_") for path in _COMMANDS.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            if ctx.resilient_parsing:
                return None
            meant = _ALSO_CALLED.get(cmd_name)
            hint = f'Did you mean "{meant}"?' if meant else suggestion(cmd_name, self.list_commands(ctx))
            ctx.fail(f"There is no command {quoted(cmd_name)}. {hint}")
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"chefdeck.cli.commands.{module}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Modules and decks are a great many small objects that all live to the end; sweeping them is wasted work.
        gc.set_threshold(3_000_000)
        atexit.register(gc.freeze)
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A console that cannot show a letter is no reason to stop.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except DeckError as error:
            show_problems(error.problems)
            ctx.exit(1)
        except click.MissingParameter as error:
            example = _example(error.ctx.command if error.ctx else self)
            raise click.MissingParameter(example, error.ctx, error.param) from None
        except click.NoSuchOption as error:
            if ctx.invoked_subcommand == "print" and (way := _INSTEAD_OF_PRINT_FLAGS.get(error.option_name)):
                raise click.UsageError(f"print has no {error.option_name}. {way}", error.ctx) from None
            raise
        except BrokenPipeError:
            raise  # click leaves quietly
        except (OSError, MemoryError) as error:
            raise _given_up(error) from None
        except SettingError as error:  # flags that are each sound, but do not go together
            raise click.UsageError(str(error)) from None


def _example(command: click.Command) -> str:
    """The first one in its help."""
    examples = (command.help or "").partition("Examples:")[2].strip().splitlines()
    return f"For example: {examples[0].partition('  ')[0]}" if examples else ""


def _given_up(error: Exception) -> click.ClickException:
    """For what fails outside the user's own files: a redirected output, the temporary folder, or memory."""
    # Whatever was half written would fail again on the way out, with a traceback.
    sys.unraisablehook = lambda _: None
    with suppress(OSError):
        sys.stdout.close()
    reason = getattr(error, "strerror", None) or str(error) or "there is not enough memory"
    return click.ClickException(f"This could not be finished: {reason}.")


@click.group(cls=_Chefdeck, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="chefdeck", message="chefdeck %(version)s")
def main() -> None:
    """Write, check and print decks for the card games Quiz Chef and Crazy Chef.

    \b
    Examples:
      chefdeck print                 both bundled decks, ready to cut
      chefdeck edit my-deck.yaml     write your own cards in the browser
      chefdeck uno                   turn two UNO decks into Crazy Chef
    """

"""What a handler is, and what it is given."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from chefdeck.editor.allowed_files import needing_permission, paths_in, refuse_files
from chefdeck.editor.arguments import WrongRequestError
from chefdeck.editor.deck_data import DeckData
from chefdeck.editor.folder import Folder
from chefdeck.editor.open_deck import OpenDeck
from chefdeck.editor.photos import was_brought
from chefdeck.editor.previews import Previews
from chefdeck.jobs.options import Options
from chefdeck.jobs.unsaved import UnsavedDeck
from chefdeck.model.messages import Reader, quoted, say
from chefdeck.model.problems import DeckError
from chefdeck.model.progress import Progress

_Handler = TypeVar("_Handler", bound=Callable[..., object])
_Options = TypeVar("_Options", bound=Options)

HANDLERS: dict[str, Callable[..., object]] = {}


def handler(function: _Handler) -> _Handler:
    """Makes `printer_test(call, /, ...)` answer the request `printer-test`, whose arguments are its keywords."""
    name = function.__name__.replace("_", "-")
    if HANDLERS.setdefault(name, function) is not function:
        raise ValueError(f"Two handlers are called {name}.")
    return function


@dataclass(slots=True)
class Call:
    """One request's way to what the editor keeps."""

    folder: Folder
    of: str | None  # the name of the deck that the request is about
    previews: Previews
    progress: Progress
    reader: Reader  # of the page's language
    deck: UnsavedDeck | None = None  # the one whose fields the reply's problems stand at

    @property
    def open_deck(self) -> OpenDeck:
        """The deck that the request names, or else the one that the editor was given."""
        if self.of is not None:
            return self.folder.open(self.of)
        if self.folder.first is None:
            raise WrongRequestError(say("The argument {argument} is missing.", argument=quoted("of")))
        return self.folder.first

    @property
    def _has_deck(self) -> bool:
        return self.of is not None or self.folder.first is not None

    def check_files(self, decks: object) -> None:
        """Raises DeckError for a file in the request that the deck on disk has never named, nor the page brought."""
        names = needing_permission(paths_in(decks), self.folder.path)
        known = self.open_deck.named if names and self._has_deck else set()
        known |= {name for name in names - known if was_brought(self.folder.path, name)}
        if names - known and self._has_deck:
            with suppress(DeckError):
                known |= paths_in(self.open_deck.data())
        refuse_files(names - known)

    def vouch_for(self, result: object) -> None:
        """Decks read from the file or its earlier versions may come back in later requests, whatever they name."""
        if (names := paths_in(result)) and self._has_deck:
            self.open_deck.named |= names

    def unsaved(self, deck: DeckData) -> UnsavedDeck:
        """The page's deck, for a job. It may have no file yet."""
        self.deck = UnsavedDeck(deck, self.open_deck.path if self._has_deck else self.folder.path / "deck.yaml")
        return self.deck

    def with_flags(self, options: _Options) -> _Options:
        """The editor's own flags decide what these options leave open."""
        flags = self.folder.flags.items()
        return replace(options, **{name: value for name, value in flags if getattr(options, name, "") is None})

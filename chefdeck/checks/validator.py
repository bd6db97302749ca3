"""Runs every check on a deck. What passes is ready to print."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chefdeck.checks import colours, content, duplicates, extras, fit, playable, printable
from chefdeck.faces.drawer import Faces
from chefdeck.faces.quiz import QuizFaces
from chefdeck.model.crazy import CrazyDeck
from chefdeck.model.decks import Card, Deck
from chefdeck.model.problems import DeckError, Problem, Severity, has_errors, in_order
from chefdeck.model.question_fields import PRINTED_KEYS
from chefdeck.model.quiz import QuizCard, QuizDeck
from chefdeck.model.settings import PrintSettings, choose_settings
from chefdeck.model.theme import Theme
from chefdeck.source.decks import DeckPath, find_deck, is_spreadsheet, read_deck
from chefdeck.source.named_files import named_files, named_pictures
from chefdeck.source.seating import NO_SEATING, Seating
from chefdeck.source.templates import theme_for

_FindTheme = Callable[[Deck, Path | None, list[Problem]], Theme]


@dataclass(frozen=True, slots=True)
class Proof:
    """A deck as it would print, with all that is wrong with it."""

    deck: Deck
    settings: PrintSettings
    faces: Faces[Any]
    problems: list[Problem]
    picked: Sequence[Card] | None = None

    @property
    def cards(self) -> Sequence[Card]:
        """Those that are wanted: all, unless some were picked."""
        return self.deck.cards if self.picked is None else self.picked

    @property
    def inputs(self) -> list[Path]:
        """The files that it is made from, which no output may replace."""
        named = named_files(self.deck, self.faces.theme)
        return [Path(self.deck.origin.document.name), *(each.path for each in named)]


def validate(deck: Deck | DeckPath, **flags: object) -> list[Problem]:
    """Every problem with a deck or a deck file, in order. With no error among them, it prints whole.

    The flags are those of `chefdeck print`, as keywords: `card_size="bridge"`, `low_ink=True`.
    """
    try:
        return proofread(deck, **flags).problems
    except DeckError as error:
        return error.problems


def approve(deck: Deck | DeckPath, seating: Seating = NO_SEATING, /, **flags: object) -> Proof:
    """The proof of a deck that has no errors. Otherwise raises DeckError."""
    proof = proofread(deck, seating, **flags)
    if has_errors(proof.problems):
        raise DeckError(proof.problems)
    return proof


def proofread(deck: Deck | DeckPath, seating: Seating = NO_SEATING, /, **flags: object) -> Proof:
    """Checks as much as can be made out. Raises DeckError only if there is nothing to draw with."""
    if isinstance(deck, Deck):
        return _checked(deck, [], flags)
    read, problems = read_deck(deck, seating)
    proof = _checked(read, problems, flags)
    while isinstance(proof.deck, QuizDeck) and has_errors(proof.problems) and is_spreadsheet(find_deck(deck)):
        plainer, warnings = extras.without_unprintable_extras(proof.deck, proof.problems)
        if not warnings:
            break
        problems += warnings
        proof = _checked(plainer, problems, flags)
    return proof


def proofread_whole(deck: DeckPath, **flags: object) -> Proof:
    """For a deck that is wanted as data, and so keeps what a card has no room for."""
    return _checked(*read_deck(deck), flags)


def proofread_draft(deck: Deck, known: list[Problem], /, **flags: object) -> Proof:
    """For a deck that was read with these problems, so that what it lacks because of them is not reported too."""
    return _checked(deck, known, flags)


def _checked(deck: Deck, known: list[Problem], flags: Mapping[str, object]) -> Proof:
    proof = _checked_in(theme_for, deck, known, flags)
    if has_errors(proof.problems) and proof.faces.fonts.reweighted:
        # Bolder letters are wider. A deck that fits only at a variable font's own weight prints at that.
        lighter = _checked_in(lambda *given: replace(theme_for(*given), weighted=False), deck, known, flags)
        return proof if has_errors(lighter.problems) else lighter
    return proof


def _checked_in(find_theme: _FindTheme, deck: Deck, known: list[Problem], flags: Mapping[str, object]) -> Proof:
    problems = list(known)
    try:
        settings = choose_settings(deck.print, flags)
        if isinstance(deck, QuizDeck):
            faces = _check_quiz(deck, settings, find_theme, problems)
        else:
            faces = _check_crazy(deck, settings, find_theme, problems)
    except DeckError as error:
        raise DeckError([*problems, *error.problems]) from None
    problems += printable.check_characters(faces)
    problems += fit.check_fit(faces.misfits())
    problems += colours.check_colours(deck, faces.theme)
    problems += printable.check_paper(deck, settings)
    return Proof(deck, settings, faces, in_order(problems))


def _check_quiz(deck: QuizDeck, settings: PrintSettings, find_theme: _FindTheme, problems: list[Problem]) -> Faces[Any]:
    if not has_errors(problems):  # a deck may only seem empty because it is malformed
        problems += playable.no_cards(deck)
    problems += content.check_content(deck)
    problems += duplicates.check_duplicates(deck)
    theme = find_theme(deck, settings.template, problems)
    if deck.spare:
        problems += _check_spares(deck, theme, settings)
    if not any(named_pictures(deck)):
        return QuizFaces(deck, theme, settings)
    from chefdeck.checks.pictures import check_pictures  # a deck of words alone need not wait for these
    from chefdeck.source.art import read_art

    found: list[Problem] = []
    art = read_art(deck, found)
    faces = QuizFaces(deck, theme, settings, art)
    found += check_pictures(deck, art, faces.framed_pictures())
    places = (spare.origin.at("picture") for spare in deck.spare if spare.picture)
    of_spares = {(node.line, node.column) for node in places}
    problems += [_as_warning(each) if (each.line, each.column) in of_spares else each for each in found]
    return faces


def _check_spares(deck: QuizDeck, theme: Theme, settings: PrintSettings) -> list[Problem]:
    """Tries each on a card by itself. Spares are not printed, so what would stop one is only a warning."""
    cards = tuple(QuizCard("1", (question,)) for question in deck.spare)
    faces = QuizFaces(replace(deck, cards=cards), theme, settings)
    found = [*printable.check_characters(faces), *fit.check_fit(faces.misfits())]
    fields = [spare.origin.at(key) for spare in deck.spare for key in PRINTED_KEYS]
    lines = {(node.document.name, node.line) for node in fields}  # the title and labels are reported with the cards
    return [_as_warning(problem) for problem in found if (problem.file, problem.line) in lines]


def _as_warning(problem: Problem) -> Problem:
    return replace(problem, severity=Severity.WARNING)


def _check_crazy(
    deck: CrazyDeck, settings: PrintSettings, find_theme: _FindTheme, problems: list[Problem]
) -> Faces[Any]:
    from chefdeck.checks.pictures import check_pictures  # a quiz deck need not wait for these
    from chefdeck.faces.crazy import CrazyFaces
    from chefdeck.source.art import read_art

    if not has_errors(problems):
        problems += playable.too_small_to_deal(deck)
    problems += playable.colourless_actions(deck)
    problems += playable.lookalike_cards(deck)
    art = read_art(deck, problems)
    faces = CrazyFaces(deck, find_theme(deck, settings.template, problems), settings, art)
    problems += check_pictures(deck, art, faces.framed_pictures())
    return faces

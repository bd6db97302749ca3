"""Which of a deck's problems stop a job."""

from collections.abc import Set
from dataclasses import replace
from pathlib import Path

from chefdeck.checks.fit import check_fit
from chefdeck.checks.validator import Proof
from chefdeck.faces.quiz import UNWRITTEN, QuizFaces
from chefdeck.jobs.decks import GivenDeck, proof_of
from chefdeck.model.problems import DeckError, Severity, has_errors
from chefdeck.model.settings import Layout
from chefdeck.source.decks import is_spreadsheet
from chefdeck.source.seating import NO_SEATING, Seating

UNFINISHED = {"empty-value", "missing-key", "no-blank"}
_OF_NO_CARDS = {"no-cards", "no-questions", "too-few-cards"}


def approved(given: GivenDeck, seating: Seating = NO_SEATING, /, **settings: object) -> Proof:
    """The proof of a deck that has no errors. Otherwise raises DeckError."""
    return _sound(proof_of(given, seating, **settings))


def approved_for_blanks(given: GivenDeck, seating: Seating = NO_SEATING, /, **settings: object) -> Proof:
    """Blank cards need only a deck's title and its look, so it may have no cards yet."""
    proof = proof_of(given, seating, **settings)
    if proof.deck.cards:
        return _sound(proof)
    problems = [problem for problem in proof.problems if problem.code not in _OF_NO_CARDS]
    if isinstance(proof.faces, QuizFaces):
        problems += check_fit(proof.faces.header.misfits(UNWRITTEN))
    return _sound(replace(proof, problems=problems))


def _sound(proof: Proof) -> Proof:
    proof = _excusing_spares(proof)
    if has_errors(proof.problems):
        raise DeckError(proof.problems)
    return proof


def approved_faces(given: GivenDeck, /, **settings: object) -> Proof:
    """For cards that are wanted as pictures, and so need not fit the paper."""
    return approved(given, **settings | {"layout": Layout.SINGLE})


def excusing(proof: Proof, codes: Set[str]) -> Proof:
    """With the problems of these codes as warnings. Raises DeckError if any other is an error."""
    problems = [replace(each, severity=Severity.WARNING) if each.code in codes else each for each in proof.problems]
    if has_errors(problems):
        raise DeckError(problems)
    return replace(proof, problems=problems)


def _excusing_spares(proof: Proof) -> Proof:
    """A spare that is not written yet is on no card, so it stops no print. A spreadsheet's row is dealt, and may."""
    root = proof.deck.origin
    spares = root.at("spare")
    if spares is root or not has_errors(proof.problems) or is_spreadsheet(Path(root.document.name)):
        return proof
    places = {(node.document.name, node.line, node.column) for node in spares.descendants()}
    problems = [
        replace(problem, severity=Severity.WARNING)
        if problem.code in UNFINISHED and (problem.file, problem.line, problem.column) in places
        else problem
        for problem in proof.problems
    ]
    return replace(proof, problems=problems)

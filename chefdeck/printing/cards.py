"""Chooses the cards to print, and draws their PDF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces.blank_cards import Blank
from chefdeck.model.decks import Deck
from chefdeck.model.lengths import PAPERS, size_name
from chefdeck.model.messages import Message, Remedy, either, quoted, say
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import Problem
from chefdeck.model.progress import Progress, no_progress
from chefdeck.model.quiz import QuizDeck
from chefdeck.model.sets import SIGNS, UNSIGNED, signs_of
from chefdeck.printing.reprint_record import Print, ReprintRecord, look_as_options, look_in_words, look_of, prints_of
from chefdeck.printing.sheets import Copy, draw_cards
from chefdeck.source.decks import is_spreadsheet
from chefdeck.source.seating import Seating, seats_of


class PrintRun(NamedTuple):
    """Which cards to print, and what their owner has afterwards."""

    proof: Proof
    cards: Sequence[Copy]  # set by set, and then the blank ones
    signs: Sequence[str]
    record: ReprintRecord
    throw_away: Counter[str]  # the names of printed cards that have changed or gone
    inputs: Sequence[Path]
    warnings: list[Problem]

    def pdf(self, progress: Progress = no_progress) -> bytes:
        pen = draw_cards(self.proof, self.cards, progress)
        pen.canvas.setKeywords(self.record.as_text())
        return pen.finish()


def signs_to_print(sets: int | None, earlier: ReprintRecord | None) -> Sequence[str]:
    """A reprint covers the earlier print's sets, unless it is told how many."""
    if earlier and earlier.signs != UNSIGNED:
        return SIGNS[:sets] if sets else earlier.signs
    return signs_of(sets)


def plan_run(proof: Proof, since: tuple[Path, ReprintRecord] | None, signs: Sequence[str], blank: int) -> PrintRun:
    """Each set gets so many blank cards. They are not recorded, since nobody knows what they will say."""
    deck, wanted, warnings = proof.deck, proof.cards, list(proof.problems)
    copies = [Copy(card, sign) for sign in signs for card in wanted]
    unsigned = prints_of(proof, wanted)
    prints = [each._replace(sign=sign) for sign in signs for each in unsigned]
    had = Counter[Print]()
    if since and (since[1].signs == UNSIGNED) == (signs == UNSIGNED):
        from chefdeck.printing.earlier_fingerprints import brought_up_to_date  # only a reprint waits for it

        had = brought_up_to_date(since[1].prints, proof, wanted)
    unclaimed = had.copy()
    cards = []
    for card, printed in zip(copies, prints, strict=True):
        if unclaimed[printed] > 0:
            unclaimed[printed] -= 1
        else:
            cards.append(card)
    # The cards that were not picked, and the sets that were not asked for, stay as they are.
    names = {each.name for each in had} if proof.picked is None else {card.name for card in wanted}
    stale = Counter({each: count for each, count in (+unclaimed).items() if each.name in names and each.sign in signs})
    throw_away: Counter[str] = Counter()
    for printed, count in stale.items():
        throw_away[printed.name] += count
    if since:
        warnings += _differences(proof, *since, changed=min(stale.total(), len(cards)))
        warnings += _other_sets(*since, signs)
    dealt = is_spreadsheet(Path(deck.origin.document.name))
    seating = Seating(deck.title, seats_of(deck) if dealt and isinstance(deck, QuizDeck) else ())
    paper = size_name(proof.settings.paper, PAPERS)
    record = ReprintRecord(deck.game, look_of(proof), paper, (had - stale) | Counter(prints), seating)
    cards += [Copy(Blank(turn), sign) for sign in signs for turn in range(blank)]
    return PrintRun(proof, cards, signs, record, throw_away, [*proof.inputs, *(since[:1] if since else ())], warnings)


def _other_sets(path: Path, earlier: ReprintRecord, signs: Sequence[str]) -> Iterator[Problem]:
    if earlier.prints and earlier.signs == UNSIGNED != signs:
        message = say("its cards have no set's letter, so every set is printed whole")
        hint = say("The earlier cards can be one more set, without a letter.")
        yield whole_file(path).warning("other-sets", message, hint)
    elif left := [sign for sign in earlier.signs if sign not in (*signs, "")]:
        message = say("this print leaves out some of its sets: {letters}", letters=", ".join(left))
        hint = either(
            say("To bring every set up to date, leave out --sets."),
            say("Those sets keep their old cards."),
            Remedy(say("Print for every set"), {"sets": len(earlier.signs)}),
        )
        yield whole_file(path).warning("other-sets", message, hint)


def _differences(proof: Proof, path: Path, earlier: ReprintRecord, changed: int) -> Iterator[Problem]:
    place = whole_file(path)
    if earlier.game != (game := proof.deck.game):
        message = say("this PDF holds {earlier} cards, but the deck is for {game}", earlier=earlier.game, game=game)
        hint = either(say("Give --since an earlier print of this deck."), say("Choose an earlier print of this deck."))
        raise place.refusal("wrong-game", message, hint)
    if earlier.look != (look := look_of(proof)):
        message = say(
            "its cards are {earlier}, and these are {now}, so every one has changed",
            earlier=look_in_words(earlier.look),
            now=look_in_words(look),
        )
        hint = either(
            say("To match them, give the same --card-size and --low-ink."),
            say("To match them, choose the same card size and the same use of ink."),
            Remedy(say("Match the earlier cards"), look_as_options(earlier.look)),
        )
        yield place.warning("other-look", message, hint)
        return
    if earlier.paper not in ("", paper := size_name(proof.settings.paper, PAPERS)):
        message = say("it was made for {earlier} paper, and this print is for {now}", earlier=earlier.paper, now=paper)
        hint = either(
            say("If that is not meant, add --paper {paper}.", paper=earlier.paper),
            say("If that is not meant, choose the earlier paper."),
            Remedy(say("Use the earlier paper"), {"paper": earlier.paper}),
        )
        yield place.warning("other-paper", message, hint)
    if changed > max(earlier.prints.total() / 2, 1):
        yield place.warning("most-changed", *_why_most_changed(proof.deck, earlier.seating.title))


def _why_most_changed(deck: Deck, title: str) -> tuple[Message, Message]:
    if deck.title != title:
        titles = {"earlier": quoted(title), "now": quoted(deck.title)}
        message = say("most cards have changed, because their title was {earlier} and is now {now}", **titles)
        return message, say("To keep the cards that you have, give the deck its earlier title.")
    if isinstance(deck, QuizDeck) and any(card.origin.at("id") is card.origin for card in deck.cards):
        message = say("most cards have changed, perhaps because a card with no id gets a new number when it shifts")
        return message, say("Put new cards at the end, or give each card the id that is printed on it.")
    message = say("most cards have changed since this print: in their words, their language or their template")
    return message, say("If that is not meant, check that it is a print of this deck, made with the same template.")

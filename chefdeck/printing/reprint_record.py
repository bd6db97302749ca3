"""The record that each PDF keeps of the cards that its owner then has, so that a reprint can leave those out."""

import base64
import json
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from chefdeck.checks.validator import Proof
from chefdeck.faces.raster import DRAWING
from chefdeck.model import limits
from chefdeck.model.decks import Card
from chefdeck.model.digests import digest
from chefdeck.model.lengths import Size
from chefdeck.model.messages import Message, either, say, verbatim
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError
from chefdeck.model.quiz import Level
from chefdeck.model.sets import SIGNS, UNSIGNED
from chefdeck.printing.printed_seats import printed_seats
from chefdeck.source.files import read_bytes
from chefdeck.source.seating import Seat, Seating

# Old PDFs hold these and their fingerprints, so they never change, whatever the language or the fonts come to be.
_PREFIX = "chefdeck-cards-1:"
_LOW_INK, _FULL_COLOUR = "low ink", "full colour"
_FONT_ROLES = ("bold", "heading", "italic", "regular")

_GARBLED = (zlib.error, ValueError, TypeError, KeyError, OverflowError, RecursionError)


class Print(NamedTuple):
    """One card as it was printed."""

    name: str
    fingerprint: str
    sign: str = ""  # of its set


@dataclass(frozen=True, slots=True)
class ReprintRecord:
    game: str
    look: str
    paper: str  # empty if it is not known
    prints: Counter[Print]
    seating: Seating  # it has seats only for a spreadsheet

    @property
    def signs(self) -> tuple[str, ...]:
        """Those of its sets."""
        return tuple(sorted({each.sign for each in self.prints})) or UNSIGNED

    def as_text(self) -> str:
        """As text for the PDF's keywords. Reprints of old PDFs depend on this form: add to it, never change it."""
        sets: dict[str, list[tuple[str, str, int]]] = {sign: [] for sign in self.signs}
        for each, copies in self.prints.items():
            sets[each.sign].append((each.name, each.fingerprint, copies))
        cards = sets[self.signs[0]]
        fields: dict[str, object] = {"game": self.game, "look": self.look, "paper": self.paper, "cards": cards}
        if self.seating.seats:
            fields["seats"] = self.seating.seats
        if self.signs != UNSIGNED:  # a set lists its cards only if they are not those of the first
            fields["sets"] = {sign: None if own == cards else own for sign, own in sets.items()}
        data = json.dumps(fields, separators=(",", ":"))
        return _PREFIX + base64.b64encode(zlib.compress(data.encode("ascii"))).decode("ascii")


def look_of(proof: Proof) -> str:
    """What all the cards of a print have in common, as the record keeps it. For people, there is `look_in_words`."""
    width, height = proof.settings.card_size
    return f"{width:g} x {height:g} mm, {_LOW_INK if proof.settings.low_ink else _FULL_COLOUR}"


def look_in_words(look: str) -> Message:
    written, _, ink = look.rpartition(", ")
    sides = re.fullmatch(r"(\d+(?:\.\d+)?) x (\d+(?:\.\d+)?) mm", written)
    size = Size(*map(float, sides.groups())) if sides else written
    if ink == _LOW_INK:
        return say("{size}, low ink", size=size)
    return say("{size}, full colour", size=size) if ink == _FULL_COLOUR else verbatim(look)


def look_as_options(look: str) -> dict[str, object]:
    size, _, ink = look.rpartition(", ")
    return {"card_size": size, "low_ink": ink == _LOW_INK}


def prints_of(proof: Proof, cards: Sequence[Card]) -> list[Print]:
    """A fingerprint covers how the card looks, all but its revision mark."""
    common = [look_of(proof), [(role, proof.faces.theme.fonts[role].name) for role in _FONT_ROLES]]
    return [Print(card.name, _fingerprint([common, proof.faces.content(card)])) for card in cards]


def _fingerprint(data: object) -> str:
    return digest(json.dumps(data).encode("ascii"))[:12]


def record_of_pdf(path: Path, *, seats: bool = False) -> ReprintRecord:
    """With `seats`, those that the record lacks are read from the pages."""
    return record_in(read_bytes(path, most=limits.UNZIPPED_BYTES), path, seats=seats)


def record_in(data: bytes, path: Path, *, seats: bool = False) -> ReprintRecord:
    """The record in a PDF's bytes. `path` is only for naming it."""
    import pypdfium2

    try:
        with DRAWING, pypdfium2.PdfDocument(data) as pdf:
            title = pdf.get_metadata_value("Title")
            record = read_record(pdf.get_metadata_value("Keywords"), title, path)
            if not seats or record.seating.seats:
                return record
            seated = list(printed_seats(pdf, title, {each.name for each in record.prints}))
            return replace(record, seating=Seating(title, seated))
    except (pypdfium2.PdfiumError, *_GARBLED):
        raise _not_ours(path) from None


def read_record(text: str, title: str, path: Path) -> ReprintRecord:
    if not text.startswith(_PREFIX):
        raise _not_ours(path)
    try:
        packed = base64.b64decode(text.removeprefix(_PREFIX))
        data = json.loads(zlib.decompressobj().decompress(packed, limits.FILE_BYTES))
        sets = dict(data["sets"]) if "sets" in data else {"": None}
        if tuple(sets) != UNSIGNED and not set(sets) <= set(SIGNS):
            raise _not_ours(path)
        prints = Counter(
            {
                Print(str(name), str(mark), sign): int(copies)
                for sign, own in sets.items()
                for name, mark, copies in own or data["cards"]
            }
        )
        seated = [Seat(str(mark), str(card), Level(level)) for mark, card, level in data.get("seats", ())]
        return ReprintRecord(
            str(data["game"]), str(data["look"]), str(data.get("paper", "")), prints, Seating(title, seated)
        )
    except _GARBLED:
        raise _not_ours(path) from None


def _not_ours(path: Path) -> DeckError:
    hint = either(
        say(
            "Give --since a PDF of cards just as `chefdeck print` wrote it; saving it from a viewer can"
            " lose the record."
        ),
        say("Choose a PDF of cards just as it was downloaded; saving it from a viewer can lose the record."),
    )
    return whole_file(path).refusal("not-our-pdf", say("this is not a PDF of cards that chefdeck printed"), hint)

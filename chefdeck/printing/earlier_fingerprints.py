"""Reads the fingerprints that release 1.0 gave to cards with a turned, CMYK or palette picture.

It summed Pillow's plain copy of such a picture, which no browser can make. Now a picture's own file is summed.
Making that copy again takes about 400 MB at 50 megapixels, above which 1.0 made none, so it waits until a card differs.
"""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from chefdeck.checks.validator import Proof
from chefdeck.faces.crazy import CrazyFaces
from chefdeck.model.decks import Card
from chefdeck.pictures import decoder
from chefdeck.printing.reprint_record import Print, prints_of


def brought_up_to_date(had: Counter[Print], proof: Proof, cards: Sequence[Card]) -> Counter[Print]:
    """With today's fingerprint for each of these cards that is there under its earlier one."""
    if not isinstance(proof.faces, CrazyFaces):
        return had
    names = {each.name for each in had}
    missing = {card: now for card, now in zip(cards, prints_of(proof, cards), strict=True) if now not in had}
    missing = {card: now for card, now in missing.items() if now.name in names}
    earlier = prints_of(replace(proof, faces=_as_summed_then(proof.faces)), list(missing))
    today = dict(zip(earlier, missing.values(), strict=True))
    return Counter({today.get(each, each): copies for each, copies in had.items()})


def _as_summed_then(faces: CrazyFaces) -> CrazyFaces:
    then = copy(faces)
    then.art = {
        icon: picture if picture.vector else replace(picture, summed_by=decoder.earlier_checksum)
        for icon, picture in faces.art.items()
    }
    return then

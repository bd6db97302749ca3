"""Reads the JSON that is kept beside a deck. Whatever has become of it, the deck must open."""

import json
import math
from typing import Any

from chefdeck.model.problems import DeckError

# What reading a damaged file, or taking its values for what they should be, can raise.
DAMAGE = (DeckError, OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError)


def read_json(data: bytes) -> Any:
    return json.loads(data, parse_float=finite, parse_constant=finite)


def finite(value: str | float) -> float:
    """Python's JSON has NaN and Infinity, and a reply that holds one cannot be read by the page."""
    if not math.isfinite(number := float(value)):
        raise ValueError(value)
    return number

"""A number as a workbook shows it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from chefdeck.model.text import base_language, keyword

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|(?i:general)|[#0?,]*\.?[#0?][#0?,]*(?: [#?]+/[#?0-9]+|/[#?0-9]+)?|.')
_LONGEST_CODE = 255  # that Excel takes
_COLOUR = re.compile(r"\[[A-Za-z]+[0-9]*\]")
_CURRENCY = re.compile(r"\[\$([^-\]]*)[^\]]*\]")
_FRACTION = re.compile(r"([#0?]+ )?[#?]+/(?:([#?]+)|([1-9][0-9]*))")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
_ELAPSED = re.compile(r"\[(h+|m+)\](?::(mm))?(?::(ss))?(?:;@)?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?")
# The mark between thousands, in languages that have a decimal comma.
_THOUSANDS = dict.fromkeys("ca da de el es hr id it nl pt ro sl sr tr".split(), ".")  # noqa: SIM905
_THOUSANDS |= dict.fromkeys("bg cs et fi fr hu lt lv nb nn no pl ru sk sv uk".split(), "\xa0")  # noqa: SIM905
_WITH_A_POINT = ("de-ch", "it-ch", "es-mx", "es-us")
_GROUP = "\ue000"  # stands for the mark between thousands until the language is known


def with_comma(text: str, value: float) -> str:
    """A number's text for `in_language`. Empty unless it shows this value with English marks."""
    found = _NUMBER.search(text)
    if not found or found[0].isdigit():
        return ""
    half_a_digit = 0.51 * 10.0 ** -len(found[0].partition(".")[2])
    if abs(float(found[0].replace(",", "")) - abs(value) * (100 if "%" in text else 1)) > half_a_digit:
        return ""
    return text[: found.start()] + found[0].replace(",", _GROUP).replace(".", ",") + text[found.end() :]


def in_language(text: str, language: str) -> str:
    """What `with_comma` gave, as this language writes it. Empty if that is with a point."""
    thousands = "" if keyword(language) in _WITH_A_POINT else _THOUSANDS.get(base_language(language))
    return text.replace(_GROUP, thousands) if thousands else ""


def elapsed(time: datetime.timedelta, code: str) -> str | None:
    """`36:00` for a day and a half in the format `[h]:mm`."""
    if not (parts := _ELAPSED.fullmatch(code)) or time.days < 0:
        return None
    first, rest = divmod(round(time.total_seconds()), 3600 if parts[1][0] in "hH" else 60)
    smaller = [value for value, wanted in zip(divmod(rest, 60), parts.groups()[1:], strict=True) if wanted]
    return ":".join([str(first).zfill(len(parts[1])), *(f"{value:02}" for value in smaller)])


def plain(number: float) -> str:
    """`13`, not `13.0`, and to the 15 digits that spreadsheets keep."""
    return str(number) if isinstance(number, int) else format(Decimal(f"{number:.15g}"), "f")


def shown(number: float, code: str) -> str | None:
    """The number in this format, or None if the format is beyond us."""
    if len(code) > _LONGEST_CODE:
        return None
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if any(token.startswith(("[<", "[>", "[=")) for token in sections[0]):
        return None
    own = 1 if number < 0 else 2 if number == 0 else 0
    tokens = sections[own] if own < len(sections) else sections[0]
    value = Decimal(plain(abs(number))) * 100 ** tokens.count("%")
    places = [token for token in tokens if token[0] in "#0?.," and len(token.strip(".,")) > 0]
    pieces = [_digits(value, token) if token in places else _literal(value, token) for token in tokens]
    if None in pieces or len(places) > 1:
        return None
    return "-" * (number < 0 and len(sections) == 1) + "".join(filter(None, pieces)).strip()


def _literal(value: Decimal, token: str) -> str | None:
    if token.lower() in ("general", "@"):
        # How much of a long fraction shows depends on the column's width.
        return str(value) if value == value.to_integral() or len(str(value)) <= 11 else None
    if currency := _CURRENCY.fullmatch(token):
        return currency[1]
    if token[0] in "_*" or _COLOUR.fullmatch(token):
        return ""
    if token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1:]
    return None if token[0] in "[Ee/" else token


def _digits(value: Decimal, pattern: str) -> str | None:
    if "/" in pattern:
        return _fraction(Fraction(value), pattern)
    before, _, after = pattern.partition(".")
    if pattern.endswith(",") or len(after) > 30:
        return None
    whole, _, decimals = format(value.quantize(Decimal(10) ** -len(after), context=_ROUNDING), "f").partition(".")
    whole = f"{int(whole):,}" if "," in before else whole
    whole = whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(value: Fraction, pattern: str) -> str | None:
    if not (parts := _FRACTION.fullmatch(pattern)):
        return None
    below = int(parts[3]) if parts[3] else value.limit_denominator(10 ** len(parts[2]) - 1).denominator
    above = round(value * below)
    whole, above = divmod(above, below) if parts[1] else (0, above)
    return f"{whole or ''} {above}/{below}".strip() if above else str(whole)

"""Plain text from the HTML that quiz programs leave in their cells."""

import html
import re
from html.entities import html5

_ENTITY = re.compile(r"&(#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_NO_LETTER = re.compile(r"&(?=#[0-9]{20})")
_SPELT_OUT = ("&amp;", "&lt;", "&gt;", "&nbsp;", "&quot;")  # alone in a cell, it is what a quiz on HTML asks for
_UNSEEN = re.compile(r"<(style|script)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
_SHIFTED = re.compile(r"<(sup|sub)\b[^<>]*>((?:[^<]|</?(?:b|i|u|span|font)\b[^<>]*>)*+)</\1>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")
_FORMATTING = re.compile(
    r"<(p|div|span|b|i|u|em|strong|sup|sub)(?: [^<>]*)?>[^<].{0,1000}?</\1>|\S ?<br ?/?> ?\S", re.DOTALL
)
_LEVEL = "0123456789+-−=()"
_RAISED = str.maketrans(_LEVEL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans(_LEVEL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_EXPONENT = re.compile(r"[-−+]?[nxyk]|[-−+]?[0-9a-z]+(?:[-−+./,][0-9a-z]+)+|[-−+]?[0-9]+[nxyk]")


def without_entities(text: str) -> str:
    """`baker's` for `baker&#039;s`. `R&D` and `fish&chips;` are no entities."""
    if "&" not in text or text in _SPELT_OUT:
        return text
    return _ENTITY.sub(lambda at: html.unescape(at[0]) if at[1][0] == "#" or f"{at[1]};" in html5 else at[0], text)


def is_formatted(text: str) -> bool:
    """Whether it has HTML that only sets its words in italics, in paragraphs or the like."""
    return "<" in text and bool(_FORMATTING.search(text))


def without_html(field: str) -> str:
    def moved(found: re.Match[str]) -> str:
        return shifted(_unescaped(_TAG.sub("", found[2])), up=found[1].lower() == "sup")

    field = _SHIFTED.sub(moved, _UNSEEN.sub("", field))
    return " ".join(_unescaped(_TAG.sub("", _BREAK.sub(" ", field))).split())


def _unescaped(text: str) -> str:
    """A number that is too long for any letter stays as it is typed. Python refuses to read a very long one."""
    return html.unescape(_NO_LETTER.sub("&amp;", text))


def shifted(text: str, *, up: bool) -> str:
    """A superscript or a subscript, so that 10³ does not become 103. The `st` of `1st` reads well as it is."""
    if not text.strip(_LEVEL + " "):
        return text.translate(_RAISED if up else _LOWERED)
    if up and _EXPONENT.fullmatch(text):
        return f"^{text}" if len(text) == 1 else f"^({text})"
    return text

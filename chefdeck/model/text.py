"""One spelling for what can be typed in several ways."""

import re
import unicodedata
from functools import lru_cache

from chefdeck.model.scripts import NEEDED_MARKS, SOUTHEAST_ASIAN, one_spelling

BLANK = "BEEP!"
SOFT_HYPHEN = "\xad"
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")

# In scripts that have no spaces, or that join small words to the next, a letter may touch a blank.
_LETTER = r"[^\W_\u0590-\u17ff\u3005-\ud7ff]"
# This is slow to compile and seldom needed, so `re` does it on first use.
_BLANKS = rf"(?<!{_LETTER})(?:(?i:beep)[ \xa0]?[!！]|(?:BEEP|ＢＥＥＰ[!！]?)(?!{_LETTER}))|[_＿]{{3,}}!?"
_OTHER_BLANK = re.compile("[_＿Ｂ]")
_LONE_BEEP = re.compile(r"\bbeep\b", re.IGNORECASE)
_SPACES = re.compile(r"[^\S\xa0]+")
# Invisible marks would print as boxes or hyphens; the rest have plain twins that every font has.
_PLAIN = str.maketrans(
    {"℃": "°C", "℉": "°F", "\u202f": "\xa0", "\u2007": "\xa0", "\u2010": "-", "\u2011": "-"}
    | dict.fromkeys("\xad\u200b\u200e\u2060\ufeff\ufe0e\ufe0f", "")
)
_PLAIN_BOTH_WAYS = _PLAIN | {0x200E: "\u200e"}  # there the left-to-right mark has work to do
# Letters with no decomposed form, which people still type without their stroke.
_UNSTROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_WORD = re.compile(r"[^\W_]+")
WORD_WITH_MARKS = rf"(?:[^\W_]|[{''.join(sorted(NEEDED_MARKS))}])+"
_HYPHENATED_WORD = re.compile(rf"[^\W_]+(?:{SOFT_HYPHEN}[^\W_]+)*")


def tidy(text: str) -> str:
    """Text as it is printed: composed accents, single spaces, nothing invisible."""
    if text.isascii():
        return " ".join(text.split())
    plain = _PLAIN_BOTH_WAYS if "\u200e" in text and RIGHT_TO_LEFT.search(text) else _PLAIN
    return _SPACES.sub(" ", unicodedata.normalize("NFC", text.translate(plain))).strip()


def with_soft_hyphens(text: str, typed: str) -> str:
    """Tidied text, with the soft hyphens back in those of its words that were typed with them."""
    if SOFT_HYPHEN not in typed:
        return text
    found = _HYPHENATED_WORD.findall(unicodedata.normalize("NFC", typed))
    spellings = {word.replace(SOFT_HYPHEN, ""): word for word in found if SOFT_HYPHEN in word}
    spellings.pop("BEEP", None)
    return _WORD.sub(lambda word: spellings.get(word[0], word[0]), text)


def with_word_ends(text: str, typed: str) -> str:
    """Tidied text, with the zero-width spaces back that were typed between its Thai, Lao, Myanmar or Khmer words."""
    if "\u200b" in typed:
        for words in re.findall(f"[{SOUTHEAST_ASIAN}\u200b]+", unicodedata.normalize("NFC", typed)):
            text = text.replace(words.replace("\u200b", ""), words.strip("\u200b"))
    return text


def with_blanks(question: str) -> str:
    """Every way of writing a blank, as BEEP! A lower-case "beep" is a word, unless nothing else is a blank."""
    if question.lower().count("beep") == question.count(BLANK) and not _OTHER_BLANK.search(question):
        return question
    marked, found = re.subn(_BLANKS, BLANK, question)
    return marked if found else _LONE_BEEP.sub(BLANK, question)


def fold(text: str) -> str:
    """Lower case without accents, for comparing."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNSTROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter) or letter in NEEDED_MARKS)


def words(text: str) -> list[str]:
    """The folded words of a text, without its punctuation."""
    if text.isascii() or max(text) < "\u0590":
        return _WORD.findall(fold(text))
    return re.findall(WORD_WITH_MARKS, fold(one_spelling(text)))


def bare_letters(text: str) -> str:
    """The folded letters and figures of a text, run together. Records hold digests of this, so it never changes."""
    return "".join(_WORD.findall(fold(text)))


def keyword(text: str) -> str:
    """The one spelling of a key or keyword: `Sky Blue` is `sky-blue`, and `color` is `colour`."""
    return re.sub(r"[\s_-]+", "-", text.strip().lower()).replace("color", "colour")


@lru_cache(maxsize=64)
def base_language(language: str) -> str:
    """`en` for `en-GB`."""
    return keyword(language).partition("-")[0]

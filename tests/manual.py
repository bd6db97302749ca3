"""Writes the parts of the manual that come from the product itself: `make manual`.

A page asks for one with `<!-- generated: NAME -->` and `<!-- end -->`. The function of that name yields its paragraphs.
"""

import re
import textwrap
from collections import Counter
from pathlib import Path

import click

from chefdeck import load_deck
from chefdeck.model import lengths
from chefdeck.model import limits as most
from chefdeck.pictures.faults import MOST_PIXELS
from chefdeck.printing.advice import paper_name
from chefdeck.source import bundled, catalogues, schemas
from chefdeck.source.rules_text import read_rules_text
from chefdeck.source.spreadsheets.grids import _LONGEST_CELL, _MOST_COLUMNS
from chefdeck.source.yaml_reader import MOST_PROBLEMS
from chefdeck.uno.conversion import Conversion
from chefdeck.uno.label_sheets import read_products
from tests import interface

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
_PART = re.compile(r"(<!-- generated: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _wrapped(text, indent=""):
    text = text.replace("  ", " ")
    return textwrap.fill(text, 120, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False)


def _bullets(items):
    return "\n".join(_wrapped(f"- {item}", "  ") for item in items)


def _table(headers, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headers, *rows)]
    return "\n".join([lines[0], "|---" * len(headers) + "|", *lines[1:]])


def _names(names):
    return ", ".join(f"`{name}`" for name in names)


def _flags_and_help(command):
    options = [each for each in command.params if isinstance(each, click.Option)]
    return [option.get_help_record(click.Context(command)) for option in options]


def commands():
    """A flag that several commands share is explained once."""
    flags = {name: _flags_and_help(command) for name, command in interface.commands().items()}
    uses = Counter(flag for its_flags in flags.values() for flag in its_flags)
    meanings = Counter(typed.split()[0] for (typed, _), count in uses.items() if count > 1)
    shared = [flag for flag, count in uses.items() if count > 1 and meanings[flag[0].split()[0]] == 1]
    for name, command in interface.commands().items():
        arguments = command.collect_usage_pieces(click.Context(command))[1:]
        yield f"### {' '.join([name, *arguments])}"
        summary = command.help.splitlines()[0]
        borrowed = [typed.split()[0] for typed, meaning in flags[name] if (typed, meaning) in shared]
        yield _wrapped(f"{summary} Shared flags: {_names(borrowed)}." if borrowed else summary)
        if own := [flag for flag in flags[name] if flag not in shared]:
            yield _bullets(f"`{typed}`: {meaning}" for typed, meaning in own)
    yield "### Shared flags"
    yield _bullets(f"`{typed}`: {meaning}" for typed, meaning in sorted(shared))


def _keys(schema, without=()):
    for key, rule in schema["properties"].items():
        if key in without:
            continue
        meaning = rule.get("description") or f"Settings, as for the flags: {_names(rule['properties'])}."
        if len(rule.get("enum", ())) > 1:
            meaning += f" One of {_names(rule['enum'])}."
        if "minimum" in rule:
            meaning += f" From {rule['minimum']} to {rule['maximum']:,}."
        yield f"**`{key}`**" if key in schema.get("required", ()) else f"`{key}`", meaning


def deck_keys():
    yield _table(["Key", "Holds"], _keys(schemas.QUIZ_DECK, without=("cards", "spare")))


def question_keys():
    card = schemas.QUIZ_DECK["properties"]["cards"]["items"]
    yield _table(["Key of a question", "Holds"], _keys(card["properties"]["green"]))


def crazy_keys():
    """A key that means the same in several lists has one row."""
    lists = {}
    for name in ("colours", "foods", "actions"):
        for row in _keys(schemas.CRAZY_DECK["properties"][name]["items"]):
            lists.setdefault(row, []).append(name)
    rows = [(key, ", ".join(names), meaning) for (key, meaning), names in lists.items()]
    yield _table(["Key", "In", "Holds"], rows)


def template_keys():
    sections = {name: schemas.TEMPLATE["properties"][name] for name in ("colours", "fonts", "labels")}
    yield _table(["Section", "Keys"], [(f"`{name}`", _names(rule["properties"])) for name, rule in sections.items()])


def limits():
    def size(count):
        return f"{count // 2**20} MB"

    megapixels, as_webp = most.PICTURE_PIXELS // 10**6, MOST_PIXELS["WEBP"] // 10**6
    fewer = f"{as_webp} as WebP, {most.LONG_PICTURE_PIXELS // 10**6} if a million pixels long"
    yield _table(
        ["What", "At most"],
        [
            ("A file", size(most.FILE_BYTES)),
            ("A deck's zip, zipped or not, or a workbook unzipped", size(most.UNZIPPED_BYTES)),
            ("Files in a zip", f"{most.ZIPPED_FILES:,}"),
            ("Cards, with copies, sets and blanks", f"{most.CARDS:,}"),
            ("Sets", most.SETS),
            ("Boxes for a deck", most.BOXES),
            ("A seed", f"{most.SEED:,}"),
            ("A text", f"{most.FIELD_CHARACTERS:,} characters, or {_LONGEST_CELL:,} in an unused cell"),
            ("Nesting", f"{most.DEPTH} deep"),
            ("Items in a list, or rows", f"{most.ITEMS:,}"),
            ("Cells in a row", f"{_MOST_COLUMNS:,}"),
            ("Values with aliases expanded, or cells", f"{most.NODES:,}"),
            ("Problems listed while reading", f"{MOST_PROBLEMS:,}"),
            (
                "A picture",
                f"{size(most.PICTURE_BYTES)}, and {megapixels} megapixels ({fewer})",
            ),
            ("An SVG", f"{most.SHAPES:,} shapes"),
            ("Drawing one SVG", f"{most.SVG_SECONDS} seconds, and {most.SVG_BYTES // 2**30} GB except on Windows"),
            (
                "An exported picture",
                f"{most.IMAGE_PIXELS // 10**6} megapixels, at {most.DPI[0]} to {most.DPI[1]:,} dpi",
            ),
            ("A card's thickness", f"{most.CARD_THICKNESS[1]} mm, and at least {most.CARD_THICKNESS[0]}"),
        ],
    )


def icons():
    yield _wrapped(f"{_names(bundled.pictures())}.")


def sizes():
    named = ", ".join(f"`{name}` ({size.width:g} x {size.height:g})" for name, size in lengths.CARD_SIZES.items())
    yield _wrapped(f"The named card sizes are {named}.")


def looks():
    def fonts(name):
        named = bundled.read(f"looks/{name}.yaml") or {}
        files = (named.get("fonts") or bundled.read("default.yaml")["fonts"]).values()
        families = dict.fromkeys(re.match(r"\w+", file)[0] for file in files)
        return ", ".join(re.sub(r"(?<=\w)(?=[A-Z][a-z]|\d)", " ", family) for family in families)

    yield _table(["Look", "Fonts"], [(f"`{name}`", fonts(name)) for name in bundled.looks()])


def languages():
    yield _wrapped(
        f"The page and everything on paper come in {_names(catalogues.languages())}. "
        f"Cards in their own script and our fonts also have labels in {_names(bundled.other_script_labels())}."
    )


def decks():
    """Decks of one size have one row."""
    names = {}
    for name, path in sorted(bundled.decks().items()):
        deck = load_deck(path)
        holds = f"{len(deck.cards)} cards"
        if specials := Counter(card.special for card in deck.cards if getattr(card, "special", None)):
            holds += ", with " + " and ".join(f"{count} {kind}" for kind, count in sorted(specials.items()))
        names.setdefault(holds, []).append(name)
    yield _table(["Name", "Holds"], [(_names(each), holds) for holds, each in names.items()])


def uno():
    foods = ", ".join(f"{food.number} {food.id}" + " (meat)" * food.meat for food in Conversion().deck().foods)
    yield _wrapped(f"Each number stands for a food: {foods}.")


def label_sheets():
    products = read_products(bundled.TEMPLATES / "label-sheets.yaml", [])
    rows = [(each.name, paper_name(each.sheet.paper), each.sheet.label, each.sheet.places) for each in products]
    yield _table(["Product", "Paper", "Label", "On a sheet"], rows)


def make():
    targets = re.findall(r"^([\w-]+):.*## (.*)", (ROOT / "Makefile").read_text(encoding="utf-8"), re.MULTILINE)
    yield _table(["Command", "Does"], [(f"`make {name}`", does) for name, does in targets])


def _rules(game):
    headings = {"rules": "How to play", "variant": "Other ways to play", "house-rule": "House rules"}
    rules, kind = read_rules_text(game), None
    yield f"{' '.join(rules.tagline)} For {rules.players}" + (f", aged {rules.age}." if rules.age else ".")
    for section in rules.sections:
        if section.kind != kind:
            kind = section.kind
            yield f"## {headings[kind]}"
        yield f"### {section.heading}"
        yield from map(_wrapped, section.paragraphs)
        if section.items:
            yield _bullets(f"**{item.term}.** {item.text}" for item in section.items)
        if section.care:
            yield f"*Take care.* {section.care}"


def quiz_chef_rules():
    return _rules("quiz-chef")


def crazy_chef_rules():
    return _rules("crazy-chef")


def renewed(text):
    def part(found):
        paragraphs = globals()[found[2].replace("-", "_")]()
        return found[1] + "\n" + "\n\n".join(paragraphs) + "\n\n" + found[3]

    return _PART.sub(part, text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(renewed(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")

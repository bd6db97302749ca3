"""The pictures on the editor's first screen, drawn from what each of its buttons makes."""

import math
import re
from dataclasses import replace
from pathlib import Path

from PIL import Image

from chefdeck.checks.validator import approve
from chefdeck.jobs.approval import approved
from chefdeck.jobs.cards import CardsOptions, cards
from chefdeck.jobs.printer_test import PrinterTestOptions, printer_test
from chefdeck.jobs.uno import UnoOptions, uno
from chefdeck.jobs.unsaved import UnsavedDeck
from chefdeck.model.crazy import WILD, CrazyCard
from chefdeck.model.messages import say
from chefdeck.model.settings import Side
from chefdeck.source import bundled
from chefdeck.source.catalogues import languages, reader_for
from tests.tabletop import cut_card, printed_sheet, table

COVER = Path(__file__).parents[2] / "chefdeck" / "editor" / "static" / "cover"

_TABLE, _SAVED, _SAVED_SMALLER = 1400, 460, 380  # pixels each way
_HOME_MADE = {
    "green": {"question": "Grandma’s secret ingredient is BEEP!", "answer": "cinnamon"},
    "yellow": {"question": "Dad always burns the BEEP!", "answer": "toast"},
    "orange": {"question": "On holiday we lived on BEEP!", "answer": "ice cream"},
    "red": {"question": "The dog once stole a whole BEEP!", "answer": "birthday cake"},
}


def _table(*things):
    return table((_TABLE, _TABLE), *things).resize((_SAVED, _SAVED), Image.Resampling.LANCZOS)


def home_made(language):
    """In another language than English, its sample questions."""
    data = {"format": "1", "game": "quiz-chef", "title": "Our kitchen", "language": language, "cards": [_HOME_MADE]}
    if language != "en":
        samples = bundled.read("samples.yaml")["languages"][language]
        card = {level: samples[level][0] for level in _HOME_MADE}
        data |= {"title": say("My questions").worded(reader_for(language)), "cards": [card]}
    return approved(UnsavedDeck(data, Path("our-kitchen.yaml")))


def _pictures(language):
    ending = "" if language == "en" else f"-{language}"
    quiz, crazy, own = approve(f"quiz-chef{ending}"), approve(f"crazy-chef{ending}"), home_made(language)
    front, back = (cut_card(own, own.deck.cards[0], side) for side in (Side.FRONT, Side.BACK))
    yield "write", _table((back, 0.66, 0.5, 0.7, -11), (front, 0.38, 0.5, 0.8, 6))

    first = cut_card(quiz, quiz.deck.cards[0])
    special = cut_card(quiz, next(card for card in quiz.deck.cards if card.special))
    sheet = printed_sheet(cards(replace(quiz.deck, cards=quiz.deck.cards[:9]), CardsOptions(paper="a4")))
    yield "quiz", _table((sheet, 0.39, 0.49, 0.82, 6), (special, 0.71, 0.62, 0.57, -9))
    yield "quiz-card", first.resize((72, 100), Image.Resampling.LANCZOS)

    chef = cut_card(crazy, WILD, Side.BACK)
    hand = [
        CrazyCard("blue", "fish"),
        CrazyCard("green", "carrot"),
        CrazyCard("yellow", "egg"),
        CrazyCard("red", "apple"),
    ]
    fan = [
        (cut_card(crazy, card), 0.33 + 0.11 * at, 0.5 + 0.012 * (at - 1.5) ** 2, 0.66, 18 - 11 * at)
        for at, card in enumerate(hand)
    ]
    yield "crazy", _table(*fan)
    yield "crazy-card", chef.resize((72, 100), Image.Resampling.LANCZOS)

    kit = uno(UnoOptions(language=language, paper="a4"))
    yield (
        "uno",
        _table(
            (printed_sheet(kit, "reference"), 0.64, 0.5, 0.72, -10), (printed_sheet(kit, "guide"), 0.39, 0.5, 0.8, 6)
        ),
    )

    test = printer_test(PrinterTestOptions(language=language, paper="a4"))
    yield (
        "printer",
        _table((printed_sheet(test, page=1), 0.64, 0.5, 0.72, -10), (printed_sheet(test), 0.39, 0.5, 0.8, 6)),
    )


def _icon(name, x, y, size, turn=0):
    shapes = re.search(r"<svg[^>]*>(.*)</svg>", bundled.icons()[name].read_text("utf-8"), re.DOTALL)[1]
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size / 100}) translate(-50 -50)">{shapes}</g>'


def _svg(size, title, *shapes):
    start = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}"><title>{title}</title>'
    return "".join([start, *shapes, "</svg>\n"])


def _pattern():
    names = [name for name in bundled.icons() if name.startswith("pattern-")]
    places = [(column * 100 + 25 + row % 2 * 50, row * 100 + 50) for row in range(4) for column in range(4)]
    tools = [
        _icon(names[(at + at // 4 * 3) % len(names)], *place, 48, at * 67 % 90 - 45) for at, place in enumerate(places)
    ]
    return _svg(400, "Kitchen tools", '<g color="#fff" opacity=".06">', *tools, "</g>")


def _chef():
    angles = [(math.tau * at / 48, 96 if at % 2 else 106) for at in range(48)]
    points = " ".join(
        f"{108 + reach * math.cos(angle):.1f},{108 + reach * math.sin(angle):.1f}" for angle, reach in angles
    )
    rosette = f'<polygon points="{points}" fill="#f5b800"/><circle cx="108" cy="108" r="86" fill="#fbe08c"/>'
    return _svg(216, "The chef", rosette, _icon("chef", 108, 106, 172))


def draw_other_languages(folder=COVER):
    """Smaller than the English, since chefdeck.html carries them all."""
    rules = ["/* `make pictures` writes this. */"]
    for language in languages():
        if not {f"quiz-chef-{language}", f"crazy-chef-{language}"} <= bundled.decks().keys():
            continue
        (folder / language).mkdir(exist_ok=True)
        for name, picture in _pictures(language):
            if not name.endswith("-card"):  # too small to read
                smaller = picture.resize((_SAVED_SMALLER, _SAVED_SMALLER), Image.Resampling.LANCZOS)
                smaller.save(folder / language / f"{name}.webp", quality=72, alpha_quality=50, method=5)
                place = f":lang({language}) .for-{name} .outcome-picture"
                rules.append(f"{place} {{\n  --picture: url(../cover/{language}/{name}.webp);\n}}")
    (folder / "languages.css").write_text("\n".join(rules) + "\n", "utf-8")


def draw(folder=COVER):
    folder.mkdir(exist_ok=True)
    draw_other_languages(folder)
    for name, picture in _pictures("en"):
        picture.save(folder / f"{name}.webp", quality=82, alpha_quality=70, method=5)
    (folder / "pattern.svg").write_text(_pattern(), "utf-8")
    (folder / "chef.svg").write_text(_chef(), "utf-8")

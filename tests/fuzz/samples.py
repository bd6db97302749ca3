"""Sound decks that use every key, with the files that they name."""

import json
from functools import cache
from pathlib import Path

from chefdeck.source import bundled
from tests.decks import quiz_deck
from tests.noted_photos import photo

FROZEN = Path(__file__).parents[1] / "format-1"
OLD_WORKBOOKS = sorted((FROZEN.parent / "source").glob("*.xls"))
HEAD = {"picture": "photos/nonna.jpg", "focus": "50 20", "dedication": "For Nonna", "language": "en"}
TEMPLATE = {
    "format": 1,
    "look": "classic",
    "colours": {"accent": "#c33"},
    "fonts": {"heading": "FiraSans-Black", "fallback": ["own.ttf"]},
    "labels": {"answers": "Solutions"},
}


def quiz():
    deck = quiz_deck(1, **HEAD, print={"template": "look/own.yaml"})
    deck["cards"][0]["green"] |= {"picture": "lemon.png", "focus": "0 100", "topic": "Italy", "note": "Sour."}
    deck["cards"][0]["red"] |= {"picture": "apple", "topic": "Fruit", "reject": ["pear"], "synonyms": ["pome"]}
    return deck | {"spare": [{"question": "Bees make BEEP!", "answer": "honey", "picture": "egg", "level": "red"}]}


def crazy():
    return {
        "format": 1,
        "game": "crazy-chef",
        "title": "Picnic",
        **HEAD,
        "print": {"template": "look/own.yaml"},
        "colours": [{"id": "pink", "ink": "#e36", "symbol": "heart"}, {"id": "teal", "ink": "#187", "symbol": "star"}],
        "foods": [
            {"id": "lemon", "name": "Lemon", "icon": "lemon.png", "focus": "10 90", "copies": 9},
            {"id": "egg", "number": 1, "copies": 9},
        ],
        "actions": [{"id": "skip", "icon": "apple", "copies": 2}, {"id": "wild", "copies": 2}],
    }


@cache
def _luggage():
    font = bundled.font("ZillaSlab-Medium").read_bytes()
    return {"photos/nonna.jpg": photo(), "lemon.png": photo("PNG"), "look/own.ttf": font}


def files(deck, template=TEMPLATE):
    """By their names. JSON is YAML too."""
    texts = {"deck.yaml": deck, "look/own.yaml": template}
    as_yaml = {name: json.dumps(data, indent=1, ensure_ascii=False) for name, data in texts.items()}
    return {name: text.encode("utf-8", "backslashreplace") for name, text in as_yaml.items()} | _luggage()


def lay_out(contents):
    for name, data in contents.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)


def looping_xls():
    """The first small piece of its workbook names itself as the next."""
    data = OLD_WORKBOOKS[0].read_bytes()
    table = 512 * (1 + int.from_bytes(data[60:64], "little"))
    return data[:table] + bytes(4) + data[table + 4 :]

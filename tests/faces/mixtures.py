"""Generated decks that mix looks, scripts, pictures, sets, languages, sizes and inks, so that every two meet."""

import random
from itertools import combinations, count, product
from typing import NamedTuple

from PIL import Image, ImageDraw

from chefdeck import validate
from chefdeck.model.crazy import ACTIONS, SYMBOLS
from chefdeck.source import bundled
from tests.decks import LEVELS, save

# By language. Each has letters that reach high and low.
WORDS = {
    "en": "jolly Gypsy Éclair Ångs pudding fig quickly the Żurek of Ştefan",
    "vi": "phở Ẩm thực bánh Ổi ngọt Ếch giò chả Ớt",
    "uk": "борщ Їжа щука Йогурт друг цибуля Ґрунт мед",
    "ar": "خبز أرز مَطْبَخٌ لحم إبريق جميل آكل في عصير (٣)",
    "he": "לחם עוגה מִטְבָּח מרק ץנון קפה של תפוח 12",
    "ja": "寿司 おばあちゃんの 台所 ラーメン 「味噌」 を 鬱金 ごはん、",
    "zh": "饺子 厨房 的 米饭， 《茶》 豆腐 麻辣",
    "ko": "김치 부엌 비빔밥을 뜨거운 국 할머니의 떡",
    "hi": "रोटी मिर्ची हूँ कुट्टू रसोई में खिचड़ी कृष्ण घी",
    "ta": "தோசை இட்லி சமையல் பூ குழம்பு நெய்",
    "th": "ข้าว น้ำผึ้ง กุ้ง ที่ ปู ก๋วยเตี๋ยว ญี่ปุ่น ครัว",
    "km": "បាយ ត្រី ស្ករ ម្ហូប គ្រឿង នំ",
    "my": "ထမင်း ကြက် မုန့် ငါး လက်ဖက် ကျွေး",
    "emoji": "🍕 jam 👩🏽‍🍳 🇮🇹 Pie 🥚 🖤 1️⃣ gravy",
}
PICTURES = ["", "photo.jpg", "clear.png", "cup.svg", "🍕", "carrot"]
CHOICES = {
    "game": ["quiz-chef", "crazy-chef"],
    "look": list(bundled.looks()),
    "script": list(WORDS),
    "language": ["own", "en", "de", "es", "fr", "it", "pl"],
    "picture": PICTURES,
    "portrait": PICTURES,
    "in_sets": [False, True],
    "size": ["standard", "poker", "bridge", "uno", "tarot", "large", "50x70", "88x63", "70x70", "44x67", "40x40"],
    "low_ink": [False, True],
    "recoloured": [False, True],
}
_COLOURS = ["text", "accent", "quiz-front", "quiz-back", "crazy-back", "wild", "race", "steal", *LEVELS]
_COLOURS += ["black", "purple", "sky-blue", "fuchsia"]
_CUP = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<path d="M4 7h13v12H4zM17 9h4v6h-4" fill="none" stroke="currentColor" stroke-width="3"/></svg>"""


class Mixture(NamedTuple):
    seed: str
    game: str
    look: str
    script: str
    language: str
    picture: str  # of a question or a food
    portrait: str  # the deck's own picture
    in_sets: bool
    size: str
    low_ink: bool
    recoloured: bool

    def __str__(self):
        return f"{self.seed}-{self.game}-{self.look}-{self.script}-{self.size}"


def mixtures(seed):
    """Until every two choices have met. The first ones bring the most that is new."""
    rng, choices = random.Random(seed), list(CHOICES.values())
    unmet = {
        ((first, one), (second, other))
        for first, second in combinations(range(len(choices)), 2)
        for one, other in product(choices[first], choices[second])
    }
    for number in count():
        if not unmet:
            return
        fixed = dict(rng.choice(sorted(unmet)))
        tries = [[fixed.get(index, rng.choice(each)) for index, each in enumerate(choices)] for _ in range(20)]
        best = max(tries, key=lambda tried: len(unmet.intersection(combinations(enumerate(tried), 2))))
        unmet.difference_update(combinations(enumerate(best), 2))
        yield Mixture(f"{seed}.{number}", *best)


def generated(mixture, folder):
    """A deck that validates, and the flags to print it with. Its words are cut until they fit, so many only just do."""
    rng = random.Random(mixture.seed)
    _save_pictures(folder)
    colours = {key: _colour(rng) for key in _COLOURS if mixture.recoloured and rng.random() < 0.7}
    template = save({"format": 1, "look": mixture.look, "colours": colours}, folder / "look.yaml")
    for size, length in product([mixture.size, "large"], [1, 0.7, 0.5, 0.35, 0.2, 0.1, 0, 0]):
        writer = _Writer(mixture, rng, length)
        deck = save(writer.deck(), folder / "deck.yaml")
        flags = {"card_size": size, "mark": writer.sometimes(2), "template": template, "low_ink": mixture.low_ink}
        errors = {problem.code for problem in validate(deck, **flags) if problem.severity == "error"}
        if not errors:
            return deck, flags
        assert errors == {"text-too-long"}  # no colour, letter or picture is ever refused
    raise AssertionError("not even the shortest words fit a large card")


def _save_pictures(folder):
    (folder / "cup.svg").write_text(_CUP, encoding="utf-8")
    scene = Image.frombytes("RGB", (4, 3), random.Random(1).randbytes(36))
    scene.resize((400, 300), Image.Resampling.BICUBIC).save(folder / "photo.jpg")
    clear = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(clear).polygon([(0, 0), (299, 0), (200, 299), (0, 299)], "#b3400e")  # into its corners
    clear.save(folder / "clear.png")


def _colour(rng):
    """Often one that is hard to print with: white, pale, nearly black, or where white words only just show."""
    least, most = rng.choice([(255, 255), (215, 255), (0, 30), (130, 160), (0, 255), (0, 255)])
    return "#" + bytes(rng.randint(least, most) for _ in range(3)).hex()


class _Writer(NamedTuple):
    mixture: Mixture
    rng: random.Random
    length: float  # the share of its longest that a text may have

    def phrase(self, most):
        script, words = self.mixture.script, self.rng.randint(1, max(round(most * self.length), 1))
        return ("" if script in ("ja", "zh", "th") else " ").join(self.rng.choices(WORDS[script].split(), k=words))

    def sometimes(self, most):
        return self.phrase(most) if self.rng.random() < 0.6 * self.length else ""

    def deck(self):
        mixture = self.mixture
        language = mixture.script.replace("emoji", "en") if mixture.language == "own" else mixture.language
        head = {"format": 1, "game": mixture.game, "title": self.phrase(6), "language": language}
        head |= _given(picture=mixture.portrait, dedication=self.sometimes(12))
        return head | (self._quiz() if mixture.game == "quiz-chef" else self._crazy())

    def _quiz(self):
        rng = self.rng
        card = {"id": self.sometimes(2) or rng.choice(["7", "120"])}
        card |= _given(special=rng.choice(["", "race", "steal"]) if self.length else "")
        for level in LEVELS:
            card[level] = {"question": f"{self.phrase(9)} BEEP! {self.sometimes(7)}".strip(), "answer": self.phrase(3)}
            card[level] |= _given(note=self.sometimes(8), synonyms=list(filter(None, [self.sometimes(3)])))
        for level in rng.sample(LEVELS, 2 if self.length > 0.6 else 1):
            card[level] |= _given(picture=self.mixture.picture)
        return {"cards": [card]}

    def _crazy(self):
        rng, icon = self.rng, self.mixture.picture or "egg"
        suits = [
            {"id": f"c{index}", "name": self.phrase(3), "symbol": symbol}
            | {"ink": _colour(rng) if self.mixture.recoloured else ink}
            for index, (symbol, ink) in enumerate(zip(rng.sample(SYMBOLS, 2), ["#d1232a", "#f2b705"], strict=True))
        ]
        numbered = {"number": rng.choice([1, 6, 40, 99]), "meat": True}
        foods = [
            {"id": "cup", "name": self.phrase(6), "icon": icon, "copies": 8},
            {"id": "fish", "name": self.phrase(4), "copies": 8, **numbered},
        ]
        actions = [{"id": rng.choice(ACTIONS[:-1]), "copies": 1}, {"id": "wild", "copies": 1}]
        return {"colours": suits, "foods": foods, "actions": actions}


def _given(**fields):
    return {key: value for key, value in fields.items() if value}

"""The leaflet is folded as its reader would fold it, and read back."""

import itertools

import pypdfium2
import pytest
import yaml
from PIL import ImageChops, ImageStat

from chefdeck import load_deck
from chefdeck.faces.pen import Pen
from chefdeck.model.lengths import PAPERS
from chefdeck.model.problems import DeckError
from chefdeck.printing.leaflet.features import features_of
from chefdeck.rules.crazy import house_rules
from chefdeck.source import bundled
from chefdeck.source.rules_text import read_rules_text
from chefdeck.source.templates import read_theme
from tests import pdfs
from tests.decks import quiz_deck, save

HOUSE_RULES = ("wild", "drink-water", "vegan", "grocery-store")
EVERY_HOUSE_RULE = [part for name in HOUSE_RULES for part in ("--house-rule", name)]
BASIC = {"two-players", "teams"}


def folded(path, flip="short"):
    """The pages in the order that they are leafed through, each as its letters, without those in pictures."""
    printed = pypdfium2.PdfDocument(path)
    if flip == "long":  # a sheet that lies on its long edge and is flipped on it
        for page in list(printed)[1::2]:
            page.set_rotation(180)
    printed.save("printed.pdf")
    fronts, backs = [], []
    with pdfs.own_pages("printed.pdf") as sides:
        for number, side in enumerate(sides):
            letters = side.chars
            left = [letter for letter in letters if letter["x1"] < side.width / 2]
            right = [letter for letter in letters if letter["x0"] > side.width / 2]
            assert len(left) + len(right) == len(letters), "a letter lies on the fold"
            fronts.append(left if number % 2 else right)
            backs.insert(0, right if number % 2 else left)
    return fronts + backs


def squeezed(text):
    return "".join(text.split())


def text_of(page):
    return squeezed("".join(letter["text"] for letter in page))


def sentences(game, extras):
    for section in read_rules_text(game).sections:
        if section.kind == "rules" or section.key in extras:
            items = (text for item in section.items for text in (item.term, item.text))
            yield from (section.heading, *section.paragraphs, *items, section.care)


def assert_well_set(page):
    words = [letter for letter in page if letter["text"].strip()]
    assert all(letter["size"] >= 7.99 for letter in words if letter["matrix"][1] == 0)
    rows = sorted(words, key=lambda letter: letter["top"])
    for index, one in enumerate(rows):
        for other in itertools.takewhile(lambda below, one=one: below["top"] < one["bottom"] - 1, rows[index + 1 :]):
            apart = other["x0"] >= one["x1"] - 0.1 or one["x0"] >= other["x1"] - 0.1
            assert apart or one["matrix"][1] != 0, (one["text"], other["text"])


@pytest.mark.parametrize(
    "game, flags, extras, pages",
    [
        ("quiz-chef", [], BASIC | {"chaos", "beep-colours"}, 4),
        ("quiz-chef", ["--paper", "letter"], BASIC | {"chaos", "beep-colours"}, 4),
        ("quiz-chef", ["--level", "red"], BASIC, 4),
        ("crazy-chef", [], HOUSE_RULES, 4),
        ("crazy-chef", ["--paper", "140x100"], HOUSE_RULES, 12),
        ("quiz-chef", ["--chaos", "--level", "Sky Blue", "--paper", "a3"], BASIC | {"chaos", "beep-colours"}, 4),
        ("quiz-chef", ["--chaos", "--paper", "148x105", "--layout", "duplex-long"], BASIC | {"chaos"}, 8),
        ("crazy-chef", ["--house-rule", "Vegan", "--layout", "duplex-long"], {"vegan"}, 4),
        ("crazy-chef", [*EVERY_HOUSE_RULE, "--paper", "letter"], HOUSE_RULES, 4),
        ("crazy-chef", [*EVERY_HOUSE_RULE, "--paper", "105x148", "--card-size", "40x150"], HOUSE_RULES, 12),
    ],
)
def test_the_folded_leaflet_has_the_chosen_rules_whole_and_in_order(run, game, flags, extras, pages):
    flip = "long" if "duplex-long" in flags else "short"
    assert f"flipping on the {flip} edge" in run("leaflet", game, *flags, "-o", "rules.pdf").output
    leaflet = folded("rules.pdf", flip)
    assert len(leaflet) == pages and "Howtoplay" in text_of(leaflet[0])
    assert all(letter["matrix"][0] > 0 for page in leaflet for letter in page), "a page is upside down"
    rest = "".join(map(text_of, leaflet[1:]))
    left_out = set(sentences(game, {*HOUSE_RULES, "chaos", "beep-colours"})) - set(sentences(game, extras))
    assert not [text for text in left_out if len(text) > 20 and squeezed(text) in rest]
    for text in sentences(game, extras):
        assert squeezed(text) in rest, text
        rest = rest[rest.index(squeezed(text)) + len(squeezed(text)) :]
    for number, page in enumerate(leaflet, 1):
        assert_well_set(page)
        assert number == 1 or text_of(page).endswith(str(number))
    for side in range(pages // 2):
        image = pdfs.image("rules.pdf", side, 25.4 * 2)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 2 * 4.5


def test_the_cover_gives_the_players_and_the_age(run):
    run("leaflet", "crazy-chef")
    assert "3–10 players ages 8+ 208 cards" in pdfs.texts("output/crazy-chef-leaflet.pdf")[0]


def rules_in(path):
    return "".join(map(text_of, folded(path)))


def test_the_title_stays_text_and_the_picked_level_is_named(run, tmp_path):
    run("leaflet", save(quiz_deck(1, title="Żurek <b> & co"), tmp_path / "deck.yaml"), "--level", "orange")
    text = " ".join(pdfs.texts("output/deck-leaflet.pdf"))
    assert "Żurek <b> & co" in text and "Our pick: orange, with 3 stars." in text


@pytest.mark.parametrize(
    "cards, special, there, missing",
    [
        (4, None, ["Collect the most cards", "Lucky dip", "Chaos"], ["five cards", "Race", "Steal", "Special cards"]),
        (5, "steal", ["five cards", "Steal"], ["the most cards", "Race"]),
        (5, "race", ["Play a Race card like any other", "On a Race card"], ["Steal"]),
    ],
)
def test_a_quiz_is_told_only_the_rules_that_it_has_cards_for(run, tmp_path, cards, special, there, missing):
    data = quiz_deck(cards)
    data["cards"][0] |= {"special": special} if special else {}
    run("leaflet", save(data, tmp_path / "deck.yaml"))
    text = squeezed("".join(pdfs.texts("output/deck-leaflet.pdf"))) + rules_in("output/deck-leaflet.pdf")
    assert [words for words in [*there, *missing] if squeezed(words) in text] == there


def crazy_deck(tmp_path, actions, **changes):
    data = yaml.safe_load(bundled.decks()["crazy-chef"].read_text(encoding="utf-8"))
    data["actions"] = [action for action in data["actions"] if action["id"] in actions]
    data["foods"] = [{"id": "pierogi", "icon": "bread", "copies": 12}]
    return save(data | changes, tmp_path / "deck.yaml")


@pytest.mark.parametrize(
    "actions, there, missing",
    [
        (
            [],
            ["Your turn", "Winning"],
            ["Action cards", "Penalty cards", "Passing a penalty on", "Draw 1", "Wild", "Vegan"],
        ),
        (["skip"], ["misses a turn"], ["Trade hands", "enalty", "Drink water", "Grocery store"]),
        (
            ["wild", "swap"],
            ["Trade hands", "calls the colour", "add its twin", "Grocery store"],
            ["Skip", "Draw 2", "Block"],
        ),
        (["draw-2", "reverse"], ["may play a Reverse", "Two Draw 2s"], ["Skip", "Double", "Wild"]),
    ],
)
def test_only_the_decks_own_actions_are_explained(run, tmp_path, actions, there, missing):
    run("leaflet", crazy_deck(tmp_path, actions))
    text = rules_in("output/deck-leaflet.pdf")
    assert [words for words in [*there, *missing] if squeezed(words) in text] == there
    assert "Pierogi" in " ".join(pdfs.texts("output/deck-leaflet.pdf"))


def test_house_rules_without_their_cards_are_reported(run, tmp_path):
    one_colour = [{"id": "plum", "ink": "#803080", "symbol": "star"}]
    deck = crazy_deck(tmp_path, [], colours=one_colour, foods=[{"id": "egg", "copies": 31}])
    assert run("leaflet", deck, *EVERY_HOUSE_RULE).output.count("[idle-rule]") == 4
    assert "3 players" in pdfs.texts("output/deck-leaflet.pdf")[0]


def test_a_house_rule_added_as_the_contributing_guide_says_is_printed(run, monkeypatch):
    read = bundled.read
    added = {"key": "picnic", "kind": "house-rule", "heading": "Picnic", "paragraphs": ["Play on a rug."]}

    def with_picnic(name):
        data = read(name)
        return data | {"sections": [*data["sections"], added]} if name == "rules/crazy-chef.yaml" else data

    monkeypatch.setattr(bundled, "read", with_picnic)
    monkeypatch.setitem(house_rules.HOUSE_RULES, "picnic", house_rules.HouseRule)
    for flags, told in (([], True), (["--house-rule", "picnic"], True), (["--house-rule", "vegan"], False)):
        assert "warning" not in run("leaflet", "crazy-chef", *flags, "-o", "rules.pdf").output
        assert ("Playonarug." in rules_in("rules.pdf")) == told


def test_the_help_names_every_house_rule_and_no_variable(run):
    said = squeezed(run("leaflet", "--help").output)
    assert all(name in said for name in house_rules.HOUSE_RULES) and "game_flags" not in said


@pytest.mark.parametrize("game", ["quiz-chef", "crazy-chef"])
def test_every_condition_in_the_rules_is_a_feature_that_the_bundled_deck_has(game):
    assert read_rules_text(game, features_of(load_deck(game))) == read_rules_text(game)


def test_cards_in_another_language_are_named_both_ways(run, tmp_path, write):
    deck, labels = (
        crazy_deck(tmp_path, ["skip"], language="nl"),
        write("format: 1\nlabels: {skip: Overslaan}", "nl.yaml"),
    )
    assert "[rules-in-english]" in run("leaflet", deck, "--template", labels).output
    assert "Overslaan (Skip)" in " ".join(pdfs.texts("output/deck-leaflet.pdf"))


def test_a_character_that_the_font_lacks_is_reported_rather_than_printed_as_a_square():
    pen = Pen.for_pages(PAPERS["a4"], read_theme(None, "en", []), "")
    with pytest.raises(DeckError, match=r'bold font has no "Ꮳ".*missing-character'):
        pen.text("3 Ꮳ", 0, 0, pen.fonts.bold, 10, "#000000")


def test_two_runs_fed_by_hand(run):
    small = "leaflet", "quiz-chef", "--paper", "105x148"
    run(*small)
    run(*small, "--side", "fronts")
    run(*small, "--side", "backs", "--reverse")
    both = pdfs.texts("output/quiz-chef-leaflet.pdf")
    assert pdfs.texts("output/quiz-chef-leaflet-fronts.pdf") == both[::2]
    assert pdfs.texts("output/quiz-chef-leaflet-backs.pdf") == both[1::2][::-1]


def test_the_cards_layout_and_offset_do_not_reach_it(run, tmp_path, monkeypatch):
    run("leaflet", save(quiz_deck(1), tmp_path / "deck.yaml"), "-o", "plain.pdf")
    monkeypatch.setenv("CHEFDECK_OFFSET", "9,9")
    run("leaflet", save(quiz_deck(1, print={"layout": "fold"}), tmp_path / "deck.yaml"), "-o", "other.pdf")
    assert (tmp_path / "plain.pdf").read_bytes() == (tmp_path / "other.pdf").read_bytes()


@pytest.mark.parametrize("command", ["leaflet", "box"])
def test_low_ink_and_the_template(run, write, command):
    look = write("format: 1\ncolours: {quiz-front: '#804020'}\n", "look.yaml")
    run(command, "quiz-chef", "--template", look, "-o", "brown.pdf")
    run(command, "quiz-chef", "--low-ink", "-o", "pale.pdf")
    brown, pale = pdfs.image("brown.pdf"), pdfs.image("pale.pdf")
    assert sorted(brown.getcolors(2**20))[-2][1] == (0x80, 0x40, 0x20)
    ink = [255 - ImageStat.Stat(image.convert("L")).mean[0] for image in (brown, pale)]
    assert ink[1] < ink[0] / 4


@pytest.mark.parametrize(
    "arguments, status, words",
    [
        (["crazy-chef", "--house-rule", "vegen"], 2, 'Did you mean "vegan"?'),
        (["crazy-chef", "--chaos"], 2, "is for Quiz Chef"),
        (["quiz-chef", "--house-rule", "wild"], 2, "is for Crazy Chef"),
        (["quiz-chef", "--level", "pink"], 2, "not a level"),
        (["quiz-chef", "--layout", "fold"], 2, "duplex-long"),
        (["quiz-chef", "--paper", "80x100"], 1, "[paper-too-small]"),
        (["quiz-chef", "--margin", "100"], 1, "[paper-too-small]"),
    ],
)
def test_refusals(run, tmp_path, arguments, status, words):
    assert words in run("leaflet", *arguments, status=status).output
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["quiz-chef", "crazy-chef"])
def test_the_rules_fill_every_page(run, game, paper):
    run("leaflet", game, "--paper", paper, "-o", "rules.pdf")
    for *words, number in folded("rules.pdf")[1:]:
        assert max(letter["bottom"] for letter in words) > 0.75 * number["bottom"]


def test_room_that_is_left_over_is_for_the_winners_names(run, tmp_path):
    run("leaflet", crazy_deck(tmp_path, []))
    assert "HalloffameDateWinner" in text_of(folded("output/deck-leaflet.pdf")[-1])

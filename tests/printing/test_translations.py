"""Every printed page in each language, and in a made-up one, which is 40% longer and has an accent on every vowel."""

from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest
import yaml

from chefdeck.editor.replies import on_page
from chefdeck.model.lengths import PAPERS
from chefdeck.model.quiz import LEVELS
from chefdeck.source import bundled
from chefdeck.source.catalogues import languages, reader_for
from chefdeck.source.rules_text import read_briefs, read_rules_text
from chefdeck.uno.conversion import Conversion
from chefdeck.uno.label_sheets import find_product
from chefdeck.uno.printouts import Labels, make_printouts
from tests import pdfs
from tests.languages.made_up import ENGLISH
from tests.uno.marks import cuts

in_the_made_up_language = pytest.mark.usefixtures("made_up_language")


def core(letter):
    across, down = letter["width"] / 5, letter["height"] / 5
    return letter["x0"] + across, letter["top"] + down, letter["x1"] - across, letter["bottom"] - down


def written_in(path):
    """Its own letters, of which none is off the paper or on top of another."""
    written = ""
    with pdfs.own_pages(path) as pages:
        for page in pages:
            letters = [letter for letter in page.chars if letter["text"].strip()]
            written += "".join(letter["text"] for letter in letters)
            cells = {}
            for left, top, right, bottom in map(core, letters):
                assert 10 < left < right < page.width - 10 and 10 < top < bottom < page.height - 10
                for cell in {(x // 20, y // 20) for x in (left, right) for y in (top, bottom)}:
                    cells.setdefault(cell, []).append((left, top, right, bottom))
            for one, other in (pair for boxes in cells.values() for pair in combinations(boxes, 2)):
                assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    return written


def check(path, sentences=()):
    """Nothing is English, and these sentences are whole."""
    written = written_in(path)
    assert len(written) > 100 and not ENGLISH.findall(written.replace("Letter", ""))  # a paper's name
    for sentence in sentences:
        assert "".join(sentence.worded(reader_for("eo")).split()) in written


@pytest.mark.parametrize("game", ["quiz-chef", "crazy-chef"])
@in_the_made_up_language
def test_the_leaflet(run, game):
    assert "rules-in-english" not in run("leaflet", f"{game}-eo", "-o", "leaflet.pdf").output
    sections = read_rules_text(game).sections
    texts = [(each.heading, *each.paragraphs, *(item.text for item in each.items), each.care) for each in sections]
    check("leaflet.pdf", [text for section in texts for text in section])


@pytest.mark.parametrize("game", ["quiz-chef", "crazy-chef"])
@in_the_made_up_language
def test_the_box(run, game):
    run("box", f"{game}-eo", "-o", "box.pdf")
    check("box.pdf", read_rules_text(game).tagline)


@pytest.mark.parametrize("conversion, paper", [(Conversion(), "a4"), (Conversion(7, (112,)), "letter")])
@in_the_made_up_language
def test_the_uno_kit(conversion, paper):
    kit = make_printouts(conversion, marks=True, paper=PAPERS[paper], language="eo")
    kit.write(Path("kit"))
    steps = kit.steps
    check("kit/guide.pdf", [steps.title, steps.needs, steps.no_match, steps.food_note, steps.players])
    assert len(pdfs.texts("kit/guide.pdf")) == 1
    check("kit/stickers.pdf")
    briefs = read_briefs("crazy-chef", {**steps.names, "drink-water": steps.drink_water})
    check("kit/reference-cards.pdf", [text for brief in briefs.values() for text in brief])
    with pdfplumber.open("kit/reference-cards.pdf") as pdf:
        for page, letters in zip(pdf.pages, pdfs.letters("kit/reference-cards.pdf"), strict=True):
            across, down = cuts(page)
            for letter in (letter for letter in letters if down[0] < letter.top < down[-1]):
                assert letter.size >= 7.99
                assert not any(letter.left - 4 < x < letter.right + 4 for x in across)
                assert not any(letter.top - 4 < y < letter.bottom + 4 for y in down)


@pytest.mark.parametrize("product", ["5167", "L7651"])
@in_the_made_up_language
def test_sticky_labels(product):
    make_printouts(Conversion(), marks=True, labels=Labels(find_product(product, [])), language="eo").write(Path("kit"))
    check("kit/stickers.pdf")


@in_the_made_up_language
def test_the_page_has_the_uno_steps_in_its_language_and_without_flags():
    steps, reader = make_printouts(Conversion(), language="eo").steps, on_page("eo")
    lines = [line.worded(reader) for step in steps.steps for line in (step.heading, *step.details)]
    shown = " ".join([*lines, steps.closing.worded(reader)])
    assert len(lines) > 25 and not ENGLISH.findall(shown) and "--" not in shown


@pytest.mark.parametrize(
    "flags", [[], ["--side", "fronts"], ["--side", "backs", "--paper", "letter", "--offset", "1.5,2"]]
)
@in_the_made_up_language
def test_the_printer_test(run, flags):
    run("calibrate", "--language", "eo", *flags, "-o", "test.pdf")
    check("test.pdf")


@in_the_made_up_language
def test_the_answer_key_and_the_sheets_margins(run, write):
    question = {"question": "Káté BEEP!", "answer": "súp"}
    card = {level: question | {"question": f"Káté {number} BEEP!"} for number, level in enumerate(map(str, LEVELS))}
    deck = {"format": 1, "game": "quiz-chef", "title": "Kvíz", "language": "eo", "cards": [card | {"special": "race"}]}
    write(yaml.safe_dump(deck), "deck.yaml")
    for command in ("answers", "print"):
        assert "in-english" not in run(command, "deck.yaml", "-o", f"{command}.pdf").output
        assert not ENGLISH.findall(" ".join(pdfs.texts(f"{command}.pdf")))


@pytest.mark.parametrize("language", languages()[1:])
def test_each_real_language_fits_its_paper(run, language):
    decks = [name for name in bundled.decks() if name.endswith(f"-{language}")]
    jobs = [(job, deck) for job in ("leaflet", "box") for deck in decks]
    jobs += [("uno", "--marks", "--language", language), ("calibrate", "--language", language)]
    for number, job in enumerate(jobs):
        assert "warning" not in run(*job, "-o", f"{number}.pdf").output
        assert written_in(f"{number}.pdf")

"""Files saved with any release open whole in this one. Nothing in format-1/ ever changes."""

import json
import shutil
from pathlib import Path

import pytest

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from tests import pdfs

SAMPLES = Path(__file__).with_name("format-1")


@pytest.fixture(autouse=True)
def among_the_samples(clean_room, monkeypatch):
    monkeypatch.chdir(SAMPLES)


def known_part(new, old):
    """The new result without the fields that have been added since the old one."""
    if isinstance(old, dict):
        return {key: known_part(new[key], value) for key, value in old.items()}
    return [known_part(*pair) for pair in zip(new, old, strict=True)] if isinstance(old, list) else new


def assert_as_saved(result, sample):
    saved = json.loads(Path(sample).with_suffix(".json").read_text(encoding="utf-8"))
    assert known_part(json.loads(result.stdout), saved) == saved


@pytest.mark.parametrize(
    "deck",
    [
        *("quiz-chef.yaml", "crazy-chef.yaml", "questions.csv"),
        *("party/quiz-chef.yaml", "party/crazy-chef.yaml", "party/questions.csv", "party/questions.xlsx"),
    ],
)
def test_decks(run, monkeypatch, deck):
    monkeypatch.chdir(Path(deck).parent)
    deck = Path(deck).name
    run("validate", deck)
    assert_as_saved(run("export", deck, "--to", "json", "-o", "-"), deck)


@pytest.mark.parametrize("scenario", ["quiz-scenario.yaml", "crazy-scenario.yaml", "quiz-log.yaml", "crazy-log.yaml"])
def test_scenarios_and_logs(run, scenario):
    assert_as_saved(run("replay", scenario, "--json"), scenario)


def test_the_template(run, tmp_path):
    run("print", "quiz-chef.yaml", "--layout", "single", "-o", path := tmp_path / "out.pdf")
    front, back, *_ = pdfs.texts(path)
    assert "Pinch a card." in front and "Solutions" in back and b"FiraSans-Black" in path.read_bytes()
    assert pdfs.image(path).getpixel((1, 1)) == (0x44, 0, 0x55)


@pytest.mark.parametrize(
    ("deck", "pdf"),
    [
        ("quiz-chef.yaml", "printed.pdf"),
        ("quiz-chef.yaml --low-ink --card-size bridge", "reprints/low-ink.pdf"),
        ("crazy-chef.yaml", "reprints/picnic.pdf"),
        ("crazy-chef", "reprints/bundled-crazy-chef.pdf"),
        ("reprints/photos.yaml", "reprints/photos.pdf"),
        ("questions.csv", "reprints/questions.pdf"),
        ("reprints/rows.csv", "reprints/rows.pdf"),
        ("reprints/levels.csv", "reprints/levels.pdf"),
        ("party/quiz-chef.yaml", "party/sets.pdf"),
        ("party/quiz-chef.zip --sets 2", "party/sets.pdf"),
        ("party/crazy-chef.yaml", "party/crazy-chef.pdf"),
        ("party/questions.csv --template celebration", "party/questions.pdf"),
    ],
)
def test_the_record_in_a_pdf(run, tmp_path, deck, pdf):
    assert "Nothing has changed" in run("print", *deck.split(), "--since", pdf, "-o", tmp_path).stdout


@pytest.mark.parametrize("ink", ["--low-ink", "--no-low-ink"])
@pytest.mark.parametrize("deck", sorted(path.name for path in SAMPLES.glob("tight/*.yaml")))
def test_what_only_just_fitted_still_fits(run, tmp_path, deck, ink):
    run("print", f"tight/{deck}", ink, "-o", tmp_path)


@pytest.mark.parametrize(
    ("archive", "deck"), [("photos.zip", "reprints/photos.yaml"), ("party/quiz-chef.zip", "party/quiz-chef.yaml")]
)
def test_a_zip(run, tmp_path, archive, deck):
    run("print", archive, "--layout", "single", "-o", path := tmp_path / "out.pdf")
    run("print", deck, "--layout", "single", "-o", loose := tmp_path / "loose.pdf")
    assert path.read_bytes() == loose.read_bytes()


def test_a_label_sheet(run, tmp_path):
    assert "32 stickers on 1 sheet of Plain P40" in run("uno", "--labels", "labels.yaml", "-o", tmp_path).stdout


def test_a_template_with_a_look_and_a_deck_in_other_scripts(run, tmp_path):
    run("print", "party/quiz-chef.yaml", "--layout", "single", "-o", path := tmp_path / "out.pdf")
    assert all(word in "".join(pdfs.texts(path)) for word in ("寿司", "свёклы", "दूध", "🍯"))
    assert b"Baloo2" in path.read_bytes() and b"Lobster" in path.read_bytes()
    assert pdfs.image(path).getpixel((1, 1)) == (0x22, 0x66, 0x44)


def test_a_reprint_covers_the_sets_in_the_record(run, tmp_path):
    run("print", "party/quiz-chef.yaml", "--sets", 3, "--since", "party/sets.pdf", "-o", path := tmp_path / "out.pdf")
    assert "".join(pdfs.texts(path)).count("lemon") == 1  # only the third set is new


def test_what_the_page_left_beside_a_deck(tmp_path):
    folder = shutil.copytree("party", tmp_path / "party")
    shutil.copytree("party/prints", folder / ".chefdeck/decks/quiz-chef.yaml/prints")

    def ask(request, **arguments):
        return Dispatcher(Folder(folder)).dispatch(request, {"of": "quiz-chef.yaml", **arguments})["result"]

    [dropped] = ask("print-history")["prints"]
    assert (dropped["dropped"], dropped["cards"]) == ("sets.pdf", 4)
    assert ask("print-plan", order={"thing": "cards", "since": dropped["id"]})["figures"]["cards"] == 0
    deck = ask("read") | {"picture": "pictures/lemon-706855b818.png"}  # it was brought, and no deck names it yet
    assert "error" not in [problem["severity"] for problem in ask("check", deck=deck)]

"""The frozen samples, spoilt as text; and lengths and moves as people type them."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from chefdeck import CrazyChef, IllegalMoveError, QuizChef, UnreadableMoveError, load_deck
from chefdeck.model.lengths import SettingError
from chefdeck.model.settings import read_setting
from tests.fuzz.mutations import spoilt_bytes, spoilt_text
from tests.fuzz.outcomes import prints_if_valid
from tests.fuzz.samples import FROZEN


def spoilt_sample(name, rng):
    """Beside the samples that it may name."""
    for other in ("quiz-chef.yaml", "crazy-chef.yaml", "template.yaml", "salami.svg"):
        shutil.copy(FROZEN / other, other)
    Path(name).write_bytes(spoilt_text((FROZEN / name).read_text("utf-8"), rng).encode("utf-8"))
    return name


@pytest.mark.parametrize("name, count", [("quiz-chef.yaml", 60), ("crazy-chef.yaml", 30), ("questions.csv", 30)])
def test_decks(fuzz, name, count):
    fuzz(count, lambda rng: prints_if_valid(spoilt_sample(name, rng)))


def test_templates(fuzz):
    fuzz(25, lambda rng: prints_if_valid("quiz-chef.yaml", template=spoilt_sample("template.yaml", rng)))


@pytest.mark.parametrize("name", ["quiz-scenario.yaml", "crazy-scenario.yaml", "crazy-log.yaml"])
def test_scenarios(fuzz, run, name):
    def trial(rng):
        result = run("replay", spoilt_sample(name, rng), status=None)
        assert result.exit_code == 0 or (result.exit_code == 1 and "hint:" in result.stderr)

    fuzz(25, trial)


def test_an_earlier_print(fuzz, run):
    def trial(rng):
        Path("old.pdf").write_bytes(spoilt_bytes((FROZEN / "printed.pdf").read_bytes(), rng))
        assert run("print", FROZEN / "quiz-chef.yaml", "--since", "old.pdf", status=None).exit_code in (0, 1)

    fuzz(8, trial)


def test_lengths(fuzz):
    pieces = [*"0159.,x×-+e ", "mm", "in", '"', "a4", "nan", "inf", "٣", "²", "9" * 400]

    def trial(rng):
        for _ in range(1000):
            with suppress(SettingError):
                typed = "".join(rng.choices(pieces, k=rng.randint(0, 5)))
                value = read_setting(rng.choice(["paper", "bleed", "offset"]), typed)
                assert all(-20 <= part <= 2000 for part in (value if isinstance(value, tuple) else [value]))

    fuzz(3, trial)


@pytest.mark.parametrize("engine, deck", [(CrazyChef, "crazy-chef"), (QuizChef, "quiz-chef")])
def test_moves(fuzz, engine, deck):
    deck = load_deck(deck)

    def trial(rng):
        game = engine(deck, seed=rng.randrange(99))
        for _ in range(200):
            game = engine(deck, seed=rng.randrange(99)) if game.over else game
            before, legal = game.state(), rng.choice(game.legal_moves())
            try:
                game.push(spoilt_text(str(legal), rng))
            except (IllegalMoveError, UnreadableMoveError) as error:
                assert str(error) and game.state() == before
                game.push(legal)

    fuzz(3, trial)

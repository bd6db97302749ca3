"""The examples in the pages about playing and about Python are true."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import chefdeck

DOCS = Path(__file__).parents[2] / "docs" / "reference"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_public_name_exists_and_is_documented():
    for name in chefdeck.__all__:
        assert getattr(chefdeck, name).__name__ == name
        assert f"`{name}`" in page("python.md")


@pytest.mark.parametrize(("engine", "deck"), [("CrazyChef", "crazy-chef"), ("QuizChef", "quiz-chef")])
def test_an_engine_has_no_undocumented_member(engine, deck):
    game = getattr(chefdeck, engine)(chefdeck.load_deck(deck))
    assert not [name for name in dir(game) if name[0] != "_" and not re.search(rf"`{name}[`(]", page("python.md"))]


def test_importing_the_package_loads_nothing_else():
    code = "import sys, chefdeck; print(*(name for name in sys.modules if name.startswith('chefdeck')))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["chefdeck"]


def test_the_example_scenarios_replay(run, write):
    examples = re.findall(r"```yaml\n(.*?)```", page("playing.md"), re.S)
    assert len(examples) == 2
    for example in examples:
        assert "   3  Seat 3 " in run("replay", write(example)).stdout

"""What `chefdeck uno` refuses, what it replaces, and whether its page is true."""

import re
import shlex
from pathlib import Path

import pytest

from chefdeck import load_deck
from chefdeck.uno.conversion import Conversion
from tests.uno import picture

FOLDER = Path("output/uno")
DECK = FOLDER / "deck.yaml"
ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/reference/uno.md").read_text(encoding="utf-8")


def contents():
    return {path.name: path.read_bytes() for path in FOLDER.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "flags, reason",
    [
        ("--sacrifice 0", "only one 0 in each colour"),
        ("--sacrifice 10", "1 to 9"),
        ("--sacrifice ²", "1 to 9"),
        ("--boxes 2", "108 or 112"),
        ("--boxes ''", "108 or 112"),
        ("--boxes 108,108,108,108,108", "1 to 4"),
        ("--labels 5160", "5167, 8167 or L7651"),
        ("--labels ''", "5167, 8167 or L7651"),
        ("--start 3", "--labels"),
        ("--offset 1,1", "--labels"),
        ("--labels 5167 --start 81", "80 labels"),
        ("--labels 5167 --offset 1", "not an offset"),
        ("--labels L7651 --offset -9,0", "off the paper"),
        ("--paper 100x150", "139 x 210"),
        ("-o deck.yaml", "names a folder"),
        ("-o -", "names a folder"),
    ],
)
def test_bad_usage_is_explained_and_writes_nothing(run, flags, reason):
    assert reason in run("uno", *shlex.split(flags), status=2).stderr
    assert not list(Path().iterdir())


def test_running_again_replaces_an_untouched_deck(run):
    run("uno")
    first = contents()
    DECK.write_bytes(b"\xef\xbb\xbf" + DECK.read_bytes().replace(b"\n", b"\r\n"))  # opened and saved on Windows
    run("uno", "--boxes", "108")
    assert len(load_deck(DECK).cards) == 104
    run("uno")
    assert contents() == first


@pytest.mark.parametrize("old, new", [(b"Pork", b"Tofu"), (b"format", b"# Ours\nformat"), (b").\n", b"). Ours\n")])
def test_a_changed_deck_stops_everything_until_forced(run, old, new):
    run("uno")
    DECK.write_bytes(DECK.read_bytes().replace(old, new))
    before = contents()
    refusal = run("uno", "--sacrifice", 7, "--json", status=1)
    assert "[file-exists]" in refusal.stderr and "--force" in refusal.stderr and not refusal.stdout
    assert contents() == before
    run("uno", "--sacrifice", 7, "--force")
    assert all(contents()[name] != before[name] for name in ("deck.yaml", "guide.pdf"))


def test_a_file_that_cannot_be_written_stops_the_others(run):
    (FOLDER / "stickers.pdf").mkdir(parents=True)
    assert "[unwritable-file]" in run("uno", status=1).stderr
    assert not contents()


def test_force_does_not_replace_an_input(run, write):
    write("format: 1\n", "mine/deck.yaml")
    assert "[output-is-input]" in run("uno", "--template", "mine/deck.yaml", "-o", "mine", "--force", status=1).stderr


def test_every_command_on_the_page_works(run, write):
    write(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1], "my-labels.yaml")
    commands = re.findall(r"^chefdeck (.*)", PAGE, re.M)
    assert len(commands) == 2
    for command in commands:
        assert not run(*shlex.split(command)).stderr.count("warning")


def test_the_guides_steps_are_true():
    conversion = Conversion()
    steps = " ".join((ROOT / "docs/guide/uno.md").read_text(encoding="utf-8").split())
    for each in conversion.relabel:
        assert re.search(rf"{each.colour} (becomes )?{each.becomes.replace('-', ' ').title()}", steps)
    assert f"two boxes make {conversion.total}" in steps


def test_the_pages_picture_is_drawn_and_is_small(tmp_path):
    path = picture.draw(tmp_path)
    assert f"(../images/{path.name})" in PAGE and path.stat().st_size < 250_000

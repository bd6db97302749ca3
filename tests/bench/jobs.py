"""How each job that takes a deck grows with ten times the cards: `python -m tests.bench.jobs [WORD]...`."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.bench.processes import measure
from tests.decks import quiz_deck, save

MOST_TIMES, MOST_MEGABYTES = 12, 500
_PROGRAMS = {
    "chefdeck": [sys.executable, "-m", "chefdeck"],
    "page": [sys.executable, Path(__file__).with_name("page_visit.py")],
}


class Job(NamedTuple):
    command: str  # {half} is half the number of cards
    needs: tuple[str, ...] = ()  # files that other jobs write
    cards: int = 1200


JOBS = [
    Job("chefdeck export deck.yaml --to json"),
    Job("chefdeck export deck.yaml --to csv -o deck.csv --force"),
    Job("chefdeck export deck.yaml --to xlsx -o deck.xlsx --force"),
    Job("chefdeck export deck.yaml --to zip -o deck.zip --force"),
    Job("chefdeck export deck.yaml --to zip --only 1-{half}"),
    Job("chefdeck export deck.yaml --to png --dpi 75", cards=60),
    Job("chefdeck export deck.yaml --to tts", cards=60),
    Job("chefdeck box deck.yaml --thickness 0.05"),
    Job("chefdeck leaflet deck.yaml"),
    Job("chefdeck print deck.yaml --only 1-{half} -o half.pdf"),
    Job("chefdeck print deck.yaml --since half.pdf", ("half.pdf",)),
    Job("chefdeck print deck.yaml --sets 10", cards=120),
    Job("chefdeck print deck.csv", ("deck.csv",)),
    Job("chefdeck print deck.xlsx", ("deck.xlsx",)),
    Job("chefdeck print deck.zip", ("deck.zip",)),
    Job("chefdeck import deck.csv -o new.yaml --force", ("deck.csv",)),
    Job("chefdeck import deck.xlsx -o new.yaml --force", ("deck.xlsx",)),
    Job("chefdeck import deck.zip -o new.yaml --force", ("deck.zip",)),
    Job("chefdeck add scratch.yaml --question 'Bees make [honey].'"),
    Job("chefdeck play deck.yaml --players 3 --seed 1 --log game.yaml --force"),
    Job("chefdeck replay game.yaml", ("game.yaml",)),
    Job("chefdeck simulate deck.yaml --games 100"),
    Job("page scratch.yaml"),
    Job("page scratch.yaml check retype check"),
    Job("page scratch.yaml move"),
    Job("page scratch.yaml print"),
]


def _maker_of(file):
    return next(job for job in JOBS if f"-o {file}" in job.command or f"--log {file}" in job.command)


def _arguments(job, cards):
    program, *rest = shlex.split(job.command.format(half=cards // 2))
    return [*_PROGRAMS[program], *rest]


def _cost(job, cards, home):
    folder = home / str(cards)
    if not folder.exists():
        folder.mkdir()
        save(quiz_deck(cards), folder / "deck.yaml")
    for file in job.needs:
        if not (folder / file).exists():
            quiet = {"stdin": subprocess.DEVNULL, "capture_output": True}
            subprocess.run(_arguments(_maker_of(file), cards), cwd=folder, check=True, **quiet)
    shutil.copy(folder / "deck.yaml", folder / "scratch.yaml")
    shutil.rmtree(folder / ".chefdeck", ignore_errors=True)
    return measure([_arguments(job, cards)], folder, runs=1)[0]


def main(home, words=()):
    print(f"Ten times the cards, in processor time. The targets are {MOST_TIMES} times, and {MOST_MEGABYTES} MB.")
    for job in JOBS:
        if words and not any(word in job.command for word in words):
            continue
        base, tenfold = (_cost(job, cards, home) for cards in (job.cards, 10 * job.cards))
        times = tenfold.processor / base.processor
        missed = "  MISSED" if times > MOST_TIMES or tenfold.megabytes > MOST_MEGABYTES else ""
        figures = f"{tenfold.processor:5.1f} s {times:4.1f} times {tenfold.megabytes:4.0f} MB"
        print(f"  {10 * job.cards:6,} cards {figures}  {job.command}{missed}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:])

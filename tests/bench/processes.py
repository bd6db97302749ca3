"""Times whole processes, and installs each peer in an environment of its own."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

PEERS = {"typst": "0.15.2", "protograf": "0.5.2", "yamllint": "1.38.0", "rlcard": "1.2.0"}
_HOME = Path(__file__).parents[2] / "build" / "peers"

# A child's peak memory starts from its parent's, so a parent that is as small as can be does the measuring.
_MEASURE = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1, 2)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(status, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    processor: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s ({self.processor:.2f} s of processor, {self.megabytes:.0f} MB)"


def measure(commands, folder, runs):
    """The quickest run of each command. They take turns, so that a busy spell falls on all alike."""
    costs = [[] for _ in commands]
    for _ in range(runs):
        for command, results in zip(commands, costs, strict=True):
            arguments = [sys.executable, "-S", "-c", _MEASURE, *map(str, command)]
            status, seconds, processor, peak = subprocess.check_output(arguments, cwd=folder).split()
            if int(status):
                raise SystemExit(f"This failed: {' '.join(map(str, command))}")
            unit = 2**20 if sys.platform == "darwin" else 2**10
            results.append(Cost(float(seconds), float(processor), int(peak) / unit))
    return [min(results) for results in costs]


def peer(name):
    """The Python of this peer's own environment."""
    python, done = _HOME / name / "bin" / "python", _HOME / name / f"installed-{PEERS[name]}"
    if not done.exists():
        print(f"Installing {name}...", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", _HOME / name], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", f"{name}=={PEERS[name]}"], check=True)
        done.touch()
    return python

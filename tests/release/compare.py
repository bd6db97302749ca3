"""Does the same work with the last release and with this checkout, and lists what differs.

It fails on any difference that corrections.yaml does not explain.
"""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import yaml

RELEASE = "b536c5d"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
HOME = ROOT / "build" / f"release-{RELEASE}"
SOURCE = HOME / "source"


def installed_release():
    """The Python of an environment that has only the release."""
    python, done = HOME / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python", HOME / "installed"
    if not done.exists():
        print(f"Installing {RELEASE}...", file=sys.stderr)
        packed = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(SOURCE)
        subprocess.run([sys.executable, "-m", "venv", HOME / "venv"], check=True)
        subprocess.run([python, "-I", "-m", "pip", "install", "--quiet", SOURCE], check=True)
        done.touch()
    return python


def outcomes(python, name, path=""):
    """Does the work in a folder of this name, which is kept to be looked at."""
    folder = HOME / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    environment = {key: value for key, value in os.environ.items() if not key.startswith("CHEFDECK_")}
    command = [python, HERE / "work.py", SOURCE, HOME / "by-release"]
    subprocess.run(command, cwd=folder, env=environment | {"PYTHONPATH": path}, check=True)
    return json.loads((folder / "outcomes.json").read_bytes())


def differences(old, new, where):
    """A field that has been added is not one."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "(gone)"), f"{where} > {key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where} > {index}")
    elif old != new:
        yield f"{where}: was {old!r:.300}, is {new!r:.300}"


def main():
    old, new = outcomes(installed_release(), "by-release"), outcomes(sys.executable, "by-checkout", str(ROOT))
    found = [line for case in old for line in differences(old[case], new.get(case), case)]
    print(f"{len(old):,} cases, {len(found):,} differences.")
    for correction in yaml.safe_load((HERE / "corrections.yaml").read_bytes()):
        others = [line for line in found if not re.search(correction["differences"], line)]
        print(f"{len(found) - len(others):6,}  {correction['why']}")
        found = others
    print(*found, f"{len(found):,} are not explained. What each wrote is in {HOME.relative_to(ROOT)}.", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()

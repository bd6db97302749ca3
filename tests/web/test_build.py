"""The build: the same bytes each time, and a plain word for what it lacks."""

import base64
import re
import shutil
import tomllib

import pytest

from tests.web.one_file import built
from web import licences, python_files, tools, wheels
from web.build import MOST_BYTES, build
from web.tools import ROOT, BuildError

pytestmark = pytest.mark.slow

DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_a_second_build_gives_the_same_bytes(monkeypatch):
    first, remembered = built().read_bytes(), python_files.remembered

    def but_for_others_bytecode(inputs, make):
        return make() if b"chefdeck/__init__.py" in inputs[0] else remembered(inputs, make)

    monkeypatch.setattr(python_files, "remembered", but_for_others_bytecode)
    assert len(first) < MOST_BYTES and (build() == first) is True  # pytest would take minutes to show a difference


def test_the_policy_allows_no_request_and_no_script_but_our_own():
    head = built().read_text("utf-8")[:1000]
    rules = re.search(r'"Content-Security-Policy" content="([^"]*)"', head)[1].split("; ")
    policy = {name: sources for name, *sources in map(str.split, rules)}
    assert policy["default-src"] == policy["form-action"] == policy["base-uri"] == ["'none'"]
    others = {source for sources in policy.values() for source in sources if not source.startswith("'sha256-")}
    assert others == {"'none'", "'wasm-unsafe-eval'", "data:", "blob:"}
    assert all(len(base64.b64decode(source[8:-1])) == 32 for source in policy["script-src"][:-1])


@pytest.mark.parametrize(
    "added, words",
    [("Left_Pad>=1", "needs left-pad. In web/packages.toml"), ("reportlab==1.0", "reportlab needs one exact version")],
)
def test_a_dependency_that_is_not_packed_as_it_is_pinned_stops_the_build(added, words):
    built()
    with pytest.raises(BuildError, match=words):
        wheels.wheels([*DEPENDENCIES, added])


def test_what_is_not_installed_is_named(monkeypatch, tmp_path):
    built()
    monkeypatch.setattr(tools, "NODE_MODULES", tmp_path)
    with pytest.raises(BuildError, match="Run: npm install"):
        build()
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.raises(BuildError, match="needs Node"):
        build()


def test_a_package_without_a_licence_stops_the_build():
    with pytest.raises(BuildError, match="nameless comes with no licence"):
        licences.credits("1", {}, [wheels.Wheel("nameless", "1", {}, "", {}, [])])

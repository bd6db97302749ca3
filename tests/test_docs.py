"""The manual is true: its examples run, its links lead somewhere, and it names every flag, key and problem code."""

import inspect
import re
import shlex
import shutil
from pathlib import Path

import pytest

from chefdeck import validate
from chefdeck.model import limits
from chefdeck.source import schemas
from tests import manual
from tests.interface import commands, flags_of, problem_codes
from tests.manual import ROOT

PAGES = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in manual.PAGES}


def reference(name):
    return PAGES[f"docs/reference/{name}.md"]


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


@pytest.fixture
def follow(run, write):
    """Runs a command line as a reader would, first making the files that it takes for granted."""

    def follow(line):
        words = shlex.split(line, comments=True)[1:]
        words = words[: words.index(">")] if ">" in words else words
        if words[0] == "edit":  # it serves until it is stopped, so only its flags are tried
            words.append("--help")
        if words[0] == "simulate" and "--games" not in words:
            words += ["--games", "5"]
        if words[0] in ("new", "import") and "--append" not in words:
            words.append("--force")
        for name in {"my-deck.yaml", "questions.xlsx", "more.csv"} & set(words[1:2] + words[3:4]):
            if not Path(name).exists():
                run("new", name)
        if words[0] == "replay" and not Path(words[1]).exists():
            shutil.copy(ROOT / "tests/format-1/crazy-log.yaml", words[1])
        if words[0] == "export" and Path(words[-1]).is_file():
            words.append("--force")
        run(*words, input="")

    return follow


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page, follow, write):
    for kind, text in blocks(page):
        if kind == "yaml" and text.startswith("format:") and "\ngame:" not in text:
            write(text, "look.yaml" if page.endswith("templates.md") else "my-labels.yaml")
        elif kind == "yaml" and "\ntitle:" in text:
            assert validate(write(text, "example.yaml")) == []
        for line in re.findall(r"^(?:\$ )?(chefdeck .*)", text, re.MULTILINE):
            follow(line)


@pytest.mark.parametrize("name", commands())
def test_each_command_has_examples_in_its_help_that_run(name, follow, run):
    examples = re.findall(rf"^ +(chefdeck {name}\b.*?)(?:   .*)?$", run(name, "--help").stdout, re.MULTILINE)
    assert examples
    for example in examples:
        follow(example)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "<!-- generated" in text])
def test_the_generated_parts_are_up_to_date(page):
    assert PAGES[page].count("<!-- generated") == PAGES[page].count("<!-- end -->")
    assert PAGES[page] == manual.renewed(PAGES[page]), "Run `make manual`."


@pytest.mark.parametrize("name, command", commands().items())
def test_every_flag_is_explained_under_its_command_or_as_a_shared_one(name, command):
    sections = {section.split()[0]: section for section in reference("commands").split("\n### ")}
    explained = " ".join(re.findall(r"^- `(.*?)`: \w", sections[name], re.MULTILINE))
    shared = re.findall(r"^- `((\S+?)(?: .*?)?)`: \w", sections["Shared"], re.MULTILINE)
    explained += "".join(f" {typed}" for typed, first in shared if f"`{first}`" in sections[name])
    assert set(flags_of(command)) <= set(re.findall(r"-[\w-]+", explained))


def keys_of(schema):
    for key, rule in schema.get("items", schema).get("properties", {}).items():
        yield key
        yield from keys_of(rule)


@pytest.mark.parametrize("kind, schema", schemas.PUBLISHED.items())
def test_every_key_is_on_the_page_of_its_file(kind, schema):
    page = reference("templates" if kind == "template" else "decks")
    assert [key for key in keys_of(schema) if not re.search(rf"`{key}`|^{key}:", page, re.MULTILINE)] == []


def test_every_limit_is_in_the_table():
    in_the_table = re.findall(r"most\.(\w+)", inspect.getsource(manual.limits))
    assert [name for name in vars(limits) if name.isupper() and name not in in_the_table] == []


def test_the_problems_page_has_every_code_once_and_no_other():
    first_cells = " ".join(re.findall(r"^\|([^|]*)", reference("problems"), re.MULTILINE))
    assert sorted(re.findall(r"`(.*?)`", first_cells)) == problem_codes()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if page != "README.md" and f"({page})" not in PAGES["README.md"]] == []


@pytest.mark.parametrize("page", ["docs/architecture.md", "docs/contributing.md"])
def test_the_files_that_programmers_are_sent_to_exist(page):
    homes = [ROOT / home for home in ("", "chefdeck", "chefdeck/editor/static", "chefdeck/editor/static/core")]
    named = re.findall(r"`([\w./-]+(?:/|\.py|\.js|\.json|\.toml|\.yaml))`", PAGES[page])
    examples = re.compile(r"\b(NAME|nl)\.")
    missing = [name for name in named if not any((home / name).exists() for home in homes)]
    assert named and [name for name in missing if not examples.search(name)] == []

"""Imports run one way, inside functions too."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import chefdeck

PACKAGE = Path(chefdeck.__file__).parent
LAYERS = [
    {"cli", "__init__", "__main__"},
    {"editor", "python_names"},
    {"jobs"},
    {"authoring", "exports", "uno", "play"},
    {"printing"},
    {"checks"},
    {"source", "faces", "rules"},
    {"text"},
    {"pictures"},
    {"model"},
]
ROW = {name: row for row, names in enumerate(LAYERS) for name in names}


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, "imports name their package in full"
            modules = [node.module]
        else:
            modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for package, _, rest in (module.partition(".") for module in modules):
            if package == "chefdeck":
                yield rest.partition(".")[0] or "__init__"


@pytest.mark.parametrize("part", sorted({path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}))
def test_imports_run_down_the_layers(part):
    own = part.removesuffix(".py")
    for path in (PACKAGE / part).rglob("*.py") if own == part else [PACKAGE / part]:
        for other in imported_parts(path):
            assert other == own or ROW[other] > ROW[own] or (own, other) == ("__main__", "cli"), f"{path}: {other}"


@pytest.mark.parametrize(
    "arguments, unwanted",
    [
        (["--help"], {"reportlab", "yaml", "rapidfuzz", "jsonschema", "openpyxl", "simplemma"}),
        (["print", "--help"], {"chefdeck.jobs"}),
        (["print", "crazy-chef"], {"PIL", "resvg_py", "coloraide", "chefdeck.pictures.with_resvg"}),
        (
            ["print", "quiz-chef"],
            {"PIL", "uharfbuzz", "uniseg", "svgelements", "jsonschema", "openpyxl", "simplemma", "pypdfium2"},
        ),
    ],
)
def test_heavy_libraries_wait_for_the_command_that_needs_them(arguments, unwanted):
    program = (
        f"import sys; from chefdeck.cli import main; main({arguments}, standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "chefdeck.cli" in loaded and not unwanted & set(loaded)


def test_jobs_and_dispatch_know_no_command_line_and_no_server():
    jobs = [f"chefdeck.jobs.{path.stem}" for path in (PACKAGE / "jobs").glob("[a-z]*.py")]
    program = f"import sys, chefdeck.editor.dispatch, {', '.join(jobs)}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "chefdeck.jobs.cards" in loaded and not {"click", "starlette", "uvicorn", "anyio"} & set(loaded)


SETTING_WORDS = {
    *("word_width", "stringWidth"),
    *("beginText", "drawText", "drawString", "drawCentredString", "drawRightString", "setFont"),
}


def ways_round_the_text_layer(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in SETTING_WORDS:
            yield node
        elif isinstance(node, ast.Call):
            called = ast.unparse(node.func)
            if called == "Block" or called.endswith((".width", ".shape")):
                yield node
        elif isinstance(node, ast.For | ast.comprehension) and ast.unparse(node.iter).startswith("sizes_from("):
            yield node.iter


@pytest.mark.parametrize("line", ["font.width(t)", "c.drawString(0, 0, t)", "[s for s in sizes_from(9)]", "Block([])"])
def test_a_way_round_the_text_layer_is_seen(line):
    assert list(ways_round_the_text_layer(line))


def test_only_the_text_layer_measures_or_sets_words():
    found = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}: {ast.unparse(node)}"
        for path in PACKAGE.rglob("*.py")
        if path.parent != PACKAGE / "text"
        for node in ways_round_the_text_layer(path.read_text(encoding="utf-8"))
    ]
    assert found == []


def test_one_module_imports_reportlab():
    """It must be loaded that way, or it would bring Pillow and HarfBuzz with it."""
    importers = [
        path for path in PACKAGE.rglob("*.py") if re.search(r"(from|import) reportlab", path.read_text("utf-8"))
    ]
    assert importers == [PACKAGE / "text" / "pdf.py"]

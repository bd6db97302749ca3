"""What a program could rely on in a command's result, as plain data. Wording and drawing are left out."""

import csv
import io
import json
import re
import shlex
from collections import Counter
from pathlib import Path

import openpyxl
import pypdfium2
import yaml
from click.testing import CliRunner
from PIL import Image

from chefdeck.cli import main

_WORDING = ("message", "hint", "reason", "summary", "advice", "description")


def without_wording(data):
    if isinstance(data, dict):
        return {key: key in _WORDING or without_wording(value) for key, value in data.items()}
    return [without_wording(each) for each in data] if isinstance(data, list) else data


def in_pdf(data, words):
    """Each page's size, and with `words` how often it has each word."""
    with pypdfium2.PdfDocument(data) as pdf:
        pages = [{"size": [round(side, 1) for side in page.get_size()]} for page in pdf]
        for about, page in zip(pages, pdf, strict=True) if words else ():
            text = page.get_textpage().get_text_range().replace("\ufffe", "-")
            about["words"] = Counter(re.findall(r"\w+", text))
    return pages


def _in_file(path, words):
    match path.suffix:
        case ".pdf":
            return in_pdf(path.read_bytes(), words)
        case ".png" | ".jpg":
            with Image.open(path) as image:
                return image.size
        case ".xlsx":
            return [list(row) for row in openpyxl.load_workbook(path).worksheets[0].values]
        case ".csv":
            return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8"))))
        case ".json":
            return without_wording(json.loads(_from_here(path.read_text("utf-8"))))
        case ".yaml":
            return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return path.read_text("utf-8")


def _from_here(text):
    return text.replace(Path.cwd().as_posix(), ".")


def _files():
    return {path: path.stat().st_mtime_ns for path in Path().rglob("*") if path.is_file()}


def of_command(line, typed=""):
    """Its exit status, its JSON or the codes of its problems, and what is in each file that it wrote."""
    arguments, before = shlex.split(line, comments=True), _files()
    result = CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)
    found = {
        "status": result.exit_code,
        "codes": re.findall(r": (?:error|warning): .* \[([a-z-]+)\]$", result.output, re.M),
    }
    if result.stdout.startswith("{") and arguments[0] != "schema":
        found["json"] = without_wording(json.loads(_from_here(result.stdout)))
    written = sorted(path for path, time in _files().items() if before.get(path) != time)
    found["wrote"] = [path.as_posix() for path in written]
    return found | {path.as_posix(): _in_file(path, words=arguments[0] == "print") for path in written}

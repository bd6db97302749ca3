"""Each limit from both sides, in a process with little memory and processor time: past it, refusing must be cheap."""

import base64
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.fuzz.large_files import (
    CELLS,
    MB,
    ROWS,
    SHEET,
    deck,
    entities,
    ods,
    png,
    svg,
    with_padding,
    xlsb,
    xlsx_members,
)
from tests.fuzz.mutations import zip_of
from tests.fuzz.samples import looping_xls

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="other systems do not cap memory")]

CSV = "".join(f"{question},{answer}\n" for question, answer in ROWS)
LAST_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'


def capped(megabytes, *arguments):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * MB, megabytes * MB))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    # What the process itself has used at its peak, since a refusal may also come from running out.
    program = "import atexit, runpy; atexit.register(lambda: print(open('/proc/self/status').read()));"
    program += "runpy.run_module('chefdeck', run_name='__main__')"
    result = subprocess.run([sys.executable, "-c", program, *arguments], preexec_fn=cap, capture_output=True, text=True)
    assert result.returncode in (0, 1) and "Traceback" not in result.stderr
    return result.returncode, result.stdout + result.stderr, int(re.search(r"VmHWM:\s*(\d+)", result.stdout)[1]) // 1024


def with_files(count):
    return zip_of({"deck.yaml": deck()} | {f"{number}.png": b"" for number in range(1, count)})


def xlsx_with_entities():
    members = xlsx_members('<row r="9"><c t="inlineStr"><is><t>&e9;</t></is></c></row>')
    return zip_of(members | {SHEET: (entities("a") + " " * 9 * MB).encode() + members[SHEET]})


def xlsx_with_an_odd_name():
    members, links = xlsx_members(f"<row>{'<c/>' * 4_000_000}</row>"), "xl/_rels/workbook.xml.rels"
    sheet = {"xl/worksheets/sheet1.dat": members.pop(SHEET), links: members[links].replace(b"1.xml", b"1.dat")}
    return zip_of(members | sheet)


def photos_in_an_svg(count):
    photo = png(10_000, 10_000)
    inner = (base64.b64encode(photo + bytes(number)).decode() for number in range(count))
    return svg("".join(f'<image width="9" height="9" href="data:image/png;base64,{each}"/>' for each in inner))


WITHIN = {
    "120 megapixels.png": lambda: png(12_000, 10_000, channels=4),
    "long and thin.png": lambda: png(25_000_000, 2),
    "64 MB.png": lambda: png(500, 500).ljust(64 * MB, b"\0"),
    "20,000 shapes.svg": lambda: svg('<circle r="0.01"/>' * 19_998 + '<circle r="5"/>'),
    "1,000 files.zip": lambda: with_files(1000),
    "199 MB.zip": lambda: with_padding({"deck.yaml": deck()}, "more", 199),
    "199 MB.xlsx": lambda: with_padding(xlsx_members(), "more.xml", 199),
    "the last cell.xlsx": lambda: zip_of(xlsx_members(LAST_CELL)),
    "millions of empty cells.xlsx": lambda: zip_of(xlsx_members(f"<row>{'<c/>' * 3_900_000}</row>")),
    "a million empty rows.csv": lambda: (CSV + ",,,,,,,,,,,,\n" * 2**20).encode(),
}
PAST = {
    "too many pixels.png": (lambda: png(12_001, 10_000), "120 megapixels"),
    "too long.png": (lambda: png(60_000_000, 2), "50 megapixels"),
    "too many bytes.png": (lambda: png(500, 500).ljust(64 * MB + 1, b"\0"), "64 MB"),
    "too many shapes.svg": (lambda: svg('<circle r="5"/>' * 20_000), "20,000 shapes"),
    "too many letters.svg": (lambda: svg(f"<text>{'ab ' * 110_000}</text>"), "20,000 shapes"),
    "entities.svg": (lambda: svg("<text>&e9;</text>", entities("svg") + " " * 9 * MB), "20,000 shapes"),
    "one long entity.svg": (
        lambda: svg("<text>&a;</text>" * 99, f'<!DOCTYPE svg [<!ENTITY a "{"a" * 5 * MB}">]>'),
        "20,000 shapes",
    ),
    "too many photos.svg": (lambda: photos_in_an_svg(4), "damaged or too large"),
    "too many files.zip": (lambda: with_files(1001), "1,000 files"),
    "too large.zip": (lambda: with_padding({"deck.yaml": deck()}, "more", 200), "200 MB"),
    "a false size.zip": (lambda: with_padding({"deck.yaml": deck()}, "more", 300, claimed=9), "damaged"),
    "a path that leaves.zip": (lambda: zip_of({"deck.yaml": deck(), "../a.png": b""}), "leads out"),
    "too large.xlsx": (lambda: with_padding(xlsx_members(), "more.xml", 200), "200 MB"),
    "a false size.xlsx": (lambda: with_padding(xlsx_members(), "more.xml", 300, claimed=9), "damaged"),
    "another method.xlsx": (lambda: with_padding(xlsx_members(), "more.xml", 1, zipfile.ZIP_BZIP2), "damaged"),
    "entities.xlsx": (xlsx_with_entities, "damaged"),
    "too many cells.xlsx": (xlsx_with_an_odd_name, "2,000,000 cells"),
    "a far cell.xlsb": (lambda: xlsb(CELLS | {(100_000, 1000): "a"}), "2,000,000 cells"),
    "a loop.xls": (looping_xls, "damaged"),
    "repeated cells.ods": (
        lambda: ods(f'<table-row number-rows-repeated="1000000">{"<table-cell><p>a</p></table-cell>" * 3}</table-row>'),
        "2,000,000 cells",
    ),
    "too deep.ods": (lambda: ods("<a>" * 3_000_000), "damaged"),
    "too many bytes.csv": (lambda: CSV.encode().ljust(32 * MB + 1), "32 MB"),
    "too many rows.csv": (lambda: (CSV + "a BEEP!,b\n" * 100_000).encode(), "100,000 rows"),
    "too wide.csv": (lambda: (CSV + "a," * 20_000).encode(), "2,000,000 cells"),
}


def as_a_deck(name, data):
    Path(name).write_bytes(data)
    if not name.endswith((".png", ".svg")):
        return name
    deck(picture=name)
    return "deck.yaml"


@pytest.mark.parametrize("name", WITHIN)
def test_what_is_just_within_a_limit_prints(name):
    status, told, _ = capped(1000, "print", as_a_deck(name, WITHIN[name]()))
    assert status == 0 and "1 card on 1 sheet" in told, told


@pytest.mark.parametrize("name", PAST)
def test_what_is_past_a_limit_is_refused_in_little_memory(name):
    make, reason = PAST[name]
    status, told, peak = capped(1000, "print", as_a_deck(name, make()))
    assert status == 1 and reason in told and "hint:" in told, told
    assert peak < 300


@pytest.mark.parametrize("flags", ["--blank 20000", "--blank 769 --sets 26"])
def test_sets_and_blank_cards_count_as_cards(flags):
    deck()
    status, told, peak = capped(1000, "print", "deck.yaml", *flags.split())
    assert status == 1 and "the limit is 20,000" in told and peak < 300

"""Disturbed tables in every kind of file, and pasted on the page. What is read must also become a deck."""

import base64
from pathlib import Path

import pytest

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.jobs.import_ import ImportOptions, import_
from chefdeck.source.decks import read_deck
from tests.decks import quiz_deck
from tests.fuzz.large_files import CELLS, xlsb
from tests.fuzz.mutations import members_of, spoilt_bytes, spoilt_text, spoilt_xml, zip_of
from tests.fuzz.outcomes import asking, assert_clear, prints_if_valid
from tests.fuzz.samples import OLD_WORKBOOKS
from tests.fuzz.tables import FORMATS, as_anki, as_ods, as_text, as_xlsx, table

ENCODINGS = ["utf-8"] * 5 + ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp1250"]
XML_VALUES = ["A0", "XFD1048576", "A2:A1048576", "A5:A2", "ZZZZ1", "s", "b", "e", "d", "n", "str", "hidden", *FORMATS]
OPTIONS = {
    "columns": ["question=B", "answer=none", "question,answer", "-,question", "option=A,option=B", "red-question=9"],
    "delimiter": ["tab", "comma", " ", "\\", "]", "^", "a", "\0", "ß", "İ"],
    "encoding": ["utf-16", "utf-32", "utf-7", "cp1251", "unicode_escape", "idna", "punycode", "hex", "undefined"],
    "language": ["de", "ja", "x y"],
    "sheet": ["1", "More", "9" * 5000, "²"],
    "without": [[1], [2, 3], [-1], list(range(99))],
    "topics": [[""], ["Italy"]],
    "skip_duplicates": [True],
}


def text_file(rng):
    name, text = rng.choice([("quiz.csv", as_text), ("quiz.tsv", as_text), ("quiz.txt", as_anki)])
    text = text(table(rng), rng)
    return name, (spoilt_text(text, rng) if rng.random() < 0.2 else text).encode(rng.choice(ENCODINGS), "replace")


def zipped_workbook(rng):
    name, workbook = rng.choice([("quiz.xlsx", as_xlsx), ("quiz.ods", as_ods)])
    members = members_of(workbook(table(rng), rng))
    if rng.random() < 0.7:
        chosen = rng.choice([each for each in members if "theme" not in each for _ in range(1 + 4 * ("sheet" in each))])
        members[chosen] = spoilt_xml(members[chosen].decode(), rng, XML_VALUES).encode()
    return name, spoilt_bytes(zip_of(members), rng) if rng.random() < 0.1 else zip_of(members)


def old_workbook(rng):
    """One that is made of records, rather than of XML."""
    if rng.random() < 0.3:
        members = members_of(xlsb(CELLS))
        chosen = rng.choice(["xl/workbook.bin", *["xl/worksheets/sheet1.bin"] * 3])
        return "quiz.xlsb", zip_of(members | {chosen: spoilt_bytes(members[chosen], rng)})
    data = rng.choice(OLD_WORKBOOKS).read_bytes()
    if rng.random() < 0.5:
        return "quiz.xls", spoilt_bytes(data, rng)
    links = [at for at in range(0, len(data), 4) if 0 < int.from_bytes(data[at : at + 4], "little") < 99]
    at = rng.choice(links)  # likely to be a count, or the number of the next piece
    return "quiz.xls", data[:at] + rng.choice([0, 1, 2, 3, 5, 8, 2**31 - 1]).to_bytes(4, "little") + data[at + 4 :]


@pytest.mark.parametrize("sheet, count", [(text_file, 40), (zipped_workbook, 15), (old_workbook, 15)])
def test_at_the_command(fuzz, sheet, count):
    def trial(rng):
        name, data = sheet(rng)
        Path(name).write_bytes(data)
        prints_if_valid(name)
        result = import_(Path(name), ImportOptions())
        assert_clear(result.problems)
        Path("new.yaml").write_bytes(next(iter(result.files())).data)
        written = read_deck("new.yaml")[0].questions()
        assert sorted((each.question, each.answer) for each in written) == sorted(
            (each.question, each.answer) for each in result.questions
        )

    fuzz(count, trial)


def test_pasted_or_dropped_on_the_page(fuzz, caplog):
    """Each button that a problem offers is pressed too."""

    def trial(rng):
        ask = asking(Dispatcher(Folder(Path())), caplog)
        name, data = rng.choice([text_file] * 5 + [zipped_workbook])(rng)
        options = {key: rng.choice(OPTIONS[key]) for key in rng.sample(list(OPTIONS), rng.choice([0, 0, 1, 2]))}
        given = {"name": name, "data": base64.b64encode(data).decode(), "deck": rng.choice([None, quiz_deck(1)])}
        reply = ask("read-sheet", **given, options=options)
        for problem in reply.get("result", reply)["problems"][:2]:
            for remedy in problem["remedies"][:2]:
                assert ask("read-sheet", **given, options=options | remedy["options"])["status"] == 200, remedy

    fuzz(25, trial)

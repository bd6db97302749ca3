"""Tables of questions in the layouts that people use, and the files that programs save them as."""

import csv
import datetime
import io
from html import escape

from openpyxl import Workbook

from tests.decks import LEVELS, word
from tests.fuzz.mutations import WORDS, zip_of

HEADERS = [
    "Question,Answer",
    "Level,Question,Answer,Synonyms,Reject,Note,Topic,Picture,Picture focus",
    "Card,Level,Question,Answer,Special,BEEP colour,Spare,Deck title,Deck language",
    "Nr,Domanda,Risposta,Livello,Category",
    "Question,Option 1,Option 2,Option 3,Correct answer,Time",
    "Question,A,B,C,Correct",
    "Question,Type,Options,Correct",
    "Question,Correct answer,Incorrect answers,Difficulty",
    "Term,Definition",
    "Question",
    "Topic,Q1,A1,Q2,A2,Q3,A3,Q4,A4",
    ",".join(f"{level} question,{level} answer" for level in LEVELS) + ",Green topic",
]
CELLS = {
    "level": ["easy", "2", "orange", "red", "7", ""],
    "livello": ["facile", "3", "rosso", ""],
    "difficulty": ["easy", "medium", "hard"],
    "card": ["a", "a", "a", "b", ""],
    "nr": ["1", "2", "3"],
    "special": ["", "", "race"],
    "beep colour": ["", "", "", "black"],
    "spare": ["", "", "", "yes"],
    "deck title": ["", "", "", "Picnic"],
    "deck language": ["", "", "", "de"],
    "picture": ["", "apple"],
    "picture focus": ["", "50 20"],
    "correct": ["A", "b", "1", "0", "A,C", "Option 2"],
    "correct answer": ["1", "2", "3", "1,2"],
    "type": ["Multiple Choice", "poll", "Fill-in-the-Blank"],
    "options": ["a; b; c", "A) x B) y", "['a', 'b']"],
    "incorrect answers": ["a; b", '["a", "b"]', "a|b"],
}
ODD_CELLS = [
    *WORDS,
    *["{{c1::a}} {{c2::b::hint}}", "{{c1::", "{{c1::{{c2::a}}}}", "{{c0::}}", "[]", "[[a]]", "[a", "<img src=a>"],
    *["<sup>2", "<![a", "<!--", "&#0;", "&#xD800;", "&#" + "9" * 5000 + ";", "[sound:a]", "a;;b", '"a;b', "9" * 5000],
    *["all of the above", "TRUE", "Z", "(required)", "#REF!", "Option " + "9" * 5000, "Q0", "Q5", "①", "Ⅳ", "1/2", "-"],
]
TYPED = [0, 1.5, -3, 1e308, 1e-300, 10**20, True, "=A1", datetime.date(1900, 1, 1), datetime.timedelta(-1)]
FORMATS = [
    "0.00",
    "0%",
    "# ?/?",
    "[h]:mm",
    "d-mmm",
    "0;;",
    ";;;",
    "@",
    "#,##0,",
    '0"',
    "?/0",
    "[>1]0",
    "0." + "0" * 40,
    ".",
]


def _cell(header, rng):
    name = header.lower()
    if name in CELLS:
        return rng.choice(CELLS[name])
    if name.endswith(("question", "domanda", "definition")) or name[0] == "q":
        blank = f"[{word(rng)}]" if name == "question" and rng.random() < 0.3 else rng.choice(["BEEP!", "___", "what?"])
        return f"The {word(rng)} of {word(rng)} is {blank}"
    return word(rng)


def table(rng):
    """Rows of text, sound at first and then disturbed as a table is."""
    headers = rng.choice(HEADERS).split(",")
    rows = [headers, *([_cell(header, rng) for header in headers] for _ in range(rng.choice([1, 4, 5, 9])))]
    for _ in range(rng.randint(0, 3)):
        at, row = rng.randrange(len(rows)), rng.choice(rows)
        column, way = rng.randrange(len(row) or 1), rng.randrange(12)
        if way == 0:
            rows.insert(at, list(rng.choice([[], ["Round 2"], rows[0], row])))
        elif way == 1 and len(rows) > 1:
            del rows[0]
        elif way == 2:
            rows = [[*each[:column], *each[column + 1 :]] for each in rows]
        elif way == 3:
            rows = [[*each[column : column + 1], *each] for each in rows]
        elif way == 4:
            rows[0][column : column + 1] = [rng.choice(rng.choice(HEADERS).split(","))]
        elif way == 5:
            row[column:] = rng.choice([[], ["", *row[column:]]])
        elif way == 6:
            odd = rng.choice(ODD_CELLS)
            rows = [rows[0], *([*each[:column], odd, *each[column + 1 :]] for each in rows[1:])]
        else:
            row[column : column + 1] = [rng.choice(["", "".join(row[column : column + 1])]) + rng.choice(ODD_CELLS)]
    return rows


def as_text(rows, rng):
    mark = rng.choice(",,;\t\t|")
    if rng.random() < 0.3:  # typed by hand
        return "\n".join(rng.choice([mark, f"{mark} ", " - "]).join(row) for row in rows)
    csv.writer(text := io.StringIO(), delimiter=mark, lineterminator=rng.choice(["\n", "\r\n"])).writerows(rows)
    return rng.choice(["", "", "", "", f"sep={mark}\n"]) + text.getvalue()


def as_anki(rows, rng):
    settings = ["separator:tab", "html:true", "tags column:3", "tags:easy", "columns:Front\tBack", "guid column:1"]
    lines = [f"#{each}" for each in rng.sample(settings, rng.randint(0, 3))]
    lines += [f"#{rng.choice(settings).partition(':')[0]}:{rng.choice(WORDS)}"] * (rng.random() < 0.4)
    wrap = rng.choice(["{}", "<div>{}</div>", "{} {{{{c1::so}}}}<br>"])
    return "\n".join([*lines, *("\t".join([*map(wrap.format, row[:1]), *row[1:]]) for row in rows[1:])])


def _in_xml(text):
    return "".join(letter for letter in text if letter.isprintable() or letter in "\n\t\xad")


def as_xlsx(rows, rng):
    book = Workbook()
    for sheet in [book.active, *([book.create_sheet("More")] if rng.random() < 0.1 else [])]:
        for row in rows:
            sheet.append([_in_xml(text) or None for text in row])
        cell = sheet.cell(rng.randint(1, len(rows)), rng.randint(1, 3), rng.choice(TYPED))
        cell.number_format = rng.choice([*FORMATS, cell.number_format])
        sheet.row_dimensions[3].hidden = rng.random() < 0.2
        if rng.random() < 0.3:
            sheet.merge_cells(rng.choice(["A2:A5", "A1:B1", "B2:C3"]))
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_ods(rows, rng):
    def cell(text):
        kind = f'"float" office:value="{text}"' if text.isdigit() else '"string"'
        spans = ["", "", "", ' table:number-rows-spanned="2"', ' table:number-columns-repeated="1"']
        start = f'<table:table-cell table:style-name="a" office:value-type={kind}{rng.choice(spans)}>'
        return f"{start}<text:p>{escape(_in_xml(text))}</text:p></table:table-cell>"

    lines = (
        f'<table:table-row table:number-rows-repeated="1">{"".join(map(cell, row))}</table:table-row>' for row in rows
    )
    style = '<style:style style:name="a"><style:text-properties style:text-position="0% 100%"/></style:style>'
    body = f'<office:spreadsheet><table:table table:name="Quiz">{"".join(lines)}</table:table></office:spreadsheet>'
    return zip_of({"content.xml": f"<office:document-content>{style}{body}</office:document-content>"})

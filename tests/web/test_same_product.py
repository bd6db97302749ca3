"""chefdeck.html gives what the command gives."""

import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from chefdeck import validate
from tests import pdfs
from tests.decks import quiz_deck, save
from tests.editor.pages import DECK, EditorPage
from tests.editor.serving import PATIENCE, command_writes
from tests.fuzz.large_files import CELLS, xlsb, xlsx_members
from tests.fuzz.mutations import zip_of
from tests.web.art_deck import as_file, as_svg, assert_looks_the_same, pictures, with_pictures
from tests.web.one_file import built, choose, download

SCRIPTS = DECK.replace("honey", "寿司").replace("grapes", "خبز").replace("soya", "ข้าว").replace("rice", "Żurek 🍕")


def test_every_pdf_has_the_commands_bytes(profile, run, write):
    profile.put({"scripts.yaml": write(SCRIPTS, "scripts.yaml").read_bytes()})
    tab = profile.open()
    tab.button("Print Quiz Chef").click()
    assert download(tab).read_bytes() == command_writes(run, "print", "quiz-chef")
    for deck in "scripts.yaml", "crazy-chef":
        tab.go(f"#/print/{deck}")
        expect(tab.page.get_by_role("heading", level=1)).to_contain_text("Picnic" if "." in deck else "Crazy Chef")
        assert download(tab).read_bytes() == command_writes(run, "print", deck)
    for choice, command in ("Rules leaflet", "leaflet"), ("Box", "box"):
        tab.page.get_by_role("radio", name=choice).first.check()
        assert download(tab).read_bytes() == command_writes(run, command, "crazy-chef")


def test_pictures_look_the_same_and_have_the_same_fingerprints(profile, run):
    tab = profile.open()
    choose(tab, *with_pictures(pictures()))  # each by itself, though the deck looks for them in a folder
    tab.ready().go("#/print/art.yaml")
    expect(tab.page.get_by_role("main")).to_contain_text("32 cards on")
    assert_looks_the_same(download(tab), run)


def test_pictures_are_refused_in_the_same_words(profile):
    good = pictures()
    loop = '<mask id="a" mask="url(#b)"><rect id="r" width="9" height="9"/></mask><mask id="b" mask="url(#c)"/>'
    bad = {
        "cut.jpg": good["turned.jpg"][:9000],
        "cut.png": good["clear.png"][:3000],
        "huge.png": as_file(Image.new("1", (11_000, 11_000)), "PNG"),
        "phone.jpg": b"\0\0\0\x18ftypheic" + bytes(100),
        "white.png": as_file(Image.new("RGB", (600, 600), "white"), "PNG"),
        "masks.svg": as_svg(f'{loop}<mask id="c" mask="url(#a)"/><rect width="9" height="9" mask="url(#a)"/>'),
        "copies.svg": as_svg('<g id="a"><rect width="1" height="1"/><use href="#a"/></g>'),
        "deep.svg": as_svg("<g>" * 5000 + '<rect width="1" height="1"/>' + "</g>" * 5000),
    }
    profile.put({path.as_posix(): path.read_bytes() for path in with_pictures(bad)})
    tab = profile.open("#/edit/art.yaml")
    messages = [problem.message for problem in validate("art.yaml") if "art/" in problem.message]
    assert len(messages) == len(bad)
    for message in messages:
        expect(tab.page.locator("body")).to_contain_text(message.split('" ', 1)[1])


def test_workbooks_are_read_as_the_command_reads_them(profile):
    late = '<row r="9"><c><v>9</v></c></row><row r="8"><c t="inlineStr"><is><t>Saved [late].</t></is></c></row>'
    profile.put({"error.xlsb": xlsb(CELLS | {(1, 1): 7}), "late.xlsx": zip_of(xlsx_members(late))})
    tab = profile.open("#/print/error.xlsb")
    expect(tab.page.get_by_role("main")).to_contain_text("B2 shows the error #DIV/0!")
    tab.go("#/print/late.xlsx")
    expect(tab.page.get_by_role("main")).to_contain_text("1 card on")
    expect(tab.page.get_by_role("main")).to_contain_text("1 question did not fill a card")


def test_long_work_leaves_saving_free_and_can_be_stopped(profile):
    profile.put({"long.yaml": save(quiz_deck(400), Path("long.yaml")).read_bytes(), "deck.yaml": DECK.encode()})
    tab = profile.open("#/print/long.yaml")
    tab.button("Download").click()
    tab.page.wait_for_function("() => document.querySelector('.download progress')?.value > 0")
    tab.button("Stop").click()
    expect(tab.page.get_by_text("Stopped.")).to_be_visible()
    tab.go("#/print/deck.yaml")
    expect(tab.page.get_by_role("main")).to_contain_text("2 cards")
    assert "honey" in "".join(pdfs.texts(download(tab)))
    assert not [path for path in profile.stored() if "long.yaml/" in path]


def test_it_runs_from_a_static_host(browser, tmp_path):
    shutil.copy(built(), "index.html")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with browser.new_context() as context:
            context.set_default_timeout(PATIENCE * 1000)
            tab = EditorPage(context.new_page(), f"http://127.0.0.1:{host.server_port}/#/printer")
            assert pdfs.texts(download(tab))
        host.shutdown()

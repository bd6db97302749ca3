"""chefdeck.html gives what the command gives."""

import base64
import io
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageStat
from playwright.sync_api import expect

from chefdeck import validate
from chefdeck.printing.reprint_record import record_of_pdf
from tests import pdfs
from tests.decks import quiz_deck, save
from tests.editor.firefox import wait_for
from tests.editor.pages import DECK, EditorPage
from tests.editor.serving import PATIENCE
from tests.web.one_file import built, choose, download

SCRIPTS = DECK.replace("honey", "寿司").replace("grapes", "خبز").replace("soya", "ข้าว").replace("rice", "Żurek 🍕")


def command_writes(run, *arguments):
    run(*arguments, "-o", "expected.pdf")
    return Path("expected.pdf").read_bytes()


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


def _file(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _svg(body, box='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{body}</svg>'.encode()


def pictures():
    flag = Image.new("RGB", (1500, 1000), "#1d4ed8")
    flag.paste("#f59e0b", (0, 0, 500, 600))
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    clear = flag.convert("RGBA")
    clear.paste((200, 0, 0, 100), (900, 0, 1500, 1000))
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    inner = base64.b64encode(_file(flag, "JPEG", exif=turned)).decode()
    fade = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></linearGradient>'
    return {
        "turned.jpg": _file(flag, "JPEG", exif=turned, icc_profile=srgb),
        "inks.jpg": _file(flag.convert("CMYK"), "JPEG"),
        "palette.png": _file(flag.convert("P"), "PNG"),
        "clear.png": _file(clear, "PNG"),
        "small.webp": _file(flag.resize((300, 200)), "WEBP"),
        "fade.svg": _svg(f'{fade}<rect width="10" height="6" fill="url(#g)"/><text y="9" font-size="3">Żurek</text>'),
        "photo.svg": _svg(f'<image width="10" height="10" href="data:image/jpeg;base64,{inner}"/><script>x</script>'),
        "ink.svg": _svg('<circle cx="50" cy="50" r="50" fill="currentColor"/>', ""),
    }


def with_pictures(files):
    foods = [{"id": f"f{number}", "icon": f"art/{name}", "copies": 4} for number, name in enumerate(files)]
    colours = [{"id": "red", "ink": "#d1232a", "symbol": "circle"}]
    Path("art").mkdir()
    for name, data in files.items():
        Path("art", name).write_bytes(data)
    deck = {"format": 1, "game": "crazy-chef", "title": "Art", "colours": colours, "foods": foods}
    return [save(deck, Path("art.yaml")), *Path("art").iterdir()]


def assert_looks_the_same(ours, run):
    command_writes(run, "print", "art.yaml")
    assert record_of_pdf(ours).prints == record_of_pdf(Path("expected.pdf")).prints
    difference = ImageChops.difference(*(pdfs.image(each).convert("RGB") for each in (ours, "expected.pdf")))
    assert max(high for _, high in ImageStat.Stat(difference.reduce(4)).extrema) < 25
    with pypdfium2.PdfDocument(ours) as pdf:
        images = [each for each in pdf[0].get_objects() if isinstance(each, pypdfium2.PdfImage)]
        photos = [each.get_bitmap().to_pil().convert("L") for each in images if each.get_filters() == ["DCTDecode"]]
    assert photos and all(each.width == each.height and each.getpixel((5, 5)) > 245 for each in photos)  # cut out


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
        "huge.png": _file(Image.new("1", (11_000, 11_000)), "PNG"),
        "phone.jpg": b"\0\0\0\x18ftypheic" + bytes(100),
        "white.png": _file(Image.new("RGB", (600, 600), "white"), "PNG"),
        "masks.svg": _svg(f'{loop}<mask id="c" mask="url(#a)"/><rect width="9" height="9" mask="url(#a)"/>'),
        "copies.svg": _svg('<g id="a"><rect width="1" height="1"/><use href="#a"/></g>'),
        "deep.svg": _svg("<g>" * 5000 + '<rect width="1" height="1"/>' + "</g>" * 5000),
    }
    profile.put({path.as_posix(): path.read_bytes() for path in with_pictures(bad)})
    tab = profile.open("#/edit/art.yaml")
    messages = [problem.message for problem in validate("art.yaml") if "art/" in problem.message]
    assert len(messages) == len(bad)
    for message in messages:
        expect(tab.page.locator("body")).to_contain_text(message.split('" ', 1)[1])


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


@pytest.fixture
def in_firefox(firefox):
    return firefox.open(built().as_uri())


def test_in_firefox_two_presses_give_the_commands_bytes(in_firefox, run):
    in_firefox.press("Print Quiz Chef")
    paper = in_firefox.find("select", "Paper").get_property("value")
    assert in_firefox.download("Download").read_bytes() == command_writes(run, "print", "quiz-chef", "--paper", paper)


def test_in_firefox_a_card_is_written_drawn_and_kept(in_firefox):
    in_firefox.press("Write questions")
    in_firefox.type("Green question", "Bees make BEEP!")
    in_firefox.type("Answer", "honey")
    wait_for(lambda: in_firefox.run("return document.getElementById('front').naturalWidth"))
    in_firefox.press("Home")
    in_firefox.find("a", "My questions")
    in_firefox.open(built().as_uri())
    assert "answer: honey" in in_firefox.download("Download a copy").read_text("utf-8")


def test_in_firefox_pictures_look_the_same(in_firefox, run):
    paths = "\n".join(str(path.resolve()) for path in with_pictures(pictures()))
    in_firefox.run(
        "const input = document.querySelector('.kept-here input'); input.hidden = false; return input"
    ).send_keys(paths)
    in_firefox.find("#print").click()
    in_firefox.find("select", "Paper").send_keys("A4")
    assert_looks_the_same(in_firefox.download("Download"), run)

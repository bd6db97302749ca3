import base64
import io
import itertools
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat, PngImagePlugin

from chefdeck import render, validate
from chefdeck.checks.validator import proofread
from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import draw_picture
from chefdeck.model import limits
from chefdeck.model.pictures import Picture
from chefdeck.pictures import with_resvg
from chefdeck.pictures.svg import read_svg
from chefdeck.source import bundled
from tests import pdfs

DECK = """\
format: 1
game: crazy-chef
title: Art
colours: [{id: red, ink: "#d1232a", symbol: circle}]
foods: [{id: hen, icon: art/NAME, copies: 31}]
"""


def svg(body):
    xmlns = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {xmlns} viewBox="0 0 10 10">{body}</svg>'.encode()


def bitmap(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def inside(data, kind="png"):
    return f'<image width="10" height="10" href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'


@pytest.fixture
def deck_with(write):
    def deck_with(name, data):
        deck = write(DECK.replace("NAME", name), "decks/deck.yaml")
        if data is not None:
            write("", f"decks/art/{name}").write_bytes(data)
        return deck

    return deck_with


SQUARE = '<rect id="a0" width="10" height="10" fill="#0000ff"/>'
COPIES = "".join(f'<g id="a{n}">' + f'<use xlink:href="#a{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))
MASKS = "".join(
    f'<mask id="m{n}"><rect width="9" height="9" fill="#fff" mask="url(#m{(n + 1) % 3})"/></mask>' for n in range(3)
)
UNUSABLE = {
    "masks.svg": (svg(MASKS + '<rect width="9" height="9" mask="url(#m0)"/>'), "cannot be drawn"),
    "filter-link.svg": (svg(SQUARE + '<filter id="f"><feImage href="secret.png"/></filter>'), "another file"),
    "inner-link.svg": (svg(inside(svg('<image href="secret.png"/>'), "svg+xml")), "another file"),
    "inner-junk.svg": (svg(inside(b"junk")), "damaged"),
    "page.svg": (svg(SQUARE + "<foreignObject><p>Hen</p></foreignObject>"), "web page"),
    "flowed.svg": (svg(SQUARE + "<flowRoot><flowPara>Hen</flowPara></flowRoot>"), "flowed text"),
    "phone.jpg": (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
    "gone.svg": (None, "not there"),
    "junk.svg": (b"junk", "whole SVG"),
    "cut.svg": (svg(SQUARE)[:-3], "whole SVG"),
    "empty.svg": (svg(""), "empty"),
    "text.svg": (svg("<text>寿司</text>"), "text"),
    "link.svg": (svg('<image xlink:href="../secret.png" width="5" height="5"/>'), "another file"),
    "bomb.svg": (svg(SQUARE + COPIES), "limit"),
    "loop.svg": (svg('<g id="a"><use href="#a"/></g>'), "limit"),
    "junk.png": (b"junk", "whole PNG"),
    "cut.png": (bitmap(Image.effect_noise((64, 64), 50))[:-600], "whole PNG"),
    "huge.png": (bitmap(Image.new("1", (11000, 11000))), "120 megapixels"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_unusable_art_is_reported_at_its_icon(deck_with, name):
    data, reason = UNUSABLE[name]
    (problem,) = validate(deck_with(name, data))
    assert (problem.code, problem.line, problem.column) == ("unusable-art", 5, 25)
    assert reason in problem.message


def plate_colours(deck):
    """The colours a little left and a little right of the middle of the first card's plate."""
    render(deck, "out.pdf", layout="single", bleed=0, side="fronts")
    image = pdfs.image("out.pdf", dpi=254)
    return image.getpixel((215, 396)), image.getpixel((415, 396))


def test_gradients_and_opacity_survive(deck_with):
    stops = '<stop offset="0" stop-color="#00f"/><stop offset="1" stop-color="#0f0"/>'
    gradient = f'<linearGradient id="g">{stops}</linearGradient><rect width="10" height="10" fill="url(#g)"/>'
    left, right = plate_colours(deck_with("a.svg", svg(gradient)))
    assert left[2] > 180 > left[1] and right[1] > 180 > right[2]
    left, _ = plate_colours(deck_with("b.svg", svg('<rect width="10" height="10" fill-opacity="0.5"/>')))
    assert 100 < left[0] < 150


def test_a_photograph_stored_on_its_side_prints_upright(deck_with):
    photo = Image.new("RGB", (40, 40), "#0000ff")
    photo.paste("#00ff00", (0, 0, 40, 20))
    exif = Image.Exif()
    exif[274] = 6
    left, right = plate_colours(deck_with("photo.jpg", bitmap(photo, "JPEG", exif=exif)))
    assert left[2] > 200 and right[1] > 200


def test_a_transparent_png_shows_the_plate(deck_with):
    picture = Image.new("RGBA", (40, 40))
    picture.paste("#0000ff", (0, 0, 20, 40))
    left, right = plate_colours(deck_with("clear.png", bitmap(picture)))
    assert left == (0, 0, 255) and min(right) > 220


@pytest.mark.parametrize(
    "body",
    ["<g/>" * 50_000, f'<path d="M0 0{" l1 1" * 500_000}"/>', f"<style>{'g{fill:red}' * 3000}</style>" + "<g/>" * 3000],
    ids=["shapes", "path", "styles"],
)
def test_an_svg_that_would_take_minutes_is_refused(deck_with, body):
    (problem,) = validate(deck_with("a.svg", svg(body)))
    assert problem.code == "unusable-art" and "limit of 20,000 shapes" in problem.message


def test_a_large_photograph_is_embedded_no_finer_than_it_can_print(deck_with):
    photo = Image.new("RGB", (3200, 3200), "#0000ff")
    photo.paste("#00ff00", (1600, 0, 3200, 3200))
    left, right = plate_colours(deck_with("large.jpg", bitmap(photo, "JPEG")))
    assert left[2] > 200 and right[1] > 200 and b"/Width 660" in Path("out.pdf").read_bytes()


def near(colour, wanted, within=6):
    return all(abs(ours - theirs) <= within for ours, theirs in zip(colour, wanted, strict=True))


def square(attributes):
    return f'<rect width="10" height="10" {attributes}/>'


def swapped_profile():
    """sRGB with red and blue changed about."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def press_profile():
    """A press on which every ink but black prints mid grey."""
    ramp, unit = bytes(range(256)), struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    lights = (0 if black else 128 if any(inks) else 255 for *inks, black in itertools.product((0, 1), repeat=4))
    lab = b"".join(bytes([light, 128, 128]) for light in lights)
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + unit + ramp * 4 + lab + ramp * 3
    head = struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    return head.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def flat(mode, colour, kind="PNG", **options):
    return bitmap(Image.new(mode, (200, 200), colour), kind, **options)


LINEAR = PngImagePlugin.PngInfo()
LINEAR.add(b"gAMA", struct.pack(">I", 100_000))
BLUE, GREEN, INK = (0, 0, 255), (0, 255, 0), (0xD1, 0x23, 0x2A)
CLEAR_STOPS = '<stop stop-opacity="0"/><stop offset="1" stop-opacity="0"/>'
GREEN_STOPS = '<linearGradient id="g"><stop stop-color="#0f0"/><stop offset="1" stop-color="#0f0"/></linearGradient>'
MARKER = f'<marker id="m" markerWidth="10" markerHeight="10" markerUnits="userSpaceOnUse">{SQUARE}</marker>'
SHOWN = {
    "fade.svg": (
        svg(f'{SQUARE}<radialGradient id="g">{CLEAR_STOPS}</radialGradient>' + square('fill="url(#g)"')),
        BLUE,
    ),
    "stroke.svg": (svg(GREEN_STOPS + square('stroke="url(#g)" stroke-width="10"')), GREEN),
    "marker.svg": (svg(MARKER + '<path d="M0 0H1" marker-start="url(#m)"/>'), BLUE),
    "blend.svg": (svg(square('fill="#ff0"') + square('fill="#0ff" style="mix-blend-mode:multiply"')), GREEN),
    "mask.svg": (svg(f'{SQUARE}<mask id="m">{square("")}</mask>' + square('mask="url(#m)"')), BLUE),
    "filter.svg": (svg('<filter id="f"><feFlood flood-color="#0f0"/></filter>' + square('filter="url(#f)"')), GREEN),
    "pattern.svg": (svg(f'<pattern id="p" width="1" height="1">{SQUARE}</pattern>' + square('fill="url(#p)"')), BLUE),
    "p3.svg": (svg(square('style="fill:red;fill:color(display-p3 0 1 0)"')), GREEN),
    "spaces.svg": (svg(square('fill="hsl(240deg 100% 50%)"')), BLUE),
    "variable.svg": (svg("<style>:root{--a:#0f0} rect{fill:var(--a)}</style>" + square("")), GREEN),
    "dark.svg": (svg("<style>@media (prefers-color-scheme:dark){rect{fill:red}}</style>" + SQUARE), BLUE),
    "vendor.svg": (svg(square('style="-inkscape-stroke:none;fill:#0f0"')), GREEN),
    "moved.svg": (svg(SQUARE + square('style="transform:translateX(10px)"')), BLUE),
    "ink.svg": (svg(square('fill="currentcolor"')), INK),
    "root-ink.svg": (svg(square('fill="currentColor"')).replace(b"<svg", b'<svg style="color:#000;"'), INK),
    "own-colour.svg": (svg(square('color="#0f0" fill="currentColor"')), GREEN),
    "utf-16.svg": (svg(SQUARE).decode().encode("utf-16"), BLUE),
    "no-namespace.svg": (f'<svg width="10" height="10">{SQUARE}</svg>'.encode(), BLUE),
    "inner.svg": (svg(inside(flat("P", (0, 255, 0)))), GREEN),
    "inner-profile.svg": (svg(inside(flat("RGB", "red", icc_profile=swapped_profile()))), BLUE),
    "inner-svg.svg": (svg(inside(svg(SQUARE), "svg+xml")), BLUE),
    "an-svg.png": (svg(SQUARE), BLUE),
    "a-png.svg": (flat("RGB", BLUE), BLUE),
    "profile.jpg": (flat("RGB", "red", "JPEG", icc_profile=swapped_profile()), BLUE),
    "profile.png": (flat("RGBA", "red", icc_profile=swapped_profile()), BLUE),
    "bad-profile.jpg": (flat("RGB", BLUE, "JPEG", icc_profile=b"junk"), BLUE),
    "bad-turn.jpg": (flat("RGB", BLUE, "JPEG", exif=b"Exif\0\0junk"), BLUE),
    "cmyk.jpg": (flat("CMYK", (255, 0, 255, 0), "JPEG"), GREEN),
    "press.jpg": (flat("CMYK", (255, 0, 255, 0), "JPEG", icc_profile=press_profile()), (119, 119, 119)),
    "linear.png": (flat("L", 55, pnginfo=LINEAR), (128, 128, 128)),
    "16-bit.png": (flat("I;16", 0x8000), (128, 128, 128)),
    "1-bit.png": (flat("1", 0), (0, 0, 0)),
    "a.webp": (flat("RGB", BLUE, "WEBP"), BLUE),
    "a.gif": (flat("RGB", BLUE, "GIF"), BLUE),
}


@pytest.mark.parametrize("name", SHOWN)
def test_a_picture_prints_as_a_browser_shows_it(deck_with, name):
    data, colour = SHOWN[name]
    deck = deck_with(name, data)
    assert validate(deck) == []
    left, right = plate_colours(deck)
    assert near(left, colour) and near(right, colour)


def test_text_is_drawn_in_our_font(deck_with):
    deck = deck_with("a.svg", svg('<text x="-2" y="15" font-size="30" font-weight="900" fill="#00f">l</text>'))
    assert validate(deck) == [] and BLUE in plate_colours(deck)


@pytest.mark.parametrize(
    "data, reason",
    [
        (svg('<text y="8" font-family="Comic Sans MS, cursive">Hen</text>'), "Comic Sans MS"),
        (svg('<text y="8" style="font: bold 9px Verdana">Hen</text>'), '"Verdana"'),
        (svg(square('style="transform-box:fill-box"')), "fill-box"),
        (svg(square('fill="#fff"')), "all white"),
        (flat("RGBA", (0, 0, 0, 0)), "all white"),
    ],
    ids=["font", "shorthand", "style", "white", "clear"],
)
def test_what_may_not_look_as_meant_is_a_warning(deck_with, data, reason):
    (problem,) = validate(deck_with("a.svg", data))
    assert (problem.code, problem.severity, problem.line) == ("doubtful-art", "warning", 5)
    assert reason in problem.message


def test_a_link_that_looks_like_a_part_opens_no_file(deck_with):
    Path("#a.png").write_bytes(flat("RGB", GREEN))
    filtered = '<filter id="f"><feImage href="#a.png"/></filter>' + square('filter="url(#f)"')
    deck = deck_with("a.svg", svg(SQUARE + '<image href="#a.png" width="10" height="10"/>' + filtered))
    assert plate_colours(deck) == (BLUE, BLUE)


def test_an_svg_that_outlasts_the_limit_is_refused(deck_with, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.2)
    slow = '<filter id="f"><feMorphology radius="3"/></filter>' + square('filter="url(#f)"') * 100
    (problem,) = validate(deck_with("a.svg", svg(slow)))
    assert problem.code == "unusable-art" and "seconds" in problem.message


@pytest.mark.parametrize("fill, drawings", [("#123456", 1), ("currentColor", 3)])
def test_an_svg_is_drawn_and_embedded_once_for_each_ink(deck_with, monkeypatch, fill, drawings):
    inks, draw = [], with_resvg.png_of
    monkeypatch.setattr(with_resvg, "png_of", lambda *given: inks.append(given[-1]) or draw(*given))
    deck = deck_with("a.svg", svg(square(f'id="once" fill="{fill}"')))
    text = DECK.replace("circle}", 'circle}, {id: blue, ink: "#1050c0", symbol: star}').replace("31", "31, number: 1")
    deck.write_text(text.replace("NAME", "a.svg"), encoding="utf-8")
    render(deck, "out.pdf")
    assert len(inks) == len(set(inks)) == drawings  # the validator tries it in black
    assert Path("out.pdf").read_bytes().count(b"/Subtype /Image") == max(1, drawings - 1)


def test_a_wide_picture_keeps_its_shape_at_over_600_to_the_inch(deck_with):
    deck = deck_with("a.svg", svg(SQUARE).replace(b"<svg", b'<svg width="40mm" height="2cm"'))
    render(deck, "out.pdf", layout="single", side="fronts")
    with pdfplumber.open("out.pdf") as pdf:
        plate = max(pdf.pages[0].images, key=lambda image: image["width"])
    assert plate["width"] / plate["height"] == pytest.approx(2)
    assert plate["srcsize"][0] / plate["width"] * 72 == pytest.approx(613, abs=5)


def test_an_svg_stays_sharp_in_a_fine_export(run, deck_with):
    deck = deck_with("a.svg", svg(square('fill="#0f0"') + '<path d="M0 0H10L0 10" fill="#00f"/>'))
    run("export", deck, "--to", "png", "--dpi", 1400, "-o", "out")
    card = Image.open(next(Path("out").glob("*front.png")))
    row = [card.getpixel((card.width // 2 + x, card.height * 45 // 100)) for x in range(-100, 100)]
    assert (row[0], row[-1]) == (BLUE, GREEN) and sum(40 < blue < 215 for _, _, blue in row) <= 2


def run_python(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems count memory differently")
def test_a_phones_largest_photograph_prints_in_little_memory(deck_with):
    photo = Image.new("L", (12_000, 10_000), 200)
    photo.paste(40, (0, 0, 12_000, 5_000))
    exif = Image.Exif()
    exif[274] = 6
    deck = deck_with("photo.jpg", bitmap(photo, "JPEG", exif=exif))
    status = run_python(
        f"import chefdeck; chefdeck.render({str(deck)!r}, 'big.pdf'); print(open('/proc/self/status').read())"
    )
    assert int(status.partition("VmHWM:")[2].split()[0]) < 110_000  # in kB: less than its pixels alone
    assert Path("big.pdf").stat().st_size < 150_000
    left, right = plate_colours(deck)
    assert near(left, (200, 200, 200)) and near(right, (40, 40, 40))


def test_a_pictures_checksum_is_that_of_its_file(deck_with):
    for data in flat("RGB", BLUE), flat("P", BLUE), svg(SQUARE):
        (picture,) = proofread(deck_with("a.png", data)).faces.art.values()
        assert picture.checksum == zlib.crc32(data)


def test_a_print_that_summed_a_pictures_plain_copy_still_matches(deck_with, run):
    palette = flat("P", BLUE)
    run("print", deck_with("a.png", bitmap(Image.open(io.BytesIO(palette)).convert("RGBA"))), "-o", "earlier.pdf")
    run("print", deck_with("a.png", palette), "--since", "earlier.pdf", "-o", "same.pdf")
    run("print", deck_with("a.png", flat("P", (200, 0, 0))), "--since", "earlier.pdf", "-o", "other.pdf")
    assert not Path("same.pdf").exists() and Path("other.pdf").exists()


def test_the_bundled_icons_as_vectors_are_what_resvg_draws():
    fonts = proofread("crazy-chef").faces.fonts
    icons = [path.read_bytes() for path in bundled.icons().values()]
    cells = (b'<svg x="%d" width="100" height="100"%s' % (100 * n, icon[4:]) for n, icon in enumerate(icons))
    strip = b'<svg viewBox="0 0 %d 100">%s</svg>' % (100 * len(icons), b"".join(cells))
    pen = Pen((100 * len(icons), 100), fonts)
    for n, icon in enumerate(icons):
        draw_picture(pen, Picture(icon, vector=True, bundled=True), 100 * n + 50, 50, 100, "#d1232a")
    pen.end_page()
    Path("icons.pdf").write_bytes(pen.finish())
    ours = pdfs.image("icons.pdf")
    drawn = Image.open(io.BytesIO(with_resvg.png_of(read_svg(strip), ours.width, "#d1232a")))
    theirs = Image.alpha_composite(Image.new("RGBA", ours.size, "white"), drawn).convert("RGB")
    difference = ImageChops.difference(ours, theirs)
    assert b"/Subtype /Image" not in Path("icons.pdf").read_bytes()
    for n, name in enumerate(bundled.icons()):
        assert max(ImageStat.Stat(difference.crop((100 * n, 0, 100 * n + 100, 100))).mean) < 3, name


WITHOUT_DECODERS = """
import sys
sys.modules.update(dict.fromkeys(["PIL", "resvg_py", "coloraide", "svglib", "lxml"]))
"""


def test_decks_without_pictures_of_their_own_need_no_decoder():
    commands = [
        ["print", "crazy-chef", "-o", "cards.pdf"],
        ["leaflet", "crazy-chef", "-o", "leaflet.pdf"],
        ["box", "crazy-chef", "-o", "box.pdf"],
        ["export", "crazy-chef", "--to", "png", "--dpi", "30", "-o", "png"],
        ["export", "crazy-chef", "--to", "tts", "-o", "tts"],
    ]
    run_python(f"{WITHOUT_DECODERS}from chefdeck.cli import main\nfor c in {commands}: main(c, standalone_mode=False)")
    assert all(pdfs.texts(f"{name}.pdf") for name in ("cards", "leaflet", "box"))
    assert Image.open("png/back.png").size == (74, 104) and Path("tts/crazy-chef.json").is_file()


def test_a_picture_that_another_decoder_has_read_is_embedded_and_previewed(deck_with):
    deck = deck_with("a.png", b"\x89PNG, but only a browser could tell")
    run_python(f"""{WITHOUT_DECODERS}
import zlib
from chefdeck.checks.validator import approve
from chefdeck.editor.previews import Previews
from chefdeck.model.pictures import Bitmap
from chefdeck.pictures import decoder
blue = Bitmap(1, 1, zlib.compress(bytes([0, 0, 255])), alpha=zlib.compress(bytes([255])))
decoder.decode_bitmap = lambda data, most: blue
previews = Previews()
(face,) = previews.of(approve({str(deck)!r}))["faces"]
open("preview.png", "wb").write(previews.picture(face["picture"]))
""")
    assert Image.open("preview.png").getpixel((150, 190)) == BLUE

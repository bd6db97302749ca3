"""A deck with a picture of each kind that a browser decodes in its own way."""

import base64
import io
from pathlib import Path

import pypdfium2
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageStat

from chefdeck.printing.reprint_record import record_of_pdf
from tests import pdfs
from tests.decks import save
from tests.editor.serving import command_writes


def as_file(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def as_svg(body, box='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{body}</svg>'.encode()


def pictures():
    flag = Image.new("RGB", (1500, 1000), "#1d4ed8")
    flag.paste("#f59e0b", (0, 0, 500, 600))
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    clear = flag.convert("RGBA")
    clear.paste((200, 0, 0, 100), (900, 0, 1500, 1000))
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    inner = base64.b64encode(as_file(flag, "JPEG", exif=turned)).decode()
    fade = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></linearGradient>'
    return {
        "turned.jpg": as_file(flag, "JPEG", exif=turned, icc_profile=srgb),
        "inks.jpg": as_file(flag.convert("CMYK"), "JPEG"),
        "palette.png": as_file(flag.convert("P"), "PNG"),
        "clear.png": as_file(clear, "PNG"),
        "small.webp": as_file(flag.resize((300, 200)), "WEBP"),
        "fade.svg": as_svg(f'{fade}<rect width="10" height="6" fill="url(#g)"/><text y="9" font-size="3">Żurek</text>'),
        "photo.svg": as_svg(f'<image width="10" height="10" href="data:image/jpeg;base64,{inner}"/><script>x</script>'),
        "ink.svg": as_svg('<circle cx="50" cy="50" r="50" fill="currentColor"/>', ""),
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

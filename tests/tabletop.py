"""Cards and sheets as they lie on a table, for the pictures that `make pictures` draws."""

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from chefdeck.model.settings import Side
from tests.faces.images import face_image


def cut_card(proof, card, side=Side.FRONT):
    return with_round_corners(face_image(proof.faces, card, side, (744, 1039), 300))


def with_round_corners(face):
    face, outline = face.convert("RGBA"), Image.new("L", face.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *face.size), 38, fill=255)
    face.putalpha(outline)
    return face


def printed_sheet(result, name="", page=0, scale=2):
    """A page of the job's file whose name starts so. `scale` is in pixels a point."""
    file = next(file for file in result.files() if file.name.startswith(name))
    return pypdfium2.PdfDocument(file.data)[page].render(scale=scale).to_pil().convert("RGBA")


def table(size, *things, ground=0):
    """Each thing is a picture, its middle and its height as shares of the table, and its turn in degrees."""
    top, (across, down) = Image.new("RGBA", size, ground), size
    for picture, x, y, height, turn in things:
        scaled = round(picture.width * height * down / picture.height), round(height * down)
        laid = picture.resize(scaled, Image.Resampling.LANCZOS).rotate(turn, Image.Resampling.BICUBIC, expand=True)
        corner = round(x * across - laid.width / 2), round(y * down - laid.height / 2)
        shade, shadow = Image.new("L", size), Image.new("RGBA", size)
        shade.paste(laid.getchannel("A").point(lambda alpha: alpha * 2 // 5), (corner[0] + 3, corner[1] + 12))
        shadow.putalpha(shade.filter(ImageFilter.GaussianBlur(13)))
        top.alpha_composite(shadow)
        top.alpha_composite(laid, corner)
    return top

from PIL import Image

from chefdeck.faces.raster import face_pixels


def face_image(faces, card, side, pixels, dpi):
    return Image.frombytes("RGB", pixels, face_pixels(faces, card, side, pixels, dpi).rgb)

"""A deck's pictures, as its cards and its box use them."""

from collections.abc import Mapping
from typing import NamedTuple

from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import Frame, draw_framed
from chefdeck.model.pictures import CENTRED, Picture, read_focus
from chefdeck.model.text import keyword

Art = Mapping[str, Picture]  # by the name that the deck gives; one that cannot be printed is missing


class FramedPicture(NamedTuple):
    """A picture as the deck names it, in the largest frame that it has there."""

    name: str
    focus: str
    frame: Frame

    def draw(self, pen: Pen, art: Art, x: float, y: float, ink: str, side: float = 0) -> None:
        """Centred here, in its frame or in a smaller one of this side."""
        if picture := art.get(self.name):
            scale = side / self.frame.side if side else 1
            draw_framed(pen, picture, x, y, self.frame, ink, read_focus(self.focus), scale)


def picture_mark(art: Art, name: str, focus: str) -> object:
    """What stands for a picture in a card's fingerprint. A file's name does not, so it may be renamed."""
    picture = art.get(name)
    if picture is None:
        return None
    mark = picture.emoji or (keyword(name) if picture.bundled else picture.checksum)
    return mark if read_focus(focus) == CENTRED else [mark, read_focus(focus)]

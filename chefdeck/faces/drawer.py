"""The one face drawer, which serves PDF, PNG and the editor."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Generic, NamedTuple, TypeVar

from chefdeck.faces.gallery import Art, FramedPicture, picture_mark
from chefdeck.faces.ornament.brush import Brush
from chefdeck.faces.pen import Pen
from chefdeck.faces.pictures import Frame
from chefdeck.model.decks import Deck
from chefdeck.model.lengths import MM
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.settings import PrintSettings, Side
from chefdeck.model.style import CLASSIC
from chefdeck.model.theme import Theme
from chefdeck.text.blocks import LEADING
from chefdeck.text.fitting import SMALLEST, Misfit, breakable, fit, misfit
from chefdeck.text.fonts import Font, load_fonts

SAFE = 4 * MM  # backs drift this far on home printers, so text keeps this far from the cut
EDGE = 3 * MM  # from the cut to a quiz card's panels
MARK_FLAG = whole_file("--mark")
_DEDICATION_LINES = 4

_Card = TypeVar("_Card")


class Printed(NamedTuple):
    """A text that goes on paper, with its font and the place where it was typed."""

    text: str
    font: Font
    place: Node
    path: tuple[str | int, ...] = ()  # down from `place`; followed only when it is needed

    @property
    def breakable(self) -> str:
        return breakable(self.text, self.place.at(*self.path))


class Faces(ABC, Generic[_Card]):
    """The cards of one deck, at one size and in one theme."""

    def __init__(self, deck: Deck, theme: Theme, settings: PrintSettings, art: Art) -> None:
        self.art = art
        self.theme = theme
        self.colours = theme.colours
        self.fonts = load_fonts(theme)
        self.beep_font: Font = getattr(self.fonts, theme.style.beep_font)
        self.low_ink = settings.low_ink
        self.mark = settings.mark
        self.width, self.height = settings.card_size.points
        # How this card compares with a standard one, inside the safe edge.
        self.scale = min((self.width - 2 * SAFE) / (55 * MM), (self.height - 2 * SAFE) / (80 * MM))
        self.unit = MM * max(self.scale, 0.85)  # a millimetre of a standard card's ornament
        # The deck's own picture is at its largest on a Crazy Chef back, and on the box.
        self.portrait = (
            FramedPicture(deck.picture, deck.focus, Frame.disc(42 * MM * self.scale)) if deck.picture else None
        )
        self.dedication = Printed(deck.dedication, self.fonts.italic, deck.origin, ("dedication",))

    def brush(self, pen: Pen) -> Brush:
        return Brush(pen, self.theme, self.low_ink)

    def deck_marks(self) -> list[object]:
        """What the deck's picture and its look add to each fingerprint: nothing, if it has neither."""
        marks = [picture_mark(self.art, self.portrait.name, self.portrait.focus)] if self.portrait else []
        return marks if self.theme.style.look == CLASSIC else [*marks, {"look": self.theme.style.look}]

    def dedication_misfits(self) -> Iterable[Misfit]:
        """It goes on the front of the box, which is no narrower than a card."""
        width, height = self.width - 2 * SAFE, _DEDICATION_LINES * SMALLEST * LEADING
        block = fit(self.dedication.breakable, self.dedication.font, SMALLEST, width, height)
        return misfit(block, width, height, "dedication", self.dedication.place.at("dedication"))

    def draw_whole(self, pen: Pen, card: _Card, side: Side, bleed: float = 0, radius: float = 0) -> None:
        """One face on its ground, with the cut's lower left corner at the origin."""
        pen.box(-bleed, -bleed, self.width + 2 * bleed, self.height + 2 * bleed, self.ground(side), radius=radius)
        self.draw(pen, card, side)

    def draw(self, pen: Pen, card: _Card, side: Side, sign: str = "") -> None:
        """One face without its ground. `sign` is that of its set."""
        with self.as_read(pen):
            self.draw_face(pen, card, side, sign)

    def as_read(self, pen: Pen) -> AbstractContextManager[None]:
        return pen.mirrored(self.width) if self.theme.right_to_left else nullcontext()

    def label(self, key: str, font: Font) -> Printed:
        return Printed(self.theme.labels[key], font, self.theme.origin, ("labels", key))

    @abstractmethod
    def ground(self, side: Side) -> str:
        """The colour at the cut. It is the same for every card, so that a cut which strays leaves no stripe."""

    @abstractmethod
    def draw_face(self, pen: Pen, card: _Card, side: Side, sign: str) -> None:
        """As it is read from left to right. The pen mirrors it for a deck that is not."""

    @abstractmethod
    def content(self, card: _Card) -> object:
        """What this card says and shows, as JSON data. Old PDFs hold its fingerprint, so its form never changes."""

    @abstractmethod
    def texts(self) -> Iterator[Printed]:
        """Every text that the cards show."""

    @abstractmethod
    def framed_pictures(self) -> Iterator[FramedPicture]:
        """Every picture that the deck names."""

    @abstractmethod
    def misfits(self) -> Iterator[Misfit]:
        """Every text that does not fit."""

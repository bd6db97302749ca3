"""Where cards go on a sheet, and where their backs must go. In millimetres from the page's lower left corner."""

from typing import NamedTuple

from chefdeck.model.lengths import Size
from chefdeck.model.settings import Layout, PrintSettings, Side

FOOTER = 3.0  # the strip that the footer takes, inside the margin
FOLD_GAP = 2.5  # between the fold and the cards, so that the cut takes the crease away


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def grown(self, across: float, up: float) -> "Box":
        return Box(self.left - across, self.bottom - up, self.right + across, self.top + up)

    def within(self, other: "Box") -> "Box":
        """The part of this box that lies inside the other."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class Slot(NamedTuple):
    """One face on the page: where it is cut, and how far it is turned anticlockwise, in degrees."""

    cut: Box
    turn: int


class Grid(NamedTuple):
    paper: Size
    fronts: tuple[Slot, ...]  # in reading order; a part-filled sheet uses the first of them
    sideways: bool  # whether the paper turns or folds left to right, rather than top to bottom
    footer_at_side: bool
    room: Box  # where marks and colour may go: what the printer reaches, less the footer

    def slots(self, side: Side) -> tuple[Slot, ...]:
        return self.fronts if side is Side.FRONT else tuple(map(self._behind, self.fronts))

    def _behind(self, slot: Slot) -> Slot:
        """The mirror image of the slot, turned so that the back's top edge is also the front's."""
        left, bottom, right, top = slot.cut
        width, height = self.paper
        if self.sideways:
            return Slot(Box(width - right, bottom, width - left, top), -slot.turn % 360)
        return Slot(Box(left, height - top, right, height - bottom), (180 - slot.turn) % 360)

    def sheets(self, cards: int) -> int:
        return -(-cards // len(self.fronts))


def plan_grid(settings: PrintSettings) -> Grid | None:
    """The arrangement with the most cards to a sheet, upright if that is nearly as good. None if no card fits."""
    if settings.layout is Layout.FOLD:
        directions = [True, False]
    else:
        portrait = settings.paper.height >= settings.paper.width
        directions = [portrait == (settings.layout is Layout.DUPLEX_LONG)]
    grids = [
        _grid(settings, turn, sideways, footer_at_side)
        for turn in (0, 90)
        for sideways in directions
        for footer_at_side in (False, True)
    ]
    return max((grid for grid in grids if grid.fronts), key=_merit, default=None)


def _merit(grid: Grid) -> tuple[float, float]:
    """More cards first, though turning them must be worth it; then the footer wherever it is furthest from them."""
    first = grid.fronts[0].cut
    clearance = first.left if grid.footer_at_side else grid.paper.height - first.top
    return len(grid.fronts) * (0.85 if grid.fronts[0].turn else 1), round(clearance, 3)


def _grid(settings: PrintSettings, turn: int, sideways: bool, footer_at_side: bool) -> Grid:
    paper, margin, bleed = settings.paper, settings.margin, settings.bleed
    room = Box(0, 0, *paper).grown(-margin - FOOTER * footer_at_side, -margin - FOOTER * (not footer_at_side))
    width, height = settings.card_size[::-1] if turn else settings.card_size
    fold = settings.layout is Layout.FOLD
    lefts = _starts(paper.width, room.left, width, bleed, half=fold and sideways)
    tops = [paper.height - start for start in _starts(paper.height, room.bottom, height, bleed, fold and not sideways)]
    fronts = tuple(Slot(Box(left, top - height, left + width, top), turn) for top in tops for left in lefts)
    return Grid(paper, fronts, sideways, footer_at_side, room)


def _starts(page: float, edge: float, card: float, bleed: float, half: bool) -> list[float]:
    """Where each card starts along one side of the page: centred, or else up against a fold in the middle."""
    pitch = card + 2 * bleed
    space = page / 2 - FOLD_GAP - edge if half else page - 2 * edge
    count = max(int(space / pitch + 1e-9), 0)
    first = page / 2 - FOLD_GAP - count * pitch if half else (page - count * pitch) / 2
    return [first + bleed + index * pitch for index in range(count)]

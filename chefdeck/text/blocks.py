"""Text once it is broken: a block has lines, and a line has runs."""

from typing import NamedTuple

from chefdeck.model.text import SOFT_HYPHEN
from chefdeck.text.fonts import Font, Reach
from chefdeck.text.runs import Run, StyledText

LEADING = 1.22  # from one line to the next, in ems
_BASELINE = 0.32  # below the middle of a line, in ems: it centres the lower case


class Line(NamedTuple):
    """A stretch of a text. Most lines are only tried for size, so their runs are made when they are asked for."""

    source: StyledText
    start: int
    end: int
    ending: str = ""  # a hyphen, if it ends inside a word

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end].replace(SOFT_HYPHEN, "") + self.ending

    @property
    def runs(self) -> list[Run]:
        return self.source.runs(self.start, self.end, self.ending)

    @property
    def ems(self) -> float:
        """Its width."""
        return self.source.width(self.start, self.end, self.ending)

    @property
    def reach(self) -> Reach:
        runs = self.runs
        return runs[0].reach if len(runs) == 1 else Reach.furthest(run.reach for run in runs)


class Block(NamedTuple):
    lines: list[Line]
    font: Font
    size: float
    leading: float = LEADING
    too_wide: Line | None = None  # the first word that is wider than a whole line

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.leading

    @property
    def width(self) -> float:
        return max([line.ems for line in self.lines] or [0]) * self.size

    @property
    def baseline(self) -> float:
        """Of the first line, below the block's top. Tall or deep letters move it, to keep within their line."""
        above, below = self.lines[0].source.ink if self.lines else (0, 0)
        return max(min(self.leading / 2 + _BASELINE, self.leading - below), above) * self.size

    @property
    def right_to_left(self) -> bool:
        return bool(self.lines) and self.lines[0].source.right_to_left

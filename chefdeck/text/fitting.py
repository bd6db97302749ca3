"""The one text fitter. The validator and the renderer both use it, so what validates prints whole."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from chefdeck.model.nodes import Node
from chefdeck.model.text import with_soft_hyphens, with_word_ends
from chefdeck.text.blocks import LEADING, Block
from chefdeck.text.breaking import Paragraph, one_line
from chefdeck.text.fonts import Font
from chefdeck.text.runs import Words

SMALLEST = 8.0  # points; no text on a card is smaller
ONE_LINE = 0.0  # as a height: one line, of whatever size

_Layout = TypeVar("_Layout")


class Misfit(NamedTuple):
    """Text that does not fit at the smallest size."""

    kind: str  # an id: title, id, mark, name, label, question, answer, synonyms or note
    place: Node
    excess: int  # about how many characters must go
    word: str = ""  # set if the trouble is one long word
    which: str = ""  # a question's level (`spare` if it has none), or a label's key


def breakable(text: str, place: Node) -> str:
    """A deck's text, with the hidden breaks that were typed at this place. Nothing but the fitter wants them."""
    typed = place.value
    if isinstance(typed, list):
        typed = " ".join([item.value for item in typed if isinstance(item.value, str)])
    if not isinstance(typed, str) or typed.isascii():
        return text
    return with_word_ends(with_soft_hyphens(text, typed), typed)


@cache
def sizes_from(largest: float, smallest: float = SMALLEST) -> Sequence[float]:
    """From one size down to the other, in steps that the eye hardly notices."""
    sizes = [max(round(largest * 2) / 2, smallest)]
    while sizes[-1] > smallest:
        sizes.append(max(sizes[-1] - max(0.5, sizes[-1] // 10 / 2), smallest))
    return tuple(sizes)


def shrink_to_fit(
    sizes: Iterable[float], lay_out: Callable[[float], _Layout], fits: Callable[[_Layout], object]
) -> _Layout:
    """Whatever is laid out at the first size that fits, or else at the last."""
    for size in sizes:
        if fits(layout := lay_out(size)):
            break
    return layout


def fit(
    words: Words,
    font: Font,
    largest: float,
    width: float,
    height: float = ONE_LINE,
    *,
    smallest: float = SMALLEST,
    leading: float = LEADING,
) -> Block:
    """The words at the largest size that fits this box. If none does, at the smallest: see `fits` and `misfit`."""
    return fit_paragraph(
        Paragraph(words, font, leading=leading, tight=True), sizes_from(largest, smallest), width, height
    )


def fit_paragraph(paragraph: Paragraph, sizes: Sequence[float], width: float, height: float) -> Block:
    if (opened := paragraph.opened()) is not paragraph:
        block = fit_paragraph(opened, sizes, width, height)
        if _within(block, height):
            return block
    return shrink_to_fit(sizes, lambda size: paragraph.wrap(size, width), lambda block: _within(block, height))


def _within(block: Block, height: float) -> bool:
    return not block.too_wide and (block.height <= height or (height == ONE_LINE and len(block.lines) == 1))


def squeeze(words: Words, font: Font, largest: float, width: float) -> Block:
    """One line, no wider than this however small that makes it: for signs and small print."""
    block = one_line(words, font, largest)
    ems = block.lines[0].ems
    return block._replace(size=min(largest, width / ems)) if ems else block


def held_between(block: Block, top: float, ceiling: float, floor: float) -> tuple[Block, float, float]:
    """For a block that hangs from `top`: lines whose ink would pass the floor move up, and then closer together.

    Returns the block, its first baseline, and how far it still passes the floor.
    """
    if not block.lines:
        return block, top, 0
    size, gaps = block.size, len(block.lines) - 1
    reaches = [line.reach for line in block.lines]
    highest, lowest = ceiling - reaches[0].above * size, floor + reaches[-1].below * size
    first = min(top - block.baseline, highest)
    if first - gaps * block.line_height < lowest:
        first = min(lowest + gaps * block.line_height, highest)
        touching = max((upper.below + lower.above for upper, lower in pairwise(reaches)), default=0)
        block = block._replace(leading=max((first - lowest) / max(gaps, 1) / size, touching + 0.03, 1))
    return block, first, max(lowest - first + gaps * block.line_height, 0)


def fits(block: Block, height: float = ONE_LINE) -> bool:
    """Whether the block has no word that is too wide, and no more lines than this height holds."""
    return not block.too_wide and len(block.lines) <= _lines_in(height, block)


def _lines_in(height: float, block: Block) -> int:
    """One line always has room."""
    return max(int(height / block.line_height + 1e-9), 1)


def misfit(block: Block, width: float, height: float, kind: str, place: Node, which: str = "") -> Iterable[Misfit]:
    """Nothing if the block fits this box, and otherwise what to cut."""
    return cuts(block, _lines_in(height, block), width, kind, place, which)


def cuts(block: Block, kept: int, width: float, kind: str, place: Node, which: str = "") -> Iterable[Misfit]:
    """What must go from a block that may keep so many of its lines."""
    if kept < len(block.lines):
        return [Misfit(kind, place, sum(len(line.text) + 1 for line in block.lines[kept:]), which=which)]
    if line := block.too_wide:
        word, share = line.text, max(width, 0) / (line.ems * block.size)
        return [Misfit(kind, place, len(word) - int(len(word) * share), word, which)]
    return []

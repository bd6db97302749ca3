"""Room for the stacked accents of Vietnamese. Cards cannot give it, since what once fitted one must always fit."""

from chefdeck.text.blocks import Block

_SINGLE_ACCENT = 1.0  # in ems: none reaches higher


def leading_for(block: Block) -> float:
    """At which its accents keep within their own lines. Shaped text has seen to that already."""
    if not block.lines or block.lines[0].source.text.isascii() or block.lines[0].source.ink.above:
        return block.leading
    above = max(line.reach.above for line in block.lines)
    lack = above - block.baseline / block.size if above > _SINGLE_ACCENT else 0
    return block.leading + 2 * max(lack, 0)  # half of it falls above the line

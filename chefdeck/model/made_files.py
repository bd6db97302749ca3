"""A file that has been made, and is yet to be written or sent."""

from typing import NamedTuple

from chefdeck.model.messages import NOTHING, Message


class File(NamedTuple):
    name: str  # with no folder
    data: bytes
    summary: Message = NOTHING  # where the files of one job differ

"""Unzips a workbook within the limits, so that no library meets a part that is larger than it claims."""

import io
import re
import zipfile

from chefdeck.model import limits
from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.source.spreadsheets.grids import too_large
from chefdeck.source.zips import unzipped

Parts = dict[str, bytes]  # by their names

_MOST_ELEMENTS = 2 * limits.NODES  # a cell and its value
_XML = re.compile(rb"[\xef\xbb\xbf\xfe\xff\s]*+<")
_UNREAD = re.compile(r"xl/(?:media|embeddings)/|Pictures/|Thumbnails/")


def parts_of(data: bytes, name: str) -> Parts:
    """Pictures come empty. Damage may raise any exception."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNZIPPED_BYTES:
        most = limits.UNZIPPED_BYTES // 2**20
        message = say("unzipped, this workbook is larger than the limit of {most} MB", most=most)
        raise whole_file(name).refusal("limit", message, say("Copy the questions into a new workbook."))
    parts = {
        each.filename: b"" if _UNREAD.match(each.filename) else unzipped(archive, each) for each in archive.infolist()
    }
    if sum(map(_elements, parts.values())) > _MOST_ELEMENTS:
        raise too_large(name)
    return parts


def as_file(parts: Parts) -> io.BytesIO:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    file.seek(0)
    return file


def _elements(part: bytes) -> int:
    """Counting them takes a moment, where parsing millions takes minutes."""
    xml = part.replace(b"\0", b"")  # it may be in UTF-16
    if not _XML.match(xml):
        return 0
    if b"<!DOCTYPE" in xml and b"<!ENTITY" in xml:
        raise ValueError("no spreadsheet writes entities, and they can grow a hundredfold")
    return xml.count(b"<") - xml.count(b"</")

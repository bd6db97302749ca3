"""Reads an author's SVG into one that names no other file, and refuses one that would not print as it looks."""

import base64
import math
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from chefdeck.model import limits
from chefdeck.model.messages import say, sentences
from chefdeck.model.pictures import PictureError
from chefdeck.pictures import svg_styles

FONT = "Fira Sans"
AS_PNG = say("Or export the picture as a PNG, about 500 pixels wide.")
AS_PATHS = sentences(say('Convert the text to paths ("outlines").'), AS_PNG)

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_DRAWN = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image", "text"}
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16, "ex": 8}
_LENGTH = re.compile(r"\s*(\+?\d*\.?\d+(?:e[-+]?\d+)?)\s*([a-z]*)\s*", re.IGNORECASE)
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([^#&;]++);")
_MOST_STYLINGS = 5_000_000  # any style rule may be tried on any shape
_PATH_CHARACTERS = 100  # as much work to draw as one shape
_LETTERS = 10  # and so are these
_TEXTS = ("text", "tspan", "textPath")
_DEEPEST = 500  # elements, one inside another
_MOST_NESTED = 3  # SVG files, one inside another


@dataclass(frozen=True, eq=False)
class Svg:
    root: Element
    size: tuple[float, float] | None  # None if it gives none, and is as large as what it draws
    inside: "dict[str, Svg | bytes]"  # the pictures in it, by the `href` that stands for each
    words: str
    other_fonts: frozenset[str]
    takes_ink: bool
    doubtful_style: str  # a piece of CSS that will not be heeded, if there is one


def is_svg(data: bytes) -> bool:
    """By its first character, in UTF-8 or UTF-16: a file's name may mislead."""
    return data[:1000].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"<")


@lru_cache(maxsize=128)
def read_svg(data: bytes, nested: int = 0) -> Svg:
    if data.count(b"<") > 2 * limits.SHAPES or nested > _MOST_NESTED:  # too many even to be worth parsing
        raise _too_intricate()
    _check_growth(data)
    root = _parse(data)
    try:
        _keep_what_is_drawn(root)
        size = _size(root)
        if _too_much_work(root):
            raise _too_intricate()
    except RecursionError:
        raise _too_intricate() from None
    if not nested and not any(element.tag in _DRAWN for element in root.iter()):
        raise PictureError(lambda name: say("{name} is empty", name=name), sentences(say("Save it again."), AS_PNG))
    inside = _take_links(root, nested)
    styles = svg_styles.make_plain(root)
    root.set("xmlns", _SVG)
    inner = [each for each in inside.values() if isinstance(each, Svg)]
    words = "".join(word for text in root.iter("text") for word in "".join(text.itertext()).split())
    fonts = styles.fonts - {FONT} if words else frozenset()
    words += "".join(each.words for each in inner)
    return Svg(root, size, inside, words, fonts, styles.takes_ink, styles.doubtful)


def _too_intricate() -> PictureError:
    return PictureError(
        lambda name: say(
            "{name} is past the limit of {most} shapes, or their worth in detail", name=name, most=limits.SHAPES
        ),
        sentences(say("Simplify it."), AS_PNG),
    )


def _too_much_work(root: Element) -> bool:
    """Counts shapes as they would be drawn: copies of copies multiply. A loop of copies raises RecursionError."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    counted: dict[Element, int] = {}

    # No `cache` or `map` here: recursion through C would overflow a browser's stack before Python could object.
    def shapes(element: Element) -> int:
        if element not in counted:
            copied = by_id.get(element.get("href", "")) if element.tag == "use" else None
            count = 1 + len(element.get("d") or element.get("points") or "") // _PATH_CHARACTERS
            if element.tag in _TEXTS:
                count += sum(len(word) for word in _own_text(element).split()) // _LETTERS
            for part in element if copied is None else [*element, copied]:
                count += shapes(part)
            counted[element] = count
        return counted[element]

    rules = sum((element.text or "").count("{") for element in root.iter("style"))
    return shapes(root) > limits.SHAPES or shapes(root) * rules > _MOST_STYLINGS


def _own_text(element: Element) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)])


def _check_growth(data: bytes) -> None:
    """Before there is a tree. In a browser, even freeing a very deep one overflows the stack."""
    depth = spelt_out = 0
    uses = Counter(_ENTITY.findall(data.replace(b"\0", b"").decode("utf-8", "replace")))

    def declared(name: str, _is_parameter: int, value: str | None, *_: object) -> None:
        """Illustrator gives its styles names. Names within names can grow without end."""
        nonlocal spelt_out
        text = value or ""
        spelt_out += (uses[name] if name.isascii() else uses.total()) * (len(text) + _PATH_CHARACTERS * text.count("<"))
        if spelt_out > limits.FILE_BYTES or _ENTITY.search(text):
            raise _too_intricate()

    def step(by: int) -> None:
        nonlocal depth
        depth += by
        if depth > _DEEPEST:
            raise _too_intricate()

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = lambda *_: step(1), lambda _: step(-1)
    parser.EntityDeclHandler = declared
    with suppress(expat.ExpatError, LookupError, ValueError):  # `_parse` words those
        parser.Parse(data.lstrip(), True)


def _parse(data: bytes) -> Element:
    hint = sentences(say("Save it again as plain SVG."), AS_PNG)
    try:
        root = ElementTree.fromstring(data.lstrip())
    except ElementTree.ParseError as fault:
        line = str(fault.position[0])
        raise PictureError(
            lambda name: say("{name} is not a whole SVG file: see its line {line}", name=name, line=line), hint
        ) from None
    except (LookupError, ValueError):
        raise PictureError(
            lambda name: say("{name} is in an encoding that cannot be read", name=name), say("Save it again in UTF-8.")
        ) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise PictureError(lambda name: say("{name} is not an SVG picture", name=name), hint)
    return root


def _keep_what_is_drawn(root: Element) -> None:
    """Drops what editors keep for themselves, and the namespaces, which some files lack or misspell."""
    ours = {f"{{{_SVG}", "", root.tag.rpartition("}")[0]}

    def tidy(element: Element) -> None:
        element.tag = element.tag.rpartition("}")[2]
        if _XLINK in element.attrib:
            element.attrib.setdefault("href", element.attrib[_XLINK])
        element.attrib = {key: value for key, value in element.items() if "}" not in key or key.endswith("}space")}
        for child in element:
            _check_for_lost_text(child, element)
        element[:] = [child for child in element if kept(child)]
        for child in element:
            tidy(child)

    def kept(element: Element) -> bool:
        space, _, tag = element.tag.rpartition("}")
        return space in ours and tag not in ("foreignObject", "flowRoot", "metadata", "title", "desc", "script")

    tidy(root)


def _check_for_lost_text(element: Element, parent: Element) -> None:
    tag = element.tag.rpartition("}")[2]
    if tag == "flowRoot" and "".join(element.itertext()).strip():
        raise PictureError(lambda name: say("{name} has flowed text, which would be left out", name=name), AS_PATHS)
    has_stand_in = parent.tag == "switch" and element is not parent[-1]
    if tag == "foreignObject" and len(element) and not has_stand_in:
        raise PictureError(
            lambda name: say("{name} has a web page inside it, which would be left out", name=name),
            sentences(say("Remove that part."), AS_PNG),
        )


def _take_links(root: Element, nested: int) -> dict[str, Svg | bytes]:
    """Afterwards every `href` names a part of this file, or one of the pictures that are returned."""
    inside: dict[str, Svg | bytes] = {}
    ids = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    for element in root.iter():
        link = element.attrib.pop("href", "").strip()
        if link.startswith("#"):
            if element.tag != "image" and link in ids:  # resvg would take any other for the name of a file
                element.set("href", link)
        elif link.lower().startswith("data:") and element.tag in ("image", "feImage"):
            data = _data_in(link)
            element.set("href", key := f"inside:{len(inside)}")
            inside[key] = read_svg(data, nested + 1) if is_svg(data) else data
        elif link and element.tag in ("image", "feImage", "use"):
            raise PictureError(
                lambda name: say("{name} links to another file, which would be left out", name=name),
                sentences(say("Embed that file."), AS_PNG),
            )
    return inside


def _data_in(link: str) -> bytes:
    """Empty if it is damaged."""
    kind, _, text = link.partition(",")
    data = unquote_to_bytes(text)
    try:
        return base64.b64decode(data + b"==") if kind.lower().endswith("base64") else data
    except ValueError:
        return b""


def _size(root: Element) -> tuple[float, float] | None:
    """Its shape on a page. The root is left with a viewBox, so that it can be drawn at any size."""
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    box = root.attrib.pop("viewBox", "").replace(",", " ").split()
    across, down = map(_length, box[2:]) if len(box) == 4 else (0, 0)
    if not (across and down):
        box, across, down = ["0", "0", str(width), str(height)], width, height
    if not (across and down):
        root.attrib = {key: value for key, value in root.items() if key not in ("width", "height")}
        return None
    size = (width, height) if width and height else (across, down)
    root.attrib.update(viewBox=" ".join(box), width=str(size[0]), height=str(size[1]))
    return size


def _length(text: str) -> float:
    """In pixels, or 0 for a share or anything else that gives no size."""
    found = _LENGTH.fullmatch(text.rstrip(".")[:100])
    length = float(found[1]) * _UNITS.get(found[2].lower(), 0) if found else 0
    return length if math.isfinite(length * 1e6) else 0

"""Ways to spoil text, bytes, plain data, XML and zips."""

import copy
import io
import re
import warnings
import zipfile

PIECES = [
    *":#-'\"[]{},&*!|>%@\\?\t\n ;=\xa0\u2028\x00é★٣²",
    *[
        ": ",
        "- ",
        " #",
        "\n  ",
        "---\n",
        "<<: ",
        "&a ",
        "*a",
        "BEEP!",
        "null",
        "[]",
        "{}",
        "0",
        "-1",
        "9" * 30,
        "1e999",
    ],
    *['"\\ud800"', '"\\0"', "!!binary ", "? ", "../", "wild", "red", "x" * 1100],
]
NUMBERS = ["0", "1", "-1", "2", "0.5", "-0", "255", "65536", "1048577", "4294967296", "9" * 30, "1e308", "1e999", "nan"]
WORDS = [
    *[
        "",
        " ",
        "\n",
        "a\tb",
        "a\r\nb",
        "\0",
        "\x1b[2J",
        "\x85",
        "\u2028",
        "\ufeff",
        "\uffff",
        "\xad",
        "\u200d",
        "\u202e",
    ],
    *["BEEP!", "BEEP! BEEP!", "[a] and [b]", "___", "null", "~", "yes", "- a", "a: b", "#a", "'", '"', "{x}", "%s"],
    *["=1+1", "<b>a</b>", "&amp;", "_x000D_", "\\", "é" * 300, "a " * 400, "x" * 1100, "İß", "e\u0301\u0301", "\u0301"],
    *["שלום (1)", "مرحبا BEEP!", "寿司はBEEP!", "हिन्दी", "ไทย", "🍕", "👩🏽‍🍳", "🇮🇹", "🍕🍕", "1️⃣", "\ufe0f", "٣", "²"],
    *NUMBERS,
]
PATHS = [
    *[".", "..", "../neighbour.yaml", "../new.yaml", "..\\new.yaml", "a/../../new.yaml", "C:new.yaml", "a/", "a//b"],
    *[
        ".hidden.yaml",
        ".yaml",
        "con.yaml",
        "a.",
        "a .yaml",
        "a\0.png",
        "x" * 300 + ".png",
        "é" * 99 + ".yaml",
        "a/" * 3000,
    ],
    *["deck.yaml", "Deck.YAML", "deck.yaml/a.png", "[a].yaml", "*.yaml", "a.zip", "a.zip/b.png", "a.csv", "a://b.png"],
]
VALUES = [None, True, False, -1, 0, 1, 27, 2.5, 1e300, 2**53, 10**30, "\ud800", [], [[]], [""], [{}], {}, {"id": []}]


def spoilt_text(text, rng):
    lines = text.split("\n")
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        line, cut = lines[at], rng.randint(0, len(lines[at]))
        words = re.split(r"([\w-]+)", line)
        words[rng.randrange(len(words))] = rng.choice([*PIECES, *other.split()])
        lines[at] = rng.choice(
            [
                "",
                f"{line}\n{other}",
                "".join(words),
                "".join(words),
                " " * rng.randint(0, 8) + line.lstrip(),
                line[:cut] + rng.choice(PIECES) + line[cut:],
                line[:cut] + line[cut + rng.randint(1, 9) :],
                f"{line.partition(':')[0]}: {rng.choice(PIECES)}",
            ]
        )
    return "\n".join(lines)


def spoilt_bytes(data, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        at = rng.randint(0, rng.choice([len(data), len(data), min(len(data), 60)]))
        piece = rng.choice(
            [rng.randbytes(1), rng.randbytes(2), b"\0", b"\1", b"\xff\xff", b"\0" * 4, b"\x7f\xff\xff\xff"]
        )
        gone = rng.choice([*[len(piece)] * 12, 0, 50, len(data)])
        data = data[:at] + piece + data[at + gone :]
    return data


def places(data):
    """Each list or dictionary within, with each of its keys."""
    for key, child in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(child, dict | list):
            yield from places(child)


def spoilt_data(data, rng, values=(*VALUES, *WORDS, *PATHS)):
    """A copy with a value changed, missing, doubled, or taken from elsewhere in it."""
    data = copy.deepcopy(data)
    if not (spots := list(places(data))):
        return data
    (holder, key), (other, other_key) = rng.choice(spots), rng.choice(spots)
    way = rng.randrange(10)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(holder, list):
        holder.append(copy.deepcopy(holder[key]))
    elif way == 2:
        holder[key] = copy.deepcopy(other[other_key])
    elif way < 8 and (alike := [value for value in values if type(value) is type(holder[key])]):
        holder[key] = copy.deepcopy(rng.choice(alike))
    else:
        holder[key] = copy.deepcopy(rng.choice(values))
    return data


def spoilt_xml(xml, rng, values=()):
    """Mostly still well formed, so that it gets past the parser."""
    parts = r'(?<==")[^"]*(?=")', r"(?<=>)[^<>]+(?=<)", r' [\w:-]+="[^"]*"', r"<([\w:]+)[^<>]*(?:/>|>.*?</\1>)"
    for _ in range(rng.choice([1, 1, 2, 4])):
        kind = rng.choice([0, 0, 0, 1, 1, 2, 3])
        if found := [
            each for each in re.compile(f"(?=({parts[kind]}))".replace(r"\1", r"\2")).finditer(xml) if each[1]
        ]:
            old, other = rng.choice(found), rng.choice(found)[1]
            if kind < 2:
                new = rng.choice([other, rng.choice(NUMBERS), rng.choice(WORDS), rng.choice(values or NUMBERS)])
                new = new.replace("<", "&lt;").replace('"', "&quot;")
            else:
                new = rng.choice(["", other, old[1] + other])
            xml = xml[: old.start(1)] + new + xml[old.end(1) :]
    return xml


def zip_of(members, method=zipfile.ZIP_DEFLATED):
    """From names and contents. A name may be given twice."""
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in members.items() if isinstance(members, dict) else members:
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return packed.getvalue()


def members_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}

"""Puts the file together."""

import json
import tomllib

from chefdeck.editor.guide import guide
from web.licences import credits
from web.markup import bundle, page_with
from web.parts import package_parts, part
from web.python_files import chefdeck_files, compiled, empty_lock, no_library, started
from web.tools import NODE_MODULES, ROOT, WEB, BuildError, npm_versions
from web.wheels import wheels

MOST_BYTES = 60_000_000


def build() -> bytes:
    """The same bytes each time. Raises BuildError if something is lacking."""
    npm = npm_versions()
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packed = wheels(settings["project"]["dependencies"])
    files = compiled({path: data for wheel in packed for path, data in wheel.files.items()})
    files |= chefdeck_files(settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"])
    memory, files = started(files)
    usual, rare = package_parts(files)
    parts = [
        # Python starts as soon as the browser has read these five.
        part("worker", bundle(WEB / "worker" / "worker.js", {}).encode("utf-8")),
        part("pyodide.asm.wasm", (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes()),
        part("memory", memory),
        part("python_stdlib.zip", no_library()),
        part("pyodide-lock.json", empty_lock().encode("ascii")),
        part("guide", json.dumps(guide()).encode("ascii")),
        *usual,
        part("resvg", (NODE_MODULES / "@resvg" / "resvg-wasm" / "index_bg.wasm").read_bytes()),
        part("licences", json.dumps(credits(settings["project"]["version"], npm, packed)).encode("ascii")),
        *rare,
        part("end", b""),  # shows that the file came whole
    ]
    page = page_with(parts).encode("utf-8")
    if len(page) > MOST_BYTES:
        raise BuildError(f"The file would have {len(page):,} bytes, past {MOST_BYTES:,}. Trim web/packages.toml.")
    return page

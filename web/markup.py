"""The editor's index.html with its styles, fonts, pictures and scripts inside it, under a policy of no requests."""

import base64
import hashlib
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from chefdeck.editor.assets import assets
from chefdeck.editor.page_words import page_words
from chefdeck.source.catalogues import languages
from web.tools import ROOT, WEB, BuildError, node
from web.woff import as_woff

_STATIC = ROOT / "chefdeck" / "editor" / "static"
# The modules of the installed page that know of a server or a disk, and those that stand in for them.
_SWAPS = {f"core/{name}.js": f"page/{name}.js" for name in ("carrier", "catalogue", "storage")}
_SWAPS["guide/content.js"] = "page/guide.js"
_STYLE_SHEET = re.compile(r'\s*<link rel="stylesheet" href="([^"]+)" />')
_SCRIPT = re.compile(r'\s*<script type="module" src="main.js"></script>')
_ADDRESS = re.compile(r'\b(src|href)="([^"#:]+)"')
_CHARSET = '<meta charset="utf-8" />'
_POLICY = (
    "default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; style-src {style}; worker-src data: blob:; "
    "img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'"
)


def page_with(parts: list[str]) -> str:
    """The page's own script comes before the parts, so that it runs while the browser is still reading them."""
    served = assets()
    html = served[""][0].read_text("utf-8")
    swaps = {str(_STATIC / address): str(path) for address, (path, _) in served.items()}
    swaps |= {str(_STATIC / theirs): str(WEB / ours) for theirs, ours in _SWAPS.items()}
    style = _styles([*(_STATIC / sheet for sheet in _STYLE_SHEET.findall(html)), WEB / "page/keeping.css"], swaps)
    check, script = (bundle(WEB / "page" / name, swaps) for name in ("too-old.js", "start.js"))

    def inlined(found: re.Match[str]) -> str:
        if found[2] not in served:
            raise BuildError(f"index.html names {found[2]}, which is not one of the editor's files.")
        path, kind = served[found[2]]
        return f'{found[1]}="data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"'

    html, scripts = _SCRIPT.subn("", _STYLE_SHEET.sub("", html))
    if scripts != 1 or "<script" in html or _CHARSET not in html:
        raise BuildError(f"index.html must have {_CHARSET}, and main.js as its only script.")
    head, _, body = _ADDRESS.sub(inlined, html).partition("</head>")
    policy = _POLICY.format(scripts=f"{_hash(check)} {_hash(script)}", style=_hash(style))
    head = head.replace(_CHARSET, f'{_CHARSET}\n<meta http-equiv="Content-Security-Policy" content="{policy}" />')
    body, _, end = body.rpartition("</body>")
    running = f'<script>{check}</script>\n<script type="module" async>{script}</script>\n'
    return "".join(
        [head, f"<style>{style}</style></head>", body, *map(_words, languages()), running, *parts, "</body>", end]
    )


def bundle(entry: Path, swaps: dict[str, str]) -> str:
    code = node("bundle.js", {"entry": str(entry), "swaps": swaps}, f"esbuild cannot bundle {entry.name}.")
    return code.decode("utf-8").replace("<!--", "\\x3C!--")  # esbuild sees to </script, but not to this


def _words(language: str) -> str:
    words = json.dumps(page_words(language), separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="words-{language}">{words}</script>\n'


def _styles(sheets: list[Path], swaps: dict[str, str]) -> str:
    with TemporaryDirectory() as folder:
        entry = Path(folder, "styles.css")
        entry.write_text("".join(f'@import "{sheet.as_posix()}";' for sheet in sheets), "utf-8")
        fonts = {named: Path(folder, f"{number}.woff") for number, named in enumerate(swaps) if named.endswith(".ttf")}
        for named, path in fonts.items():
            path.write_bytes(as_woff(Path(swaps[named]).read_bytes()))
        return bundle(entry, swaps | {named: str(path) for named, path in fonts.items()})


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode('utf-8')).digest()).decode()}'"

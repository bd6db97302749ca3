"""Draws an SVG with resvg, in our own font.

resvg runs in a process of its own: masks that name each other crash it, and filters can keep it busy for hours,
or fill the memory.
"""

import json
import subprocess
import sys
from weakref import WeakKeyDictionary

from fontpkg_fira_sans import ROOT

from chefdeck.model import limits
from chefdeck.model.messages import say, sentences
from chefdeck.model.pictures import PictureError
from chefdeck.pictures import faults, with_pillow
from chefdeck.pictures.svg import AS_PNG, FONT, Svg
from chefdeck.pictures.svg_text import svg_text

_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_NO_RESVG = 3
_PROGRAM = f"""
import json, sys
sys.path[:], options = json.load(sys.stdin)
try:
    import resvg_py
except ImportError:
    sys.exit({_NO_RESVG})
try:
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, ({limits.SVG_BYTES}, {limits.SVG_BYTES}))
except (ImportError, OSError, ValueError):  # Windows, or a lower limit is there already
    pass
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**options))
"""

# Only an SVG's first drawing, which is the validator's, is timed: what has passed must print, and the editor must not
# wait again for what has not.
_was_quick: WeakKeyDictionary[Svg, bool] = WeakKeyDictionary()


def png_of(svg: Svg, pixels: int, ink: str) -> bytes:
    if _was_quick.get(svg) is False:
        raise faults.too_slow()
    request = json.dumps([list(map(str, sys.path)), _options(svg, pixels, ink)]).encode("ascii")
    command, seconds = [sys.executable, "-I", "-S", "-c", _PROGRAM], None if svg in _was_quick else limits.SVG_SECONDS
    try:
        drawn = subprocess.run(command, input=request, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        _was_quick[svg] = False
        raise faults.too_slow() from None
    except OSError:
        hint = sentences(say("Close some other programs, and try again."), AS_PNG)
        raise PictureError(
            lambda name: say("{name} cannot be drawn, because the program that draws it would not start", name=name),
            hint,
        ) from None
    if drawn.returncode == _NO_RESVG:
        raise PictureError(
            lambda name: say("{name} cannot be drawn without resvg-py", name=name),
            sentences(say("Install chefdeck again."), AS_PNG),
        )
    if drawn.returncode:
        raise faults.undrawable()
    _was_quick[svg] = True
    return drawn.stdout


def _options(svg: Svg, pixels: int, ink: str) -> dict[str, object]:
    options: dict[str, object] = {f"{family}_family": FONT for family in _FAMILIES}
    if not svg.size:
        options.update(width=pixels, height=pixels)
    if svg.words:
        options["font_dirs"] = [str(ROOT / "files")]
    return options | {
        "svg_string": svg_text(svg, pixels, ink, with_pillow.as_png),
        "dpi": 96,
        "languages": ["en"],
        "skip_system_fonts": True,
    }

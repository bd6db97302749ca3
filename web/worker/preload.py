"""Run once, by the build: what this imports is in the memory that every worker starts from."""

import gc
import json
import sys
from importlib import import_module

# Compiled libraries live partly outside that memory. reportlab would load HarfBuzz, which we never have it use.
_COMPILED = ("uharfbuzz", "pypdfium2", "python_calamine")
_MODULES = (
    *("chefdeck.editor.dispatch", "chefdeck.pictures.svg_text", "chefdeck.source.yaml_lines"),
    *("rapidfuzz", "svgelements", "encodings.mac_roman", "encodings.unicode_escape", "encodings.utf_8_sig"),
)


def files_held() -> str:
    """The files of the modules that are loaded, as JSON."""
    sys.modules.update(dict.fromkeys(_COMPILED))  # type: ignore[arg-type]
    for name in _MODULES:
        import_module(name)
    for name in _COMPILED:
        del sys.modules[name]
    gc.collect()
    gc.freeze()
    paths = (getattr(module, "__file__", None) for module in sys.modules.values())
    return json.dumps([path.lstrip("/") for path in paths if path])

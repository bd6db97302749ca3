"""All that Python finds in the browser, compiled by the Python that will run it, and its memory once started."""

import io
import json
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from web.tools import NODE_MODULES, ROOT, WEB, Files, node, remembered

_LIBRARY = "lib/python3.14"
_PYODIDE = NODE_MODULES / "pyodide"
_NOT_OURS = ("chefdeck/cli/*", "chefdeck/editor/static/*", "chefdeck/bundled/docs/*", "*/__pycache__/*", "*/.*")
_NOT_STANDARD = (
    # Of no use without a terminal, a network or a second process.
    *("_pyrepl/*", "cmd.py", "pydoc.py", "multiprocessing/*", "sqlite3/*", "wave.py", "wsgiref/*"),
    *("ftplib.py", "http/server.py", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py", "xmlrpc/*"),
    # For testing and tracing programs.
    *("bdb.py", "doctest.py", "modulefinder.py", "pdb.py", "pickletools.py", "test/*", "trace.py", "unittest/*"),
)


def chefdeck_files(bundled: dict[str, str]) -> Files:
    """The package as its wheel has it, and the worker's own Python. `bundled` maps the checkout's paths into it."""
    files = _under(WEB / "worker", "web/worker", "*.py")
    for source, place in {"chefdeck": "chefdeck", **bundled}.items():
        files |= _under(ROOT / source, place)
    return compiled(_without(files, _NOT_OURS))


def started(packages: Files) -> tuple[bytes, Files]:
    """Python's memory with chefdeck imported, and the files that it may yet read, by their whole paths."""
    with zipfile.ZipFile(_PYODIDE / "python_stdlib.zip") as archive:
        standard = compiled(_without(_unzipped(archive), _NOT_STANDARD))
    files = {f"{_LIBRARY}/{path}": data for path, data in standard.items()}
    files |= {f"{_LIBRARY}/site-packages/{path}": data for path, data in packages.items()}
    whole = _zipped(files)
    maker = [path.read_bytes() for path in (WEB / "snapshot.js", _PYODIDE / "package.json")]
    held, _, memory = remembered([whole, *maker], lambda: _snapshot(whole)).partition(b"\n")
    return memory, {path: files[path] for path in files.keys() - json.loads(held)}


def no_library() -> bytes:
    """Pyodide must be given a zip of the standard library. Ours is among the other files."""
    return _zipped({})


def compiled(files: Files) -> Files:
    """With bytecode in place of each module's source. Compiling at every start would take longer than a print."""
    sources = _zipped({path: data for path, data in files.items() if path.endswith(".py")})
    compiler = [path.read_bytes() for path in (WEB / "compile.js", _PYODIDE / "package.json")]
    with zipfile.ZipFile(io.BytesIO(remembered([sources, *compiler], lambda: _compile(sources)))) as archive:
        return _without(files, ("*.py",)) | _unzipped(archive)


def empty_lock() -> str:
    """Pyodide's list of the packages that it can fetch, with none in it."""
    return json.dumps(json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}})


def _compile(sources: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "sources.zip").write_bytes(sources)
        return node("compile.js", str(Path(folder, "sources.zip")), "Pyodide cannot compile the Python for the file.")


def _snapshot(files: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        given = {name: str(Path(folder, f"{name}.zip")) for name in ("files", "noLibrary")}
        Path(given["files"]).write_bytes(files)
        Path(given["noLibrary"]).write_bytes(no_library())
        return node("snapshot.js", given, "chefdeck cannot be imported in Pyodide.")


def _under(source: Path, place: str, pattern: str = "*") -> Files:
    paths = [source] if source.is_file() else filter(Path.is_file, source.rglob(pattern))
    return {(place / path.relative_to(source)).as_posix(): path.read_bytes() for path in paths}


def _without(files: Files, patterns: tuple[str, ...]) -> Files:
    return {path: data for path, data in files.items() if not any(fnmatchcase(path, each) for each in patterns)}


def _unzipped(archive: zipfile.ZipFile) -> Files:
    return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        for path, data in sorted(files.items()):
            entry = zipfile.ZipInfo(path)  # with no date
            entry.create_system = 3  # and the same on Windows
            archive.writestr(entry, data)
    return whole.getvalue()

"""Reading a user's file within the limits, and writing one whole or not at all."""

import errno
import os
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from chefdeck.model import limits
from chefdeck.model.messages import NOTHING, Message, did_you_mean, either, say, verbatim
from chefdeck.model.nodes import Node, whole_file
from chefdeck.model.problems import DeckError
from chefdeck.source.file_kinds import SAMPLE, Kind, kind_of, may_replace
from chefdeck.source.locks import turn_at
from chefdeck.source.zips import zip_around, zipped

YAML = (".yaml", ".yml")
SPREADSHEETS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# What people write by hand, and so could not get back by running a command again.
_AUTHORED = (*YAML, *SPREADSHEETS, ".txt", ".zip")
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds
_OTHER_NAME = say("Choose another name.")


def is_file(path: Path) -> bool:
    """False rather than an exception, for a name that the system cannot even look up. It may be in a zip."""
    with suppress(DeckError):
        return os.path.isfile(path) or zipped(path) is not None  # noqa: PTH113
    return False


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def read_bytes(path: Path, named_at: Node | None = None, most: int = limits.FILE_BYTES) -> bytes:
    """A file's contents. A problem points at `named_at`, the place that asked for the file, if there is one."""
    place = named_at or whole_file(path)
    try:
        if (data := zipped(path)) is None:
            data = _from_disk(path, named_at, most + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        hint = near_miss(path) or say("Check the spelling, and the folder that it is in.")
        raise place.refusal("missing-file", say('there is no file "{path}"', path=path), hint) from None
    except OSError as fault:
        if named_at:
            message = say('"{path}" cannot be read: {reason}', path=path, reason=_reason(fault))
        else:
            message = say("this file cannot be read: {reason}", reason=_reason(fault))
        hint = say("Check that you may open it, and close any other program that is using it.")
        raise place.refusal("unreadable-file", message, hint) from None
    if len(data) > most:
        if named_at:
            message = say('"{path}" is larger than the limit of {most} MB', path=path, most=most // 2**20)
        else:
            message = say("this file is larger than the limit of {most} MB", most=most // 2**20)
        raise place.refusal("limit", message, say("Make it smaller, or split it into several files."))
    return data


def _from_disk(path: Path, named_at: Node | None, length: int) -> bytes:
    if path.is_dir():
        message = say('"{path}" is a folder', path=path)
        hint = say("Give the name of a file inside it.")
        raise (named_at or whole_file(path)).refusal("unreadable-file", message, hint)
    if named_at and not stat.S_ISREG(path.stat().st_mode):  # a pipe or a device could keep us waiting for ever
        message = say('"{path}" is not an ordinary file', path=path)
        raise named_at.refusal("unreadable-file", message, say("Name another file."))
    with path.open("rb") as file:
        return file.read(length)


def near_miss(path: Path) -> Message:
    """A hint that names the file beside it that is spelt most like it. Empty if none is near."""
    with suppress(OSError, ValueError):
        return did_you_mean(path.name, sorted(neighbour.name for neighbour in path.parent.iterdir()))
    return NOTHING


def save_output(path: Path, data: bytes, inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """Writes what a command has made, unless that would destroy something."""
    with turn_at(path):
        guard_output(path, inputs, force=force, data=data)
        write_whole(path, data)


def guard_output(path: Path, inputs: Iterable[Path] = (), *, force: bool = False, data: bytes | None = None) -> None:
    """Refuses to replace an input or a file of another kind at all, or a deck or spreadsheet unless `force` is set."""
    if not is_file(path) or zip_around(path):
        return
    place, real = whole_file(path), Path(os.path.realpath(path))
    if any(is_file(source) and path.samefile(zip_around(source) or source) for source in inputs):
        message = say("the output would replace a file that it is made from")
        raise place.refusal("output-is-input", message, either(say("Choose another name with -o."), _OTHER_NAME))
    try:
        with real.open("rb") as file:
            old = file.read(SAMPLE)
    except OSError as fault:
        raise unwritable(path, fault) from None
    if data is not None and not may_replace(real, old, data, force=True):
        message = say("a file of another kind is already there, and was left as it is")
        raise place.refusal("file-exists", message, say("Choose another name, or move that file away first."))
    unknown = data is not None and not may_replace(real, old, data, force=False)
    if not force and (unknown or real.suffix.lower() in _AUTHORED or kind_of(old) in (Kind.DECK, Kind.ZIP)):
        hint = either(
            say("Choose another name. Commands that write decks can replace one if you add --force."), _OTHER_NAME
        )
        raise place.refusal("file-exists", say("this file is already there, and was left as it is"), hint)


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file so that, whatever goes wrong, the earlier one stays as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device cannot be replaced, and a folder fails here with the right reason
        else:
            _replace(Path(os.path.realpath(path)), data)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as fault:
        raise unwritable(path, fault) from None


def _reason(fault: Exception) -> Message:
    """The system gives its reasons in English, so the page has its own words for the usual ones."""
    theirs = verbatim(getattr(fault, "strerror", None) or str(fault))
    usual = {
        errno.EACCES: say("Permission denied"),
        errno.ENOSPC: say("No space left on device"),
        errno.EROFS: say("Read-only file system"),
    }
    return either(theirs, usual.get(getattr(fault, "errno", 0), theirs))


def unwritable(path: Path, fault: Exception) -> DeckError:
    message = say("this cannot be written: {reason}", reason=_reason(fault))
    return whole_file(path).refusal("unwritable-file", message, _remedy(fault, path))


def draft_name() -> str:
    """For what is written beside its place, until it is whole."""
    return f".chefdeck-{os.urandom(6).hex()}.tmp"


def rename(path: Path, to: Path) -> None:
    """Tries for a moment, since on Windows a virus scanner holds a file just after it is written."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            path.replace(to)
            return
        time.sleep(pause)
    path.replace(to)


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, say("it is read-only"))
    draft = path.with_name(draft_name())
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _remedy(fault: Exception, path: Path) -> Message:
    if isinstance(fault, OSError) and fault.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return say("The disk is full. Free some space and try again; the earlier file, if any, is unchanged.")
    if isinstance(fault, PermissionError) and is_file(path):
        return say("If it is open in a viewer or another program, close it and try again. Or choose another name.")
    return say("Choose another name, in a folder where you may save files.")

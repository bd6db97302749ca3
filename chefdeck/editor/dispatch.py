"""Answers the page's requests. It knows no server, and starts no thread."""

import logging
import pkgutil
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import chefdeck.faces.canvas  # noqa: F401  (no first preview waits for reportlab, and no two threads race to load it)
from chefdeck.editor import handlers
from chefdeck.editor.arguments import WrongRequestError, is_scalar, read_arguments, wrong_kind
from chefdeck.editor.calls import HANDLERS, Call
from chefdeck.editor.deck_file import ChangedError
from chefdeck.editor.folder import Folder
from chefdeck.editor.previews import Previews
from chefdeck.editor.problems import MOST_PROBLEMS
from chefdeck.editor.replies import as_json, on_page
from chefdeck.editor.sweeping import sweeping_after_long_work
from chefdeck.jobs.unsaved import UnsavedDeck
from chefdeck.model.lengths import SettingError
from chefdeck.model.messages import NOTHING, Message, Reader, as_message, quoted, say
from chefdeck.model.nodes import NOWHERE
from chefdeck.model.problems import DeckError, Problem
from chefdeck.model.progress import Progress, no_progress
from chefdeck.rules.errors import SetupError

Reply = dict[str, Any]  # `status`, numbered as in HTTP, with `result` for 200 and otherwise `problems`


for _topic in pkgutil.iter_modules(handlers.__path__):
    import_module(f"{handlers.__name__}.{_topic.name}")


class Stopped(BaseException):
    """Raised by a carrier's `progress`, to end work that no one waits for. It passes through `dispatch`."""


class Dispatcher:
    """What the editor keeps between requests."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._previews = folder, Previews()

    def dispatch(self, name: str, arguments: object, progress: Progress = no_progress) -> Reply:
        """`arguments` and the reply are plain JSON, with bytes in base 64.

        Any request may name its deck in `of`, and the language of its reply in `in`.
        """
        if name not in HANDLERS:
            return wrong_request(say("There is no request {name}.", name=quoted(name)), 404)
        with sweeping_after_long_work():
            return self._answer(name, arguments, progress)

    def _answer(self, name: str, arguments: object, progress: Progress) -> Reply:
        handle, call = HANDLERS[name], Call(self._folder, None, self._previews, progress, on_page())
        try:
            language, others = _taken("in", arguments)
            call.reader = on_page(language or "en")
            call.of, others = _taken("of", others)
            keywords = read_arguments(handle, others)
            call.check_files(list(keywords.values()))
            result = handle(call, **keywords)
            return {"status": 200, "result": as_json(result, call.reader, call.deck)}
        except WrongRequestError as fault:
            return wrong_request(fault.hint, reader=call.reader)
        except ChangedError:
            return refusal(409, [NOWHERE.error("file-changed", say("the file has changed"), NOTHING)], call.reader)
        except SettingError as fault:
            return refusal(422, [NOWHERE.error("bad-setting", fault.message, fault.hint)], call.reader)
        except SetupError as fault:
            hint = as_message(fault.hint) or say("Change that choice, and try again.")
            return refusal(422, [NOWHERE.error("bad-setting", as_message(fault.message), hint)], call.reader)
        except DeckError as error:
            return refusal(422, error.problems, call.reader, call.deck)
        except MemoryError:
            message, hint = say("there is not enough memory for this"), say("Close some other programs, and try again.")
            return refusal(422, [NOWHERE.error("limit", message, hint)], call.reader)
        except Exception:
            logging.getLogger(__name__).exception("The request %s met a bug.", name)
            return {"status": 500}


def _taken(key: str, arguments: object) -> tuple[str | None, object]:
    if not isinstance(arguments, dict):
        return None, arguments
    name = arguments.get(key)
    if name is not None and not (isinstance(name, str) and is_scalar(name)):
        raise wrong_kind((key,))
    return name, {other: value for other, value in arguments.items() if other != key}


def refusal(status: int, problems: Sequence[Problem], reader: Reader, deck: UnsavedDeck | None = None) -> Reply:
    shown = problems[:MOST_PROBLEMS]
    return {"status": status, "problems": as_json(shown, reader, deck), "more": len(problems) - len(shown)}


def wrong_request(hint: Message, status: int = 400, reader: Reader | None = None) -> Reply:
    message = say("this request did not come from the editor's page")
    return refusal(status, [NOWHERE.error("wrong-shape", message, hint)], reader or on_page())

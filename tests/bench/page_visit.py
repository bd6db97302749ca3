"""Answers the requests of one visit to the page, so that their cost can be measured: `page_visit.py DECK STEP...`."""

import json
import sys

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from chefdeck.editor.server import favour_previews


def visit(path, steps):
    dispatcher = Dispatcher(Folder.around(path))

    def ask(name, **arguments):
        reply = dispatcher.dispatch(name, {key: json.loads(value) for key, value in arguments.items()})
        assert reply["status"] == 200, reply
        return json.dumps(reply["result"])

    # The deck is kept as text, since in use its objects take the browser's memory and not ours.
    state = json.loads(ask("state"))
    deck, version = json.dumps(state.pop("deck")), json.dumps(state["version"])
    for step in steps:
        if step == "check":
            ask("check", deck=deck)
        elif step == "print":  # each choice on that screen asks for a plan
            for paper in ("a4", "letter"):
                order = json.dumps({"thing": "cards", "options": {"paper": paper}})
                ask("print-plan", order=order)
            ask("print-download", order=order)
        else:
            deck = _edited(deck, _EDITS[step])
            version = ask("save", deck=deck, seen=version)


def _edited(text, edit):
    deck = json.loads(text)
    edit(deck["cards"])
    return json.dumps(deck)


_EDITS = {
    "retype": lambda cards: cards[len(cards) // 2]["green"].update(answer="honey"),
    "move": lambda cards: cards.append(cards.pop(0)),
}

if __name__ == "__main__":
    favour_previews()
    visit(sys.argv[1], sys.argv[2:])

"""What must hold, whatever the input."""

import json

from chefdeck import load_deck, render, validate
from chefdeck.jobs.answers import AnswersOptions, answers
from chefdeck.jobs.box import BoxOptions, box
from chefdeck.jobs.export import ExportOptions, export
from chefdeck.jobs.leaflet import LeafletOptions, leaflet
from chefdeck.model.problems import has_errors
from chefdeck.model.quiz import QuizDeck
from chefdeck.source.files import write_whole


def assert_clear(problems):
    for problem in problems:
        assert problem.message and problem.hint and problem.file, problem
        assert len(str(problem).encode("utf-8")) < 6000, str(problem)[:300]


def prints_if_valid(deck, **flags):
    """Returns whether it is valid."""
    problems = validate(deck, **flags)
    assert_clear(problems)
    if has_errors(problems):
        return False
    cards = load_deck(deck).cards
    _without_refusal(lambda: render(deck, "out.pdf", only=[cards[0].name, cards[-1].name], **flags))
    return True


def does_another_job(deck, rng, folder):
    """For a valid deck. What is exported must be valid too, and have as many cards."""
    read = load_deck(deck)
    forms = ["json", "zip", "zip", "png", *(["csv", "xlsx"] if isinstance(read, QuizDeck) else [])]
    if rng.random() < 0.2:
        jobs = [(box, BoxOptions()), (leaflet, LeafletOptions()), (answers, AnswersOptions())]
        job, options = rng.choice(jobs)
        assert_clear((result := job(deck, options)).problems)
        assert list(result.files())
        return
    to = rng.choice(forms)
    options = ExportOptions(to=to, dpi=30, only=(read.cards[0].name,) if to == "png" else None)
    if to == "zip" and any(problem.code == "unusable-art" for problem in validate(deck)):
        return  # a spare's picture does not stop a print, but a zip would lack it
    first, *_ = _without_refusal(lambda: list(export(deck, options).files()))
    write_whole(again := folder / f"again.{to}", first.data)
    if to == "zip":
        assert not has_errors(problems := validate(again)), problems
    if to in ("zip", "csv", "xlsx"):
        assert len(_without_refusal(lambda: load_deck(again)).cards) == len(read.cards)


def _without_refusal(work):
    try:
        return work()
    except Exception as fault:
        assert not hasattr(fault, "problems"), f"valid, and then refused: {fault}"
        raise


def asking(dispatcher, caplog):
    """`ask(name, **arguments)` gives the reply, which must be one that a page can read and show."""

    def ask(request, /, **arguments):
        caplog.clear()
        reply = dispatcher.dispatch(request, json.loads(json.dumps(arguments)))
        if reply["status"] == 500:
            fault = caplog.records[-1].exc_info[1]
            fault.add_note(f"{request} {ascii(arguments)[:600]}")
            raise fault
        json.dumps(reply, allow_nan=False)
        if reply["status"] not in (200, 409):
            assert reply["problems"]
            for each in reply["problems"]:  # at its own place, "This needs a name" is remedy enough
                assert each["message"] and (each["hint"] or each.get("line") or "path" in each), each
        return reply

    return ask

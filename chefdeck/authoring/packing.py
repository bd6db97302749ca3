"""A deck and all that it names, as one zip."""

from collections.abc import Collection, Mapping
from pathlib import Path

from chefdeck.authoring.attachments import Attachments
from chefdeck.authoring.drafts import Draft
from chefdeck.authoring.importing import Import
from chefdeck.model.problems import Problem
from chefdeck.source.decks import is_spreadsheet
from chefdeck.source.files import YAML, read_bytes
from chefdeck.source.spreadsheets.choices import Choices
from chefdeck.source.zipped_decks import deck_file
from chefdeck.source.zips import zip_of


def pack(
    path: Path, settings: Mapping[str, str | bool] | None = None, only: Collection[int] | None = None
) -> tuple[bytes, list[Problem]]:
    """The zip, and why any file is not in it. The deck may be half-written.

    `settings` go into its `print`, and `only` has the indexes of the cards to keep.
    """
    source = deck_file(path)
    data = Import(source, Choices()).as_new_deck()[0] if is_spreadsheet(source) else read_bytes(source)
    if settings or only is not None:
        data = _changed(Draft(data, str(source)), settings or {}, only)
    attachments = Attachments(source.parent, for_a_zip=True)
    data = attachments.deck(data, source)
    stem = source.stem.lstrip(".").replace(":", "-").replace("\\", "-") or "deck"
    name = stem + (source.suffix if source.suffix.lower() in YAML else ".yaml")
    return zip_of({name: data, **dict(sorted(attachments.files.items()))}, path), attachments.problems


def _changed(draft: Draft, settings: Mapping[str, str | bool], only: Collection[int] | None) -> bytes:
    for key, value in settings.items():
        draft.set(["print", key], value)
    if only is not None:
        for index in reversed(range(len(draft.get(["cards"], ())))):
            if index not in only:
                draft.delete(["cards", index])
        if draft.get(["spare"]) is not None:
            draft.delete(["spare"])
    return draft.to_bytes()

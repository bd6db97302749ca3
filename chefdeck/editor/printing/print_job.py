"""One order, carried out on the deck as its file now has it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from chefdeck.editor.calls import Call
from chefdeck.editor.printing.earlier_prints import EarlierPrints, with_others, without
from chefdeck.editor.printing.orders import THINGS, Order, look_in_use, unzipping_folder
from chefdeck.editor.printing.ready_cards import LeftOut, on_ready_cards, without_spares
from chefdeck.editor.printing.snapshots import Part
from chefdeck.editor.printing.usual import with_usual
from chefdeck.jobs.answers import AnswersOptions, answers
from chefdeck.jobs.cards import Cards, CardsOptions, cards
from chefdeck.jobs.decks import GivenDeck, deck_of
from chefdeck.jobs.export import ExportOptions
from chefdeck.jobs.leaflet import LeafletOptions
from chefdeck.jobs.options import Options
from chefdeck.jobs.printer_test import PrinterTestOptions
from chefdeck.jobs.results import Result
from chefdeck.model.lengths import CARD_SIZES, PAPERS, size_name
from chefdeck.model.made_files import File, zipped_files
from chefdeck.model.messages import say
from chefdeck.model.nodes import whole_file
from chefdeck.model.problems import DeckError
from chefdeck.model.settings import PrintSettings, choose_settings
from chefdeck.printing.reprint_record import ReprintRecord
from chefdeck.source.decks import read_deck

EARLIER = Path("earlier print")  # where the problems of a comparison stand

_PARTS: dict[Part, dict[str, Any]] = {
    "fronts": {"side": "fronts", "reverse": None},
    "backs": {"side": "backs", "reverse": None},
    "backs-reversed": {"side": "backs", "reverse": True},
}


class PrintJob:
    """The deck is read once, so all that is made here is of the same cards."""

    def __init__(self, call: Call, order: Order) -> None:
        self._call, self._order, self._thing = call, order, THINGS[order.thing]
        self.left_out = LeftOut()
        self.heading: dict[str, str] = {}  # the deck's title and game
        self.deck_size = 0  # in cards
        self._from_deck: dict[str, Any] = {}
        self._data: dict[str, Any] | None = None  # of a deck that is written on the page, and so may be unfinished
        self._bundled: GivenDeck | None = None  # short, and not worth reading again
        chosen = order.chosen()
        if self._thing.of_a_deck:
            chosen = call.with_flags(chosen)
            is_zip = isinstance(chosen, ExportOptions) and chosen.to == "zip"  # it takes the file as it is
            if call.open_deck.kind == "deck" and not is_zip:
                data = call.open_deck.data()
                self._data = data if self._is_data(chosen) else without_spares(data)
            self._read_head(chosen)
        elif isinstance(chosen, PrinterTestOptions):
            chosen = replace(chosen, language=call.reader.language)
        self.options = with_usual(chosen, order.usual, self._from_deck)

    def _read_head(self, options: Options) -> None:
        """The job builds the cards itself, so those of a long deck are not built or kept twice."""
        if self._data is None:
            deck, problems = read_deck(self._call.open_deck.path)
            if self._call.open_deck.kind == "bundled" and isinstance(options, CardsOptions) and not problems:
                self._bundled = deck
            self.deck_size = len(deck.cards)
        else:
            head = {key: value for key, value in self._data.items() if key not in ("cards", "spare")}
            deck = deck_of(self._call.unsaved(head))
            self.deck_size = len(self._data.get("cards", deck.cards))
        self.heading, self._from_deck = {"title": deck.title, "game": deck.game}, dict(deck.print)

    @staticmethod
    def _is_data(options: Options) -> bool:
        return isinstance(options, ExportOptions) and options.to not in ("png", "tts")

    def settings(self) -> PrintSettings:
        return choose_settings(self._from_deck, self.options.settings())

    def as_choices(self) -> dict[str, object]:
        """What the screen's fields show until they are changed."""
        settings = self.settings()
        sizes = {"paper": size_name(settings.paper, PAPERS), "card_size": size_name(settings.card_size, CARD_SIZES)}
        others = {name: getattr(settings, name) for name in ("layout", "low_ink", "margin", "bleed", "mark", "offset")}
        return sizes | others | {"look": look_in_use(settings.template)}

    @property
    def by_hand(self) -> bool:
        """Whether the fronts and the backs come as two files."""
        two_sided = isinstance(self.options, CardsOptions | LeafletOptions) and self.settings().layout.is_duplex
        return two_sided and self._order.usual.by_hand

    @property
    def zip_stem(self) -> str:
        return f"{self._call.open_deck.path.stem}-{getattr(self.options, 'to', self._order.thing)}"

    def result(self, **changes: Any) -> Result:
        options = replace(self.options, **changes)
        if isinstance(options, ExportOptions) and options.to == "tts":
            options = replace(options, folder=unzipping_folder(self._order.unzip_in, self.zip_stem))
        if not self._thing.of_a_deck:
            return self._thing.job(options)
        if self._data is None:
            return self._run(self._bundled or self._call.open_deck.path, options)
        self.left_out = LeftOut()
        return on_ready_cards(self._call, self._data, lambda deck: self._run(deck, options), self.left_out)

    def _run(self, deck: GivenDeck, options: Options) -> Result:
        if isinstance(options, AnswersOptions) and (last := EarlierPrints(self._call.open_deck.kept).on_the_table()):
            return answers(deck, replace(options, since=EARLIER), printed=last.record)
        if not isinstance(options, CardsOptions) or not (earlier := self._earlier()):
            return self._thing.job(deck, options)
        # A card that is being rewritten has not gone, so its old print is not to be thrown away yet.
        return cards(deck, replace(options, since=EARLIER), without(earlier, self.left_out.cards))

    def _earlier(self) -> ReprintRecord | None:
        if self._order.since is None:
            return None
        for each in EarlierPrints(self._call.open_deck.kept).all():
            if each.id == self._order.since:
                return each.record
        hint = say("Choose another, or drop its PDF here.")
        raise whole_file(EARLIER).refusal("missing-file", say("that print is no longer remembered"), hint)

    def download(self) -> File | None:
        """Several files come as one zip. There is none if no card has changed."""
        result = self.result()
        files = list(result.files(self._call.progress))
        self._remember(result)
        return zipped_files(files, f"{self.zip_stem}.zip") if len(files) > 1 else next(iter(files), None)

    def parts(self) -> tuple[Result, dict[Part, File]]:
        """For a print by hand: the fronts, and the backs in both orders."""
        made = {}
        for number, (part, changes) in enumerate(_PARTS.items()):

            def progress(done: int, total: int, before: int = number) -> None:
                self._call.progress(before * total + done, len(_PARTS) * total)

            result = self.result(**changes)
            for file in result.files(progress):
                reversed_name = f"{Path(file.name).stem}-last-page-first.pdf"
                made[part] = file._replace(name=reversed_name) if changes["reverse"] else file
        self._remember(result)
        return result, made

    def _remember(self, result: Result) -> None:
        """Cards that this print leaves out stay as they were last printed."""
        if not isinstance(result, Cards) or not result.written:
            return
        prints, record = EarlierPrints(self._call.open_deck.kept), result.record
        last = prints.last()
        if earlier := self._earlier():
            record = with_others(record, earlier, self.left_out.cards)
        elif last and last.record.game == record.game:
            is_some = getattr(self.options, "only", None) is not None
            record = with_others(record, last.record, None if is_some else self.left_out.cards)
        with suppress(DeckError):  # a folder that is read-only must not cost the download
            prints.add(record)

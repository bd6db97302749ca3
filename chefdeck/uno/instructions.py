"""The steps of a conversion in words, for the terminal, the page and the guide alike."""

import textwrap
from collections.abc import Mapping
from typing import NamedTuple

from chefdeck.faces.crazy import marks_of
from chefdeck.model.crazy import FEWEST_PLAYERS, WILD, YELLOW_CHICKEN, Action, CrazyDeck, Food, most_players
from chefdeck.model.messages import Message, Remedy, either, listed, say, say_as, say_count, sentences, verbatim
from chefdeck.model.text import base_language
from chefdeck.uno.conversion import (
    BOX_SIZES,
    DRAW_FOUR,
    EXTRA_WILD,
    NEW_ACTIONS,
    USUAL_SACRIFICE,
    Conversion,
    Relabelling,
    cards_of,
)

MARKS = {"penalty": say_as("a card's mark", "Penalty"), "blocker": say_as("a card's mark", "Blocker")}
MEAT = say_as("beside a food", "meat")
FOODS_HEADING = say("Each number is a food")
WITH_A_MARKER = say(
    "Black out both corner numbers. Write the new name along the edge by each, and cross out the middle."
)
WITH_STICKERS = say(
    "Stick one over each corner number, running down the edge, so that no old number shows in a fanned hand."
)
MARK_STICKERS = say("Or use the stickers, down the right-hand edge.")

_OFFER_OF_MARK_STICKERS = either(
    say("For stickers instead, run this again with --marks."),
    say("You can have stickers for these too."),
    Remedy(say("Add stickers for the marks"), {"marks": True}),
)
_COLUMNS = 76


class Step(NamedTuple):
    heading: Message
    details: list[Message]


class Pile(NamedTuple):
    """Cards to pick out of the boxes."""

    card: str
    title: Message
    text: Message


def card_name(colour: str, number: int) -> Message:
    """Of one of UNO's number cards."""
    names = {
        "red": say("red {number}", number=number),
        "yellow": say("yellow {number}", number=number),
        "green": say("green {number}", number=number),
        "blue": say("blue {number}", number=number),
    }
    return names[colour]


def is_new(action: Action) -> bool:
    """Whether its cards are relabelled ones."""
    return action.id in NEW_ACTIONS.values()


class Instructions:
    def __init__(
        self, conversion: Conversion, deck: CrazyDeck, names: Mapping[str, str], *, mark_stickers: bool = False
    ) -> None:
        self.conversion, self.deck, self.names, self.mark_stickers = conversion, deck, names, mark_stickers
        number, relabelled = conversion.sacrifice, sum(each.copies for each in conversion.relabel)
        self.take_out = say_count("Take out {count} card", "Take out {count} cards", conversion.removed)
        self.relabel = say_count(
            "Relabel {count} of the {number}s", "Relabel all {count} of the {number}s", relabelled, number=number
        )
        self.no_match = say("They are actions now, and no longer match each other as {number}s.", number=number)
        self.mark = say("If you like, add marks")
        self.count = say_count("Count {count} card", "Count {count} cards", conversion.total)

    @property
    def title(self) -> Message:
        game = self.deck.title
        by_boxes = {
            1: say("{game} from one UNO deck", game=game),
            2: say("{game} from two UNO decks", game=game),
            3: say("{game} from three UNO decks", game=game),
            4: say("{game} from four UNO decks", game=game),
        }
        return by_boxes[len(self.conversion.boxes)]

    @property
    def needs(self) -> Message:
        by_boxes = {
            1: say("You need a marker, ten minutes and a box of 108 or 112 cards."),
            2: say("You need a marker, ten minutes and two boxes of 108 or 112 cards."),
            3: say("You need a marker, ten minutes and three boxes of 108 or 112 cards."),
            4: say("You need a marker, ten minutes and four boxes of 108 or 112 cards."),
        }
        return by_boxes[len(self.conversion.boxes)]

    @property
    def removals(self) -> list[Pile]:
        """The extra wilds are always named, since few people know which size of box they have."""
        copies = {removal.card: removal.copies for removal in self.conversion.remove}
        title = say_count("{count} Wild Draw Four", "{count} Wild Draw Fours", copies[DRAW_FOUR])
        draw_fours = Pile(DRAW_FOUR, title, say("Every card with +4 on it."))
        if EXTRA_WILD in copies:
            title = say_count("{count} extra wild", "{count} extra wilds", copies[EXTRA_WILD])
            text = say("Shuffle Hands, Swap Hands and blanks: a box of 112 has four.")
        else:
            title = say("A box of 112?")
            text = say("Its four extra wilds go too: Shuffle Hands, Swap Hands and blanks.")
        return [draw_fours, Pile(EXTRA_WILD, title, text)]

    @property
    def wilds_to_keep(self) -> Pile:
        title = say_count("Keep the {count} Wild", "Keep the {count} Wilds", self.deck.copies[WILD])
        return Pile(WILD.face, title, say("The plain ones, with no number or writing."))

    @property
    def take_out_more(self) -> Message:
        """What the count of cards to take out allows for."""
        if BOX_SIZES[1] not in self.conversion.boxes:
            return say("From each box of 112, take out 4 more.")
        return say("That is 8 from a box of 112, and 4 from a box of 108.")

    def becomes(self, relabelling: Relabelling) -> Message:
        card = card_name(relabelling.colour, self.conversion.sacrifice)
        return say_as("above the card's new name", "{copies} × {card} becomes", copies=relabelling.copies, card=card)

    def pile_name(self, action: Action | None) -> Message:
        """Of a pile in the tally."""
        return verbatim(self.names[action.id]) if action else say_as("the number cards", "Numbers")

    def marked(self, mark: str) -> list[Action]:
        """The actions that carry this mark."""
        return [action for action in self.deck.actions if mark in marks_of(action)]

    def how_to_mark(self, mark: str) -> Message:
        actions = self.marked(mark)
        names, cards = listed(self.names[action.id] for action in actions), cards_of(self.deck, *actions)
        if mark == "penalty":
            return say_count(
                "Draw a flame in a free corner of each {actions}: {count} card.",
                "Draw a flame in a free corner of each {actions}: {count} cards.",
                cards,
                actions=names,
            )
        return say_count(
            "Draw a shield in a free corner of each {actions}: {count} card.",
            "Draw a shield in a free corner of each {actions}: {count} cards.",
            cards,
            actions=names,
        )

    @property
    def tally(self) -> list[tuple[int, Action | None]]:
        """What the finished deck holds. None stands for the number cards."""
        actions = [(cards_of(self.deck, action), action) for action in self.deck.actions]
        return [(cards_of(self.deck, *self.deck.foods), None), *actions]

    @property
    def players(self) -> Message:
        most, roomy = most_players(self.conversion.total), self.conversion.players_with_room
        if roomy < most:
            return say(
                "Enough for {fewest} to {most} players, though with more than {roomy} the draw pile is thin.",
                fewest=FEWEST_PLAYERS,
                most=most,
                roomy=roomy,
            )
        return say("Enough for {fewest} to {most} players.", fewest=FEWEST_PLAYERS, most=most)

    @property
    def moved_food(self) -> Food | None:
        """The food whose own number was sacrificed."""
        return next((food for food in self.deck.foods if food.number == USUAL_SACRIFICE), None)

    @property
    def drink_water(self) -> Message:
        """The UNO card that the Drink Water house rule means."""
        number = next(food.number for food in self.deck.foods if food.id == YELLOW_CHICKEN.face)
        return card_name(str(YELLOW_CHICKEN.colour), number or 0)

    @property
    def food_note(self) -> Message:
        food, card = self.moved_food, self.drink_water
        if not food:
            return say("For the house rules, the Drink Water card is the {card}.", card=card)
        move = {"food": self._in_a_sentence(food), "old": self.conversion.sacrifice, "new": food.number, "card": card}
        if food.id == YELLOW_CHICKEN.face:
            return say(
                "The {food} has moved from the {old} to the {new}, so the Drink Water card is the {card}.", **move
            )
        return say("The {food} has moved from the {old} to the {new}. The Drink Water card is the {card}.", **move)

    def _in_a_sentence(self, food: Food) -> str:
        """German keeps a noun's capital."""
        return food.name if base_language(self.deck.language) == "de" else food.name.lower()

    @property
    def steps(self) -> list[Step]:
        """Without the guide's pictures."""
        removals = [line for pile in self.removals for line in (pile.title, either(_indented(pile.text), pile.text))]
        relabellings = map(self._relabelling, self.conversion.relabel)
        how = sentences(WITH_A_MARKER, say("Or use the stickers."))
        marks = [say("{mark}. {how}", mark=name, how=self.how_to_mark(mark)) for mark, name in MARKS.items()]
        return [
            Step(self.take_out, removals),
            Step(self.relabel, [self.no_match, *relabellings, how]),
            Step(self.mark, [*marks, MARK_STICKERS if self.mark_stickers else _OFFER_OF_MARK_STICKERS]),
            Step(self.count, [*(self._counted(*pile) for pile in self.tally), self.players]),
        ]

    @property
    def closing(self) -> Message:
        """What follows the steps: which cards the house rules mean."""
        meats = (f"{food.number} ({self._in_a_sentence(food)})" for food in self.deck.foods if food.meat)
        return sentences(self.food_note, say("Meat is {foods}.", foods=listed(meats)))

    def _relabelling(self, each: Relabelling) -> Message:
        name, card = self.names[each.becomes], card_name(each.colour, self.conversion.sacrifice)
        in_columns = verbatim(f"{each.copies:>3} x {each.card:<8} -> {name}")
        return either(in_columns, say("{copies} × {card} becomes {name}", copies=each.copies, card=card, name=name))

    def _counted(self, copies: int, action: Action | None) -> Message:
        if action:
            name = self.names[action.id]
            return either(verbatim(f"{copies:>3} {name}"), verbatim(f"{copies} × {name}"))
        in_columns = verbatim(f"{copies:>3} number cards")
        return either(in_columns, say_count("{count} number card", "{count} number cards", copies))

    def for_terminal(self) -> str:
        lines: list[str] = [self.title, self.needs]
        for number, (heading, details) in enumerate(self.steps, 1):
            lines += ["", f"{number}. {heading}"]
            lines += (textwrap.indent(textwrap.fill(detail, _COLUMNS), "   ") for detail in details)
        return "\n".join([*lines, "", textwrap.fill(self.closing, _COLUMNS)])


def _indented(text: Message) -> Message:
    return verbatim(f"  {text}")

from typing import Any

import click

from chefdeck.cli.options import (
    number,
    only_option,
    pdf_option,
    setting_options,
)
from chefdeck.cli.output import deliver_result
from chefdeck.model import limits
from chefdeck.model.lengths import read_length

_THICKNESS = "How thick one card is: measure a stack and divide. Default: 0.32, as for 300 gsm card."
_BOXES = "Share the cards among N boxes. Default: as few as will do."


def _read_thickness(text: str) -> float:
    return read_length(text, *limits.CARD_THICKNESS)


@click.command("box")
@click.argument("deck")
@pdf_option("NAME-box")
@click.option("--thickness", metavar="MM", type=_read_thickness, default="0.32", help=_THICKNESS)
@click.option("--sleeves", is_flag=True, help="Leave room for a sleeve on every card.")
@click.option("--boxes", metavar="N", type=number(1, limits.BOXES), help=_BOXES)
@click.option("--sets", metavar="N", type=number(1, limits.SETS), help="Boxes for N sets, each with its set's letter.")
@click.option("--blank", metavar="N", type=number(0, limits.CARDS), help="Leave room for N blank cards in each set.")
@only_option
@setting_options("paper", "margin", "card-size", "low-ink", "template")
def command(deck: str, output: str | None, **flags: Any) -> None:
    """Write a tuck box for a deck, to cut, fold and glue.

    A box that is too large for the paper comes in two pieces, and a very large deck gets several boxes.

    \b
    Examples:
      chefdeck box quiz-chef
      chefdeck box crazy-chef --sleeves --thickness 0.25 --paper letter
    """
    from chefdeck.jobs.box import BoxOptions, box

    deliver_result(box(deck, BoxOptions(**flags)), output)

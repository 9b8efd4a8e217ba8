"""What the games with eight open columns and a few reserves share."""

from solitaire._core.messages import say
from solitaire._games.columns.play import FOUNDATIONS, columns
from solitaire._games.columns.rules import RESERVES
from solitaire._games.open_table.rules import OpenTable
from solitaire._parts.layout import Pile

MISJUDGEMENT = 8  # how far the casual player who rates the deals misjudges a move
LABELS = ("Foundations", "Freecells")  # the labelled lines of a board


def piles(rules: OpenTable, reserve_label: str) -> tuple[Pile, ...]:
    names = enumerate(RESERVES[: rules.reserve_count], 1)
    reserves = (Pile(name, "reserve", say(reserve_label, number=number)) for number, name in names)
    return (*reserves, *FOUNDATIONS, *columns(rules.column_count))

"""Columns and foundations, as the page shows them."""

from solitaire._core.cards import SUITS
from solitaire._core.messages import say
from solitaire._games.columns.state import COLUMNS
from solitaire._parts.layout import Pile

FOUNDATIONS = tuple(Pile(suit, "foundation", say("pile.foundation", suit=suit)) for suit in SUITS)


def columns(count: int, shades: bool = False) -> tuple[Pile, ...]:
    return tuple(
        Pile(name, "column", say("pile.column", number=number), shades=shades)
        for number, name in enumerate(COLUMNS[:count], 1)
    )

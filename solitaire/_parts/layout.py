"""How a game's table is shown. The page places and draws what is listed here."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

from solitaire._core.messages import Message

PileKind: TypeAlias = Literal["column", "stock", "waste", "reserve", "foundation", "runs", "place"]


class Pile(NamedTuple):
    name: str
    kind: PileKind
    label: Message
    fan: int = 1  # how many packets at the top are spread out
    packet: int = 1  # how many cards lie squared up as one
    shades: bool = False  # whether cards that cannot move are dimmed
    # Returns how often a stock can still be turned over, or None if there is no limit
    turns: Callable[[Any], int | None] = lambda _: None
    # Where a place (a pile of one card) lies: its left edge in half card widths, and its row
    point: tuple[int, int] | None = None
    pairs: bool = False  # whether a card aimed at its top card leaves the table with it


class Counter(NamedTuple):
    name: str
    label: str  # a message's code
    read: Callable[[Any], int]
    hideable: bool = False  # whether play can do without it
    icon: str = ""  # if given, the value is also drawn at the reserves, as so many lit icons
    most: int = 0  # how many icons there are
    news: str = ""  # the code of what a screen reader hears when it changes


class Streak(NamedTuple):
    """A count that grows with each card played. It is shown at the waste."""

    label: str  # a message's code
    read: Callable[[Any], int]
    next_worth: Callable[[Any], int]  # in points


class Layout(NamedTuple):
    piles: tuple[Pile, ...]
    counters: tuple[Counter, ...] = ()
    look: Literal["felt", "hearth"] = "felt"
    streak: Streak | None = None

    def pile(self, name: str) -> Pile:
        return next(pile for pile in self.piles if pile.name == name)


SCORE = Counter("score", "counter.score", lambda state: state.score, hideable=True)

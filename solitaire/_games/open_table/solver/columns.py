"""What the search needs to know about a column, worked out once for each that it meets."""

from typing import NamedTuple

from solitaire._core.cards import KING
from solitaire._games.columns.building import PARENTS

NO_CARD = 99


class Costs(NamedTuple):
    """What counts against a position. The search looks at the lightest first."""

    card: int  # not home yet
    broken_link: int  # lying on a card that it does not build on
    blocker: int  # lying above a lower card
    over_wanted: int  # lying above the next card that a foundation needs
    parked: int
    column: int  # not empty
    spent_credit: int
    move: int
    same_home: float  # each position expanded before with the same foundations
    same_breaks: float  # each one with the same broken links
    low_base: int  # for each rank below King of a column's bottom card


class Lift(NamedTuple):
    """Cards that can be taken off a column as one."""

    size: int
    lead: int
    first_parent: int
    second_parent: int
    relief: int  # the weight that the column loses


class Column(NamedTuple):
    weight: int
    lowest: int  # the lowest rank in it, from 0
    members: int  # a bit for each card
    breaks: int  # a bit for each card on a broken link
    stem: bytes  # the cards up to and with the lead of its top run
    lifts: tuple[Lift, ...]


class Columns(dict[bytes, Column]):
    """Looks a column up by its cards, bottom card first."""

    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self[b""] = Column(0, KING, 0, 0, b"", ())

    def __missing__(self, cards: bytes) -> Column:
        under, card, costs = self[cards[:-1]], cards[-1], self.costs
        parents = PARENTS[card] or (NO_CARD, NO_CARD)
        linked = len(cards) > 1 and cards[-2] in parents
        added = costs.card
        if len(cards) == 1:
            added += costs.column + costs.low_base * (KING - 1 - card // 4)
        elif not linked:
            added += costs.broken_link
        if card // 4 > under.lowest:
            added += costs.blocker
        lifts = [Lift(1, card, parents[0], parents[1], added)]
        if linked:
            lifts += [Lift(n + 1, lead, a, b, lost + added) for n, lead, a, b, lost in under.lifts]
        column = self[cards] = Column(
            under.weight + added,
            min(under.lowest, card // 4),
            under.members | 1 << card,
            under.breaks if linked or len(cards) == 1 else under.breaks | 1 << card,
            under.stem if linked else cards,
            tuple(lifts),
        )
        return column

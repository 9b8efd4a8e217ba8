"""Open columns and reserves, packed for the search, and the moves between their positions."""

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from solitaire._core.cards import DECK, KING
from solitaire._core.state import HOME, Move
from solitaire._core.work import Trail
from solitaire._games.columns.rules import COLUMNS, PARENTS, RESERVES, ColumnState
from solitaire._games.open_table.play import OpenTableJudge, safe_after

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


class MovableRun(NamedTuple):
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
    lifts: tuple[MovableRun, ...]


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
        lifts = [MovableRun(1, card, parents[0], parents[1], added)]
        if linked:
            lifts += [
                MovableRun(n + 1, lead, a, b, lost + added) for n, lead, a, b, lost in under.lifts
            ]
        column = self[cards] = Column(
            under.weight + added,
            min(under.lowest, card // 4),
            under.members | 1 << card,
            under.breaks if linked or len(cards) == 1 else under.breaks | 1 << card,
            under.stem if linked else cards,
            tuple(lifts),
        )
        return column


# Columns, the parked cards in order, a bit for each card at home, credit, the number of moves
# made other than home, and those steps.
Packed: TypeAlias = tuple[list[bytes], bytes, int, int, int, Trail]
# The card that leads the move, the column that it leaves, where it goes, and how many cards.
PackedMove: TypeAlias = tuple[int, int, int, int]
# The change in weight, and a step with the position that it starts from.
Edge: TypeAlias = tuple[int, Packed, PackedMove]
# For each top card: its column, the lowest rank there, and the weight of covering it.
_Tops: TypeAlias = dict[int, tuple[int, int, int]]

_ACES = 0xF
_HOME, _RESERVE = -1, -2
_SAFE_AFTER = tuple(sum(1 << needed for needed in safe_after(card)) for card in DECK)
_ALONE = tuple(bytes([card]) for card in DECK)


class Model:
    """With `full_credit`, parking a card costs one credit, and a card sent home earns one back.

    A position's credit is then its only tally.
    """

    def __init__(
        self,
        judge: OpenTableJudge,
        costs: Costs,
        forces_safe: bool,
        merges_twins: bool = False,
        full_credit: int = 0,
    ) -> None:
        rules = judge.rules
        self.judge = judge
        self.costs = costs
        self.known = Columns(costs)
        self.forces_safe = forces_safe
        self.merges_twins = merges_twins
        self.slots = rules.reserve_count
        self.full_credit = full_credit
        self.park_cost = 1 if full_credit else 0
        self.run_limits = [
            [rules.run_limit(free, spaces) for spaces in range(9)] for free in range(self.slots + 1)
        ]

    def start(self, state: ColumnState) -> Packed:
        parked = bytes(sorted(card for card in state.reserves if card is not None))
        home = sum(1 << card for card in DECK if state.is_home(card))
        return list(map(bytes, state.columns)), parked, home, sum(state.tallies), 0, None

    def after(self, position: Packed, step: PackedMove | None) -> Packed:
        columns, parked, home, credit, moves, trail = position
        columns = columns.copy()
        while step:
            card, source, target, size = step
            trail = trail, step
            if source == _RESERVE:
                run = _ALONE[card]
                parked = parked.replace(run, b"")
            else:
                run = columns[source][-size:]
                columns[source] = columns[source][:-size]
            if target == _HOME:
                home |= 1 << card
                credit += credit < self.full_credit
            elif target == _RESERVE:
                parked = bytes(sorted(parked + run))
                credit -= self.park_cost
                moves += 1
            else:
                columns[target] += run
                moves += 1
            step = _safe_step(columns, parked, home) if self.forces_safe else None
        return columns, parked, home, credit, moves, trail

    def key(self, position: Packed) -> Hashable:
        """Return a key that ignores credit, the order of the columns, and any merged twins."""
        columns, parked, home, _, _, _ = position
        if self.merges_twins:
            known = self.known
            return b"|".join([parked, *sorted([known[cards].stem for cards in columns])]), home
        return b"|".join([parked, *sorted(columns)])

    def edges(self, position: Packed) -> tuple[int, int, list[Edge]]:
        """A position's weight, its broken links, and every step from it."""
        columns, parked, home, credit, moves, _ = position
        costs, known, wanted = self.costs, self.known, _wanted_after(home)
        weight = (costs.parked + costs.card) * len(parked) + costs.move * moves
        weight += costs.spent_credit * (self.full_credit - credit)
        tops: _Tops = {}
        space = breaks = 0
        for index, cards in enumerate(columns):
            if not cards:
                space = index
                continue
            own_weight, lowest, members, own_breaks, _, _ = known[cards]
            breaks |= own_breaks
            weight += own_weight
            cover, buried = 0, members & wanted
            while buried:
                card = buried.bit_length() - 1
                buried ^= 1 << card
                weight += costs.over_wanted * (len(cards) - 1 - cards.index(card))
                cover += costs.over_wanted
            tops[cards[-1]] = index, lowest, cover
        refund = costs.spent_credit if credit < self.full_credit else 0
        edges = self._from_columns(position, tops, space, refund)
        if parked:
            edges += self._from_reserves(position, tops, space, refund)
        return weight, breaks, edges

    def _from_columns(self, position: Packed, tops: _Tops, space: int, refund: int) -> list[Edge]:
        columns, parked, home, credit, _, _ = position
        costs = self.costs
        per_card, per_blocker, per_cover = costs.card, costs.blocker, costs.over_wanted
        per_move = costs.move
        known, wanted = self.known, _wanted_after(home)
        free, spaces = self.slots - len(parked), len(columns) - len(tops)
        may_park = free and credit >= self.park_cost
        parking = costs.parked + per_card + costs.spent_credit * self.park_cost
        longest, longest_to_space = self.run_limits[free][spaces], self.run_limits[free][spaces - 1]
        edges: list[Edge] = []
        for top, (source, _, cover) in tops.items():
            lifts = known[columns[source]].lifts
            relief = lifts[0].relief + cover
            if wanted >> top & 1:
                edges.append((per_cover - relief - refund, position, (top, source, _HOME, 1)))
            if may_park:
                edges.append((parking - relief, position, (top, source, _RESERVE, 1)))
            for size, card, first, second, relief in lifts[:longest]:
                for parent in first, second:
                    if parent not in tops:
                        continue
                    target, lowest, cover_there = tops[parent]
                    step = card, source, target, size
                    if self.merges_twins and size < len(lifts):
                        # The run only crosses to a twin: worth doing to move the card it leaves.
                        bared = parent ^ 3
                        change = per_move - (lifts[size].relief - relief) - cover
                        if wanted >> bared & 1:
                            crossed = _crossed(position, step)
                            edges.append((change - refund, crossed, (bared, source, _HOME, 1)))
                        if may_park:
                            crossed = _crossed(position, step)
                            edges.append((change + parking, crossed, (bared, source, _RESERVE, 1)))
                        continue
                    blockers = min(size, max(0, card // 4 - lowest))
                    change = (per_card + cover_there - cover) * size + per_blocker * blockers
                    edges.append((change - relief, position, step))
                if spaces and size <= longest_to_space and size < len(columns[source]):
                    change = known[_ALONE[card]].weight + per_card * (size - 1) - cover * size
                    edges.append((change - relief, position, (card, source, space, size)))
        return edges

    def _from_reserves(self, position: Packed, tops: _Tops, space: int, refund: int) -> list[Edge]:
        columns, parked, home, _, _, _ = position
        costs, wanted = self.costs, _wanted_after(home)
        relief = costs.parked + costs.card
        edges: list[Edge] = []
        for card in parked:
            if wanted >> card & 1:
                edges.append((-relief - refund, position, (card, _RESERVE, _HOME, 1)))
            for parent in PARENTS[card]:
                if parent in tops:
                    target, lowest, cover = tops[parent]
                    change = costs.card + cover + costs.blocker * (card // 4 > lowest)
                    edges.append((change - relief, position, (card, _RESERVE, target, 1)))
            if len(tops) < len(columns):
                change = self.known[_ALONE[card]].weight
                edges.append((change - relief, position, (card, _RESERVE, space, 1)))
        return edges


def _wanted_after(home: int) -> int:
    return (home << 4 | _ACES) & ~home


def _crossed(position: Packed, step: PackedMove) -> Packed:
    columns, parked, home, credit, moves, trail = position
    _, source, target, size = step
    columns = columns.copy()
    columns[target] += columns[source][-size:]
    columns[source] = columns[source][:-size]
    return columns, parked, home, credit, moves + 1, (trail, step)


def _safe_step(columns: list[bytes], parked: bytes, home: int) -> PackedMove | None:
    wanted = _wanted_after(home)
    for source, cards in enumerate(columns):
        if cards and wanted >> cards[-1] & 1 and not _SAFE_AFTER[cards[-1]] & ~home:
            return cards[-1], source, _HOME, 1
    for card in parked:
        if wanted >> card & 1 and not _SAFE_AFTER[card] & ~home:
            return card, _RESERVE, _HOME, 1
    return None


def ordinary_moves(
    judge: OpenTableJudge, state: ColumnState, steps: list[PackedMove]
) -> list[Move]:
    line = []
    for card, source, target, size in steps:
        origin = RESERVES[state.reserves.index(card)] if source == _RESERVE else COLUMNS[source]
        if target == _RESERVE:
            goal = RESERVES[state.reserves.index(None)]
        else:
            goal = HOME if target == _HOME else COLUMNS[target]
        line.append(Move(origin, goal, size))
        state = state.transfer(line[-1])
    return line + judge.finishing_line(state)

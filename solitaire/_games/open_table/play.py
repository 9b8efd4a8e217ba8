"""How an open table is played: which moves look good, moving by hand, and its mistakes."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from solitaire._core.cards import KING, Card, Cards, card_of, rank_of, suit_of
from solitaire._core.state import HOME, Move
from solitaire._games.columns.play import ColumnHandling, ColumnJudge
from solitaire._games.columns.rules import (
    COLUMN_INDEX,
    PARENTS,
    RESERVES,
    ColumnState,
    opposite_suits,
)
from solitaire._games.columns.words import CardMove, ColumnExplainer, ColumnNarrator, card_move_of
from solitaire._games.open_table.rules import OpenTable
from solitaire._parts.explainer import Gain, Why
from solitaire._parts.handling import Lift

_MERIT_HOME = 24
_MERIT_FREE_RESERVE = 14
_MERIT_EMPTY_COLUMN = 20
_MERIT_MOVE = -2
_COST_BREAK = 5
_COST_BLOCKER = 6
_COST_OVER_WANTED = 3


def safe_after(card: Card) -> list[Card]:
    """List the cards that must be home before no card can need this one to lie on."""
    rank = rank_of(card)
    return [card_of(rank - 1, suit) for suit in opposite_suits(suit_of(card)) if rank > 2]


class OpenTableJudge(ColumnJudge):
    rules: OpenTable
    look_ahead = 40

    def merit(self, state: ColumnState, move: Move) -> int:
        source, target, size = move
        merit = _MERIT_MOVE
        if source in RESERVES:
            cards = state.face_up(source)
            merit += _MERIT_FREE_RESERVE
        else:
            column = state.columns[COLUMN_INDEX[source]]
            cards = column[-size:]
            merit += _untidiness(column, state.home) - _untidiness(column[:-size], state.home)
        if target == HOME:
            return merit + _MERIT_HOME
        if target in RESERVES:
            return merit - _MERIT_FREE_RESERVE
        column = state.columns[COLUMN_INDEX[target]]
        return merit + _untidiness(column, state.home) - _untidiness(column + cards, state.home)

    def work_to_do(self, state: ColumnState) -> tuple[int, ...]:
        return -sum(state.home), sum(map(_breaks, state.columns))

    def finishing_move(self, state: ColumnState) -> Move | None:
        sources = RESERVES[: self.rules.reserve_count] + self.rules.column_names
        return next(self.rules.home_moves(state, sources), None)


@lru_cache(maxsize=1024)
def _breaks(column: Cards) -> int:
    """Count the cards that lie on one that they do not build on. No move adds one."""
    return sum(below not in PARENTS[card] for below, card in pairwise(column))


@lru_cache(maxsize=4096)
def _untidiness(column: Cards, home: tuple[int, ...]) -> int:
    if not column:
        return -_MERIT_EMPTY_COLUMN
    cost = _COST_BREAK * _breaks(column)
    lowest = KING
    for depth, card in enumerate(column, 1):
        rank = rank_of(card)
        if rank > lowest:
            cost += _COST_BLOCKER
        else:
            lowest = rank
        if home[card % 4] == rank - 1:
            cost += _COST_OVER_WANTED * (len(column) - depth)
    return cost


class OpenTableHandling(ColumnHandling):
    def aimed(self, state: ColumnState, lift: Lift, pile: str, by_tap: bool) -> Move:
        """Tapped cards bring along as much more of their run as it takes to build on a column."""
        rules = self.rules
        if by_tap and lift.pile in rules.column_names and pile in rules.column_names:
            cards, below = state.face_up(lift.pile), state.face_up(pile)
            for size in range(lift.size, rules.run_length(cards) + 1):
                if below and rules.builds(cards[-size], below[-1]):
                    return Move(lift.pile, pile, size)
        return super().aimed(state, lift, pile, by_tap)

    def likely_places(self, state: ColumnState, lift: Lift) -> list[str]:
        places = super().likely_places(state, lift)
        if lift.size > 1:  # an empty column refuses a run only for its length
            places += [name for name in self.rules.column_names if not state.face_up(name)]
        elif lift.pile in self.rules.column_names and None in state.reserves:
            places.append(RESERVES[state.reserves.index(None)])
        return places


class OpenTableNarrator(ColumnNarrator):
    dead_end = "stuck.open_table"


class OpenTableExplainer(ColumnExplainer):
    theme_names: tuple[str, ...] = (
        *ColumnExplainer.theme_names,
        "spent_cell",
        "spent_space",
        "last_reserve",
        "buried_low",
    )
    gain_kinds = ("home",)
    goal_kinds = {"empty": False, "home": True}
    lasting_gain = "home"

    def gains(self, start: ColumnState, state: ColumnState) -> list[Gain]:
        return self.cards_sent_home(start, state) + super().gains(start, state)

    def key(self, state: ColumnState) -> Hashable:
        return tuple(sorted(state.columns)), frozenset(state.reserves), state.tallies

    def can_park(self, state: ColumnState) -> bool:
        return None in state.reserves

    def obstacle_themes(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: CardMove
    ) -> Iterator[Why]:
        yield from super().obstacle_themes(seen, played, stuck, needed)
        card, goal = card_move_of(seen, played)
        if goal == "reserve" and card in stuck.reserves:
            freed = stuck._replace(reserves=tuple(None if c == card else c for c in stuck.reserves))
            if self.way_to(freed, needed):
                yield Why("spent_cell", card, needed.card)

    def move_themes(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        (card, goal), after = card_move_of(seen, played), self.rules.result(seen, played)
        if after.columns.count(()) < seen.columns.count(()):
            yield Why("spent_space", card)
        elif goal == "reserve" and not self.can_park(after):
            yield Why("last_reserve", card)
        elif isinstance(goal, int):
            lowest = min(seen.face_up(played.target))
            if rank_of(lowest) < rank_of(card):
                yield Why("buried_low", card, lowest)

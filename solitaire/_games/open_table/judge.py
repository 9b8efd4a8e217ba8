"""What looks good on an open table."""

from functools import lru_cache
from itertools import pairwise

from solitaire._core.cards import KING, Card, Cards, card_of, rank_of, suit_of
from solitaire._core.state import HOME, Move
from solitaire._games.columns.building import PARENTS, opposite_suits
from solitaire._games.columns.judge import ColumnJudge
from solitaire._games.columns.state import COLUMN_INDEX, RESERVES, ColumnState
from solitaire._games.open_table.rules import OpenTable

_MERIT_HOME = 24
_MERIT_FREE_RESERVE = 14
_MERIT_EMPTY_COLUMN = 20
_MERIT_MOVE = -2
_COST_BREAK = 5
_COST_BLOCKER = 6
_COST_OVER_WANTED = 3


def safe_after(card: Card) -> list[Card]:
    """Once these are home, no card needs this one to lie on."""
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
    """Cards that lie on one that they do not build on. No move ever adds one."""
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

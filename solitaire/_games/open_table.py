"""What Ember and FreeCell share: eight open columns, and reserves of one card each."""

from functools import lru_cache
from itertools import pairwise

from solitaire._cards import (
    DECK,
    KING,
    PARENTS,
    SUITS,
    Card,
    Cards,
    card_of,
    opposite_suits,
    rank_of,
    shuffled,
    suit_of,
)
from solitaire._games.rules import FOUNDATIONS, Pile, Rules
from solitaire._games.state import COLUMN_INDEX, HOME, RESERVES, Move, State
from solitaire._words import say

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


class OpenTable(Rules):
    solver = "open_table"
    column_count = 8
    look_ahead = 40
    whim = 8

    def deal(self, number: int) -> State:
        cards = shuffled(DECK, number)
        return State(
            columns=tuple(cards[column::8] for column in range(8)),
            hidden=(0,) * 8,
            reserves=(None,) * self.reserve_count,
            charges=self.full_charges,
        )

    def side_piles(self) -> tuple[Pile, ...]:
        return (*(Pile(name, "reserve") for name in RESERVES[: self.reserve_count]), *FOUNDATIONS)

    def run_limit(self, free_reserves: int, other_empty_columns: int) -> int:
        """The most cards that move as one."""
        return KING

    def _limit_for(self, state: State, target: str) -> int:
        spaces = state.columns.count(()) - (not state.face_up(target))
        return self.run_limit(state.reserves.count(None), spaces)

    def _may_park(self, state: State) -> bool:
        return True

    def lift_refusal(self, state: State, source: str, size: int) -> str | None:
        return say("stays_home") if source in SUITS else super().lift_refusal(state, source, size)

    def _drop_refusal(self, state: State, move: Move) -> str | None:
        if move.target in RESERVES:
            return self._parking_refusal(state, move)
        reason = super()._drop_refusal(state, move)
        if reason is None and move.size > 1:
            limit = self._limit_for(state, move.target)
            if move.size > limit:
                return say("run_too_long", size=move.size, count=limit)
        return reason

    def _parking_refusal(self, state: State, move: Move) -> str | None:
        if move.source in RESERVES:
            return say("reserve_to_reserve", game=self.name)
        if move.size > 1 or state.face_up(move.target):
            return say("reserve_holds_one", game=self.name)
        return None if self._may_park(state) else say("no_charge")

    def legal_moves(self, state: State) -> list[Move]:
        sources = self.column_names + RESERVES[: self.reserve_count]
        moves = list(self._home_moves(state, sources))
        moves += (
            move
            for move in self._column_moves(state, sources)
            if move.size == 1 or move.size <= self._limit_for(state, move.target)
        )
        if self._may_park(state):
            free = [RESERVES[slot] for slot, card in enumerate(state.reserves) if card is None]
            for name, column in zip(self.column_names, state.columns, strict=True):
                if column:
                    moves += (Move(name, target) for target in free)
        return moves

    def result(self, state: State, move: Move) -> State:
        return state.transfer(move)

    def merit(self, state: State, move: Move) -> int:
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

    def work_left(self, state: State) -> tuple[int, ...]:
        return -sum(state.home), sum(map(_breaks, state.columns))

    def finishing_move(self, state: State) -> Move | None:
        sources = RESERVES[: self.reserve_count] + self.column_names
        return next(self._home_moves(state, sources), None)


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

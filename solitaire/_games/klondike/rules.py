"""Klondike's rules."""

from collections.abc import Iterator

from solitaire._core.cards import (
    DECK,
    KING,
    SUITS,
    Card,
    rank_of,
    shuffled,
)
from solitaire._core.messages import Message, say
from solitaire._core.rules import Rules
from solitaire._core.state import COLUMN_INDEX, HOME, STOCK, TAP, WASTE, Move, State

_POINTS_HOME = 10
_POINTS_FROM_WASTE = 5
_POINTS_UNCOVER = 5
_POINTS_BACK_FROM_HOME = -15
_POINTS_TURN_OVER = -20


class Klondike(Rules):
    column_count = 7
    side_piles = STOCK + WASTE + SUITS
    board_lines = ("Foundations", "Talon", "Waste")
    opening_score = 0
    hides_cards = True
    home_cards_return = True

    def __init__(self, draw: int) -> None:
        super().__init__()
        self.draw = draw

    def deal(self, number: int) -> State:
        cards = iter(shuffled(DECK, number))
        columns: list[list[Card]] = [[] for _ in range(7)]
        for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six face-down rows, then the face-up one
            for column in reversed(columns[leftmost:]):
                column.append(next(cards))
        return State(tuple(map(tuple, columns)), tuple(range(7)), stock=tuple(cards))

    def layout_fault(self, state: State) -> Message | None:
        for name in self.column_names:
            cards = state.face_up(name)
            if self.run_length(cards) < len(cards):
                return say("klondike.face_up_not_a_run", column=name)
        return None

    def _drop_refusal(self, state: State, move: Move) -> Message | None:
        into_space = move.target in COLUMN_INDEX and not state.face_up(move.target)
        if into_space and not is_king(state.lead(move)):
            return say("klondike.kings_only")
        return super()._drop_refusal(state, move)

    def legal_moves(self, state: State) -> list[Move]:
        sources = self.column_names + WASTE
        return [
            *([TAP] if state.stock or state.waste else []),
            *self.home_moves(state, sources),
            *self._column_moves(state, sources + SUITS, is_king),
        ]

    def result(self, state: State, move: Move) -> State:
        if move == TAP:
            return self._tapped(state)
        points = _POINTS_UNCOVER if state.uncovers(move) else 0
        if move.target == HOME:
            points += _POINTS_HOME
        elif move.source == WASTE:
            points += _POINTS_FROM_WASTE
        elif move.source in SUITS:
            points += _POINTS_BACK_FROM_HOME
        return state.transfer(move)._replace(score=max(0, state.score + points))

    def _tapped(self, state: State) -> State:
        stock, waste = state.stock, state.waste
        if stock:
            return state._replace(stock=stock[self.draw :], waste=waste + stock[: self.draw])
        return state._replace(stock=waste, waste=(), score=max(0, state.score + _POINTS_TURN_OVER))

    def coming_cards(self, state: State) -> Iterator[tuple[int, Card]]:
        """Each card that tapping alone brings to the top of the waste, with the taps it takes."""
        talon = state.waste + state.stock
        drawn, taps = len(state.waste), 0
        visited = {drawn}
        while talon:
            drawn = 0 if drawn == len(talon) else min(drawn + self.draw, len(talon))
            taps += 1
            if drawn in visited:
                return
            visited.add(drawn)
            if drawn:
                yield taps, talon[drawn - 1]


def is_king(card: Card) -> bool:
    return rank_of(card) == KING

"""Klondike's rules."""

from collections.abc import Iterator

from solitaire._core.cards import (
    DECK,
    KING,
    SUITS,
    UNKNOWN,
    Card,
    rank_of,
    shuffled,
)
from solitaire._core.messages import Message, say
from solitaire._core.rules import Rules, Tally
from solitaire._core.sight import Sight
from solitaire._core.state import COLUMN_INDEX, HOME, STOCK, TAP, WASTE, Move, State

_POINTS_HOME = 10
_POINTS_FROM_WASTE = 5
_POINTS_UNCOVER = 5
_POINTS_BACK_FROM_HOME = -15
_POINTS_TURN_OVER = -20
_VEGAS_STAKE = -52
_VEGAS_HOME = 5


class Klondike(Rules):
    column_count = 7
    side_piles = STOCK + WASTE + SUITS
    board_lines = ("Foundations", "Talon", "Waste")
    opening_score = 0
    hides_cards = True
    home_cards_return = True

    def __init__(self, draw: int, passes: int | None = None) -> None:
        super().__init__()
        self.draw = draw
        self.passes = passes
        if passes:
            self.tallies = (
                Tally("Redeals", "klondike.redeals", passes - 1, "klondike.bad_redeals"),
            )

    def redeals(self, state: State) -> int | None:
        """How often the waste may still be turned over, if there is a limit."""
        return state.tallies[0] if self.passes else None

    def hides_stock(self, state: State) -> bool:
        """With a limit a pass is not free, so the stock is unknown until the waste is turned."""
        return bool(self.passes and state.stock) and state.tallies[0] == self.tallies[0].opening

    def sight(self, state: State) -> Sight:
        sight = super().sight(state)
        hidden = (UNKNOWN,) * len(state.stock)
        return sight._replace(stock=hidden) if self.hides_stock(state) else sight

    def deal(self, number: int) -> State:
        cards = iter(shuffled(DECK, number))
        columns: list[list[Card]] = [[] for _ in range(7)]
        for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six face-down rows, then the face-up one
            for column in reversed(columns[leftmost:]):
                column.append(next(cards))
        return self.bare_table()._replace(
            columns=tuple(map(tuple, columns)), hidden=tuple(range(7)), stock=tuple(cards)
        )

    def layout_fault(self, state: State) -> Message | None:
        for name in self.column_names:
            cards = state.face_up(name)
            if self.run_length(cards) < len(cards):
                return say("klondike.face_up_not_a_run", column=name)
        if self.passes and state.tallies[0] >= self.passes:
            return say("klondike.too_many_redeals", count=state.tallies[0], most=self.passes - 1)
        return None

    def tap_refusal(self, state: State) -> Message | None:
        if self.passes and state.waste and not state.stock and not self.redeals(state):
            return say("klondike.no_pass_left", passes=self.passes)
        return super().tap_refusal(state)

    def _drop_refusal(self, state: State, move: Move) -> Message | None:
        into_space = move.target in COLUMN_INDEX and not state.face_up(move.target)
        if into_space and not is_king(state.lead(move)):
            return say("klondike.kings_only")
        return super()._drop_refusal(state, move)

    def legal_moves(self, state: State) -> list[Move]:
        sources = self.column_names + WASTE
        return [
            *([TAP] if state.stock or not self.tap_refusal(state) else []),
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
        tallies = tuple(redeals - 1 for redeals in state.tallies)
        score = max(0, state.score + _POINTS_TURN_OVER)
        return state._replace(stock=waste, waste=(), tallies=tallies, score=score)

    def coming_cards(self, state: State) -> Iterator[tuple[int, Card]]:
        """Each card that tapping alone brings to the top of the waste, with the taps it takes."""
        talon = state.waste + state.stock
        drawn, taps = len(state.waste), 0
        visited, redeals = {drawn}, self.redeals(state)
        while talon and (drawn < len(talon) or redeals != 0):
            if drawn == len(talon):
                drawn, redeals = 0, redeals and redeals - 1
            else:
                drawn = min(drawn + self.draw, len(talon))
            taps += 1
            if drawn in visited:
                return
            visited.add(drawn)
            if drawn:
                yield taps, talon[drawn - 1]


class Vegas(Klondike):
    """Only the cards at home score."""

    opening_score = _VEGAS_STAKE
    keeps_total = True

    def board_score(self, state: State) -> int:
        return _VEGAS_STAKE + _VEGAS_HOME * sum(state.home)

    def result(self, state: State, move: Move) -> State:
        after = super().result(state, move)
        return after._replace(score=self.board_score(after))


def is_king(card: Card) -> bool:
    return rank_of(card) == KING

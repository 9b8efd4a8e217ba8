"""Klondike."""

from collections.abc import Iterator

from solitaire._cards import (
    DECK,
    KING,
    PARENTS,
    SUITS,
    Card,
    card_of,
    opposite_suits,
    rank_of,
    shuffled,
    suit_of,
    twin_suit,
)
from solitaire._games.rules import FOUNDATIONS, Option, Pile, Rules
from solitaire._games.state import COLUMN_INDEX, HOME, STOCK, TAP, WASTE, Move, State
from solitaire._words import say

_POINTS_HOME = 10
_POINTS_FROM_WASTE = 5
_POINTS_UNCOVER = 5
_POINTS_BACK_FROM_HOME = -15
_POINTS_TURN_OVER = -20

_MERIT_HOME = 200
_MERIT_UNCOVER = 120
_MERIT_FROM_WASTE = 70
_MERIT_IDLE = -20
_MERIT_DRAW = -41


def safe_after(card: Card) -> list[Card]:
    """Once these are home no win needs this card on the table, though cards may come back."""
    rank, suit = rank_of(card), suit_of(card)
    needed = [(rank - 2, other) for other in opposite_suits(suit)] + [(rank - 3, twin_suit(suit))]
    return [card_of(rank, suit) for rank, suit in needed if rank > 0]


class Klondike(Rules):
    name = "klondike"
    solver = "klondike"
    choice = Option("draw", (1, 3), 1)
    column_count = 7
    board_lines = ("Foundations", "Talon", "Waste")
    opening_score = 0
    hides_cards = True
    sends_safe_cards = True
    whim = 60
    rating_bands = {1: (3, 7), 3: (1, 4)}

    def __init__(self, option: int | None = None) -> None:
        super().__init__(option)
        self.draw = self.option or 1

    def deal(self, number: int) -> State:
        cards = iter(shuffled(DECK, number))
        columns: list[list[Card]] = [[] for _ in range(7)]
        for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six face-down rows, then the face-up one
            for column in reversed(columns[leftmost:]):
                column.append(next(cards))
        return State(tuple(map(tuple, columns)), tuple(range(7)), stock=tuple(cards))

    def side_piles(self) -> tuple[Pile, ...]:
        return (Pile(STOCK, "stock"), Pile(WASTE, "waste", fan=self.draw), *FOUNDATIONS)

    def layout_fault(self, state: State) -> str | None:
        for name in self.column_names:
            cards = state.face_up(name)
            if self.run_length(cards) < len(cards):
                return say("face_up_not_a_run", column=name)
        return None

    def _drop_refusal(self, state: State, move: Move) -> str | None:
        into_space = move.target in COLUMN_INDEX and not state.face_up(move.target)
        if into_space and not _is_king(state.lead(move)):
            return say("kings_only")
        return super()._drop_refusal(state, move)

    def legal_moves(self, state: State) -> list[Move]:
        sources = self.column_names + WASTE
        return [
            *([TAP] if state.stock or state.waste else []),
            *self._home_moves(state, sources),
            *self._column_moves(state, sources + SUITS, _is_king),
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

    def merit(self, state: State, move: Move) -> int:
        if move == TAP:
            return _MERIT_DRAW
        uncovered = state.hidden[COLUMN_INDEX[move.source]] if state.uncovers(move) else 0
        if move.target == HOME:
            return _MERIT_HOME + uncovered
        if uncovered:
            return _MERIT_UNCOVER + uncovered
        if move.source == WASTE:
            return _MERIT_FROM_WASTE
        return _MERIT_IDLE - (_MERIT_HOME if move.source in SUITS else 0)

    def work_left(self, state: State) -> tuple[int, ...]:
        return sum(state.hidden), len(state.stock) + len(state.waste), -sum(state.home)

    def hint_steps(self, state: State) -> Iterator[tuple[int, tuple[Move, ...]]]:
        """Taps count only together with the card that they bring, so a dead stock is left alone."""
        for move in self.distinct_moves(state):
            if move != TAP:
                yield self.merit(state, move), (move,)
        tops = {
            column[-1]: self.column_names[i] for i, column in enumerate(state.columns) if column
        }
        space = next((name for name in self.column_names if not state.face_up(name)), None)
        for taps, card in self.coming_cards(state):
            if self.goes_home(state, card):
                target: str | None = HOME
            elif _is_king(card):
                target = space
            else:
                target = next((tops[below] for below in PARENTS[card] if below in tops), None)
            if target:
                yield _MERIT_DRAW - taps, (*[TAP] * taps, Move(WASTE, target))

    def finishing_move(self, state: State) -> Move | None:
        if any(state.hidden):
            return None
        for move in self._home_moves(state, WASTE + self.column_names):
            return move
        if any(self.goes_home(state, card) for _, card in self.coming_cards(state)):
            return TAP
        return None

    def safe_move(self, state: State) -> Move | None:
        # At draw 3, taking even an Ace from the waste shifts which cards can be reached.
        sources = self.column_names + (WASTE if self.draw == 1 else "")
        for move in self._home_moves(state, sources):
            if all(map(state.is_home, safe_after(state.lead(move)))):
                return move
        return None


def _is_king(card: Card) -> bool:
    return rank_of(card) == KING

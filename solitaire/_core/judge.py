"""What a game thinks of a move, at a glance. None of it looks at a face-down card in a column."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from solitaire._core.rules import Rules
from solitaire._core.state import COLUMN_INDEX, RESERVES, Move, State


class Judge(ABC):
    look_ahead = 0  # how many positions a quick look takes in
    sends_safe_cards = False  # whether `safe_move` ever finds one
    nothing_left = "hint.nothing_left"  # what Hint says when no move makes progress

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def merit(self, state: State, move: Move) -> int:
        """How good a legal move looks; above 0 if it is plainly useful."""

    @abstractmethod
    def work_left(self, state: State) -> tuple[int, ...]:
        """A measure that every hint's plan lowers, which is why following hints ends."""

    def hint_steps(self, state: State) -> Iterable[tuple[int, tuple[Move, ...]]]:
        """What a hint may try from here, each with its merit."""
        return ((self.merit(state, move), (move,)) for move in self.distinct_moves(state))

    def distinct_moves(self, state: State) -> list[Move]:
        """The legal moves, with one of several empty columns or reserves standing for all."""
        rules = self.rules
        empty = [name for name in rules.column_names if not state.columns[COLUMN_INDEX[name]]]
        free = [RESERVES[slot] for slot, card in enumerate(state.reserves) if card is None]
        spare = {*empty[1:], *free[1:]}
        moves = [move for move in rules.legal_moves(state) if move.target not in spare]
        return [move for move in moves if not state.only_shifts(move)] if empty else moves

    @abstractmethod
    def finishing_move(self, state: State) -> Move | None:
        """The next move, if the game were now a formality."""

    def finishing_line(self, state: State) -> list[Move]:
        """The moves that win, if the rest is a formality."""
        line = []
        while move := self.finishing_move(state):
            line.append(move)
            state = self.rules.result(state, move)
        return line if self.rules.is_won(state) else []

    def safe_move(self, state: State) -> Move | None:
        """A move to a foundation that can never cost the game."""
        return None

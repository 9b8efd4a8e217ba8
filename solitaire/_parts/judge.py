"""What a game thinks of a move, at a glance. None of it looks at a face-down card."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic

from solitaire._core.state import GameState, Move
from solitaire._parts.rules import Rules


class Judge(ABC, Generic[GameState]):
    look_ahead = 0  # how many positions a quick look takes in
    sends_safe_cards = False  # whether `safe_move` ever finds one
    returning_piles: tuple[str, ...] = ()  # the piles at home from which a card may come back
    nothing_helps = "hint.nothing_left"  # what Hint says when no move makes progress

    def __init__(self, rules: Rules[GameState]) -> None:
        self.rules = rules

    @abstractmethod
    def merit(self, state: GameState, move: Move) -> int:
        """How good a legal move looks; above 0 if it is plainly useful."""

    @abstractmethod
    def work_to_do(self, state: GameState) -> tuple[int, ...]:
        """Measure what remains to do. Every hint's plan lowers it, so hints cannot circle."""

    def marks(self, state: GameState) -> tuple[Any, ...]:
        """A move makes headway if it takes any of these lower than it has yet been."""
        return (self.work_to_do(state),)

    def dead_end_test(self, start: GameState) -> "DeadEndTest[GameState]":
        return DeadEndTest(self, start)

    def distinct_moves(self, state: GameState) -> list[Move]:
        """List the legal moves, keeping only one of any that are equivalent."""
        return self.rules.legal_moves(state)

    def hint_steps(self, state: GameState) -> Iterable[tuple[int, tuple[Move, ...]]]:
        """Yield the steps that a hint may try from this position, each with its merit."""
        return ((self.merit(state, move), (move,)) for move in self.distinct_moves(state))

    def turns_card(self, before: GameState, after: GameState) -> bool:
        """Whether a card has come to light, so that a plan can go no further."""
        piles = self.rules.pile_names
        return any(len(after.face_down(pile)) < len(before.face_down(pile)) for pile in piles)

    def first_step(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """The moves at the start of a plan that are shown and undone as one."""
        return tuple(moves[:1])

    def finishing_move(self, state: GameState) -> Move | None:
        """The next move, if the game were now a formality."""
        return None

    def finishing_line(self, state: GameState) -> list[Move]:
        """The moves that win, if the rest is a formality."""
        line = []
        while move := self.finishing_move(state):
            line.append(move)
            state = self.rules.result(state, move)
        return line if self.rules.is_won(state) else []

    def finish(self, state: GameState, seen: GameState) -> list[Move]:
        """Return the moves that Finish plays. Whether there are any must follow from `seen`."""
        return self.finishing_line(seen)

    def safe_move(self, state: GameState) -> Move | None:
        """A move home that can never cost the game."""
        return None

    def brings_back(self, move: Move) -> bool:
        """Whether a move takes a card from home, so that `safe_move` would only undo it."""
        return move.source in self.returning_piles


class DeadEndTest(Generic[GameState]):
    """Defines progress from one position. That position is a dead end if none can be made."""

    def __init__(self, judge: Judge[GameState], start: GameState) -> None:
        self.judge = judge
        self.start = start

    def is_progress(self, state: GameState) -> bool:
        return self.judge.work_to_do(state) < self.judge.work_to_do(self.start)

    def key(self, state: GameState) -> Hashable:
        """Return a key that positions share if the same progress is open to them."""
        return state.unscored()

    def at_hand(self, state: GameState, moves: list[Move]) -> tuple[Move, ...]:
        """Return moves that make progress without a search, given the distinct moves."""
        return ()

    def moves_to_try(self, state: GameState, moves: list[Move]) -> Iterable[tuple[int, Move]]:
        """Yield the moves that `at_hand` has not ruled out, each with its merit."""
        return ((self.judge.merit(state, move), move) for move in moves)

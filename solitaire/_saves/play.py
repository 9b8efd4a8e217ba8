"""Cards in play: where they began, the moves, undo and redo."""

from functools import cached_property
from typing import NamedTuple

from solitaire._core.errors import MoveError
from solitaire._core.game import Variant
from solitaire._core.messages import say
from solitaire._core.state import Move, State
from solitaire._notation.moves import replay, write_move

MAX_MOVES = 25_000
AUTOMATIC = "+"  # marks a move that came by itself; it is undone with the move before it


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise MoveError(say("refusal.game_too_long", most=MAX_MOVES))


class Attempt(NamedTuple):
    moves: str = ""
    played: int = 0  # the moves after so many have been undone


class Play:
    def __init__(
        self, variant: Variant, origin: int | State, attempt: Attempt | None = None
    ) -> None:
        """`origin` is a deal's number, or a position."""
        self.variant = variant
        self.rules = variant.rules
        self.origin = origin
        self.take_up(attempt or Attempt())

    def take_up(self, attempt: Attempt) -> None:
        self.words = attempt.moves.split()
        self.count = attempt.played
        vars(self).pop("_replayed", None)

    @property
    def attempt(self) -> Attempt:
        return Attempt(" ".join(self.words), self.count)

    @cached_property
    def _replayed(self) -> tuple[list[Move], list[State]]:
        """Most stored games are only listed, so one is replayed when its cards are first needed."""
        check_length(len(self.words))
        origin = self.origin
        moves, states = [], [self.rules.deal(origin) if isinstance(origin, int) else origin]
        plain = (word.removeprefix(AUTOMATIC) for word in self.words)
        for move, state in replay(self.rules, states[0], plain):
            moves.append(move)
            states.append(state)
        return moves, states

    def verify(self) -> None:
        """Raises `MoveError` for a move that the rules refuse."""
        _ = self._replayed

    @property
    def moves(self) -> list[Move]:
        return self._replayed[0]

    @property
    def states(self) -> list[State]:
        return self._replayed[1]

    @property
    def deal(self) -> int | None:
        return self.origin if isinstance(self.origin, int) else None

    @property
    def state(self) -> State:
        return self.states[self.count]

    @property
    def is_won(self) -> bool:
        return self.rules.is_won(self.state)

    @property
    def finishing_line(self) -> list[Move]:
        return [] if self.state.has_unknown else self.variant.judge.finishing_line(self.state)

    @property
    def previous(self) -> State | None:
        return self.states[self.count - 1] if self.count else None

    @property
    def can_redo(self) -> bool:
        return self.count < len(self.words)

    @property
    def has_room(self) -> bool:
        return self.count < MAX_MOVES

    def play(self, move: Move, automatic: bool = False) -> None:
        check_length(self.count + 1)
        after = self.rules.play(self.state, move)
        self.words[self.count :] = [AUTOMATIC * automatic + write_move(self.state, move)]
        self.moves[self.count :] = [move]
        self.count += 1
        self.states[self.count :] = [after]

    def undo(self) -> None:
        self.count = max(0, self.count - 1)
        while self.count and self._next_is_automatic():
            self.count -= 1

    def redo(self) -> None:
        self.count += self.can_redo
        while self._next_is_automatic():
            self.count += 1

    def _next_is_automatic(self) -> bool:
        return self.can_redo and self.words[self.count].startswith(AUTOMATIC)

"""The public API. `solitaire` exports it; everything with a leading underscore is private."""

from time import perf_counter
from typing import NamedTuple

from solitaire._errors import BoardError, MoveError, SolitaireError
from solitaire._games import deal_number, rules_for
from solitaire._games.rules import Rules
from solitaire._games.state import State
from solitaire._notation import board as board_text
from solitaire._notation.moves import replay, split_moves, write_move, write_moves
from solitaire._solver import HOST_CAPACITY, Search
from solitaire._solver.work import Verdict
from solitaire._words import quoted, say

DEFAULT_SECONDS = 10.0


class Position:
    """A position of one game. It never changes. Get one from `deal` or `read_board`."""

    __slots__ = ("_rules", "_state")

    def __init__(self, _rules: Rules, _state: State) -> None:
        self._rules = _rules
        self._state = _state

    @property
    def game(self) -> str:
        return self._rules.name

    @property
    def option(self) -> int | None:
        """The draw, the number of reserves or the number of suits."""
        return self._rules.option

    @property
    def board(self) -> str:
        return board_text.write_board(self._rules, self._state)

    @property
    def won(self) -> bool:
        return self._state.won

    @property
    def score(self) -> int | None:
        """None in a game without a score."""
        return self._rules.score(self._state)

    def legal_moves(self) -> list[str]:
        return [write_move(self._state, move) for move in self._rules.legal_moves(self._state)]

    def play(self, moves: str) -> "Position":
        """The position after one or more moves. Raises `MoveError` for one that is not legal."""
        if not isinstance(moves, str):
            raise MoveError(say("not_text", value=quoted(moves)))
        last = self._state
        for _, state in replay(self._rules, last, split_moves(moves)):
            last = state
        return Position(self._rules, last)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<Position of {self.game}: {self.board!r}>"

    def _identity(self) -> tuple[object, ...]:
        return self.game, self.option, self._state


class Solution(NamedTuple):
    verdict: Verdict
    moves: str  # a win, if the verdict is "winnable"
    states: int  # positions expanded
    seconds: float


def deal(game: str, number: int, option: int | None = None) -> Position:
    rules = rules_for(game, option)
    return Position(rules, rules.deal(deal_number(number)))


def read_board(game: str, text: str, option: int | None = None) -> Position:
    """Raises `BoardError` for text that is not a position of the game."""
    rules = rules_for(game, option)
    if not isinstance(text, str):
        raise BoardError(say("not_text", value=quoted(text)))
    return Position(rules, board_text.read_board(rules, text))


def solve(
    position: Position, *, seconds: float | None = None, positions: int | None = None
) -> Solution:
    """Search until either budget is spent: 10 seconds if neither is given.

    With a budget of positions alone, the answer is the same on every device.
    """
    for name, budget in (("seconds", seconds), ("positions", positions)):
        if budget is not None and not (isinstance(budget, int | float) and budget > 0):
            raise SolitaireError(say("bad_budget", name=name, value=quoted(budget)))
    if seconds is None and positions is None:
        seconds = DEFAULT_SECONDS
    started = perf_counter()
    rules, state = position._rules, position._state
    search = Search(rules, state, HOST_CAPACITY)
    search.run(positions, seconds)
    moves = " ".join(write_moves(rules, state, search.line))
    return Solution(search.verdict, moves, search.positions, perf_counter() - started)

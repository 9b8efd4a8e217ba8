"""A game in progress: where it began, its moves, undo and redo."""

from solitaire._core.errors import MoveError
from solitaire._core.game import Variant
from solitaire._core.messages import say
from solitaire._core.state import Move, State
from solitaire._notation.moves import replay, write_move

MAX_MOVES = 25_000
_AUTOMATIC = "+"  # marks a move that came by itself; it is undone with the move before it


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise MoveError(say("refusal.game_too_long", most=MAX_MOVES))


class Play:
    def __init__(self, variant: Variant, origin: int | State) -> None:
        """`origin` is a deal's number, or a position."""
        self.variant = variant
        self.rules = rules = variant.rules
        self.origin = origin
        self.states = [rules.deal(origin) if isinstance(origin, int) else origin]
        self.moves: list[Move] = []  # those after the first `count` have been undone
        self.words: list[str] = []
        self.count = 0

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
    def previous(self) -> State | None:
        return self.states[self.count - 1] if self.count else None

    @property
    def can_redo(self) -> bool:
        return self.count < len(self.moves)

    @property
    def has_room(self) -> bool:
        return self.count < MAX_MOVES

    def play(self, move: Move, automatic: bool = False) -> None:
        check_length(self.count + 1)
        after = self.rules.play(self.state, move)
        word = _AUTOMATIC * automatic + write_move(self.state, move)
        self.moves[self.count :] = [move]
        self.words[self.count :] = [word]
        self.count += 1
        self.states[self.count :] = [after]

    def load(self, words: list[str]) -> None:
        """Play written moves from the start, which also checks them."""
        check_length(len(words))
        plain = (word.removeprefix(_AUTOMATIC) for word in words)
        for move, state in replay(self.rules, self.states[0], plain):
            self.moves.append(move)
            self.states.append(state)
        self.words = words
        self.count = len(words)

    def undo(self) -> None:
        self.count = max(0, self.count - 1)
        while self.count and self._next_is_automatic():
            self.count -= 1

    def redo(self) -> None:
        self.count += self.can_redo
        while self._next_is_automatic():
            self.count += 1

    def _next_is_automatic(self) -> bool:
        return self.can_redo and self.words[self.count].startswith(_AUTOMATIC)

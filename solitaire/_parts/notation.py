"""How a game's moves and boards are written."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, say
from solitaire._core.sheet import Sheet, Tally
from solitaire._core.state import STOCK, TAP, GameState, Move
from solitaire._parts.rules import Rules


class Notation(ABC, Generic[GameState]):
    labels: tuple[str, ...] = ()  # of the lines of its board text, but for the tallies
    tallies: tuple[Tally, ...] = ()
    other_spellings: Mapping[str, str] = {}  # of those labels

    def __init__(self, rules: Rules[GameState]) -> None:
        self.rules = rules

    # Moves

    def write_move(self, state: GameState, move: Move) -> str:
        """One word, and another for each legal move. It must not start with "+": saves use that."""
        return STOCK if move == TAP else move.source + move.target

    def read_move(self, state: GameState, word: str) -> Move:
        """The legal move that is written so. Raises `MoveError` if there is none."""
        for move in self.rules.legal_moves(state):
            if self.write_move(state, move) == word:
                return move
        raise MoveError(say("refusal.not_allowed"))

    def checked(self, state: GameState, move: Move) -> Move:
        """Return the move if it is legal, or raise `MoveError` with the cause of its refusal."""
        if reason := self.rules.refusal(state, move):
            raise MoveError(reason)
        return move

    def doubt(self, state: GameState, move: Move, word: str) -> Message | None:
        """What else a word may have meant. It is said if a later move turns out to be illegal."""
        return None

    # Boards

    @abstractmethod
    def write_board(self, state: GameState) -> str: ...

    @abstractmethod
    def read_board(self, sheet: Sheet, title: Message) -> GameState:
        """Raises `BoardError`, which may name the game by its `title`."""

    def in_own_form(self, text: str) -> str:
        """Another program's board as this game writes it. Any other text comes back as it is."""
        return text

    def agreement(self, sheet: Sheet) -> int:
        """How much of a board that it can read speaks for this variant above any other."""
        return 0

    def picture(self, state: GameState) -> str:
        """A position as text, laid out as the cards lie."""
        return self.write_board(state).rstrip()

"""How a game's moves and boards are written."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from solitaire._core.cards import Card
from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, say
from solitaire._core.sheet import Sheet, Tally
from solitaire._core.state import STOCK, TAP, GameState, Move
from solitaire._parts.rules import Rules


class Notation(ABC, Generic[GameState]):
    labels: tuple[str, ...] = ()  # the labels of its board text's lines, apart from the tallies
    tallies: tuple[Tally, ...] = ()
    other_spellings: Mapping[str, str] = {}  # other spellings of those labels

    def __init__(self, rules: Rules[GameState]) -> None:
        self.rules = rules

    # Moves

    def write_move(self, state: GameState, move: Move) -> str:
        """Write a move as one word, different for each legal move.

        The word must not start with "+", which saves use as a mark.
        """
        return STOCK if move == TAP else move.source + move.target

    def read_move(self, state: GameState, word: str) -> Move:
        """Find the legal move that is written as this word, or raise `MoveError`."""
        for move in self.rules.legal_moves(state):
            if self.write_move(state, move) == word:
                return move
        raise MoveError(say("refusal.not_allowed"))

    def read_autoplayed(self, state: GameState, word: str) -> list[Move]:
        """Read a move, and add those that other programs then make unasked."""
        return [self.read_move(state, word)]

    def checked(self, state: GameState, move: Move) -> Move:
        """Return the move if it is legal, or raise `MoveError` with the cause of its refusal."""
        if reason := self.rules.refusal(state, move):
            raise MoveError(reason)
        return move

    def doubt(self, state: GameState, move: Move, word: str) -> Message | None:
        """Say what else a word may have meant. This is shown if a later move is illegal."""
        return None

    # Boards

    @abstractmethod
    def write_board(self, state: GameState) -> str: ...

    @abstractmethod
    def read_board(self, sheet: Sheet, title: Message) -> GameState:
        """Read a position, or raise `BoardError`, which may name the game by its `title`."""

    def in_own_form(self, text: str) -> str:
        """Convert another program's board to this game's text. Leave other text unchanged."""
        return text

    def stock_reversed(self, state: GameState) -> tuple[Card, GameState] | None:
        """For a deck that may list its stock backwards, give its first card and the other way."""
        return None

    def agreement(self, sheet: Sheet) -> int:
        """Score how strongly a readable board points to this variant rather than another."""
        return 0

    def picture(self, state: GameState) -> str:
        """A position as text, laid out as the cards lie."""
        return self.write_board(state).rstrip()

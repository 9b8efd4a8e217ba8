"""What is legal, what results, and what has been shown."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Generic

from solitaire._core.cards import DECK, Card, Cards
from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, say
from solitaire._core.state import GameState, Move, Sight


class Rules(ABC, Generic[GameState]):
    """One variant's rules. They hold no position: every method takes one."""

    pile_names: tuple[str, ...]
    deck: Cards = DECK
    opening_score: int | None = None  # None in a game without a score
    keeps_total = False  # whether scores add up from game to game
    hides_cards = False
    is_played_for_score = False  # whether the best score is a goal of its own
    ignores_suits = False  # If so, a card may be given by its rank alone.

    # Positions

    @abstractmethod
    def deal(self, number: int) -> GameState: ...

    @abstractmethod
    def bare_table(self) -> GameState:
        """The table before any card is dealt."""

    @abstractmethod
    def is_won(self, state: GameState) -> bool: ...

    def score(self, state: GameState) -> int | None:
        """None in a game without a score."""
        return None if self.opening_score is None else state.score

    def board_score(self, state: GameState) -> int:
        """The score of a position that is given as a board, with no moves behind it."""
        return self.opening_score or 0

    def counted(self, state: GameState) -> Counter[Card]:
        return Counter(self._cards(state))

    def _cards(self, state: GameState) -> Iterator[Card]:
        for pile in self.pile_names:
            yield from state.face_down(pile) + state.face_up(pile)

    def to_clear(self, state: GameState) -> Iterator[tuple[Card, int]]:
        """Yield each card that is yet to be taken off or sent home, and how many are in its way."""
        return ((card, 0) for card in self._cards(state))

    def why_unreachable(self, state: GameState) -> Message | None:
        """Say why no deal leads to a position that can nevertheless be played, or return None."""
        return None

    # What is known

    @abstractmethod
    def sight(self, state: GameState, earlier: Sight[GameState] | None = None) -> Sight[GameState]:
        """Return what the player has seen. `earlier` is the sight one move before, if any."""

    def board_sight(self, state: GameState) -> Sight[GameState]:
        """Return what counts as seen in a position given as a board, with no moves behind it."""
        return self.sight(state)

    def entered_sight(self, state: GameState) -> Sight[GameState]:
        """Return the sight of a board that somebody has played to elsewhere."""
        return self.board_sight(state)

    def foresight(self, sight: Sight[GameState], moves: Iterable[Move]) -> list[Sight[GameState]]:
        """The sight after each move, up to the first that is about to show an unknown card."""
        sights = [sight]
        for move in moves:
            before = sights[-1]
            sights.append(self.sight(self.result(before.state, move), before))
            if self.unknown_in_sight(before.state, sights[-1].state):
                break
        return sights[1:]

    def sights(self, states: Iterable[GameState]) -> list[Sight[GameState]]:
        """The sight at each position of a line of play."""
        sights: list[Sight[GameState]] = []
        for state in states:
            sights.append(self.sight(state, sights[-1] if sights else None))
        return sights

    def has_unknown(self, state: GameState) -> bool:
        return any(card < 0 for card in self._cards(state))

    def unknown_in_sight(self, before: GameState, after: GameState) -> list[tuple[str, int]]:
        """The pile and index of each unknown card that a move has brought there, or bared."""
        spots = []
        for pile in self.pile_names:
            cards, under = after.face_up(pile), len(after.face_down(pile))
            first = max(0, min(len(before.face_up(pile)), len(cards) - 1))
            spots += [(pile, under + at) for at in range(first, len(cards)) if cards[at] < 0]
        return spots

    # Moves

    @abstractmethod
    def legal_moves(self, state: GameState) -> list[Move]: ...

    def refusal(self, state: GameState, move: Move) -> Message | None:
        """Say why a move is not allowed. The answer is None for exactly the legal moves."""
        return None if move in self.legal_moves(state) else say("refusal.not_allowed")

    @abstractmethod
    def result(self, state: GameState, move: Move) -> GameState:
        """The position after a move that is known to be legal."""

    def play(self, state: GameState, move: Move) -> GameState:
        if reason := self.refusal(state, move):
            raise MoveError(reason)
        return self.result(state, move)

    def played(self, state: GameState, moves: Iterable[Move]) -> list[GameState] | None:
        """The position before each move and after the last, or None if one is refused."""
        states = [state]
        for move in moves:
            if self.refusal(state, move):
                return None
            states.append(state := self.result(state, move))
        return states

    def wins(self, state: GameState, moves: Iterable[Move]) -> bool:
        states = self.played(state, moves)
        return states is not None and self.is_won(states[-1])

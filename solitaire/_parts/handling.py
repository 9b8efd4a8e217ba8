"""How a game's moves are made by hand: which cards lift, and what aiming them at a pile means."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import GameState, Move
from solitaire._parts.judge import Judge


class Lift(NamedTuple):
    """A lift is a number of cards picked up from the top of a pile."""

    pile: str
    size: int


class Handling(Generic[GameState]):
    """By default only a top card lifts, and the player aims it at its move's target."""

    def __init__(self, judge: Judge[GameState]) -> None:
        self.judge = judge
        self.rules = judge.rules

    def liftable(self, state: GameState, pile: str) -> int:
        """How many cards from the top can be picked up together."""
        return min(1, len(state.face_up(pile)))

    def goes_at_once(self, state: GameState, pile: str) -> bool:
        """Whether one tap plays the pile's top card, where it would otherwise take two."""
        return False

    def landing(self, state: GameState, move: Move, lifted: str) -> str:
        """Name the pile that the lifted cards fly to. If that is `lifted`, they vanish."""
        return move.target

    def aims(self, state: GameState, move: Move) -> Iterable[tuple[Lift, str]]:
        """Each way to make a legal move: what is lifted, and the pile that it is aimed at."""
        return [(Lift(move.source, move.size), move.target)]

    def aimed(self, state: GameState, lift: Lift, pile: str, by_tap: bool) -> Move:
        """Return the move that a gesture means. The rules decide whether it is legal."""
        return Move(lift.pile, pile, lift.size)

    def second_tap(self, state: GameState, moves: list[Move]) -> Move | None:
        """Choose which of a lift's legal moves a second tap makes, if any."""
        return max(moves, key=lambda move: self.judge.merit(state, move), default=None)

    def why_it_stays(self, state: GameState, lift: Lift, moves: list[Move]) -> Message:
        """Say why `second_tap` chose none of the lift's moves."""
        if lift.size > self.liftable(state, lift.pile):
            return say("refusal.top_card_only")
        return say("refusal.nowhere_to_go", card=card_name(state.face_up(lift.pile)[-lift.size]))

    def moves_by_lift(self, state: GameState) -> dict[Lift, dict[str, Move]]:
        """Every legal move, by what is lifted and the pile that it is aimed at."""
        lifts: dict[Lift, dict[str, Move]] = {}
        for move in self.rules.legal_moves(state):
            for lift, pile in self.aims(state, move):
                lifts.setdefault(lift, {})[pile] = move
        return lifts

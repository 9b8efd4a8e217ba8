"""How a game's moves are made by hand: which cards lift, and what aiming them at a pile means."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import GameState, Move
from solitaire._parts.judge import Judge


class Lift(NamedTuple):
    """So many cards from the top of a pile."""

    pile: str
    size: int


class Handling(Generic[GameState]):
    """As it stands, a top card lifts, and is aimed at its move's target."""

    def __init__(self, judge: Judge[GameState]) -> None:
        self.judge = judge
        self.rules = judge.rules

    def liftable(self, state: GameState, pile: str) -> int:
        """How many cards from the top can be picked up together."""
        return min(1, len(state.face_up(pile)))

    def goes_at_once(self, state: GameState, pile: str) -> bool:
        """Whether one tap on its top card does what otherwise takes two."""
        return False

    def landing(self, state: GameState, move: Move, lifted: str) -> str:
        """Where the cards from the pile `lifted` are seen to go. From that pile, they vanish."""
        return move.target

    def aims(self, state: GameState, move: Move) -> Iterable[tuple[Lift, str]]:
        """Each way to make a legal move: what is lifted, and the pile that it is aimed at."""
        return [(Lift(move.source, move.size), move.target)]

    def aimed(self, state: GameState, lift: Lift, pile: str, by_tap: bool) -> Move:
        """The move that is meant. Whether it is legal is for the rules to say."""
        return Move(lift.pile, pile, lift.size)

    def second_tap(self, state: GameState, moves: list[Move]) -> Move | None:
        """Of one lift's legal moves, the one that it makes by itself."""
        return max(moves, key=lambda move: self.judge.merit(state, move), default=None)

    def why_it_stays(self, state: GameState, lift: Lift, moves: list[Move]) -> Message:
        """Why `second_tap` chose none of these."""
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

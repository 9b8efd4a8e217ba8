"""A pair is made from either of its cards, and a King goes at a touch."""

from collections.abc import Iterable

from solitaire._core.cards import KING, rank_of
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import HOME, TAP, Move
from solitaire._games.pyramid.rules import Pyramid
from solitaire._games.pyramid.state import PyramidState
from solitaire._parts.handling import Handling, Lift


class PyramidHandling(Handling[PyramidState]):
    rules: Pyramid

    def liftable(self, state: PyramidState, pile: str) -> int:
        return int(self.rules.is_in_play(state, pile))

    def goes_at_once(self, state: PyramidState, pile: str) -> bool:
        return self.rules.is_in_play(state, pile) and rank_of(state.cards_at(pile)[-1]) == KING

    def landing(self, state: PyramidState, move: Move, lifted: str) -> str:
        return move.source if move.target in (HOME, lifted) else move.target

    def aims(self, state: PyramidState, move: Move) -> Iterable[tuple[Lift, str]]:
        if move == TAP:
            return []
        if move.target == HOME:
            return [(Lift(move.source, 1), move.source)]
        return [(Lift(move.source, 1), move.target), (Lift(move.target, 1), move.source)]

    def aimed(self, state: PyramidState, lift: Lift, pile: str, by_tap: bool) -> Move:
        if lift.size == 1 and self.goes_at_once(state, lift.pile):
            return Move(lift.pile, HOME)
        move = self.rules.pair(lift.pile, pile) if state.cards_at(pile) else Move(lift.pile, pile)
        return move._replace(size=lift.size)

    def why_it_stays(self, state: PyramidState, lift: Lift, moves: list[Move]) -> Message:
        if lift.size > 1:
            return say("refusal.top_card_only")
        code = "pyramid.no_partner" if self.liftable(state, lift.pile) else "peaks.covered"
        return say(code, card=card_name(state.cards_at(lift.pile)[-1]))

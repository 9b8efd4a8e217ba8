"""How TriPeaks is played: the longest run in sight looks best, and one tap plays a card."""

from solitaire._core.cards import Card, rank_of
from solitaire._core.messages import Message, say
from solitaire._core.state import TAP, WASTE, Move
from solitaire._games.peaks.rules import PLACE_INDEX, bits
from solitaire._games.tripeaks.rules import SHAPE, TriPeaks, TriPeaksState, are_neighbours
from solitaire._parts.handling import Handling, Lift
from solitaire._parts.judge import Judge

_PLAYS = 10  # for each card of a run
_TURNS_UP = 6
_COVERS = 1  # for each card that the first one lies on
_DRAW = -1


class TriPeaksJudge(Judge[TriPeaksState]):
    rules: TriPeaks
    nothing_helps = "tripeaks.dead_end"

    def merit(self, state: TriPeaksState, move: Move) -> int:
        if move == TAP:
            return _DRAW
        filled, first = state.filled, 1 << PLACE_INDEX[move.source]
        in_sight = SHAPE.uncovered(filled)
        cards = {1 << index: card for index, card in enumerate(state.places) if card is not None}

        def best_run(played: int, top: Card) -> int:
            longer = (
                best_run(played | bit, cards[bit])
                for bit in bits(in_sight & ~played)
                if are_neighbours(cards[bit], top)
            )
            turned = SHAPE.uncovered(filled ^ played) & ~in_sight
            return max(longer, default=_PLAYS * played.bit_count() + _TURNS_UP * turned.bit_count())

        lies_on = SHAPE.beneath[PLACE_INDEX[move.source]].bit_count()
        return best_run(first, cards[first]) + _COVERS * lies_on

    def work_to_do(self, state: TriPeaksState) -> tuple[int, ...]:
        return state.filled.bit_count(), len(state.stock)

    def finishing_move(self, state: TriPeaksState) -> Move | None:
        """Finish only when every card is face up, and only one rank can be played."""
        if SHAPE.uncovered(state.filled) != state.filled:
            return None
        moves = [move for move in self.rules.legal_moves(state) if move != TAP]
        return moves[0] if len({rank_of(state.lead(move)) for move in moves}) == 1 else None


class TriPeaksHandling(Handling[TriPeaksState]):
    rules: TriPeaks

    def liftable(self, state: TriPeaksState, pile: str) -> int:
        return int(self.rules.is_in_play(state, pile))

    def goes_at_once(self, state: TriPeaksState, pile: str) -> bool:
        return self.rules.is_in_play(state, pile)

    def why_it_stays(self, state: TriPeaksState, lift: Lift, moves: list[Move]) -> Message:
        return self.rules.refusal(state, Move(lift.pile, WASTE)) or say("refusal.not_allowed")

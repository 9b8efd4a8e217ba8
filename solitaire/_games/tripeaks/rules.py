"""The position, rules and notation of TriPeaks. A move is written as the card that it plays."""

from typing import Self

from solitaire._core.cards import KING, UNKNOWN, Card, Cards, rank_of
from solitaire._core.messages import Message, card_name, say
from solitaire._core.sheet import Tally
from solitaire._core.state import TAP, WASTE, Move, Sight, replaced
from solitaire._games.peaks.notation import PeakNotation
from solitaire._games.peaks.rules import PLACE_INDEX, PLACES, PeakRules, PeakState, Shape

SHAPE = Shape((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))


class TriPeaksState(PeakState):
    __slots__ = ()

    @property
    def streak(self) -> int:
        """The cards played since the last draw."""
        return self.tally

    def face_down(self, pile: str) -> Cards:
        if pile in PLACE_INDEX and self.is_covered(SHAPE, PLACE_INDEX[pile]):
            return self.cards_at(pile)
        return super().face_down(pile)

    def unscored(self) -> Self:
        return self._replace(score=0, tally=0)


FOR_A_SUMMIT = (5000, 1000, 500)  # indexed by how many summits then remain


def are_neighbours(card: Card, other: Card) -> bool:
    return min(card, other) >= 0 and (rank_of(card) - rank_of(other)) % KING in (1, KING - 1)


def worth_after(streak: int) -> int:
    return 100 + 200 * streak


def next_worth(state: TriPeaksState) -> int:
    """What the next card of the streak scores."""
    return worth_after(state.streak)


class TriPeaks(PeakRules[TriPeaksState]):
    kind = TriPeaksState
    shape = SHAPE
    tally = Tally("Streak", "tripeaks.streak", 0, "tripeaks.bad_streak")
    first_waste = 1

    def sight(
        self, state: TriPeaksState, earlier: Sight[TriPeaksState] | None = None
    ) -> Sight[TriPeaksState]:
        places = tuple(
            UNKNOWN if state.face_down(name) else card
            for name, card in zip(PLACES, state.places, strict=True)
        )
        waste = tuple(max(card, UNKNOWN) for card in state.waste)
        listed = state.filled.bit_count() + len(state.stock) + len(waste)
        unnamed = len(self.deck) - listed + waste[:-1].count(UNKNOWN)
        seen = state._replace(places=places, stock=(UNKNOWN,) * len(state.stock), waste=waste)
        return Sight(seen, unnamed=unnamed)

    def legal_moves(self, state: TriPeaksState) -> list[Move]:
        moves = [
            Move(place, WASTE)
            for place in self.in_play(state)
            if are_neighbours(state.cards_at(place)[0], state.waste[-1])
        ]
        return [TAP, *moves] if state.stock and not self.is_won(state) else moves

    def refusal(self, state: TriPeaksState, move: Move) -> Message | None:
        if move in self.legal_moves(state):
            return None
        if self.is_won(state):
            return say("refusal.game_is_won")
        if move == TAP:
            return say("refusal.stock_spent")
        if not self.is_in_play(state, move.source):
            return say("tripeaks.from_the_peaks")
        card, top = state.lead(move), state.waste[-1]
        if move != Move(move.source, WASTE) or min(card, top) < 0:
            return say("tripeaks.to_the_waste")
        return say("tripeaks.no_fit", card=card_name(card), below=card_name(top))

    def result(self, state: TriPeaksState, move: Move) -> TriPeaksState:
        if move == TAP:
            return state.drawn()._replace(tally=0)
        index, summits = PLACE_INDEX[move.source], SHAPE.rows[0]
        places, score = replaced(state.places, index, None), state.score + next_worth(state)
        if index in summits:
            score += FOR_A_SUMMIT[sum(places[summit] is not None for summit in summits)]
        waste = (*state.waste, state.lead(move))
        return TriPeaksState(places, state.stock, waste, state.streak + 1, score)


class TriPeaksNotation(PeakNotation[TriPeaksState]):
    def named(self, state: TriPeaksState, word: str) -> Move:
        return Move(self.pile_of(state, word, "tripeaks.not_a_move"), WASTE)

    def fault(self, state: TriPeaksState) -> Message | None:
        if not state.waste:
            return say("tripeaks.needs_waste")
        if state.streak > (gone := state.places.count(None)):
            return say("tripeaks.streak_too_long", count=state.streak, most=gone)
        return None

"""A move of TriPeaks is the card that it plays."""

from solitaire._core.messages import Message, say
from solitaire._core.state import WASTE, Move
from solitaire._games.peaks.notation import PeakNotation
from solitaire._games.tripeaks.state import TriPeaksState


class TriPeaksNotation(PeakNotation[TriPeaksState]):
    def named(self, state: TriPeaksState, word: str) -> Move:
        return Move(self.pile_of(state, word, "tripeaks.not_a_move"), WASTE)

    def fault(self, state: TriPeaksState) -> Message | None:
        if not state.waste:
            return say("tripeaks.needs_waste")
        if state.streak > (gone := state.places.count(None)):
            return say("tripeaks.streak_too_long", count=state.streak, most=gone)
        return None

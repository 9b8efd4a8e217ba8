"""The moves of TriPeaks in words."""

from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import TAP, Move
from solitaire._games.tripeaks.state import TriPeaksState
from solitaire._parts.narrator import Narrator


class TriPeaksNarrator(Narrator[TriPeaksState]):
    finished = "peaks.finished"
    dead_end = "tripeaks.dead_end"

    def card_instruction(self, state: TriPeaksState, move: Move, taps: int) -> Message:
        return say("tripeaks.step", card=card_name(state.lead(move)))

    def made(self, before: TriPeaksState, move: Move) -> Message:
        return say("tripeaks.made", card=card_name(before.lead(move)), count=before.streak + 1)

    def undone(self, before: TriPeaksState, move: Move) -> Message:
        if move == TAP:
            return super().undone(before, move)
        return say("tripeaks.undone", card=card_name(before.lead(move)))

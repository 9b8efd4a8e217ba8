"""One tap plays a card, or is told why not."""

from solitaire._core.messages import Message, say
from solitaire._core.state import WASTE, Move
from solitaire._games.tripeaks.rules import TriPeaks
from solitaire._games.tripeaks.state import TriPeaksState
from solitaire._parts.handling import Handling, Lift


class TriPeaksHandling(Handling[TriPeaksState]):
    rules: TriPeaks

    def liftable(self, state: TriPeaksState, pile: str) -> int:
        return int(self.rules.is_in_play(state, pile))

    def goes_at_once(self, state: TriPeaksState, pile: str) -> bool:
        return self.rules.is_in_play(state, pile)

    def why_it_stays(self, state: TriPeaksState, lift: Lift, moves: list[Move]) -> Message:
        return self.rules.refusal(state, Move(lift.pile, WASTE)) or say("refusal.not_allowed")

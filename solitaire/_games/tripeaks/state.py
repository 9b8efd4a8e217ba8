"""The shape of TriPeaks, and its positions."""

from typing import Self

from solitaire._core.cards import Cards
from solitaire._games.peaks.shape import PLACE_INDEX, Shape
from solitaire._games.peaks.state import PeakState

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

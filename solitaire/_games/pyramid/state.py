"""Pyramid's shape, and its positions."""

from solitaire._core.cards import Cards
from solitaire._core.state import STOCK
from solitaire._games.peaks.shape import Shape
from solitaire._games.peaks.state import PeakState

SHAPE = Shape(*(range(6 - row, 7 + row, 2) for row in range(7)))
MOST_REDEALS = 2


class PyramidState(PeakState):
    __slots__ = ()

    @property
    def redeals(self) -> int:
        """How often the waste may still be turned over."""
        return self.tally

    def face_down(self, pile: str) -> Cards:
        return self.stock[:0:-1] if pile == STOCK else ()

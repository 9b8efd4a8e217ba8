"""A position of 28 places, a stock and a waste."""

from collections.abc import Callable
from typing import NamedTuple, Self, TypeVar

from solitaire._core.cards import Card, Cards
from solitaire._core.state import STOCK, WASTE, Move
from solitaire._games.peaks.shape import PLACE_INDEX, Shape


class PeakState(NamedTuple):
    """As it stands, only the stock is face down."""

    places: tuple[Card | None, ...]
    stock: Cards  # the next card drawn comes first
    waste: Cards  # its top card comes last
    tally: int  # the one count that the game keeps
    score: int = 0

    @property
    def filled(self) -> int:
        return sum(1 << index for index, card in enumerate(self.places) if card is not None)

    def is_covered(self, shape: Shape, index: int) -> bool:
        return any(self.places[cover] is not None for cover in shape.covering[index])

    def cards_at(self, pile: str) -> Cards:
        """Face up or down, bottom card first."""
        if pile in PLACE_INDEX:
            card = self.places[PLACE_INDEX[pile]]
            return () if card is None else (card,)
        return {STOCK: self.stock[::-1], WASTE: self.waste}.get(pile, ())

    def face_down(self, pile: str) -> Cards:
        return self.cards_at(pile) if pile == STOCK else ()

    def face_up(self, pile: str) -> Cards:
        return self.cards_at(pile)[len(self.face_down(pile)) :]

    def lead(self, move: Move) -> Card:
        return self.cards_at(move.source)[-1]

    def unscored(self) -> Self:
        return self._replace(score=0)

    def with_cards(self, change: Callable[[Card], Card]) -> Self:
        return self._replace(
            places=tuple(card if card is None else change(card) for card in self.places),
            stock=tuple(map(change, self.stock)),
            waste=tuple(map(change, self.waste)),
        )

    def drawn(self) -> Self:
        return self._replace(stock=self.stock[1:], waste=self.waste + self.stock[:1])


Peaks = TypeVar("Peaks", bound=PeakState)  # one game's own kind

"""The rules that the games of 28 places share."""

from solitaire._core.cards import DECK, Cards, shuffled
from solitaire._core.sheet import Tally
from solitaire._core.state import STOCK, WASTE
from solitaire._games.peaks.shape import PLACE_INDEX, PLACES, Shape
from solitaire._games.peaks.state import Peaks
from solitaire._parts.rules import Rules


class PeakRules(Rules[Peaks]):
    pile_names = (*PLACES, STOCK, WASTE)
    opening_score = 0
    hides_cards = True
    kind: type[Peaks]
    shape: Shape
    tally: Tally
    first_waste = 0  # how many cards are dealt to the waste

    def laid_out(self, deck: Cards) -> Peaks:
        """From the 52 cards in dealing order."""
        places, rest = deck[: len(PLACES)], deck[len(PLACES) :]
        waste, stock = rest[: self.first_waste], rest[self.first_waste :]
        return self.kind(places, stock, waste, self.tally.opening)

    def deal(self, number: int) -> Peaks:
        return self.laid_out(shuffled(DECK, number))

    def bare_table(self) -> Peaks:
        return self.kind((None,) * len(PLACES), (), (), self.tally.opening)

    def is_won(self, state: Peaks) -> bool:
        return not state.filled

    def is_in_play(self, state: Peaks, pile: str) -> bool:
        """Whether a move may take its top card. As it stands, only an uncovered place's."""
        index = PLACE_INDEX.get(pile)
        if index is None or state.places[index] is None:
            return False
        return not state.is_covered(self.shape, index)

    def in_play(self, state: Peaks) -> list[str]:
        return [pile for pile in self.pile_names if self.is_in_play(state, pile)]

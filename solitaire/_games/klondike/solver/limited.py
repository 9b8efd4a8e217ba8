"""Klondike with a limit on passes, where it matters in which pass a card is had."""

from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.rules import Klondike
from solitaire._games.klondike.solver.bits import ALL, each, wanted_after
from solitaire._games.klondike.solver.model import SAFE_AFTER, CardStep, Model, Packed

# A reach has a layer of 52 bits for each number of redeals: a card is in layer N if it can be had
# with at least N to spare. So one reach is as good as another if it holds all its bits.
LAYER = 52
_LAYERS = (1, 1 | 1 << LAYER, 1 | 1 << LAYER | 1 << 2 * LAYER)


def _cursor(reach: int, talon: tuple[int, ...]) -> tuple[int, int]:
    """The cards in the waste, after a tap if it is empty, and the redeals to spare."""
    redeals = (reach.bit_length() - 1) // LAYER
    this_pass = reach >> redeals * LAYER
    return next(place for place, card in enumerate(talon, 1) if card & this_pass), redeals


class RelaxedStock:
    """The stock in a game where no place is ever used up.

    There it is best to take each card as soon as it plays, and to tap only when nothing else moves.
    """

    def __init__(self, talon: tuple[int, ...], drawn: int, redeals: int, draw: int) -> None:
        self._talon, self._drawn, self._redeals, self._draw = list(talon), drawn, redeals, draw

    def take(self, playable: int) -> int:
        """Take the next playable card that comes up. Return 0 if none does."""
        talon, drawn = self._talon, self._drawn
        while not (drawn and talon[drawn - 1] & playable):
            if drawn < len(talon):
                drawn = min(drawn + self._draw, len(talon))
            elif self._redeals:
                drawn, self._redeals = 0, self._redeals - 1
            else:
                return 0
        self._drawn = drawn - 1
        return talon.pop(drawn - 1)


class LimitedModel(Model):
    """The first `ordered` cards of waste and stock keep to the draw and to the limit."""

    def __init__(
        self, state: ColumnState, ordered: int, pruning: frozenset[str], draw: int
    ) -> None:
        super().__init__(state, ordered, pruning)
        self.draw = draw
        self.takes_in_passing = "home-in-passing" in pruning
        table, feet, home, stock, _, talon = self.start
        reach = self._reach(talon, len(state.waste), state.tallies[0])
        self.start = table, feet, home, stock, reach, talon

    def reach_after(self, talon: tuple[int, ...], drawn: int, old_reach: int) -> int:
        return self._reach(talon, drawn, (old_reach >> LAYER & 1) + (old_reach >> 2 * LAYER & 1))

    def steps(self, position: Packed) -> list[CardStep]:
        """No tap goes past a card that is safe at home, where taking it shifts nothing."""
        table, feet, home, stock, reach, talon = position
        if not self.takes_in_passing or self._may_shift(reach):
            return super().steps(position)
        due = sum(card for card in each(wanted_after(home) & reach) if not SAFE_AFTER[card] & ~home)
        if not due:
            return super().steps(position)
        top = _cursor(reach, talon)[0] - 1
        if at_hand := due & sum(talon[top : top + 1 + (self.draw == 1)]):
            return [(0, at_hand & -at_hand, True)]
        passed = 0
        for card in talon[top:] + talon[:top]:
            passed |= card
            if card & due:
                break
        return super().steps((table, feet, home, stock, reach & passed, talon))

    def sweep(self, position: Packed) -> RelaxedStock | None:
        *_, reach, talon = position
        if not talon or self._may_shift(reach):
            return None
        return RelaxedStock(talon, *_cursor(reach, talon), self.draw)

    def _may_shift(self, reach: int) -> bool:
        """Whether taking a card changes the threes of a later pass, and so could do harm."""
        return self.draw > 1 and reach > ALL

    def _reach(self, talon: tuple[int, ...], drawn: int, redeals: int) -> int:
        if not talon:
            return 0
        draw = self.draw
        reach = (sum(talon[(drawn or draw) - 1 :: draw]) | talon[-1]) * _LAYERS[redeals]
        return reach | sum(talon[draw - 1 :: draw]) * _LAYERS[redeals - 1] if redeals else reach


def model_of(
    rules: Klondike, state: ColumnState, pruning: frozenset[str], ordered: int | None = None
) -> Model:
    """Model the game itself or, with fewer cards ordered, an easier game."""
    ordered = len(state.waste + state.stock) if ordered is None else ordered
    if rules.passes:
        return LimitedModel(state, ordered, pruning, rules.draw)
    return Model(state, ordered if rules.draw > 1 else 0, pruning)

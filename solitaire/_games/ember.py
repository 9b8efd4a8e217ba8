"""Ember: runs of any length move freely, but parking a card costs a charge."""

from solitaire._games.open_table import OpenTable
from solitaire._games.rules import Option
from solitaire._games.state import HOME, RESERVES, Move, State
from solitaire._words import say

_MERIT_CHARGE = 6


class Ember(OpenTable):
    name = "ember"
    choice = Option("reserves", (2, 3, 4), 4)
    board_lines = ("Foundations", "Freecells", "Charges")
    rating_bands = {2: (1, 4), 3: (2, 6), 4: (3, 7)}

    def __init__(self, option: int | None = None) -> None:
        super().__init__(option)
        self.reserve_count = self.full_charges = self.option or 0

    def layout_fault(self, state: State) -> str | None:
        if state.charges > self.full_charges:
            return say("too_many_charges", charges=state.charges, most=self.full_charges)
        return None

    def _may_park(self, state: State) -> bool:
        return state.charges > 0

    def _charges_after(self, state: State, move: Move) -> int:
        if move.target == HOME:
            return min(state.charges + 1, self.full_charges)
        return state.charges - (move.target in RESERVES)

    def result(self, state: State, move: Move) -> State:
        return state.transfer(move)._replace(charges=self._charges_after(state, move))

    def merit(self, state: State, move: Move) -> int:
        earned = self._charges_after(state, move) - state.charges
        return super().merit(state, move) + _MERIT_CHARGE * earned

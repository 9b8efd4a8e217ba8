"""Ember's rules: runs of any length move freely, but parking a card costs a charge."""

from solitaire._core.messages import Message, say
from solitaire._core.sheet import Tally
from solitaire._core.state import HOME, Move
from solitaire._games.columns.state import RESERVES, ColumnState
from solitaire._games.open_table.rules import OpenTable


def charges(state: ColumnState) -> int:
    return state.tallies[0]


class Ember(OpenTable):
    def __init__(self, reserve_count: int) -> None:
        super().__init__(reserve_count)
        self.full_charges = reserve_count
        self.tallies = (Tally("Charges", "ember.charges", self.full_charges, "ember.bad_charges"),)

    def layout_fault(self, state: ColumnState) -> Message | None:
        if charges(state) > self.full_charges:
            return say("ember.too_many_charges", count=charges(state), most=self.full_charges)
        return None

    def _parking_ban(self, state: ColumnState) -> Message | None:
        return None if charges(state) else say("ember.no_charge")

    def charges_after(self, state: ColumnState, move: Move) -> int:
        if move.target == HOME:
            return min(charges(state) + 1, self.full_charges)
        return charges(state) - (move.target in RESERVES)

    def result(self, state: ColumnState, move: Move) -> ColumnState:
        return state.transfer(move)._replace(tallies=(self.charges_after(state, move),))

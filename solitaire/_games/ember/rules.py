"""What Ember adds to an open table: parking a card costs a charge, and going home earns one.

Runs of any length move freely. No card is ever safe to send home, as its charge may be wasted.
"""

from collections.abc import Iterator

from solitaire._core.messages import Message, say
from solitaire._core.sheet import Tally
from solitaire._core.state import HOME, Move
from solitaire._games.columns.rules import RESERVES, ColumnState
from solitaire._games.columns.words import CardMove, card_move_of
from solitaire._games.open_table.play import OpenTableExplainer, OpenTableJudge
from solitaire._games.open_table.rules import OpenTable
from solitaire._parts.explainer import Why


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


_MERIT_CHARGE = 6


class EmberJudge(OpenTableJudge):
    rules: Ember

    def merit(self, state: ColumnState, move: Move) -> int:
        earned = self.rules.charges_after(state, move) - charges(state)
        return super().merit(state, move) + _MERIT_CHARGE * earned


class EmberExplainer(OpenTableExplainer):
    theme_names = (
        *OpenTableExplainer.theme_names,
        "spent_charge",
        "wasted_refund",
    )
    rules: Ember

    def can_park(self, state: ColumnState) -> bool:
        return charges(state) > 0 and super().can_park(state)

    def obstacle_themes(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: CardMove
    ) -> Iterator[Why]:
        yield from super().obstacle_themes(seen, played, stuck, needed)
        card, goal = card_move_of(seen, played)
        can_earn_one = any(move.target == HOME for move in self.rules.legal_moves(stuck))
        if needed.goal == "reserve" and not (charges(stuck) or can_earn_one):
            if goal == "reserve":
                yield Why("spent_charge", card, needed.card)
            elif goal == "home" and charges(seen) == self.rules.full_charges:
                yield Why("wasted_refund", card, needed.card)

"""Ember's own mistakes, with its charges."""

from collections.abc import Iterator

from solitaire._core.state import Move
from solitaire._games.columns.explainer import Play, play_of
from solitaire._games.columns.state import ColumnState
from solitaire._games.ember.rules import Ember, charges
from solitaire._games.open_table.explainer import OpenTableExplainer
from solitaire._parts.explainer import Why


class EmberExplainer(OpenTableExplainer):
    rules: Ember

    def can_park(self, state: ColumnState) -> bool:
        return charges(state) > 0 and super().can_park(state)

    def of_a_snag(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: Play
    ) -> Iterator[Why]:
        yield from super().of_a_snag(seen, played, stuck, needed)
        card, goal = play_of(seen, played)
        if needed.goal == "reserve" and not charges(stuck):
            if goal == "reserve":
                yield Why("spent_charge", card, needed.card)
            elif goal == "home" and charges(seen) == self.rules.full_charges:
                yield Why("wasted_refund", card, needed.card)

"""What looks good in Ember. No card is ever safe to send home: its charge may be wasted."""

from solitaire._core.state import Move
from solitaire._games.columns.state import ColumnState
from solitaire._games.ember.rules import Ember, charges
from solitaire._games.open_table.judge import OpenTableJudge

_MERIT_CHARGE = 6


class EmberJudge(OpenTableJudge):
    rules: Ember

    def merit(self, state: ColumnState, move: Move) -> int:
        earned = self.rules.charges_after(state, move) - charges(state)
        return super().merit(state, move) + _MERIT_CHARGE * earned

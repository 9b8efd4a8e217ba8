"""Ember's courses of rules of thumb, one for each number of reserves."""

from solitaire._games.columns.rules import ColumnState
from solitaire._games.ember.rules import Ember, charges
from solitaire._games.open_table.rules_of_thumb import OpenTableThumb
from solitaire._parts.rules_of_thumb import RuleOfThumb

_WORTHS = {
    2: {"park_to_free": 16, "park_to_empty": 8},
    3: {"park_to_free": 23, "park_to_empty": 7},
    4: {"park_to_free": 30, "park_to_empty": 4},
}


class EmberThumb(OpenTableThumb):
    def __init__(self, rules: Ember) -> None:
        super().__init__(rules)
        worths = _WORTHS[rules.reserve_count].items()
        self.course = tuple(RuleOfThumb(name, getattr(self, name), worth) for name, worth in worths)

    def parking_room(self, state: ColumnState) -> int:
        return min(super().parking_room(state), charges(state))

"""FreeCell's course of rules of thumb."""

from solitaire._games.open_table.rules import OpenTable
from solitaire._games.open_table.rules_of_thumb import OpenTableThumb
from solitaire._parts.rules_of_thumb import RuleOfThumb


class FreeCellThumb(OpenTableThumb):
    def __init__(self, rules: OpenTable) -> None:
        super().__init__(rules)
        self.course = (
            RuleOfThumb("park_to_free", self.park_to_free, 13),
            RuleOfThumb("park_to_empty", self.park_to_empty, 3),
        )

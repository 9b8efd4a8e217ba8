"""Telling of Spider's rows and finished runs."""

from solitaire._core.messages import Message, Value, card_name, listed, say
from solitaire._core.state import TAP, Move
from solitaire._games.columns.narrator import ColumnNarrator
from solitaire._games.columns.state import ColumnState


class SpiderNarrator(ColumnNarrator):
    before_a_tap = "reason.tidies"

    def particulars(self, state: ColumnState, move: Move) -> dict[str, Value]:
        return {"action": "row"} if move == TAP else super().particulars(state, move)

    def tapped(self, before: ColumnState, after: ColumnState) -> list[Message]:
        row = before.stock[: len(before.columns)]
        return [say("move.dealt_row", cards=listed([card_name(card) for card in row]))]

    def aftermath(self, before: ColumnState, move: Move, after: ColumnState) -> list[Message]:
        return [say("move.run_finished")] if sum(after.home) > sum(before.home) else []

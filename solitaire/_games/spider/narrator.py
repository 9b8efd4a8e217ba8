"""Telling of Spider's rows and finished runs."""

from collections.abc import Iterator

from solitaire._core.messages import Message, Value, card_name, listed, say
from solitaire._core.state import TAP, Move
from solitaire._games.columns.narrator import ColumnNarrator, Played
from solitaire._games.columns.state import ColumnState


class SpiderNarrator(ColumnNarrator):
    def own_reasons(
        self, now: Played, later: list[Played], ends_in_a_tap: bool
    ) -> Iterator[Message]:
        if now.onto is not None and self.rules.binds(now.card, now.onto):
            yield say("reason.in_suit")
        if ends_in_a_tap:
            only_fills = all(each.onto is None for each in (now, *later))
            is_barred = self.rules.tap_refusal(now.before) is not None
            yield say("reason.fills" if only_fills and is_barred else "reason.before_deal")

    def particulars(self, state: ColumnState, move: Move) -> dict[str, Value]:
        return {"action": "row"} if move == TAP else super().particulars(state, move)

    def tapped(self, before: ColumnState, after: ColumnState) -> list[Message]:
        row = before.stock[: len(before.columns)]
        return [say("move.dealt_row", cards=listed([card_name(card) for card in row]))]

    def aftermath(self, before: ColumnState, move: Move, after: ColumnState) -> list[Message]:
        return [say("move.run_finished")] if sum(after.home) > sum(before.home) else []

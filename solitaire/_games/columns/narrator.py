"""Telling of moves between columns, and what they are for. A reason is checked as it is given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire._core.cards import Card
from solitaire._core.messages import Message, Value, card_name, say
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import COLUMN_INDEX, ColumnState
from solitaire._parts.narrator import Narrator

_SOON = 3  # moves


class Played(NamedTuple):
    before: ColumnState
    move: Move
    after: ColumnState

    @property
    def card(self) -> Card:
        return self.before.lead(self.move)

    @property
    def onto(self) -> Card | None:
        below = self.before.face_up(self.move.target) if self.move.target in COLUMN_INDEX else ()
        return below[-1] if below else None


class ColumnNarrator(Narrator[ColumnState]):
    rules: ColumnRules

    def particulars(self, state: ColumnState, move: Move) -> dict[str, Value]:
        values = super().particulars(state, move)
        if move.target in COLUMN_INDEX and (below := state.face_up(move.target)):
            values |= {"action": f"{values['action']}_on", "below": card_name(below[-1])}
        return values

    def reason(self, start: ColumnState, plan: Sequence[Move], step: int) -> Message | None:
        played = []
        for move in plan:
            played.append(Played(start, move, start := self.rules.result(start, move)))
        if plan[step - 1] == TAP:
            return say("reason.deal")
        later = [each for each in played[step:] if each.move != TAP]
        return next(self.reasons(played[step - 1], later, plan[-1] == TAP), None)

    def reasons(self, now: Played, later: list[Played], ends_in_a_tap: bool) -> Iterator[Message]:
        """Those that are true, the nearest goal first."""
        before, move, after = now
        if move.target != HOME and sum(after.home) > sum(before.home):
            yield say("reason.finishes_run")
        if before.uncovers(move):
            yield say("reason.turns", count=before.hidden[COLUMN_INDEX[move.source]] - 1)
        if after.columns.count(()) > before.columns.count(()):
            yield say("reason.empties")
        tops = [column[-1] for column in before.columns if column and column[-1] >= 0]
        bared = after.face_up(move.source)[-1:]
        new_tops = {column[-1] for column in after.columns if column} - set(tops)
        for following in later[:_SOON]:
            card = following.card
            had_place = any(self.rules.builds(card, top) for top in tops)
            if following.onto in new_tops and not had_place and card != now.card:
                yield say("reason.place_for", card=card_name(card))
            if following.move.source == move.source and (card,) == bared:
                yield say("reason.frees", card=card_name(card))
        yield from self.own_reasons(now, later, ends_in_a_tap)
        last = (later or [now])[-1]
        if last.before.uncovers(last.move):
            yield say("reason.towards_turn", card=card_name(last.card), count=len(later))
        if self.rules.is_won(last.after) and len(later) < _SOON:
            yield say("reason.wins", count=len(later))
        for following in later:
            is_covered = any(following.card in column[:-1] for column in before.columns)
            if following.move.target == HOME and is_covered and following.card != now.card:
                yield say("reason.digs", card=card_name(following.card))
        if move.source == WASTE:
            yield say("reason.from_waste")

    def own_reasons(
        self, now: Played, later: list[Played], ends_in_a_tap: bool
    ) -> Iterator[Message]:
        if ends_in_a_tap:
            yield say("reason.before_draw")

"""Telling of moves between columns, and what they are for."""

from collections.abc import Sequence

from solitaire._core.messages import Message, Value, card_name, say
from solitaire._core.narrator import Narrator
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.state import COLUMN_INDEX, ColumnState


class ColumnNarrator(Narrator[ColumnState]):
    before_a_tap = "reason.before_draw"

    def particulars(self, state: ColumnState, move: Move) -> dict[str, Value]:
        values = super().particulars(state, move)
        if move.target in COLUMN_INDEX and (below := state.face_up(move.target)):
            values |= {"action": f"{values['action']}_on", "below": card_name(below[-1])}
        return values

    def reason(self, start: ColumnState, plan: Sequence[Move], step: int) -> Message:
        states = [start]
        for move in plan:
            states.append(self.rules.result(states[-1], move))
        move, before, after = plan[step - 1], states[step - 1], states[step]
        if move == TAP:
            return say("reason.deal")
        if move.target != HOME and sum(after.home) > sum(before.home):
            return say("reason.finishes_run")
        if before.uncovers(move):
            return say("reason.turns", count=before.hidden[COLUMN_INDEX[move.source]] - 1)
        later = [(plan[at], states[at]) for at in range(step, len(plan)) if plan[at] != TAP]
        allowed = _what_it_allows(move, before, after, later)
        return allowed or self._what_it_leads_to(plan[-1], states[-2], states[-1], len(later))

    def _what_it_leads_to(
        self, last: Move, before: ColumnState, end: ColumnState, steps: int
    ) -> Message:
        if self.rules.is_won(end):
            return say("reason.wins", count=steps)
        if before.uncovers(last):
            return say("reason.towards_turn", pile=self.label(last.source), count=steps)
        if last.target == HOME:
            return say("reason.brings_home", card=card_name(before.lead(last)))
        if last.source == WASTE:
            return say("reason.from_waste")
        return say(self.before_a_tap) if last == TAP else say("reason.towards_run")


def _what_it_allows(
    move: Move, before: ColumnState, after: ColumnState, later: list[tuple[Move, ColumnState]]
) -> Message | None:
    if move.source in COLUMN_INDEX and not after.face_up(move.source):
        return say("reason.empties")
    card, freed = before.lead(move), after.face_up(move.source)[-1:]
    for following, state in later[:3]:
        lead = state.lead(following)
        if following.target in COLUMN_INDEX and state.face_up(following.target)[-1:] == (card,):
            return say("reason.place_for", card=card_name(lead))
        if following.source == move.source and (lead,) == freed:
            return say("reason.frees", card=card_name(lead))
    return None

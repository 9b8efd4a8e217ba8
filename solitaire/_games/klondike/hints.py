"""Klondike's hints, which must not send a card home only to fetch it back."""

from solitaire._core.cards import DECK, SUITS, Card
from solitaire._core.state import HOME, TAP, WASTE
from solitaire._games.columns.state import ColumnState
from solitaire._parts.hints import Chooser
from solitaire._parts.judge import Judge
from solitaire._parts.planning import Plan, Step, find_plan


class KlondikeChooser(Chooser[ColumnState]):
    def __init__(
        self, judge: Judge[ColumnState], state: ColumnState, followed: list[ColumnState]
    ) -> None:
        super().__init__(judge, state, followed)
        self._stay_home = self._just_sent_home()
        self._stay_down: set[Card] = set()

    def allows(self, state: ColumnState, step: Step) -> bool:
        move = step[0]
        if move.source in SUITS and state.lead(move) in self._stay_home:
            return False
        if move.target == HOME and state.lead(move) in self._stay_down:
            return False
        return super().allows(state, step)

    def best(self, previous: ColumnState | None) -> Plan:
        plan = super().best(previous)
        while (card := self._comes_back_down(plan)) is not None and card not in self._stay_down:
            self._stay_down.add(card)
            other = self._kept_down(plan) or self.search()
            if not other.moves:
                break
            plan = other
        return plan

    def _just_sent_home(self) -> set[Card]:
        """The cards of the hints since the last one that did anything else."""
        before = self.state
        for earlier in reversed(self.followed):
            if sum(earlier.home) >= sum(before.home):
                break
            before = earlier
        return {card for card in DECK if self.state.is_home(card) and not before.is_home(card)}

    def _comes_back_down(self, plan: Plan) -> Card | None:
        """The card that a plan sends home, if the hints that follow would only fetch it back."""
        judge, state, card = self.judge, self.state, None
        while plan.moves:
            for move in plan.moves:
                if move.source in SUITS and state.lead(move) == card:
                    return card
                if card is None and move.target == HOME:
                    card = state.lead(move)
                state = judge.rules.result(state, move)
            if plan.moves[-1].target != HOME or state.hidden != self.state.hidden:
                break
            plan = find_plan(judge, state, judge.look_ahead, most_tries=60)
        return None

    def _kept_down(self, plan: Plan) -> Plan | None:
        """The same draws, with their card put on a column instead."""
        *taps, last = plan.moves
        if last.source != WASTE or last.target != HOME or set(taps) - {TAP}:
            return None
        rules, state = self.judge.rules, self.state
        for move in taps:
            state = rules.result(state, move)
        moves = (move for move in rules.legal_moves(state) if move.source == WASTE and move != last)
        return next((Plan((*taps, move), opening=plan.opening) for move in moves), None)

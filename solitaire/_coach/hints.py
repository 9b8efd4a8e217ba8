"""Hint and the second tap: quick judgement that never looks under a card."""

from collections.abc import Callable, Iterator

from solitaire._coach.planning import Limits, Plan, find_plan
from solitaire._core.cards import SUITS, Card
from solitaire._core.judge import Judge
from solitaire._core.state import COLUMN_INDEX, HOME, RESERVES, TAP, WASTE, Move, State

MistakeTest = Callable[[State, tuple[Move, ...]], bool]

_MOST_CHOICES = 8


class Hinter:
    """Keeps to a plan for as long as the player does, and never leads back the way it came."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._rules = judge.rules
        self._ahead: dict[State, tuple[Move, ...]] = {}  # the rest of each plan on offer
        self._leads_to: dict[State, State] = {}  # from the result of each hint on offer
        self._followed: list[State] = []  # the positions that hints have led through
        self._offered: list[Plan] = []
        self._presses = 0
        self._others: Iterator[Plan] = iter(())

    def plan(
        self, state: State, previous: State | None = None, is_mistake: MistakeTest | None = None
    ) -> Plan:
        """`previous` is the position one move ago: going back there is a last resort."""
        state = state.unscored()
        came_from = self._leads_to.get(state)
        self._followed = [*self._followed, came_from] if came_from else []
        rest, self._ahead, self._leads_to = self._ahead.get(state), {}, {}
        self._others = self._choices(state, previous and previous.unscored(), is_mistake)
        self._offered, self._presses = [Plan(rest) if rest else next(self._others)], 0
        return self._offer(state, self._offered[0])

    def next_choice(self, state: State) -> Plan:
        """Another first move for the position of the last `plan`, or the first again."""
        firsts = {plan.moves[:1] for plan in self._offered}
        if other := next(
            (plan for plan in self._others if plan.moves and plan.moves[:1] not in firsts), None
        ):
            self._offered.append(other)
        self._presses += 1
        return self._offer(state.unscored(), self._offered[self._presses % len(self._offered)])

    def _offer(self, state: State, plan: Plan) -> Plan:
        if plan.moves:
            after = self._rules.result(state, plan.moves[0]).unscored()
            self._leads_to[after], self._ahead[after] = state, plan.moves[1:]
        return plan

    def _choices(
        self, state: State, previous: State | None, is_mistake: MistakeTest | None
    ) -> Iterator[Plan]:
        """The best first. A mistake is offered only when there is nothing else; so is no move."""
        limits = Limits({*self._followed}, set(), self._just_sent_home(state), set())
        mistakes = []
        while len(limits.steps) < _MOST_CHOICES:
            plan = self._find(state, limits, previous)
            if not plan.moves or plan.opening in limits.steps:
                break
            limits.steps.add(plan.opening)
            if plan.moves[-1] != TAP and is_mistake and is_mistake(state, plan.moves):
                mistakes.append(plan)
            else:
                yield plan
        if not limits.steps:
            yield Plan(
                (),
                plan.exhaustive
                and not self._find(state, Limits(set(), set(), set(), set()), None).moves,
            )
        elif len(mistakes) == len(limits.steps):
            yield from mistakes[:1]

    def _find(self, state: State, limits: Limits, previous: State | None) -> Plan:
        judge = self._judge
        plan = find_plan(
            judge,
            state,
            judge.look_ahead,
            limits=limits._replace(states=limits.states | {previous}),
        )
        if previous and not plan.moves and not limits.steps:
            plan = find_plan(judge, state, judge.look_ahead, limits=limits)
        while (
            card := self._comes_back_down(state, plan)
        ) is not None and card not in limits.stay_down:
            limits.stay_down.add(card)
            other = self._kept_down(state, plan) or find_plan(
                judge, state, judge.look_ahead, limits=limits
            )
            if not other.moves:
                break
            plan = other
        return plan

    def _just_sent_home(self, state: State) -> set[Card]:
        """The cards of the hints since the last one that did anything else."""
        before = state
        for earlier in reversed(self._followed):
            if sum(earlier.home) >= sum(before.home):
                break
            before = earlier
        return {
            card for card in self._rules.deck if state.is_home(card) and not before.is_home(card)
        }

    def _comes_back_down(self, start: State, plan: Plan) -> Card | None:
        """The card that a plan sends home, if the hints that follow would only fetch it back."""
        state, card = start, None
        while plan.moves and self._rules.home_cards_return:
            for move in plan.moves:
                if move.source in SUITS and state.lead(move) == card:
                    return card
                if card is None and move.target == HOME:
                    card = state.lead(move)
                state = self._rules.result(state, move)
            if plan.moves[-1].target != HOME or state.hidden != start.hidden:
                break
            plan = find_plan(self._judge, state, self._judge.look_ahead, most_tries=60)
        return None

    def _kept_down(self, state: State, plan: Plan) -> Plan | None:
        """The same draws, with their card put on a column instead."""
        *taps, last = plan.moves
        if last.source != WASTE or last.target != HOME or set(taps) - {TAP}:
            return None
        for move in taps:
            state = self._rules.result(state, move)
        moves = (
            move for move in self._rules.legal_moves(state) if move.source == WASTE and move != last
        )
        return next((Plan((*taps, move), opening=plan.opening) for move in moves), None)


def second_tap(judge: Judge, state: State, moves: list[Move]) -> Move | None:
    """Of one card's legal moves: home, else the best column, else a reserve. Never an idle one."""

    def preference(move: Move) -> tuple[bool, bool, bool, int, bool]:
        onto_card = bool(move.target in COLUMN_INDEX and state.face_up(move.target))
        # Among equals go rightwards, so that tapping again visits each place in turn.
        onwards = COLUMN_INDEX.get(move.target, -1) > COLUMN_INDEX.get(move.source, -1)
        to_column = move.target not in RESERVES
        return move.target == HOME, to_column, onto_card, judge.merit(state, move), onwards

    useful = [move for move in moves if not state.only_shifts(move)]
    return max(useful, key=preference) if useful[1:] else next(iter(useful), None)

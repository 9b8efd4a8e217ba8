"""Hint: quick judgement that never looks under a card."""

from collections.abc import Iterator
from typing import Generic

from solitaire._coach.advice.headway import Headway
from solitaire._coach.advice.planning import HintStep, Plan, find_plan
from solitaire._core.cards import Card
from solitaire._core.state import HOME, STOCK, TAP, WASTE, GameState, Move
from solitaire._parts.judge import Judge

_MOST_CHOICES = 8


class Adviser:
    """Tells Hint what the coach knows of a position. This default knows nothing."""

    @property
    def is_dead_end(self) -> bool:
        return False

    def objects_to(self, move: Move) -> bool:
        return False

    def last_resort(self) -> Plan:
        return Plan(())


class _PlanChooser(Generic[GameState]):
    """Finds the plans to offer in one position, each with a different first step.

    Where cards may come back from home, it avoids sending one there only to fetch it back.
    """

    def __init__(
        self, judge: Judge[GameState], state: GameState, followed: list[GameState]
    ) -> None:
        """`followed` has the positions that hints have led through, on the way to this one."""
        self.judge = judge
        self.state = state
        self.followed = followed
        self.offered: set[HintStep] = set()
        self._stay_home = self._just_sent_home()
        self._stay_down: set[Card] = set()

    def _allows(self, state: GameState, step: HintStep) -> bool:
        move = step[0]
        if self.judge.brings_back(move) and state.lead(move) in self._stay_home:
            return False
        if move.target == HOME and state.lead(move) in self._stay_down:
            return False
        return step not in self.offered

    def _search(self, *avoided: GameState) -> Plan:
        judge, shunned = self.judge, [*self.followed, *avoided]
        return find_plan(judge, self.state, judge.look_ahead, avoided=shunned, allows=self._allows)

    def _best(self, previous: GameState | None) -> Plan:
        plan = self._search() if previous is None else self._search(previous)
        if previous is not None and not (plan.moves or self.offered):
            plan = self._search()  # Going back to the position one move ago is a last resort.
        while (card := self._comes_back_down(plan)) is not None and card not in self._stay_down:
            self._stay_down.add(card)
            other = self._kept_down(plan) or self._search()
            if not other.moves:
                break
            plan = other
        return plan

    def _at_home(self, state: GameState) -> set[Card]:
        return {card for pile in self.judge.returning_piles for card in state.face_up(pile)}

    def _just_sent_home(self) -> set[Card]:
        """Return the cards that hints have sent home since they last did anything else."""
        now = before = self._at_home(self.state)
        for earlier in map(self._at_home, reversed(self.followed)):
            if len(earlier) >= len(before):
                break
            before = earlier
        return now - before

    def _comes_back_down(self, plan: Plan) -> Card | None:
        """Return the card that a plan sends home, if the next hints would only fetch it back."""
        judge, state, card = self.judge, self.state, None
        piles = set(judge.rules.pile_names) - {STOCK}
        while plan.moves and judge.returning_piles:
            for move in plan.moves:
                if judge.brings_back(move) and state.lead(move) == card:
                    return card
                if card is None and move.target == HOME:
                    card = state.lead(move)
                state = judge.rules.result(state, move)
            has_turned = any(state.face_down(pile) != self.state.face_down(pile) for pile in piles)
            if plan.moves[-1].target != HOME or has_turned:
                break
            plan = find_plan(judge, state, judge.look_ahead, most_tries=60)
        return None

    def _kept_down(self, plan: Plan) -> Plan | None:
        """Return a plan with the same draws, which puts their card on the table instead."""
        *taps, last = plan.moves
        if last.source != WASTE or last.target != HOME or set(taps) - {TAP}:
            return None
        rules, state = self.judge.rules, self.state
        for move in taps:
            state = rules.result(state, move)
        moves = (move for move in rules.legal_moves(state) if move.source == WASTE and move != last)
        return next((Plan((*taps, move), opening=plan.opening) for move in moves), None)

    def plans(self, previous: GameState | None, adviser: Adviser) -> Iterator[Plan]:
        """Yield the plans, best first. If none is found, the only one may have no moves."""
        has_any = False
        while len(self.offered) < _MOST_CHOICES:
            plan = self._best(previous)
            if not plan.moves or plan.opening in self.offered:
                break
            self.offered.add(plan.opening)
            if not adviser.objects_to(plan.moves[0]):
                has_any = True
                yield plan
        if not has_any:
            yield adviser.last_resort()


def _that_gets_on(
    headway: Headway[GameState], state: GameState, chosen: Plan, rest: tuple[Move, ...]
) -> Plan:
    """Keep the chosen plan if it makes headway soon. `rest` is what was left of the last one."""
    if headway.comes_soon(state, chosen.moves):
        return chosen
    if headway.comes_soon(state, rest) or (headway.lull and headway.moves_to_it(state, rest)):
        return Plan(rest)
    return Plan(moves) if (moves := headway.shortest_way(state)) else chosen


class Hinter(Generic[GameState]):
    """Gives the hints of one game, and remembers where they have led.

    It keeps to a plan for as long as the player does, and never leads back the way it came.
    """

    def __init__(self, judge: Judge[GameState]) -> None:
        self._judge = judge
        self._ahead: dict[GameState, tuple[Move, ...]] = {}  # the rest of each plan on offer
        self._leads_to: dict[GameState, GameState] = {}  # from the result of each hint on offer
        self._followed: list[GameState] = []
        self._headway: Headway[GameState] | None = None
        self._offered: list[Plan] = []
        self._presses = 0
        self._others: Iterator[Plan] = iter(())

    def plan(
        self, state: GameState, previous: GameState | None = None, adviser: Adviser | None = None
    ) -> Plan:
        """Positions are as the player knows them. `previous` is the one a move ago."""
        state, adviser = state.unscored(), adviser or Adviser()
        came_from = self._leads_to.get(state)
        self._followed = [] if came_from is None else [*self._followed, came_from]
        previous = None if previous is None else previous.unscored()
        if self._headway and self._headway.state == previous:
            self._headway.note(state)
        else:
            self._headway = Headway(self._judge, state)
        rest, self._ahead, self._leads_to = self._ahead.get(state), {}, {}
        chooser = _PlanChooser(self._judge, state, self._followed)
        self._others = chooser.plans(previous, adviser)
        if adviser.is_dead_end:
            first, self._others = Plan((), exhaustive=True), iter(())
        # In a position met before, the plan is kept, or the hints might circle for ever.
        elif rest and (state in self._followed or not adviser.objects_to(rest[0])):
            first = Plan(rest)
        else:
            first = next(self._others)
        if first.moves:
            first = _that_gets_on(self._headway, state, first, rest or ())
        self._offered, self._presses = [first], 0
        return self._offer(state, first)

    def next_choice(self, state: GameState) -> Plan:
        """Another first move for the position of the last `plan`, or the first again."""
        firsts = {plan.moves[:1] for plan in self._offered}
        if other := next(
            (plan for plan in self._others if plan.moves and plan.moves[:1] not in firsts), None
        ):
            self._offered.append(other)
        self._presses += 1
        return self._offer(state.unscored(), self._offered[self._presses % len(self._offered)])

    def _offer(self, state: GameState, plan: Plan) -> Plan:
        if plan.moves:
            after = self._judge.rules.result(state, plan.moves[0]).unscored()
            self._leads_to[after], self._ahead[after] = state, plan.moves[1:]
        return plan

"""Hint: quick judgement that never looks under a card."""

from collections.abc import Callable, Iterator
from typing import Generic

from solitaire._core.judge import Judge
from solitaire._core.planning import Plan, Step, find_plan
from solitaire._core.state import TAP, GameState, Move

MistakeTest = Callable[[tuple[Move, ...]], bool]  # of a plan from the position in hand

_MOST_CHOICES = 8


class Chooser(Generic[GameState]):
    """The plans on offer in one position, each with another first step."""

    def __init__(
        self, judge: Judge[GameState], state: GameState, followed: list[GameState]
    ) -> None:
        """`followed` has the positions that hints have led through, on the way to this one."""
        self.judge = judge
        self.state = state
        self.followed = followed
        self.offered: set[Step] = set()

    def allows(self, state: GameState, step: Step) -> bool:
        return step not in self.offered

    def search(self, *avoided: GameState) -> Plan:
        return find_plan(
            self.judge,
            self.state,
            self.judge.look_ahead,
            avoided=[*self.followed, *avoided],
            allows=self.allows,
        )

    def best(self, previous: GameState | None) -> Plan:
        """Going back to the position one move ago is a last resort."""
        if previous is None:
            return self.search()
        plan = self.search(previous)
        return plan if plan.moves or self.offered else self.search()

    def plans(self, previous: GameState | None, is_mistake: MistakeTest | None) -> Iterator[Plan]:
        """The best first. A mistake is offered only when there is nothing else; so is no move."""
        mistakes = []
        while len(self.offered) < _MOST_CHOICES:
            plan = self.best(previous)
            if not plan.moves or plan.opening in self.offered:
                break
            self.offered.add(plan.opening)
            if plan.moves[-1] != TAP and is_mistake and is_mistake(plan.moves):
                mistakes.append(plan)
            else:
                yield plan
        if not self.offered:
            yield Plan((), plan.exhaustive and not self._has_any_plan())
        elif len(mistakes) == len(self.offered):
            yield mistakes[0]

    def _has_any_plan(self) -> bool:
        return bool(find_plan(self.judge, self.state, self.judge.look_ahead).moves)


class Hinter(Generic[GameState]):
    """Keeps to a plan for as long as the player does, and never leads back the way it came."""

    def __init__(self, judge: Judge[GameState], chooser: type[Chooser[GameState]]) -> None:
        self._judge = judge
        self._chooser = chooser
        self._ahead: dict[GameState, tuple[Move, ...]] = {}  # the rest of each plan on offer
        self._leads_to: dict[GameState, GameState] = {}  # from the result of each hint on offer
        self._followed: list[GameState] = []
        self._offered: list[Plan] = []
        self._presses = 0
        self._others: Iterator[Plan] = iter(())

    def plan(
        self,
        state: GameState,
        previous: GameState | None = None,
        is_mistake: MistakeTest | None = None,
    ) -> Plan:
        """`previous` is the position one move ago."""
        state = state.unscored()
        came_from = self._leads_to.get(state)
        self._followed = [] if came_from is None else [*self._followed, came_from]
        rest, self._ahead, self._leads_to = self._ahead.get(state), {}, {}
        chooser = self._chooser(self._judge, state, self._followed)
        self._others = chooser.plans(None if previous is None else previous.unscored(), is_mistake)
        self._offered, self._presses = [Plan(rest) if rest else next(self._others)], 0
        return self._offer(state, self._offered[0])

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

"""Hint: quick judgement that never looks under a card."""

from collections.abc import Iterator
from typing import Generic

from solitaire._core.state import GameState, Move
from solitaire._parts.judge import Judge
from solitaire._parts.planning import Plan, Step, find_plan

_MOST_CHOICES = 8


class Adviser:
    """What others know of the position in hand. As it stands, nothing."""

    @property
    def is_dead_end(self) -> bool:
        return False

    def objects_to(self, move: Move) -> bool:
        return False

    def last_resort(self) -> Plan:
        return Plan(())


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

    def plans(self, previous: GameState | None, adviser: Adviser) -> Iterator[Plan]:
        """The best first. There is at least one, which has no moves if none can be found."""
        has_any = False
        while len(self.offered) < _MOST_CHOICES:
            plan = self.best(previous)
            if not plan.moves or plan.opening in self.offered:
                break
            self.offered.add(plan.opening)
            if not adviser.objects_to(plan.moves[0]):
                has_any = True
                yield plan
        if not has_any:
            yield adviser.last_resort()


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
        self, state: GameState, previous: GameState | None = None, adviser: Adviser | None = None
    ) -> Plan:
        """Positions are as the player knows them. `previous` is the one a move ago."""
        state, adviser = state.unscored(), adviser or Adviser()
        came_from = self._leads_to.get(state)
        self._followed = [] if came_from is None else [*self._followed, came_from]
        rest, self._ahead, self._leads_to = self._ahead.get(state), {}, {}
        chooser = self._chooser(self._judge, state, self._followed)
        self._others = chooser.plans(None if previous is None else previous.unscored(), adviser)
        if adviser.is_dead_end:
            first, self._others = Plan((), exhaustive=True), iter(())
        # Back where it has been, it sees a plan through, or it might go round for ever.
        elif rest and (state in self._followed or not adviser.objects_to(rest[0])):
            first = Plan(rest)
        else:
            first = next(self._others)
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

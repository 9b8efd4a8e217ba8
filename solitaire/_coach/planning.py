"""A short search for moves that lower the work left. It stops where a card would show."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from solitaire._core.cards import SUITS, UNKNOWN, Card
from solitaire._core.judge import Judge
from solitaire._core.state import HOME, TAP, Move, State

_Step: TypeAlias = tuple[Move, ...]

_MOST_TRIES = 600
_SECOND_LOOK = 30  # positions to try before settling for a plan that is not plainly useful


class Plan(NamedTuple):
    """Moves that lower the work left. Without any, `exhaustive` says that none exist."""

    moves: tuple[Move, ...]
    exhaustive: bool = False
    opening: tuple[Move, ...] = ()  # its first step


class Limits(NamedTuple):
    """What a plan must not do."""

    states: set[State | None]  # pass through these
    steps: set[tuple[Move, ...]]  # take these
    stay_home: set[Card]
    stay_down: set[Card]

    def allow(self, state: State, step: tuple[Move, ...]) -> bool:
        move = step[0]
        if move.source in SUITS and state.lead(move) in self.stay_home:
            return False
        return step not in self.steps and not (
            move.target == HOME and state.lead(move) in self.stay_down
        )


def find_plan(
    judge: Judge,
    start: State,
    look_ahead: int,
    whim: Callable[[], float] = float,
    most_tries: int = _MOST_TRIES,
    limits: Limits | None = None,
) -> Plan:
    """The best-looking way to progress. `whim` is added to the merit of every step."""
    start = start.unscored()
    work = judge.work_left(start)
    seen = limits.states - {start} if limits else set()
    enough = len(seen) + look_ahead
    queue: list[tuple[float, int, State, tuple[_Step, ...], _Step]] = [(0, 0, start, (), ())]
    best: tuple[float, tuple[_Step, ...]] | None = None
    order = 0
    cut_short = False
    while queue:
        cost, _, before, earlier, step = heappop(queue)
        most_tries -= 1
        if most_tries < 0 and earlier:  # out of patience, but every first step is still tried
            cut_short = True
            continue
        state = before
        for move in step:
            state = judge.rules.result(state, move)
        state = state.unscored()
        if state in seen:
            continue
        seen.add(state)
        steps = (*earlier, step) if step else earlier
        if judge.work_left(state) < work and (best is None or cost < best[0]):
            best = cost, steps
        if judge.rules.is_won(state) or (
            best and len(seen) >= enough + (_SECOND_LOOK if best[0] > 0 else 0)
        ):
            break
        shows_new_card = state.hidden != before.hidden or state.waste[-1:] == (UNKNOWN,)
        if not shows_new_card and TAP not in step:
            for merit, following in judge.hint_steps(state):
                if not limits or limits.allow(state, following):
                    order += 1
                    heappush(queue, (cost - merit - whim(), order, state, steps, following))
    if not best:
        return Plan((), exhaustive=not cut_short)
    return Plan(sum(best[1], ()), opening=best[1][0])

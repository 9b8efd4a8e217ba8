"""A short search for moves that lower the work to do. It stops where a card would show."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from solitaire._core.state import TAP, GameState, Move
from solitaire._parts.judge import Judge

HintStep: TypeAlias = tuple[Move, ...]  # the moves that a hint shows as one

_MOST_TRIES = 600
_SECOND_LOOK = 30  # positions to try before settling for a plan that is not plainly useful


class Plan(NamedTuple):
    """Moves that lower the work to do. Without any, `exhaustive` says that none exist."""

    moves: tuple[Move, ...]
    exhaustive: bool = False
    opening: HintStep = ()  # its first step


def find_plan(
    judge: Judge[GameState],
    start: GameState,
    look_ahead: int,
    misjudgement: Callable[[], float] | None = None,
    most_tries: int = _MOST_TRIES,
    avoided: Collection[GameState] = (),
    allows: Callable[[GameState, HintStep], bool] | None = None,
) -> Plan:
    """The best-looking way to progress. `misjudgement` is added to the merit of every step."""
    start = start.unscored()
    work = judge.work_to_do(start)
    seen = set(avoided) - {start}
    enough = len(seen) + look_ahead
    queue: list[tuple[float, int, GameState, tuple[HintStep, ...], HintStep]] = [
        (0, 0, start, (), ())
    ]
    best: tuple[HintStep, ...] = ()
    best_cost = float("inf")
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
        if judge.work_to_do(state) < work and cost < best_cost:
            best, best_cost = steps, cost
        if judge.rules.is_won(state) or (
            best and len(seen) >= enough + (_SECOND_LOOK if best_cost > 0 else 0)
        ):
            break
        if TAP in step or judge.turns_card(before, state):
            continue
        for merit, following in judge.hint_steps(state):
            if allows is None or allows(state, following):
                order += 1
                new_cost = cost - merit - (misjudgement() if misjudgement else 0)
                heappush(queue, (new_cost, order, state, steps, following))
    if not best:
        return Plan((), exhaustive=not cut_short)
    return Plan(tuple(move for step in best for move in step), opening=best[0])

"""Hint and the second tap: quick judgement that never looks under a card."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire._core.judge import Judge
from solitaire._core.state import COLUMN_INDEX, HOME, RESERVES, TAP, Move, State

_MOST_TRIES = 600
_SECOND_LOOK = 30  # positions to try before settling for a plan that is not plainly useful


class Plan(NamedTuple):
    """Moves that lower the work left. Without any, `exhaustive` says that none exist."""

    moves: tuple[Move, ...]
    exhaustive: bool = False


def find_plan(
    judge: Judge,
    start: State,
    look_ahead: int,
    whim: Callable[[], float] = float,
    most_tries: int = _MOST_TRIES,
    avoid: State | None = None,
) -> Plan:
    """The best-looking way to progress. `whim` is added to the merit of every step."""
    start = start.unscored()
    work = judge.work_left(start)
    seen = {avoid and avoid.unscored()}
    queue: list[tuple[float, int, State, tuple[Move, ...], tuple[Move, ...]]] = [
        (0, 0, start, (), ())
    ]
    best: tuple[float, tuple[Move, ...]] | None = None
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
        moves = earlier + step
        if judge.work_left(state) < work and (best is None or cost < best[0]):
            best = cost, moves
        if judge.rules.is_won(state) or (
            best and len(seen) > look_ahead + (_SECOND_LOOK if best[0] > 0 else 0)
        ):
            break
        if state.hidden == before.hidden and TAP not in step:  # no new card has come to light
            for merit, following in judge.hint_steps(state):
                order += 1
                heappush(queue, (cost - merit - whim(), order, state, moves, following))
    return Plan(best[1]) if best else Plan((), exhaustive=not cut_short)


class Hinter:
    """Keeps to a plan for as long as the player does, so that hints never go round in circles."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._ahead: dict[State, tuple[Move, ...]] = {}

    def plan(self, state: State, previous: State | None = None) -> Plan:
        """`previous` is the position one move ago: going straight back is the last resort."""
        judge, state = self._judge, state.unscored()
        if state in self._ahead:
            return Plan(self._ahead[state])
        plan = find_plan(judge, state, judge.look_ahead, avoid=previous)
        if previous and not plan.moves:
            plan = find_plan(judge, state, judge.look_ahead)
        self._ahead = {}
        for index, move in enumerate(plan.moves):
            self._ahead[state] = plan.moves[index:]
            state = judge.rules.result(state, move).unscored()
        return plan


def second_tap(judge: Judge, state: State, moves: list[Move]) -> Move:
    """Of one card's legal moves: home, else the best column, else a reserve."""

    def preference(move: Move) -> tuple[bool, bool, bool, int, bool]:
        onto_card = bool(move.target in COLUMN_INDEX and state.face_up(move.target))
        # Among equals go rightwards, so that tapping again visits each place in turn.
        onwards = COLUMN_INDEX.get(move.target, -1) > COLUMN_INDEX.get(move.source, -1)
        to_column = move.target not in RESERVES and not state.only_shifts(move)
        return move.target == HOME, to_column, onto_card, judge.merit(state, move), onwards

    return max(moves, key=preference)

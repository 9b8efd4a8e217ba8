"""Whether a game can go no further, from what has been shown. The game says what progress is."""

from collections.abc import Hashable
from heapq import heappop, heappush

from solitaire._coach.advice.planning import Plan
from solitaire._core.state import GameState, Move, Sight
from solitaire._core.work import Thinking, Trail, unwind
from solitaire._parts.judge import Judge

MOST_POSITIONS = 100_000  # one that is reached twice counts twice, as it takes twice the time
QUICK_LOOK = 2000  # for one who is waiting
_PAUSE_EVERY = 128  # positions queued or tried


def is_dead_end(judge: Judge[GameState], sight: Sight[GameState]) -> Thinking[bool]:
    return (yield from way_on(judge, sight, MOST_POSITIONS)).exhaustive


def way_on(judge: Judge[GameState], sight: Sight[GameState], most_positions: int) -> Thinking[Plan]:
    """Search for any way to progress, good or not, trying the likely moves first."""
    rules, state, test = judge.rules, sight.state, judge.dead_end_test(sight.state)
    if rules.is_won(state):
        return Plan(())
    seen: set[Hashable] = set()
    queue: list[tuple[int, int, GameState, Trail, Move]] = []
    trail: Trail = None
    cost = reached = paused_at = tried = 0
    while True:
        if (key := test.key(state)) not in seen:
            seen.add(key)
            moves = judge.distinct_moves(state)
            if rest := test.at_hand(state, moves):
                return Plan((*unwind(trail), *rest))
            for merit, move in test.moves_to_try(state, moves):
                reached += 1
                heappush(queue, (cost - merit, -reached, state, trail, move))
        if not queue or reached > most_positions:
            return Plan((), exhaustive=not queue)
        cost, _, state, trail, move = heappop(queue)
        state, trail = rules.result(state, move), (trail, move)
        if test.is_progress(state):
            return Plan(tuple(unwind(trail)))
        tried += 1
        if reached + tried - paused_at >= _PAUSE_EVERY:
            paused_at = reached + tried
            yield 0

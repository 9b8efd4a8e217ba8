"""Whether a game can go no further, from what has been shown. The game says what progress is."""

from collections.abc import Generator, Hashable
from heapq import heappop, heappush

from solitaire._core.judge import Judge
from solitaire._core.sight import Sight
from solitaire._core.state import GameState, Move

MOST_POSITIONS = 100_000  # one that is reached twice counts twice, as it takes twice the time
_PAUSE_EVERY = 128  # positions queued or tried


def is_dead_end(judge: Judge[GameState], sight: Sight[GameState]) -> Generator[int, None, bool]:
    """True only after a complete search. It tries likely moves first, to say False soon."""
    rules, state, progress = judge.rules, sight.state, judge.progress(sight.state)
    if rules.is_won(state):
        return False
    seen: set[Hashable] = set()
    queue: list[tuple[int, int, GameState, Move]] = []
    cost = reached = paused_at = tried = 0
    while True:
        if (key := progress.key(state)) not in seen:
            seen.add(key)
            moves = judge.distinct_moves(state)
            if progress.is_at_hand(state, moves):
                return False
            for merit, move in progress.moves_to_try(state, moves):
                reached += 1
                heappush(queue, (cost - merit, -reached, state, move))
        if not queue or reached > MOST_POSITIONS:
            return not queue
        cost, _, state, move = heappop(queue)
        state = rules.result(state, move)
        if progress.is_made(state):
            return False
        tried += 1
        if reached + tried - paused_at >= _PAUSE_EVERY:
            paused_at = reached + tried
            yield 0

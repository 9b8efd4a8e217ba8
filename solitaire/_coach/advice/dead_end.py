"""Whether a game can go no further, from what has been shown. The game says what progress is."""

from collections.abc import Hashable, Sequence
from heapq import heappop, heappush

from solitaire._coach.advice.planning import Plan
from solitaire._core.cards import Card
from solitaire._core.state import HOME, TAP, GameState, Move, Sight
from solitaire._core.work import Thinking, Trail, unwind
from solitaire._parts.judge import Judge

MOST_POSITIONS = 100_000  # one that is reached twice counts twice, as it takes twice the time
QUICK_LOOK = 2000  # for one who is waiting
_PAUSE_EVERY = 128  # positions queued or tried


def is_dead_end(judge: Judge[GameState], sight: Sight[GameState]) -> Thinking[bool]:
    return (yield from way_on(judge, sight, MOST_POSITIONS)).exhaustive


def last_choice(
    judge: Judge[GameState], sights: Sequence[Sight[GameState]], moves: Sequence[Move]
) -> Thinking[int]:
    """Count the moves before the last real choice: a useful move that leads on.

    One that was made later anyway is no choice, unless it wanted the same place as the move played.
    """
    rules, made_later = judge.rules, set[tuple[Card, str]]()
    for count in reversed(range(len(moves))):
        sight, played = sights[count], moves[count]
        state = sight.state
        if played != TAP:
            made_later.add((state.lead(played), played.target))
        for move in judge.distinct_moves(state):
            if move in (TAP, played):
                continue
            is_rival = move.target == played.target != HOME
            if (state.lead(move), move.target) in made_later and not is_rival:
                continue
            if judge.merit(state, move) > 0 or not rules.hides_cards:
                (after,) = rules.foresight(sight, [move])
                is_progress = judge.dead_end_test(state).is_progress(after.state)
                if is_progress or (yield from way_on(judge, after, QUICK_LOOK // 10)).moves:
                    return count
    return 0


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

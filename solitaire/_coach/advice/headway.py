"""Whether hints are getting anywhere, and the shortest way to do so."""

from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from operator import lt
from typing import Generic

from solitaire._core.state import GameState, Move
from solitaire._parts.judge import Judge

LONGEST_LULL = 12  # So many hints never pass without headway, unless every way on is as long.
_MOST_POSITIONS = 1200


class Headway(Generic[GameState]):
    """Remembers the best that a run of hints has reached. To regain that is no headway."""

    def __init__(self, judge: Judge[GameState], start: GameState) -> None:
        self._judge = judge
        self._best = judge.marks(start)
        self.state = start  # the last that was noted
        self.lull = 0  # the moves since the last headway

    def is_made_at(self, state: GameState) -> bool:
        return any(map(lt, self._judge.marks(state), self._best))

    def note(self, state: GameState) -> None:
        self.state = state
        self.lull = 0 if self.is_made_at(state) else self.lull + 1
        self._best = tuple(map(min, self._best, self._judge.marks(state)))

    def moves_to_it(self, state: GameState, moves: Sequence[Move]) -> int | None:
        """Count the moves of a plan up to its first headway, if it makes any."""
        for count, move in enumerate(moves, 1):
            if self.is_made_at(state := self._judge.rules.result(state, move)):
                return count
        return None

    def comes_soon(self, state: GameState, moves: Sequence[Move]) -> bool:
        count = self.moves_to_it(state, moves)
        return count is not None and self.lull + count <= LONGEST_LULL

    def shortest_way(self, start: GameState) -> tuple[Move, ...]:
        """There is none if a short search finds none."""
        judge, seen, order = self._judge, set[Hashable](), 0
        queue: list[tuple[int, int, GameState, tuple[Move, ...], tuple[Move, ...]]]
        queue = [(0, 0, start, (), ())]
        while queue and len(seen) < _MOST_POSITIONS:
            *_, state, earlier, step = heappop(queue)
            for move in step:
                state = judge.rules.result(state, move)
            if self.is_made_at(state):
                return earlier + step
            if (state := state.unscored()) not in seen:
                seen.add(state)
                moves = earlier + step
                for _, following in sorted(judge.hint_steps(state), key=lambda each: -each[0]):
                    order += 1
                    heappush(queue, (len(moves) + len(following), order, state, moves, following))
        return ()

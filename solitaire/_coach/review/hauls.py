"""What a line of play can gain among the cards that have been shown."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple

from solitaire._core.state import TAP, Move, State
from solitaire._core.work import Thinking
from solitaire._parts.explainer import Explainer, Gain

PAUSE_EVERY = 8


class Haul(NamedTuple):
    moves: tuple[Move, ...]
    gains: list[Gain]

    @property
    def steps(self) -> int:
        return len(self.moves) - self.moves.count(TAP)

    def count_of(self, kind: str) -> int:
        return sum(gain.kind == kind for gain in self.gains)


def hauls_from(
    explainer: Explainer[Any],
    start: State,
    state: State,
    first: Sequence[Move] = (),
    past_a_draw: bool = False,
) -> Iterator[Haul]:
    """Search on from `state` and the first moves, counting gains from `start`.

    Short lines come first, and so do those that keep gaining. What follows a tap depends on the
    cards that it brings. With `past_a_draw` the search goes on without them, to find what the tap
    has left in reach.
    """
    rules, seen, order = explainer.rules, set[Hashable](), 0
    queue: list[tuple[int, int, State, int, tuple[Move, ...], tuple[Move, ...]]] = [
        (0, 0, state, 0, (), tuple(first))
    ]
    while queue:
        cost, _, state, had, earlier, step = heappop(queue)
        before = state
        for move in step:
            before, state = state, rules.result(state, move)
        if (key := explainer.key(state)) in seen:
            continue
        seen.add(key)
        yield (haul := Haul(earlier + step, explainer.gains(start, state)))
        if step[-1:] == (TAP,) and not past_a_draw and rules.unknown_in_sight(before, state):
            continue
        cost -= 3 * (len(haul.gains) - had)
        for merit, following in explainer.known_steps(state):
            order += 1
            rank = cost + (2 if merit > 0 else 5)
            heappush(queue, (rank, order, state, len(haul.gains), haul.moves, following))


def hauls_after(
    explainer: Explainer[Any],
    start: State,
    first: Sequence[Move],
    positions: int,
    past_a_draw: bool = False,
) -> Thinking[list[Haul]]:
    """With fewer hauls than `positions`, every position has been tried."""
    hauls: list[Haul] = []
    for haul in islice(hauls_from(explainer, start, start, first, past_a_draw), positions):
        hauls.append(haul)
        if len(hauls) % PAUSE_EVERY == 0:
            yield 0
    return hauls


def hauls_along(explainer: Explainer[Any], start: State, moves: Sequence[Move]) -> list[Haul]:
    state, hauls = start, []
    for count, move in enumerate(moves, 1):
        state = explainer.rules.result(state, move)
        hauls.append(Haul(tuple(moves[:count]), explainer.gains(start, state)))
    return hauls

"""A best-first search through the face-up cards. It plays on round a card that it turns."""

from collections.abc import Generator, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire._core.work import Trail, unwind
from solitaire._games.spider.coach.scales import Scales
from solitaire._games.spider.solver.packed import NEXT_RANK, Packed, Step, moved

_PAUSE_EVERY = 32  # positions
_USUAL_FIT = 46  # per cent


class Effort(NamedTuple):
    enough: int  # positions, once a line succeeds
    most: int  # positions, while none does


class Found(NamedTuple):
    steps: list[Step]
    table: Packed  # where they lead
    succeeds: bool  # whether they turn a card or clear the table


class _Node(NamedTuple):
    table: Packed
    trail: Trail
    spent: int  # the weight of the way here, as against that of the table
    turned: bool


def best_line(start: Packed, scales: Scales, effort: Effort) -> Generator[int, None, Found]:
    """The way to the lightest position found, among those that succeed if any does."""
    terms = scales.terms
    effect = cache(scales.effect)
    best = _Node(start, None, 0, False)
    lightest: tuple[bool, int] | None = None
    code = sum(scales[cards].code for cards in start)
    queue: list[tuple[int, int, int, _Node, Step | None]] = [(0, 0, code, best, None)]
    queued: dict[int, int] = {}
    seen: set[int] = set()
    order = 0
    while queue and len(seen) < (effort.enough if best.turned else effort.most):
        _, _, code, (table, trail, spent, turned), step = heappop(queue)
        if code in seen:
            continue
        seen.add(code)
        if len(seen) % _PAUSE_EVERY == 0:
            yield 0
        if step:
            table, trail, spent = moved(table, step), (trail, step), spent + terms.move
        if not any(table):
            return Found(unwind(trail), table, succeeds=True)

        columns = [scales[cards] for cards in table]
        column_weights, _, top_ranks, top_runs = zip(*columns, strict=True)
        spaces = table.count(b"")
        fit = scales.fit_percent(top_ranks)
        if not turned and top_ranks.count(0) > spaces:
            turned = True
            spent += terms.space_at_turn * (spaces > 0) + terms.fit_at_turn * (fit - _USUAL_FIT)
        node = _Node(table, trail, spent, turned)
        weight = spent + terms.fit * fit + sum(column_weights)
        standing = not turned, weight + scales.spaces_weight[spaces]
        if lightest is None or standing < lightest:
            best, lightest = node, standing

        for step in _steps(table, top_ranks, top_runs):
            source, target, size = step
            heavier, recoded, opened = effect(table[source], table[target], size)
            reached = code + recoded
            estimate = weight + heavier + scales.spaces_weight[spaces + opened]
            if reached not in seen and estimate < queued.get(reached, estimate + 1):
                queued[reached] = estimate
                order -= 1
                heappush(queue, (estimate, order, reached, node, step))
    return Found(unwind(best.trail), best.table, best.turned)


def _steps(table: Packed, top_ranks: Sequence[int], top_runs: Sequence[int]) -> Iterator[Step]:
    """Whole runs, and parts that make a longer run. One empty column stands for all."""
    by_top_rank: dict[int, list[int]] = {}
    for index, rank in enumerate(top_ranks):
        by_top_rank.setdefault(rank, []).append(index)
    space = table.index(b"") if b"" in table else None
    for source, run in enumerate(top_runs):
        cards = table[source]
        if space is not None and 0 < run < len(cards):
            yield source, space, run
        for size in range(1, run + 1):
            for target in by_top_rank.get(top_ranks[source] + size, ()):
                in_suit = table[target][-1] == cards[-size] + NEXT_RANK
                if size == run or (in_suit and top_runs[target] + size > run):
                    yield source, target, size

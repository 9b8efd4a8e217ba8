"""A search for wins only: tidy the table, deal from the tidiest positions, and go on."""

from collections import Counter
from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire._core.cards import KING
from solitaire._core.work import PAUSE_EVERY, Trail, Workspace, unwind
from solitaire._games.spider.solver.packed import (
    DEAL,
    FACE_DOWN,
    NEXT_RANK,
    Packed,
    RunMove,
    dealt,
    may_deal,
    moved,
    shortened,
)

_MIXED_LINK = 10  # a card on the next rank of another suit
_BREAK = 20  # a card on any other rank
_INVERSION = 4  # more, if that rank is lower
_HIDDEN = 8
OCCUPIED = 20  # a column that is not empty
# Each further run in a column costs less, so mess gathers in a few columns and others empty.
_RUNS = (0, *(OCCUPIED + round(30 * (1 - 0.75**runs)) for runs in range(105)))


class Column(NamedTuple):
    weight: int
    runs: int  # how many pieces it would move in
    top_run: int  # the length of the last
    lead: int  # the first card of that run
    relief: int  # the weight that the column loses with that run
    mixed_link: int  # the weight that it gains from a run of another suit


def _link(below: int, card: int) -> int:
    weight = _HIDDEN if below & FACE_DOWN else 0
    below, card = below & ~FACE_DOWN, card & ~FACE_DOWN
    if below == card + NEXT_RANK:
        return weight
    if below // 4 == card // 4 + 1:
        return weight + _MIXED_LINK
    return weight + _BREAK + _INVERSION * (card // 4 > below // 4)


class Columns(dict[bytes, Column]):
    """Works out how untidy a column is, once for each that the search meets."""

    def __init__(self) -> None:
        self[b""] = Column(0, 0, 0, 0, 0, 0)

    def __missing__(self, cards: bytes) -> Column:
        under, card = self[cards[:-1]], cards[-1]
        face_up = card < FACE_DOWN
        bound = face_up and len(cards) > 1 and cards[-2] == card + NEXT_RANK
        runs, top_run = (under.runs, under.top_run + 1) if bound else (under.runs + 1, 1)
        weight = under.weight + _RUNS[runs] - _RUNS[under.runs]
        if len(cards) > 1:
            weight += _link(cards[-2], card)
        column = self[cards] = Column(
            weight,
            runs,
            top_run,
            lead=cards[-top_run],
            relief=weight - self[shortened(cards, top_run)].weight if face_up else 0,
            mixed_link=_MIXED_LINK + _RUNS[runs + 1] - _RUNS[runs],
        )
        return column


_UNFINISHED_RUN = 20
_MOVE = 0.5
_SPREAD = 7.5  # what a seed's positions gain in weight as it uses up its fair share of a stage
_LAST_STAGE_EFFORT = 3


class _Reached(NamedTuple):
    weight: float
    order: int
    table: Packed
    trail: Trail
    moves: int
    seed: int  # which of the stage's starting positions it comes from


def attempt(
    start: Packed, rows: list[bytes], effort: int, workspace: Workspace, deals_freely: bool
) -> Generator[int, None, list[RunMove] | None]:
    """Try once for a win, expanding about `effort` positions between two deals."""
    known = Columns()
    workspace.adopt(known)
    width = max(2, int(12 * (effort / 400) ** 0.7))
    seeds = [_Reached(0, 0, start, None, 0, 0)]
    for row in rows:
        reached = yield from _stage(seeds, effort, known, workspace, last=False)
        seeds = yield from _next_seeds(reached, row, width, known, len(seeds) == 1, deals_freely)
        yield from workspace.release(keep=known)
    reached = yield from _stage(seeds, effort * _LAST_STAGE_EFFORT, known, workspace, last=True)
    end = reached[0]
    yield from workspace.release()
    return None if any(end.table) else unwind(end.trail)


def _stage(
    seeds: list[_Reached], effort: int, known: Columns, workspace: Workspace, last: bool
) -> Generator[int, None, list[_Reached]]:
    """The positions that can be reached without a deal, as a heap with the tidiest first."""
    seen, queue, reached = workspace.table(), workspace.queue(), workspace.queue()
    for seed, (_, _, table, trail, moves, _) in enumerate(seeds):
        weight: float = sum(known[column].weight for column in table) + _cards_weight(table)
        heappush(queue, (weight, seed, table, None, trail, moves, seed))
    spread = _SPREAD * len(seeds) / effort
    tried = [0] * len(seeds)
    order = 0
    while queue and len(seen) < effort:
        _, _, table, step, trail, moves, seed = heappop(queue)
        if step:
            table, trail, moves = moved(table, step), (trail, step), moves + 1
        key = tuple(sorted(table)) if last else table
        if key in seen:
            continue
        seen[key] = None
        if len(seen) % PAUSE_EVERY == 0:
            yield PAUSE_EVERY
        columns = [known[column] for column in table]
        weight = sum([column.weight for column in columns]) + _cards_weight(table) + _MOVE * moves
        here = _Reached(weight, len(seen), table, trail, moves, seed)
        if last and not any(table):
            reached[:] = [here]
            break
        heappush(reached, here)
        tried[seed] += 1
        weight += spread * tried[seed]
        for change, step in _promising_steps(table, columns):
            order -= 1
            heappush(queue, (weight + change, order, table, step, trail, moves, seed))
    yield len(seen) % PAUSE_EVERY
    return reached


def _cards_weight(table: Packed) -> int:
    return _UNFINISHED_RUN * sum(map(len, table)) // KING


def _promising_steps(table: Packed, columns: list[Column]) -> Iterator[tuple[int, RunMove]]:
    """Yield moves of whole runs and of parts that make a longer one, with the weight gained."""
    by_top_rank: dict[int, list[int]] = {}
    for index, cards in enumerate(table):
        by_top_rank.setdefault(cards[-1] // 4 if cards else -1, []).append(index)
    spaces = by_top_rank.get(-1)
    for source, (_, _, run, lead, relief, _) in enumerate(columns):
        if spaces and 0 < run < len(table[source]):
            yield OCCUPIED - relief, (source, spaces[-1], run)
        for size in range(1, run + 1):
            card = lead - NEXT_RANK * (run - size)
            for target in by_top_rank.get(card // 4 + 1, ()):
                if table[target][-1] == card + NEXT_RANK:
                    joined = columns[target].top_run + size
                    change = -_UNFINISHED_RUN - OCCUPIED if joined == KING else 0
                    if size == run:
                        yield change - relief, (source, target, size)
                    elif joined > run:
                        yield change, (source, target, size)
                elif size == run:
                    yield columns[target].mixed_link - relief, (source, target, size)


def _next_seeds(
    reached: list[_Reached],
    row: bytes,
    width: int,
    known: Columns,
    only_seed: bool,
    deals_freely: bool,
) -> Generator[int, None, list[_Reached]]:
    """Deal onto the tidiest positions, taking at most a third of them from one seed."""
    most_of_one = width if only_seed else max(1, width // 3)
    taken: Counter[int] = Counter()
    seeds: dict[Packed, _Reached] = {}
    while reached and len(seeds) < width:
        best = heappop(reached)
        if len(reached) % PAUSE_EVERY == 0:
            yield 0
        if taken[best.seed] < most_of_one:
            table, trail = best.table, best.trail
            while not (deals_freely or may_deal(table)):
                step = _best_filling(table, row, known)
                table, trail = moved(table, step), (trail, step)
            table = dealt(table, row)
            if table not in seeds:
                taken[best.seed] += 1
                seeds[table] = best._replace(table=table, trail=(trail, DEAL))
    return list(seeds.values())


def _best_filling(table: Packed, row: bytes, known: Columns) -> RunMove:
    """The move into an empty column that leaves the tidiest table after the deal."""
    space = table.index(b"")

    def change(step: RunMove) -> int:
        source, _, size = step
        cards, arriving = table[source], row[source : source + 1]
        return (
            known[shortened(cards, size) + arriving].weight
            + known[cards[-size:] + row[space : space + 1]].weight
            - known[cards + arriving].weight
        )

    steps = [
        (source, space, size)
        for source, cards in enumerate(table)
        if len(cards) > 1
        for size in (1, min(known[cards].top_run, len(cards) - 1))
    ]
    return min(steps, key=change)

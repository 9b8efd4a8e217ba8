"""Spider's solver: ever wider beams for a win, beside a complete search for small positions."""

from functools import partial

from solitaire._core.work import Pass, Solver, Solving, Trail, Workspace, take_turns, unwind
from solitaire._games.columns.detours import without_detours
from solitaire._games.columns.rules import ColumnState
from solitaire._games.spider.rules import Spider
from solitaire._games.spider.solver.beam import attempt
from solitaire._games.spider.solver.packed import (
    DEAL,
    Packed,
    as_move,
    dealt,
    every_step,
    may_deal,
    moved,
    pack,
)

_MOST_POSITIONS = 150_000


def search_all(
    start: Packed, rows: list[bytes], deals_freely: bool, workspace: Workspace
) -> Solving:
    """Search every position. This can only finish where little play remains."""
    seen = workspace.table()
    stack: list[tuple[Packed, int, Trail]] = workspace.queue()
    stack.append((start, 0, None))
    while stack:
        table, deals, trail = stack.pop()
        if deals == len(rows) and not any(table):
            return list(map(as_move, unwind(trail)))
        if len(seen) > _MOST_POSITIONS:
            yield from workspace.release()
            return "unknown"
        children = [(moved(table, step), deals, step) for step in every_step(table)]
        if deals < len(rows) and (deals_freely or may_deal(table)):
            children.append((dealt(table, rows[deals]), deals + 1, DEAL))
        for child, row, step in children:
            # The order of the columns matters only to a deal.
            key = b"|".join(child if row < len(rows) else sorted(child)), row
            if key not in seen:
                seen[key] = None
                stack.append((child, row, (trail, step)))
        yield 1
    return "unwinnable"


_FIRST_EFFORT = 100
_MOST_EFFORT = 400_000


def _solve(
    rules: Spider, state: ColumnState, pruning: frozenset[str], workspace: Workspace
) -> Solving:
    table, rows = pack(state)

    def widen(room: Workspace) -> Solving:
        effort = _FIRST_EFFORT
        while effort < _MOST_EFFORT:
            steps = yield from attempt(table, rows, effort, room, rules.deals_freely)
            if steps is not None:
                return list(map(as_move, steps))
            effort = effort * 17 // 10
        return "unknown"

    return take_turns(
        Pass(widen(workspace.part()), share=1 + 4 * len(rows) ** 2),
        Pass(
            search_all(table, rows, rules.deals_freely, workspace.part()), delay=50 if rows else 300
        ),
    )


def solver_for(rules: Spider) -> Solver:
    return Solver(partial(_solve, rules), shorteners=(partial(without_detours, rules),))

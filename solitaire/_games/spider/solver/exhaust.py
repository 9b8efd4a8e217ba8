"""A complete search, which can only finish where little play remains."""

from solitaire._core.work import Solving, Trail, Workspace, unwind
from solitaire._games.spider.solver.packed import (
    DEAL,
    Packed,
    as_move,
    dealt,
    every_step,
    may_deal,
    moved,
)

_MOST_POSITIONS = 150_000


def exhaust(start: Packed, rows: list[bytes], workspace: Workspace) -> Solving:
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
        if deals < len(rows) and may_deal(table):
            children.append((dealt(table, rows[deals]), deals + 1, DEAL))
        for child, row, step in children:
            # The order of the columns matters only to a deal.
            key = b"|".join(child if row < len(rows) else sorted(child)), row
            if key not in seen:
                seen[key] = None
                stack.append((child, row, (trail, step)))
        yield 1
    return "unwinnable"

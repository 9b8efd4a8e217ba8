"""Best-first search of an open table. Each game chooses its passes; see docs/solver.md."""

from collections.abc import Generator
from heapq import heappop, heappush

from solitaire._core.work import PAUSE_EVERY, Solving, Workspace, unwind
from solitaire._games.columns.rules import ColumnState
from solitaire._games.open_table.solver.model import Costs, Model, PackedMove, ordinary_moves

TIDYING = Costs(
    card=7,
    broken_link=16,
    blocker=10,
    over_wanted=2,
    parked=26,
    column=14,
    spent_credit=6,
    move=3,
    same_home=0.05,
    same_breaks=3,
    low_base=1,
)
SORTING = TIDYING._replace(
    card=0, broken_link=4, blocker=20, parked=20, column=6, move=1, same_breaks=4
)


def search(model: Model, state: ColumnState, keeps_richest: bool, workspace: Workspace) -> Solving:
    steps = yield from best_first(model, state, keeps_richest, workspace)
    if steps is not None:
        return ordinary_moves(model.judge, state, steps)
    # A card sent home early may waste the credit that it earns, so that search proves no loss.
    return "unknown" if model.forces_safe and model.full_credit else "unwinnable"


def best_first(
    model: Model, state: ColumnState, keeps_richest: bool, workspace: Workspace
) -> Generator[int, None, list[PackedMove] | None]:
    """Return the steps to a position whose win is a formality, or None if there are none."""
    seen, queue = workspace.table(), workspace.queue()
    home_weight, breaks_weight = workspace.table(), workspace.table()
    workspace.adopt(model.known)
    after, key_of, edges_from = model.after, model.key, model.edges
    same_home, same_breaks = model.costs.same_home, model.costs.same_breaks
    expanded = order = 0
    queue.append((0, 0, model.start(state), None))
    while queue:
        _, _, parent, last_step = heappop(queue)
        position = _, _, home, credit, _, trail = after(parent, last_step)
        key = key_of(position) if keeps_richest else (key_of(position), credit)
        if seen.get(key, -1) >= credit:
            if len(queue) % (8 * PAUSE_EVERY) == 0:
                yield 0  # a long stretch of repeats must pause too
            continue
        seen[key] = credit
        expanded += 1
        if expanded == PAUSE_EVERY:
            yield expanded
            expanded = 0
        weight, breaks, edges = edges_from(position)
        if not breaks:  # every column runs down, so the cards can simply go home
            yield expanded
            return unwind(trail)
        home_weight[home] = home_weight.get(home, 0) + same_home
        breaks_weight[breaks] = breaks_weight.get(breaks, 0) + same_breaks
        weight += home_weight[home] + breaks_weight[breaks]
        for change, origin, step in edges:
            order -= 1  # among equals, the newest first
            heappush(queue, (weight + change, order, origin, step))
    yield expanded
    return None

"""Best-first search over open columns. A position is built only when its turn comes."""

from collections.abc import Generator
from heapq import heappop, heappush

from solitaire._games.state import State
from solitaire._solver.open_table.model import ALL_HOME, Model, Step
from solitaire._solver.work import PAUSE_EVERY, Workspace, unwind


def best_first(
    model: Model, state: State, keeps_richest: bool, workspace: Workspace
) -> Generator[int, None, list[Step] | None]:
    """The steps of a win, or None when the model has none."""
    seen, repeats, queue = workspace.table(), workspace.table(), workspace.queue()
    workspace.adopt(model.known)
    after, key_of, edges_from, per_repeat = model.after, model.key, model.edges, model.weights.repeat
    expanded = order = 0
    queue.append((0, 0, model.start(state), None))
    while queue:
        _, _, parent, last_step = heappop(queue)
        position = _, _, home, charges, _, trail = after(parent, last_step)
        if home == ALL_HOME:
            yield expanded
            return unwind(trail)
        key = key_of(position) if keeps_richest else (key_of(position), charges)
        if seen.get(key, -1) >= charges:
            if len(queue) % (8 * PAUSE_EVERY) == 0:
                yield 0  # a long stretch of repeats must pause too
            continue
        seen[key] = charges
        expanded += 1
        if expanded == PAUSE_EVERY:
            yield expanded
            expanded = 0
        penalty = repeats[home] = repeats.get(home, 0) + per_repeat
        weight, edges = edges_from(position)
        weight += penalty
        for change, origin, step in edges:
            order -= 1  # among equals, the newest first
            heappush(queue, (weight + change, order, origin, step))
    yield expanded
    return None

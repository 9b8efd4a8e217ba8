"""Spider's solver: ever wider beams for a win, beside a complete search for small positions."""

from functools import partial

from solitaire._core.work import Pass, Solver, Solving, Workspace, take_turns
from solitaire._games.columns.detours import without_detours
from solitaire._games.columns.state import ColumnState
from solitaire._games.spider.rules import Spider
from solitaire._games.spider.solver.beam import attempt
from solitaire._games.spider.solver.exhaust import exhaust
from solitaire._games.spider.solver.packed import as_move, pack

_FIRST_EFFORT = 100
_MOST_EFFORT = 400_000


def _solve(state: ColumnState, pruning: frozenset[str], workspace: Workspace) -> Solving:
    table, rows = pack(state)

    def widen(room: Workspace) -> Solving:
        effort = _FIRST_EFFORT
        while effort < _MOST_EFFORT:
            steps = yield from attempt(table, rows, effort, room)
            if steps is not None:
                return list(map(as_move, steps))
            effort = effort * 17 // 10
        return "unknown"

    return take_turns(
        Pass(widen(workspace.part()), share=1 + 4 * len(rows) ** 2),
        Pass(exhaust(table, rows, workspace.part()), delay=50 if rows else 300),
    )


def solver_for(rules: Spider) -> Solver:
    return Solver(_solve, shorteners=(partial(without_detours, rules),))

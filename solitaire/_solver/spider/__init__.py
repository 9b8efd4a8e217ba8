"""Spider's solver: ever wider beams for a win, beside a complete search for small positions."""

from solitaire._games.rules import Rules
from solitaire._games.state import State
from solitaire._solver.spider.beam import attempt
from solitaire._solver.spider.exhaust import exhaust
from solitaire._solver.spider.table import as_move, pack
from solitaire._solver.work import Pass, Solving, Workspace, take_turns

PRUNING = ()

_FIRST_EFFORT = 100
_MOST_EFFORT = 400_000


def solve(rules: Rules, state: State, pruning: frozenset[str], workspace: Workspace) -> Solving:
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

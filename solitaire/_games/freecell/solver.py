"""FreeCell's passes over the open table's search."""

from functools import partial

from solitaire._core.work import Pass, Solver, Solving, Workspace, take_turns
from solitaire._games.columns.detours import without_detours
from solitaire._games.columns.rules import ColumnState
from solitaire._games.freecell.rules import FreeCellJudge
from solitaire._games.open_table.solver import SORTING, TIDYING, search
from solitaire._games.open_table.solver.model import Costs, Model

_DIGGING = Costs(
    card=4,
    broken_link=13,
    blocker=7,
    over_wanted=4,
    parked=32,
    column=6,
    spent_credit=6,
    move=10,
    same_home=0.1,
    same_breaks=10,
    low_base=0,
)


def solver_for(judge: FreeCellJudge) -> Solver:
    def solve(state: ColumnState, pruning: frozenset[str], workspace: Workspace) -> Solving:
        def by(costs: Costs) -> Solving:
            return search(Model(judge, costs, "safe-home" in pruning), state, True, workspace)

        return take_turns(
            Pass(by(TIDYING)),
            Pass(by(SORTING), delay=200, limit=15_000),
            Pass(by(_DIGGING), delay=1000, limit=10_000),
        )

    return Solver(solve, ("safe-home",), (partial(without_detours, judge.rules),))

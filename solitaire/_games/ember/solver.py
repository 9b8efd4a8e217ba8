"""Ember's passes over the open table's search, where a charge is a credit."""

from functools import partial

from solitaire._core.work import Pass, Solver, Solving, Workspace, take_turns
from solitaire._games.columns.detours import without_detours
from solitaire._games.columns.rules import ColumnState
from solitaire._games.ember.rules import EmberJudge
from solitaire._games.open_table.solver import SORTING, TIDYING, search
from solitaire._games.open_table.solver.model import Costs, Model

_THRIFTY = TIDYING._replace(
    card=3, parked=14, spent_credit=12, move=1, same_home=0.02, same_breaks=0.02
)


def solver_for(judge: EmberJudge) -> Solver:
    def solve(state: ColumnState, pruning: frozenset[str], workspace: Workspace) -> Solving:
        def by(costs: Costs, forces_safe: bool) -> Solving:
            merges_twins = "merge-twins" in pruning
            model = Model(judge, costs, forces_safe, merges_twins, judge.rules.full_charges)
            return search(model, state, "richest" in pruning, workspace)

        forces_safe = "safe-home" in pruning
        return take_turns(
            Pass(by(TIDYING, forces_safe), limit=2500),
            Pass(by(SORTING, forces_safe), delay=300, limit=1500),
            Pass(by(_THRIFTY, forces_safe=False), share=2, delay=600),
        )

    return Solver(
        solve, ("safe-home", "merge-twins", "richest"), (partial(without_detours, judge.rules),)
    )

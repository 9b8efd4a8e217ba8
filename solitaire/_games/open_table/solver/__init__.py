"""The search of an open table. Each game chooses its passes; docs/solver.md has the reasons."""

from solitaire._core.work import Solving, Workspace
from solitaire._games.columns.state import ColumnState
from solitaire._games.open_table.solver.columns import Costs
from solitaire._games.open_table.solver.model import Model, ordinary_moves
from solitaire._games.open_table.solver.search import best_first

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

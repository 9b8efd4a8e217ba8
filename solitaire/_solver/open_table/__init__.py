"""The solver of Ember and FreeCell. docs/solver.md gives the reason for each pruning rule."""

from solitaire._cards import KING
from solitaire._games.open_table import OpenTable
from solitaire._games.state import State
from solitaire._solver.open_table.columns import Weights
from solitaire._solver.open_table.model import Model, ordinary_moves
from solitaire._solver.open_table.search import best_first
from solitaire._solver.work import Pass, Solving, Workspace, take_turns

PRUNING = ("safe-home", "merge-twins", "richest")

_DIGGING = Weights(
    card=4, broken_link=13, blocker=7, over_wanted=4, parked=32, column=6, spent_charge=6,
    move=2, repeat=0.5, low_base=0,
)
_TIDYING = Weights(
    card=7, broken_link=16, blocker=10, over_wanted=2, parked=20, column=6, spent_charge=6,
    move=1, repeat=0.2, low_base=1,
)


def solve(rules: OpenTable, state: State, pruning: frozenset[str], workspace: Workspace) -> Solving:
    has_charges = rules.full_charges > 0
    merges_twins = "merge-twins" in pruning and rules.run_limit(0, 0) >= KING

    def search(weights: Weights, forces_safe: bool) -> Solving:
        model = Model(rules, weights, forces_safe, merges_twins)
        steps = yield from best_first(model, state, "richest" in pruning, workspace)
        if steps is not None:
            return ordinary_moves(state, steps)
        # A card sent home early may waste its charge, so that search proves no loss.
        return "unknown" if forces_safe and has_charges else "unwinnable"

    forces_safe = "safe-home" in pruning
    if has_charges and forces_safe:
        return take_turns(
            Pass(search(_TIDYING, forces_safe=True), limit=3000),
            Pass(search(_DIGGING, forces_safe=True), delay=300, limit=2000),
            Pass(search(_DIGGING, forces_safe=False), delay=600),
        )
    return take_turns(
        Pass(search(_DIGGING, forces_safe), share=2),
        Pass(search(_TIDYING, forces_safe), delay=200, limit=10_000),
    )

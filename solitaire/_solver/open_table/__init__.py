"""The solver of Ember and FreeCell. docs/solver.md gives the reason for each pruning rule."""

from solitaire._cards import KING
from solitaire._games.open_table import OpenTable
from solitaire._games.state import State
from solitaire._solver.open_table.columns import Weights
from solitaire._solver.open_table.model import Model, ordinary_moves
from solitaire._solver.open_table.search import best_first
from solitaire._solver.work import Pass, Solving, Workspace, take_turns

PRUNING = ("safe-home", "merge-twins", "richest")

_TIDYING = Weights(
    card=7,
    broken_link=16,
    blocker=10,
    over_wanted=2,
    parked=26,
    column=14,
    spent_charge=6,
    move=3,
    same_home=0.05,
    same_breaks=3,
    low_base=1,
)
_SORTING = _TIDYING._replace(
    card=0, broken_link=4, blocker=20, parked=20, column=6, move=1, same_breaks=4
)
_THRIFTY = _TIDYING._replace(
    card=3, parked=14, spent_charge=12, move=1, same_home=0.02, same_breaks=0.02
)
_DIGGING = Weights(
    card=4,
    broken_link=13,
    blocker=7,
    over_wanted=4,
    parked=32,
    column=6,
    spent_charge=6,
    move=10,
    same_home=0.1,
    same_breaks=10,
    low_base=0,
)


def solve(rules: OpenTable, state: State, pruning: frozenset[str], workspace: Workspace) -> Solving:
    has_charges = rules.full_charges > 0
    merges_twins = "merge-twins" in pruning and rules.run_limit(0, 0) >= KING

    def search(weights: Weights, forces_safe: bool) -> Solving:
        model = Model(rules, weights, forces_safe, merges_twins)
        steps = yield from best_first(model, state, "richest" in pruning, workspace)
        if steps is not None:
            return ordinary_moves(rules, state, steps)
        # A card sent home early may waste its charge, so that search proves no loss.
        return "unknown" if forces_safe and has_charges else "unwinnable"

    forces_safe = "safe-home" in pruning
    if has_charges and forces_safe:
        return take_turns(
            Pass(search(_TIDYING, forces_safe=True), limit=2500),
            Pass(search(_SORTING, forces_safe=True), delay=300, limit=1500),
            Pass(search(_THRIFTY, forces_safe=False), share=2, delay=600),
        )
    return take_turns(
        Pass(search(_TIDYING, forces_safe)),
        Pass(search(_SORTING, forces_safe), delay=200, limit=15_000),
        Pass(search(_DIGGING, forces_safe), delay=1000, limit=10_000),
    )

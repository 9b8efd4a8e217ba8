"""Klondike's solver. docs/solver.md gives the reason for each pruning rule."""

from functools import partial

from solitaire._core.work import Pass, Solver, Solving, Workspace, take_turns
from solitaire._games.columns.detours import without_detours
from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.play import KlondikeJudge
from solitaire._games.klondike.solver.limited import model_of
from solitaire._games.klondike.solver.moves import ordinary_moves, shorter_win
from solitaire._games.klondike.solver.search import Priorities, best_first

_PRUNING = (
    "settle",
    "safe-home",
    "lazy-stock",
    "lazy-spaces",
    "merge-reach",
    "dead-card",
    "open-stock",
    "home-in-passing",
)

_EAGER = Priorities(hidden=4, talon=3, unreached=3, away=3, same_feet=1, same_stock=4)
_OPEN_STOCK = Priorities(hidden=2, talon=6, unreached=0, away=1, same_feet=3, same_stock=0)
_THRIFTY = Priorities(hidden=20, talon=-3, unreached=0, away=3, same_feet=1, same_stock=0)
_CURIOUS = Priorities(
    hidden=0, talon=-8, unreached=0, away=20, same_feet=2, same_stock=10, stale=9999
)
_PACED = Priorities(hidden=4, talon=6, unreached=1, away=3, same_feet=1, same_stock=4, stale=9999)
_SPARING = Priorities(
    hidden=4, talon=0, unreached=10, away=3, same_feet=1, same_stock=4, stale=9999
)


def solver_for(judge: KlondikeJudge) -> Solver:
    shorteners = partial(shorter_win, judge), partial(without_detours, judge.rules)
    return Solver(partial(_solve, judge), _PRUNING, shorteners)


def _solve(
    judge: KlondikeJudge, state: ColumnState, pruning: frozenset[str], workspace: Workspace
) -> Solving:
    rules, ordered = judge.rules, len(state.waste + state.stock)
    model = model_of(rules, state, pruning)

    def search(priorities: Priorities) -> Solving:
        steps = yield from best_first(model, priorities, pruning, workspace)
        return "unwinnable" if steps is None else ordinary_moves(judge, state, model, steps)

    def lose_an_easier_game() -> Solving:
        for fewer in range(0, ordered - 3, 3) if "open-stock" in pruning else ():
            easier = model_of(rules, state, pruning, fewer)
            if (yield from best_first(easier, _OPEN_STOCK, pruning, workspace)) is None:
                return "unwinnable"
        return "unknown"

    if not ordered or (rules.draw == 1 and not rules.passes):
        # This search decides the daily deals: its first 2,000 positions must never change.
        return search(_OPEN_STOCK)
    if rules.passes == 1:
        return search(_SPARING)
    if rules.passes:
        return take_turns(
            Pass(search(_PACED)),
            Pass(lose_an_easier_game(), delay=100),
            Pass(search(_SPARING), delay=1500, limit=3000),
        )
    return take_turns(
        Pass(search(_EAGER), limit=1500),
        Pass(search(_THRIFTY), delay=500, limit=3500),
        Pass(lose_an_easier_game(), share=2, delay=1200),
        Pass(search(_CURIOUS), delay=1300),
    )

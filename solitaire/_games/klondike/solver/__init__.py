"""Klondike's solver. docs/solver.md gives the reason for each pruning rule."""

from functools import partial

from solitaire._core.state import State
from solitaire._core.work import Pass, Solver, Solving, Workspace, take_turns
from solitaire._games.klondike.judge import KlondikeJudge
from solitaire._games.klondike.solver.brief import brief_line
from solitaire._games.klondike.solver.expand import ordinary_moves
from solitaire._games.klondike.solver.model import Model
from solitaire._games.klondike.solver.search import Weights, best_first

_PRUNING = (
    "settle",
    "safe-home",
    "lazy-stock",
    "lazy-spaces",
    "merge-reach",
    "dead-card",
    "open-stock",
)

_EAGER = Weights(hidden=4, talon=3, unreached=3, away=3, same_feet=1, same_stock=4)
_OPEN_STOCK = Weights(hidden=2, talon=6, unreached=0, away=1, same_feet=3, same_stock=0)
_THRIFTY = Weights(hidden=20, talon=-3, unreached=0, away=3, same_feet=1, same_stock=0)

# A win that hides from one order of search often lies near the start of another. Each of these
# gets a short try; the one without weights is depth-first.
_SCOUTS = (
    Weights(hidden=0, talon=0, unreached=0, away=3, same_feet=0, same_stock=6),
    Weights(hidden=0, talon=0, unreached=0, away=20, same_feet=2, same_stock=2),
    Weights(hidden=0, talon=0, unreached=0, away=0, same_feet=0, same_stock=0),
    Weights(hidden=0, talon=8, unreached=0, away=8, same_feet=1, same_stock=8),
)
# They start after the dealer's budget is spent, so that they change no daily deal.
_SCOUTS_DELAY = 2000
_SCOUTS_LIMIT = 600


def solver_for(judge: KlondikeJudge) -> Solver:
    return Solver(partial(_solve, judge), _PRUNING, partial(brief_line, judge))


def _solve(
    judge: KlondikeJudge, state: State, pruning: frozenset[str], workspace: Workspace
) -> Solving:
    ordered = len(state.waste + state.stock) if judge.rules.draw == 3 else 0
    model = Model(state, ordered, pruning)

    def search(weights: Weights) -> Solving:
        steps = yield from best_first(model, weights, pruning, workspace)
        return "unwinnable" if steps is None else ordinary_moves(judge, state, model, steps)

    def lose_an_easier_game() -> Solving:
        for fewer in range(0, ordered - 3, 3) if "open-stock" in pruning else ():
            easier = Model(state, fewer, pruning)
            if (yield from best_first(easier, _OPEN_STOCK, pruning, workspace)) is None:
                return "unwinnable"
        return "unknown"

    if not ordered:
        return search(_OPEN_STOCK)
    scouts = (Pass(search(each), delay=_SCOUTS_DELAY, limit=_SCOUTS_LIMIT) for each in _SCOUTS)
    return take_turns(
        Pass(take_turns(Pass(search(_EAGER)), *scouts)),
        Pass(search(_THRIFTY), delay=500, limit=3500),
        Pass(lose_an_easier_game(), share=2, delay=1200),
    )

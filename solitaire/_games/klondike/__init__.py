"""Klondike: its parts, joined."""

from solitaire._core.advice import FairCoach, FairPlay
from solitaire._core.game import Dealing, Game, Rating, Variant
from solitaire._core.layout import FOUNDATIONS, SCORE, Layout, Pile, columns
from solitaire._core.messages import say
from solitaire._core.options import Option, Options
from solitaire._core.state import STOCK, WASTE
from solitaire._core.teaching import Teaching
from solitaire._core.work import Solver
from solitaire._games.klondike.judge import KlondikeJudge
from solitaire._games.klondike.rules import Klondike

_DRAW = Option("draw", (1, 3), default=1)
_RATINGS = {1: Rating(whim=60, medium=3, easy=7), 3: Rating(whim=60, medium=1, easy=4)}


def _build(options: Options) -> Variant:
    rules = Klondike(_DRAW.chosen(options))
    judge = KlondikeJudge(rules)
    stock = Pile(STOCK, "stock", say("pile.stock"))
    waste = Pile(WASTE, "waste", say("pile.waste"), fan=rules.draw)

    def solver() -> Solver:
        from solitaire._games.klondike.solver import solver_for

        return solver_for(judge)

    def coach(weights: bytes) -> FairCoach:
        from solitaire._games.klondike.coach import KlondikeCoach

        both = KlondikeCoach(rules, weights)
        return FairCoach(player=both, grader=both)

    return Variant(
        KLONDIKE,
        options,
        rules=rules,
        judge=judge,
        layout=Layout((stock, waste, *FOUNDATIONS, *columns(rules.column_count)), (SCORE,)),
        dealing=Dealing(rating=_RATINGS[rules.draw]),
        solver=solver,
        fair_play=FairPlay(coach, f"_games/klondike/coach/weights-draw{rules.draw}.bin"),
    )


def _teaching() -> Teaching:
    from solitaire._games.klondike.teaching import TEACHING

    return TEACHING


KLONDIKE = Game("klondike", (_DRAW,), _build, _teaching)

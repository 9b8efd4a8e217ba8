"""The record that joins the parts of TriPeaks."""

from typing import Any

from solitaire._core.messages import say
from solitaire._core.state import STOCK, WASTE
from solitaire._core.work import Solver
from solitaire._games.peaks.notation import PeakForm
from solitaire._games.tripeaks.play import TriPeaksHandling, TriPeaksJudge
from solitaire._games.tripeaks.rules import TriPeaks, TriPeaksNotation, next_worth
from solitaire._games.tripeaks.words import TriPeaksExplainer, TriPeaksNarrator
from solitaire._parts.game import DealSearch, Game, Rating, Variant, Yardstick
from solitaire._parts.layout import SCORE, Layout, Pile, Streak
from solitaire._parts.options import Options
from solitaire._parts.playbook import LearnerSetup, Playbook
from solitaire._parts.rules_of_thumb import RulesOfThumb


def _build(options: Options) -> Variant:
    rules = TriPeaks()
    stock = Pile(STOCK, "stock", say("pile.stock"), turns=lambda _: 0)
    waste = Pile(WASTE, "waste", say("pile.waste"))
    streak = Streak("tripeaks.streak", lambda state: state.streak, next_worth)
    return Variant(
        TRIPEAKS,
        options,
        judge=TriPeaksJudge(rules),
        notation=TriPeaksNotation(rules),
        narrator=TriPeaksNarrator,
        explainer=TriPeaksExplainer,
        handling=TriPeaksHandling,
        form=PeakForm(rules),
        layout=Layout((stock, waste, *rules.shape.piles()), (SCORE,), streak=streak),
        deal_search=DealSearch(positions=20_000, rating=Rating(misjudgement=10, medium=3, easy=7)),
        solver=_solver,
        rules_of_thumb=_rules_of_thumb,
        yardstick=Yardstick(casual=38, coach=65, dealt=64),
        learner_setup=LearnerSetup(_playbook, "_games/tripeaks/coach/tripeaks.bin"),
    )


def _solver() -> Solver:
    from solitaire._games.tripeaks.solver import SOLVER

    return SOLVER


def _rules_of_thumb() -> RulesOfThumb[Any]:
    from solitaire._games.tripeaks.rules_of_thumb import TriPeaksRulesOfThumb

    return TriPeaksRulesOfThumb()


def _playbook() -> Playbook[Any]:
    from solitaire._games.tripeaks.coach import TriPeaksPlaybook

    return TriPeaksPlaybook()


TRIPEAKS = Game("tripeaks", (), _build)

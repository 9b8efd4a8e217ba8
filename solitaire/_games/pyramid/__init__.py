"""The record that joins Pyramid's parts."""

from typing import Any

from solitaire._core.messages import say
from solitaire._core.state import STOCK, WASTE
from solitaire._core.work import Solver
from solitaire._games.peaks.notation import PeakForm
from solitaire._games.pyramid.guessing import guessed
from solitaire._games.pyramid.play import PyramidHandling, PyramidJudge
from solitaire._games.pyramid.rules import Pyramid, PyramidNotation
from solitaire._games.pyramid.words import PyramidExplainer, PyramidNarrator
from solitaire._parts.game import DealSearch, Game, Rating, Variant, Yardstick
from solitaire._parts.layout import SCORE, Layout, Pile
from solitaire._parts.options import Options
from solitaire._parts.playbook import LearnerSetup, Playbook
from solitaire._parts.rules_of_thumb import RulesOfThumb


def _build(options: Options) -> Variant:
    rules = Pyramid()
    stock = Pile(STOCK, "stock", say("pile.stock"), turns=lambda state: state.redeals, pairs=True)
    waste = Pile(WASTE, "waste", say("pile.waste"), pairs=True)
    places = (place._replace(shades=True, pairs=True) for place in rules.shape.piles())
    return Variant(
        PYRAMID,
        options,
        judge=PyramidJudge(rules),
        notation=PyramidNotation(rules),
        narrator=PyramidNarrator,
        explainer=PyramidExplainer,
        handling=PyramidHandling,
        form=PeakForm(rules),
        layout=Layout((stock, waste, *places), (SCORE,)),
        deal_search=DealSearch(positions=10_000, rating=Rating(misjudgement=30, medium=1, easy=5)),
        solver=_solver,
        rules_of_thumb=_rules_of_thumb,
        guessed=guessed,
        yardstick=Yardstick(casual=19, coach=62, dealt=60),
        learner_setup=LearnerSetup(_playbook, "_games/pyramid/coach/pyramid.bin"),
    )


def _solver() -> Solver:
    from solitaire._games.pyramid.solver import SOLVER

    return SOLVER


def _rules_of_thumb() -> RulesOfThumb[Any]:
    from solitaire._games.pyramid.rules_of_thumb import PyramidRulesOfThumb

    return PyramidRulesOfThumb()


def _playbook() -> Playbook[Any]:
    from solitaire._games.pyramid.coach import PyramidPlaybook

    return PyramidPlaybook(Pyramid())


PYRAMID = Game("pyramid", (), _build)

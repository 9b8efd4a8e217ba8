"""The record that joins Pyramid's parts."""

from typing import Any

from solitaire._core.messages import say
from solitaire._core.state import STOCK, WASTE
from solitaire._core.work import Solver
from solitaire._games.peaks.notation import PeakForm
from solitaire._games.pyramid.guessing import guessed
from solitaire._games.pyramid.play import PyramidHandling, PyramidJudge
from solitaire._games.pyramid.rules import HouseRules, Pyramid, PyramidNotation
from solitaire._games.pyramid.words import PyramidExplainer, PyramidNarrator
from solitaire._parts.game import DealSearch, Game, Rating, Variant, Yardstick
from solitaire._parts.layout import SCORE, Layout, Pile
from solitaire._parts.options import Option, Options
from solitaire._parts.playbook import LearnerSetup, Playbook
from solitaire._parts.rules_of_thumb import RulesOfThumb

# The second value of each is the house rule, and they come in the order of `HouseRules`.
_OPTIONS = (
    Option("stock", ("up", "down"), "up", is_house_rule=True, is_rare=True),
    Option("pairing", ("free", "cover"), "free", is_house_rule=True, is_rare=True),
    Option("clear", ("pyramid", "all"), "pyramid", is_house_rule=True, is_rare=True),
    Option("passes", (3, "any"), 3, is_house_rule=True, is_rare=True),
)
_RATING = Rating(misjudgement=30, medium=1, easy=5)
_WEIGHTS = "_games/pyramid/coach/pyramid.bin"


def _build(options: Options) -> Variant:
    rules = Pyramid(HouseRules(*(each.chosen(options) != each.default for each in _OPTIONS)))
    is_usual = not any(rules.house)  # The weights and the measurements hold only then.
    stock = Pile(
        STOCK, "stock", say("pile.stock"), turns=rules.redeals, pairs=not rules.house.hides_stock
    )
    waste = Pile(WASTE, "waste", say("pile.waste"), pairs=True)
    places = (place._replace(shades=True, pairs=True) for place in rules.shape.piles())

    def solver() -> Solver:
        from solitaire._games.pyramid.solver import solver_for

        return solver_for(rules)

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
        deal_search=DealSearch(positions=10_000, rating=_RATING if is_usual else None),
        solver=solver,
        rules_of_thumb=_rules_of_thumb if is_usual else RulesOfThumb,
        guessed=guessed,
        yardstick=Yardstick(casual=19, coach=62, dealt=60) if is_usual else None,
        learner_setup=LearnerSetup(_playbook, _WEIGHTS) if is_usual else None,
    )


def _rules_of_thumb() -> RulesOfThumb[Any]:
    from solitaire._games.pyramid.rules_of_thumb import PyramidRulesOfThumb

    return PyramidRulesOfThumb()


def _playbook() -> Playbook[Any]:
    from solitaire._games.pyramid.coach import PyramidPlaybook

    return PyramidPlaybook(Pyramid())


PYRAMID = Game("pyramid", _OPTIONS, _build)

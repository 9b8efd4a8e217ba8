"""Spider's options, and the record that joins its parts."""

from typing import Any

from solitaire._core.cards import KING
from solitaire._core.messages import say
from solitaire._core.state import HOME, STOCK
from solitaire._core.work import Solver
from solitaire._games.columns.play import ColumnHandling, columns
from solitaire._games.spider.play import SpiderJudge
from solitaire._games.spider.rules import Spider, SpiderForm, SpiderNotation
from solitaire._games.spider.words import SpiderExplainer, SpiderNarrator
from solitaire._parts.game import DealSearch, Game, Variant, Yardstick
from solitaire._parts.layout import SCORE, Layout, Pile
from solitaire._parts.options import Option, Options
from solitaire._parts.playbook import LearnerSetup, Playbook
from solitaire._parts.rules_of_thumb import RulesOfThumb

_SUITS = Option("suits", (1, 2, 4), default=1)
_DEALING = Option("dealing", ("filled", "free"), "filled", is_house_rule=True, is_rare=True)
_DEALING_POSITIONS = {1: 5000, 2: 30_000, 4: 200_000}
_PILES = (
    Pile(STOCK, "stock", say("pile.stock"), fan=5, packet=10),
    Pile(HOME, "runs", say("spider.runs"), fan=8, packet=KING),
    *columns(Spider.column_count, shades=True),  # colour alone does not show a run
)
_YARDSTICKS = {1: Yardstick(57, 96, 97), 2: Yardstick(0, 75, 77), 4: Yardstick(0, 32, 39)}


def _build(options: Options) -> Variant:
    suits = _SUITS.chosen(options)
    rules = Spider(suits, deals_freely=_DEALING.chosen(options) == "free")
    weights = f"_games/spider/coach/suits{suits}.bin"

    def solver() -> Solver:
        from solitaire._games.spider.solver import solver_for

        return solver_for(rules)

    def rules_of_thumb() -> RulesOfThumb[Any]:
        from solitaire._games.spider.rules_of_thumb import SpiderRulesOfThumb

        return RulesOfThumb() if rules.deals_freely else SpiderRulesOfThumb(suits)

    def playbook() -> Playbook[Any]:
        from solitaire._games.spider.coach import SpiderPlaybook

        return SpiderPlaybook(rules)

    return Variant(
        SPIDER,
        options,
        judge=SpiderJudge(rules),
        notation=SpiderNotation(rules, "Talon"),
        narrator=SpiderNarrator,
        explainer=SpiderExplainer,
        handling=ColumnHandling,
        form=SpiderForm(rules),
        layout=Layout(_PILES, (SCORE,)),
        deal_search=DealSearch(_DEALING_POSITIONS[suits], seconds=45.0, ahead=suits > 1),
        solver=solver,
        rules_of_thumb=rules_of_thumb,
        yardstick=None if rules.deals_freely else _YARDSTICKS[rules.suit_count],
        learner_setup=LearnerSetup(playbook, weights, is_calibrated=not rules.deals_freely),
    )


SPIDER = Game("spider", (_SUITS, _DEALING), _build)

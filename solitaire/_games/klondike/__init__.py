"""Klondike's options, and the record that joins its parts."""

from typing import Any

from solitaire._core.messages import say
from solitaire._core.state import STOCK, WASTE
from solitaire._core.work import Solver
from solitaire._games.columns.notation import ColumnForm, ColumnNotation
from solitaire._games.columns.play import FOUNDATIONS, ColumnHandling, columns
from solitaire._games.columns.words import ColumnNarrator
from solitaire._games.klondike.play import KlondikeJudge
from solitaire._games.klondike.rules import VEGAS_SCORES, Klondike, Vegas
from solitaire._games.klondike.words import KlondikeExplainer
from solitaire._parts.game import DealSearch, Game, Rating, Variant, Yardstick
from solitaire._parts.layout import SCORE, Layout, Pile
from solitaire._parts.options import Option, Options
from solitaire._parts.playbook import LearnerSetup, Playbook
from solitaire._parts.rules_of_thumb import RulesOfThumb

_DRAW = Option("draw", (1, 3), default=1)
_PASSES = Option("passes", (None, 1, 3), default=None, is_house_rule=True)
_SCORING = Option("scoring", ("standard", "vegas"), default="standard", is_house_rule=True)
_VEGAS_PASSES = {1: 1, 3: 3}  # by the draw
_LIMITED_SEARCH = {1: DealSearch(seconds=20, ahead=True), 3: DealSearch()}
_RATINGS = {
    1: Rating(misjudgement=60, medium=3, easy=7),
    3: Rating(misjudgement=60, medium=1, easy=4),
}
_YARDSTICKS = {1: Yardstick(31, 75, 77), 3: Yardstick(8, 52, 52)}


def _build(options: Options) -> Variant:
    kind = Vegas if _SCORING.chosen(options) == "vegas" else Klondike
    rules = kind(_DRAW.chosen(options), _PASSES.chosen(options))
    judge = KlondikeJudge(rules)
    stock = Pile(STOCK, "stock", say("pile.stock"), turns=rules.redeals)
    waste = Pile(WASTE, "waste", say("pile.waste"), fan=rules.draw)

    def solver() -> Solver:
        from solitaire._games.klondike.solver import solver_for

        return solver_for(judge)

    def playbook() -> Playbook[Any]:
        from solitaire._games.klondike.coach import KlondikePlaybook

        return KlondikePlaybook(judge)

    def rules_of_thumb() -> RulesOfThumb[Any]:
        from solitaire._games.klondike.rules_of_thumb import KlondikeRulesOfThumb

        return KlondikeRulesOfThumb(rules, is_measured=kind is Klondike and not rules.passes)

    # The bands were measured with unlimited passes, and hold only there.
    rated = DealSearch(rating=_RATINGS[rules.draw])
    weights = f"_games/klondike/coach/draw{rules.draw}{'-limited' if rules.passes else ''}.bin"
    return Variant(
        KLONDIKE,
        options,
        judge=judge,
        notation=ColumnNotation(rules, "Foundations", "Talon", "Waste"),
        narrator=ColumnNarrator,
        explainer=KlondikeExplainer,
        handling=ColumnHandling,
        form=ColumnForm(rules),
        layout=Layout((stock, waste, *FOUNDATIONS, *columns(rules.column_count)), (SCORE,)),
        deal_search=_LIMITED_SEARCH[rules.passes] if rules.passes else rated,
        solver=solver,
        rules_of_thumb=rules_of_thumb,
        yardstick=None if rules.passes or kind is Vegas else _YARDSTICKS[rules.draw],
        learner_setup=LearnerSetup(playbook, weights, VEGAS_SCORES if kind is Vegas else None),
    )


def _propose(before: Options, after: Options) -> Options:
    """Give Vegas its usual limit on passes for the draw, unless the player has chosen one."""

    def usual(options: Options) -> int | None:
        return _VEGAS_PASSES[_DRAW.chosen(options)] if options["scoring"] == "vegas" else None

    follows = before["passes"] == usual(before)
    return {"passes": usual(after)} if follows and usual(after) != usual(before) else {}


KLONDIKE = Game("klondike", (_DRAW, _PASSES, _SCORING), _build, propose=_propose)

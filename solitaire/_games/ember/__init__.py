"""Ember's options, and the record that joins its parts."""

from solitaire._core.work import Solver
from solitaire._games.columns.notation import ColumnForm, ColumnNotation
from solitaire._games.columns.rules import ColumnState
from solitaire._games.ember.lessons import LESSONS
from solitaire._games.ember.rules import Ember, EmberExplainer, EmberJudge, charges
from solitaire._games.open_table import LABELS, MISJUDGEMENT, piles
from solitaire._games.open_table.play import OpenTableHandling, OpenTableNarrator
from solitaire._parts.game import DealSearch, Game, Rating, Variant, Yardstick
from solitaire._parts.layout import Counter, Layout
from solitaire._parts.options import Option, Options
from solitaire._parts.rules_of_thumb import RulesOfThumb

_RESERVES = Option("reserves", (2, 3, 4), default=4)
_RATINGS = {
    2: Rating(MISJUDGEMENT, 1, 4),
    3: Rating(MISJUDGEMENT, 2, 6),
    4: Rating(MISJUDGEMENT, 3, 7),
}
_YARDSTICKS = {2: Yardstick(5, 93, 93), 3: Yardstick(20, 100, 100), 4: Yardstick(31, 100, 100)}


def _build(options: Options) -> Variant:
    rules = Ember(_RESERVES.chosen(options))
    judge = EmberJudge(rules)
    embers = Counter(
        "charges",
        "ember.charges",
        charges,
        icon="flame",
        most=rules.full_charges,
        news="ember.charges_left",
    )

    def solver() -> Solver:
        from solitaire._games.ember.solver import solver_for

        return solver_for(judge)

    def rules_of_thumb() -> RulesOfThumb[ColumnState]:
        from solitaire._games.ember.rules_of_thumb import EmberThumb

        return EmberThumb(rules)

    return Variant(
        EMBER,
        options,
        judge=judge,
        notation=ColumnNotation(rules, *LABELS),
        narrator=OpenTableNarrator,
        explainer=EmberExplainer,
        handling=OpenTableHandling,
        form=ColumnForm(rules),
        layout=Layout(piles(rules, "pile.reserve"), (embers,), look="hearth"),
        deal_search=DealSearch(rating=_RATINGS[rules.reserve_count]),
        solver=solver,
        rules_of_thumb=rules_of_thumb,
        yardstick=_YARDSTICKS[rules.reserve_count],
    )


EMBER = Game("ember", (_RESERVES,), _build, LESSONS)

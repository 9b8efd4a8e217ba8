"""The record that joins FreeCell's parts."""

from solitaire._core.work import Solver
from solitaire._games.columns.notation import ColumnForm, ColumnNotation
from solitaire._games.columns.rules import ColumnState
from solitaire._games.freecell.rules import FreeCell, FreeCellJudge
from solitaire._games.open_table import LABELS, MISJUDGEMENT, piles
from solitaire._games.open_table.play import (
    OpenTableExplainer,
    OpenTableHandling,
    OpenTableNarrator,
)
from solitaire._parts.game import DealSearch, Game, Rating, Variant, Yardstick
from solitaire._parts.layout import Layout
from solitaire._parts.options import Options
from solitaire._parts.rules_of_thumb import RulesOfThumb


def _build(options: Options) -> Variant:
    rules = FreeCell()
    judge = FreeCellJudge(rules)

    def solver() -> Solver:
        from solitaire._games.freecell.solver import solver_for

        return solver_for(judge)

    def rules_of_thumb() -> RulesOfThumb[ColumnState]:
        from solitaire._games.freecell.rules_of_thumb import FreeCellThumb

        return FreeCellThumb(rules)

    return Variant(
        FREECELL,
        options,
        judge=judge,
        notation=ColumnNotation(rules, *LABELS),
        narrator=OpenTableNarrator,
        explainer=OpenTableExplainer,
        handling=OpenTableHandling,
        form=ColumnForm(rules),
        layout=Layout(piles(rules, "freecell.cell")),
        deal_search=DealSearch(rating=Rating(MISJUDGEMENT, medium=3, easy=7)),
        solver=solver,
        rules_of_thumb=rules_of_thumb,
        yardstick=Yardstick(casual=17, coach=100, dealt=100),
    )


FREECELL = Game("freecell", (), _build)

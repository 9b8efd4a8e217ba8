"""The record that joins FreeCell's parts."""

from solitaire._core.work import Solver
from solitaire._games.columns.notation import ColumnForm, ColumnNotation
from solitaire._games.columns.words import ColumnNarrator
from solitaire._games.freecell.rules import FreeCell, FreeCellJudge
from solitaire._games.open_table import LABELS, MISJUDGEMENT, piles
from solitaire._games.open_table.play import OpenTableExplainer, OpenTableHandling
from solitaire._parts.game import DealSearch, Game, Rating, Variant
from solitaire._parts.layout import Layout
from solitaire._parts.options import Options


def _build(options: Options) -> Variant:
    rules = FreeCell()
    judge = FreeCellJudge(rules)

    def solver() -> Solver:
        from solitaire._games.freecell.solver import solver_for

        return solver_for(judge)

    return Variant(
        FREECELL,
        options,
        judge=judge,
        notation=ColumnNotation(rules, *LABELS),
        narrator=ColumnNarrator,
        explainer=OpenTableExplainer,
        handling=OpenTableHandling,
        form=ColumnForm(rules),
        layout=Layout(piles(rules, "freecell.cell")),
        deal_search=DealSearch(rating=Rating(MISJUDGEMENT, medium=3, easy=7)),
        solver=solver,
    )


FREECELL = Game("freecell", (), _build)

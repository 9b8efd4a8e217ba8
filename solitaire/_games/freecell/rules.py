"""FreeCell's rules and safe cards. A run moves only if it could be moved card by card."""

from solitaire._core.state import Move
from solitaire._games.columns.rules import RESERVES, ColumnState
from solitaire._games.open_table.play import OpenTableJudge, safe_after
from solitaire._games.open_table.rules import OpenTable


class FreeCell(OpenTable):
    reserve_to_reserve = "freecell.cell_to_cell"
    reserve_holds_one = "freecell.cell_holds_one"

    def __init__(self) -> None:
        super().__init__(reserve_count=4)

    def run_limit(self, free_reserves: int, other_empty_columns: int) -> int:
        return (free_reserves + 1) << other_empty_columns


class FreeCellJudge(OpenTableJudge):
    sends_safe_cards = True

    def safe_move(self, state: ColumnState) -> Move | None:
        for move in self.rules.home_moves(state, self.rules.column_names + RESERVES):
            if all(map(state.is_home, safe_after(state.lead(move)))):
                return move
        return None

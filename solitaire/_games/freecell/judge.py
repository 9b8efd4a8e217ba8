"""What looks good in FreeCell."""

from solitaire._core.state import Move
from solitaire._games.columns.state import RESERVES, ColumnState
from solitaire._games.open_table.judge import OpenTableJudge, safe_after


class FreeCellJudge(OpenTableJudge):
    sends_safe_cards = True

    def safe_move(self, state: ColumnState) -> Move | None:
        for move in self.rules.home_moves(state, self.rules.column_names + RESERVES):
            if all(map(state.is_home, safe_after(state.lead(move)))):
                return move
        return None

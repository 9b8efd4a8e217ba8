"""FreeCell: four cells, and a run moves only if it could be moved card by card."""

from solitaire._games.open_table import OpenTable, safe_after
from solitaire._games.state import RESERVES, Move, State


class FreeCell(OpenTable):
    name = "freecell"
    board_lines = ("Foundations", "Freecells")
    rating_bands = {None: (3, 7)}
    sends_safe_cards = True
    reserve_count = 4

    def run_limit(self, free_reserves: int, other_empty_columns: int) -> int:
        return (free_reserves + 1) << other_empty_columns

    def safe_move(self, state: State) -> Move | None:
        for move in self._home_moves(state, self.column_names + RESERVES):
            if all(map(state.is_home, safe_after(state.lead(move)))):
                return move
        return None

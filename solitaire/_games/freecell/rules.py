"""FreeCell's rules: four cells, and a run moves only if it could be moved card by card."""

from solitaire._games.open_table.rules import OpenTable


class FreeCell(OpenTable):
    reserve_to_reserve = "freecell.cell_to_cell"
    reserve_holds_one = "freecell.cell_holds_one"

    def __init__(self) -> None:
        super().__init__(reserve_count=4)

    def run_limit(self, free_reserves: int, other_empty_columns: int) -> int:
        return (free_reserves + 1) << other_empty_columns

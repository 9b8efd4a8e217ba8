"""Four solitaires: their rules and a solver. See docs/api.md."""

from solitaire._api import Position, Solution, deal, read_board, solve
from solitaire._core.errors import BoardError, MoveError, SolitaireError

__all__ = [
    "BoardError",
    "MoveError",
    "Position",
    "SolitaireError",
    "Solution",
    "deal",
    "read_board",
    "solve",
]

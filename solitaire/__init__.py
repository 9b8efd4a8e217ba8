"""Klondike, Ember, Spider and FreeCell: rules and a solver. See docs/api.md."""

from solitaire._api import Position, Solution, deal, read_board, solve
from solitaire._errors import BoardError, MoveError, SolitaireError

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

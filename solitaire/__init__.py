"""Six solitaires: their rules, solvers and coach. See docs/api.md."""

from solitaire._api import (
    Advice,
    Position,
    ReviewedMove,
    Solution,
    accuracy,
    advise,
    deal,
    read_board,
    review,
    solve,
)
from solitaire._core.errors import BoardError, MoveError, SolitaireError

__all__ = [
    "Advice",
    "BoardError",
    "MoveError",
    "Position",
    "ReviewedMove",
    "SolitaireError",
    "Solution",
    "accuracy",
    "advise",
    "deal",
    "read_board",
    "review",
    "solve",
]

"""Six solitaires: their rules, solvers and coach. See docs/api.md."""

from solitaire._api import (
    Account,
    Advice,
    Habit,
    Position,
    Progress,
    ReviewedMove,
    Solution,
    account,
    accuracy,
    advise,
    deal,
    progress,
    read_board,
    review,
    solve,
)
from solitaire._core.errors import BoardError, MoveError, SolitaireError

__all__ = [
    "Account",
    "Advice",
    "BoardError",
    "Habit",
    "MoveError",
    "Position",
    "Progress",
    "ReviewedMove",
    "SolitaireError",
    "Solution",
    "account",
    "accuracy",
    "advise",
    "deal",
    "progress",
    "read_board",
    "review",
    "solve",
]

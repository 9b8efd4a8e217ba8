"""What a coach that does not peek provides. Its generators pause often, like a search."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, Protocol

from solitaire._core.sight import Sight
from solitaire._core.state import Move

CERTAIN = 10_000  # chances are integers from 0 to this, so every device gives the same answer


class Advice(NamedTuple):
    moves: tuple[Move, ...]  # up to the next card that comes to light; none if nothing is left
    chance: int | None


class Judgement(NamedTuple):
    chance: int | None  # after the move, with any card that it turned in sight
    cost: int  # the chance with the best move less that with this one; 0 if it is blameless
    luck: int  # what the card that it turned did to the chance
    better: tuple[Move, ...]  # from the position before the move; none if it is blameless


class Player(Protocol):
    def advise(self, sight: Sight) -> Generator[int, None, Advice]: ...


class Grader(Protocol):
    def chance(self, sight: Sight) -> Generator[int, None, int]: ...

    def judge(
        self, sights: Sequence[Sight], moves: Sequence[Move], index: int
    ) -> Generator[int, None, Judgement]:
        """One move of a game. `sights` has the position before each move and after the last."""

    def is_mistake(self, sight: Sight, moves: Sequence[Move]) -> bool:
        """Whether a short plan is clearly worse than the best, at a glance."""

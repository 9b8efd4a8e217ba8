"""What a coach that does not peek provides. Its generators pause often, like a search."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from solitaire._core.sight import Sight
from solitaire._core.state import Move

Grade: TypeAlias = Literal["fine", "inaccuracy", "mistake", "blunder", "unknown"]
# A review goes by a fair coach, by the solver with every card in sight, or by the solver peeking.
Method: TypeAlias = Literal["chances", "verdicts", "hindsight"]

CERTAIN = 10_000  # chances are integers from 0 to this, so every device gives the same answer


class Advice(NamedTuple):
    moves: tuple[Move, ...]  # up to the next card that comes to light; none if nothing helps
    chance: int | None


class Judgement(NamedTuple):
    chance: int | None  # after the move, with any card that it turned in sight
    cost: int  # the chance with the best move less that with this one; 0 if it is blameless
    luck: int  # what the card that it turned did to the chance
    better: tuple[Move, ...]  # from the position before the move; none if it is blameless


class Player(Protocol):
    def advise(self, sight: Sight[Any]) -> Generator[int, None, Advice]: ...


class Grader(Protocol):
    def chance(self, sight: Sight[Any]) -> Generator[int, None, int]: ...

    def judge(
        self, sights: Sequence[Sight[Any]], moves: Sequence[Move], index: int
    ) -> Generator[int, None, Judgement]:
        """One move of a game. `sights` has the position before each move and after the last."""

    def is_mistake(self, sight: Sight[Any], moves: Sequence[Move]) -> bool:
        """Whether a short plan is clearly worse than the best, at a glance."""


class FairCoach(NamedTuple):
    player: Player
    grader: Grader | None = None


class FairPlay(NamedTuple):
    """How a game with hidden cards gets its coach."""

    make: Callable[[bytes], FairCoach]  # from its weights; imports on first use
    weights: str = ""  # their file, from the package's folder

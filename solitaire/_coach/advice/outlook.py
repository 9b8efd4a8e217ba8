"""What the coach says. A chance or a worth is an integer, so every device gives the same answer."""

from typing import Literal, NamedTuple, TypeAlias

from solitaire._core.state import Move
from solitaire._parts.playbook import CERTAIN

Grade: TypeAlias = Literal["fine", "inaccuracy", "mistake", "blunder", "unknown"]
# A review goes by the coach's chances or, in a game that hides nothing, by the solver's verdicts.
Method: TypeAlias = Literal["chances", "verdicts"]

LEAST_POINTS: dict[Grade, int] = {"blunder": 25, "mistake": 10, "inaccuracy": 5, "fine": 0}


class Outlook(NamedTuple):
    chance: int  # of winning; 0 and CERTAIN take proof
    worth: int  # what is played for: that chance, or the share of the best score to expect

    def unproved(self) -> "Outlook":
        return Outlook(*(min(max(value, 1), CERTAIN - 1) for value in self))


WON = Outlook(CERTAIN, CERTAIN)


class Advice(NamedTuple):
    moves: tuple[Move, ...]  # up to the next card that comes to light; none if nothing helps
    outlook: Outlook | None
    looks_first: bool = False  # whether any tap in it is only to learn what the stock holds


class Judgement(NamedTuple):
    """What the coach makes of one move. Its figures are in worth."""

    cost: int | None = 0  # what the move is blamed for; None if the coach cannot tell
    luck: int = 0  # what the cards that it showed did
    better: tuple[Move, ...] = ()  # a better line, if there is any loss
    loss: int = 0  # what the evaluation alone says that it lost, however little

"""Rules of thumb: sentences that a person can follow at a glance, each measured to win more.

A rule is one thing. The simulated players follow it, the review counts how often it was broken, and
every tip that a player reads is its sentence. None of this uses the judge, the solver or the coach.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, NamedTuple

from solitaire._core.messages import Message, say
from solitaire._core.state import TAP, GameState, Move, Sight


class Glance(NamedTuple, Generic[GameState]):
    """What a player takes in before a move."""

    sight: Sight[GameState]
    obvious: dict[Move, int]  # as `RulesOfThumb.obvious_moves` gives them
    is_idle: bool = False  # A whole pass through the stock has just gone by without a move.

    @property
    def state(self) -> GameState:
        return self.sight.state


class Ruling(NamedTuple):
    """What a rule says of one position. Most moves neither keep it nor break it."""

    keeping: Collection[Move] = ()
    breaking: Collection[Move] = ()

    def is_kept_by(self, move: Move) -> bool | None:
        """The answer is None where the rule leaves no choice, or the move is beside its point."""
        if self.keeping and self.breaking and (move in self.keeping or move in self.breaking):
            return move in self.keeping
        return None


NOTHING_TO_SAY = Ruling()


class RuleOfThumb(NamedTuple):
    name: str
    ruling: Callable[[Glance[Any]], Ruling]
    worth: int  # wins in a hundred, when it is added to the rules before it

    @property
    def sentence(self) -> Message:
        return say(f"rule.{self.name}")


class RulesOfThumb(Generic[GameState]):
    """One variant's rules of thumb, and the casual play that they improve on."""

    course: tuple[RuleOfThumb, ...] = ()  # in the order in which they were measured
    is_measured = True  # If not, it borrows the course of a variant that is.

    def obvious_moves(self, state: GameState) -> dict[Move, int]:
        """List the moves that a casual player would make, each with its rank.

        That player takes a move of the lowest rank, so the tap on the stock has the highest.
        """
        return {}


def rather(keeping: Collection[Move], others: Collection[Move], legal: Collection[Move]) -> Ruling:
    """Prefer some moves to others, where there are both.

    The tap then breaks the rule too. Otherwise it would be the way out whenever two rules disagree.
    """
    breaking = {move for move in others if move not in keeping}
    if not (keeping and breaking):
        return NOTHING_TO_SAY
    return Ruling(keeping, breaking | {TAP} if TAP in legal else breaking)


def most(counts: Mapping[Move, int], legal: Collection[Move]) -> Ruling:
    """Prefer the moves with the highest count to the rest of those counted."""
    highest = max(counts.values(), default=0)
    return rather([move for move in counts if counts[move] == highest], counts, legal)


def never(breaking: Collection[Move], legal: Collection[Move]) -> Ruling:
    """Hold some moves back, where there is anything else to do."""
    keeping = [move for move in legal if move not in breaking]
    return Ruling(keeping, breaking) if keeping and breaking else NOTHING_TO_SAY

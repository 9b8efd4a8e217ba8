"""The rulings of rules of thumb that say which move to choose, or which to leave."""

from collections.abc import Collection, Mapping

from solitaire._core.state import TAP, Move
from solitaire._parts.rules_of_thumb import NOTHING_TO_SAY, Ruling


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

"""Whether each card of the pyramid can have a partner of its own."""

from solitaire._games.peaks.shape import PLACE_COUNT
from solitaire._games.pyramid.state import SHAPE
from solitaire._parts.playbook import cached_sum

# For each place, those that are never in play at the same time: they cover it, or it covers them.
IN_THE_WAY = tuple(
    SHAPE.blockers[index]
    | sum(1 << other for other in range(PLACE_COUNT) if SHAPE.blockers[other] >> index & 1)
    for index in range(PLACE_COUNT)
)


@cached_sum
def most_pairs(some: int, others: int) -> int:
    if not (some and others):
        return 0
    index = some.bit_length() - 1
    rest, partners = some ^ 1 << index, others & ~IN_THE_WAY[index]
    most = most_pairs(rest, others)
    while partners:
        most = max(most, 1 + most_pairs(rest, others ^ partners & -partners))
        partners &= partners - 1
    return most


def can_all_pair(some: int, others: int, spare_for_some: int, spare_for_others: int) -> bool:
    """For the places of two ranks that add up to 13, and so many partners outside the pyramid."""
    lacking = max(some.bit_count() - spare_for_some, others.bit_count() - spare_for_others)
    return lacking <= 0 or most_pairs(some, others) >= lacking

"""Whether each card of the pyramid can have a partner of its own."""

from functools import lru_cache

from solitaire._games.peaks.shape import PLACE_COUNT, bits
from solitaire._games.pyramid.state import SHAPE

# For each place, those that are never in play at the same time: they cover it, or it covers them.
IN_THE_WAY = {
    1 << index: SHAPE.blockers[index]
    | sum(1 << other for other in range(PLACE_COUNT) if SHAPE.blockers[other] >> index & 1)
    for index in range(PLACE_COUNT)
}


@lru_cache(4096)
def _most_pairs(some: int, others: int) -> int:
    if not some:
        return 0
    first = some & -some
    rest, partners = some ^ first, others & ~IN_THE_WAY[first]
    with_it = (1 + _most_pairs(rest, others ^ partner) for partner in bits(partners))
    return max(_most_pairs(rest, others), max(with_it, default=0))


def can_all_pair(some: int, others: int, spare_for_some: int, spare_for_others: int) -> bool:
    """For the places of two ranks that add up to 13, and so many partners outside the pyramid."""
    lacking = max(some.bit_count() - spare_for_some, others.bit_count() - spare_for_others)
    return lacking <= 0 or _most_pairs(some, others) >= lacking

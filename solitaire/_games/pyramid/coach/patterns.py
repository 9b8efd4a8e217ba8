"""A Pyramid scene in the first pass, as about a hundred small patterns.

After that nothing is hidden and the solver takes over, so it has only a rough guess there.
"""

from solitaire._core.cards import KING
from solitaire._games.pyramid.coach.steps import COVERS, Scene, places_of, spare
from solitaire._games.pyramid.rules import IN_THE_WAY, SHAPE, most_pairs
from solitaire._parts.playbook import RowCounter, Rows, cached_sum

_BLOCKERS = tuple(SHAPE.blockers)
_ROW = tuple(row for _, row in SHAPE.points)
_DEPTH = (0, 1, 2, 3, 3, 4, 4, 4, 4, *(5,) * 6, *(6,) * 13)  # by the cards that block one
_NO_PARTNER = 7  # stands in for a depth when a card has no partner

# Where the rows of each kind of pattern start.
_ROWS = RowCounter()
_KIND = _ROWS.block(5 * 5 * 4 * 5 * 2)
_CARD_CHOICES = _ROWS.block(7 * 4 * 3 * 3 * 2)
_CARD_AMONG_ITS_KIND = _ROWS.block(7 * 3 * 3 * 5 * 3)
_CARD_HOLDING = _ROWS.block(7 * 7 * 5 * 8)
_PLACE = _ROWS.block(28 * 3)
_TALON_PAIR = _ROWS.block(8 * 8 * 3 * 2)
_TALON_TOP = _ROWS.block(4 * 8 * 3 * 2)
_TALON_ORDER = _ROWS.block(4 * 8 * 3 * 3)
_LEFT = _ROWS.block(29 * 24)
_LENGTH = _ROWS.block(25 * 24)
_OPEN = _ROWS.block(29 * 3)
ROW_COUNT = _ROWS.count


def sum_of_rows(rows: Rows, scene: Scene) -> int:
    filled, talon, length, undrawn = scene.filled, scene.talon, scene.length, min(scene.undrawn, 23)
    if not undrawn:
        return rows[_OPEN + filled.bit_count() * 3 + scene.redeals]

    # By rank, `depths` has how deep its nearest partner is, and `needs` how badly it is needed.
    total = depths = needs = 0
    is_exact = 1 - scene.forgets
    for rank in range(1, KING):
        other = KING - rank
        known = scene.in_talon >> 4 * other & 15
        weight, depth, need = _rank(
            rows,
            (places_of(scene, rank), places_of(scene, other), filled),
            (known, spare(scene, other) - known, spare(scene, rank)),
            is_exact,
        )
        total, depths, needs = (
            total + weight,
            depths | depth << 4 * other,
            needs | need << 4 * other,
        )

    previous, stage = _NO_PARTNER, undrawn // 8
    for at in range(length):
        rank = talon >> 4 * at & 15
        depth, need = depths >> 4 * rank & 15 if rank else _NO_PARTNER, needs >> 4 * rank & 15
        is_paired = int(talon >> 4 * (at + 1) & 15 == KING - rank)
        total += (
            rows[_TALON_PAIR + ((previous * 8 + depth) * 3 + need) * 2 + is_paired]
            + rows[_TALON_ORDER + ((min(at // 4, 3) * 8 + depth) * 3 + need) * 3 + stage]
        )
        if at >= scene.drawn - 3:
            is_due = int(scene.drawn == length)
            slot = min(at - scene.drawn + 3, 3)
            total += rows[_TALON_TOP + ((slot * 8 + depth) * 3 + need) * 2 + is_due]
        previous = depth
    return (
        total
        + rows[_LEFT + filled.bit_count() * 24 + undrawn]
        + rows[_LENGTH + min(length, 24) * 24 + undrawn]
    )


@cached_sum
def _rank(
    rows: Rows, places: tuple[int, int, int], outside: tuple[int, int, int], is_exact: int
) -> tuple[int, int, int]:
    """Return the sum of rows for the pyramid's cards of one rank, the depth of the nearest, and
    their need of partners from outside: 0 for none, 1 for some, 2 for every one that there is.
    """
    cards, partners, filled = places
    known, unknown, spare_for_partners = outside
    count, pairs = cards.bit_count(), most_pairs(cards, partners)
    slack = min(max(known + unknown + pairs - count, 0), 4)
    kind = (count * 5 + partners.bit_count()) * 4 + min(pairs, 3)
    total, nearest = rows[_KIND + (kind * 5 + slack) * 2 + is_exact], _NO_PARTNER
    rest = cards
    while rest:
        index = rest.bit_length() - 1
        rest ^= 1 << index
        blockers, usable = _BLOCKERS[index] & filled, partners & ~IN_THE_WAY[index]
        depth, inside = _DEPTH[blockers.bit_count()], min(usable.bit_count(), 3)
        nearest, choices = min(nearest, depth), min(inside + known + unknown, 4)
        held = _DEPTH[(IN_THE_WAY[index] & filled & ~blockers).bit_count()]
        closest = _NO_PARTNER
        while usable:
            other = usable.bit_length() - 1
            usable ^= 1 << other
            closest = min(closest, _DEPTH[(_BLOCKERS[other] & filled & ~blockers).bit_count()])
        ways = ((depth * 4 + inside) * 3 + min(known, 2)) * 3 + min(unknown, 2)
        among = (depth * 3 + min((blockers & cards).bit_count(), 2)) * 3
        among = (among + min((blockers & partners).bit_count(), 2)) * 5 + choices
        total += (
            rows[_CARD_CHOICES + ways * 2 + is_exact]
            + rows[_CARD_AMONG_ITS_KIND + among * 3 + min(spare_for_partners, 2)]
            + rows[_CARD_HOLDING + ((held * 7 + _ROW[index]) * 5 + choices) * 8 + closest]
            + rows[_PLACE + index * 3 + (COVERS[index] & filled).bit_count()]
        )
    return total, nearest, 0 if count <= pairs else 1 if slack else 2

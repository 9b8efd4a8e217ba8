"""A TriPeaks scene as about a hundred small patterns. No rank is special: only distances count."""

from solitaire._core.cards import KING
from solitaire._games.tripeaks.coach.steps import COVERS, UNDER, Scene
from solitaire._games.tripeaks.rules import SHAPE
from solitaire._parts.playbook import RowCounter, Rows, cached_sum

_NO_TOP = 7  # in place of a distance from the waste's rank
_DISTANCE = tuple(min(gap, KING - gap) for gap in range(KING))
_BLOCKERS = tuple(SHAPE.blockers)
_HELD = SHAPE.blocked

# Where the rows of each kind of pattern start.
_ROWS = RowCounter()
_CARD_AND_TOP = _ROWS.block(7 * 3 * 8 * 3)
_CARD_AND_NEIGHBOURS = _ROWS.block(7 * 3 * 9 * 3)
_CARD_IN_TIME = _ROWS.block(7 * 9 * 12 * 2)
_FACE_DOWN = _ROWS.block(18 * 10)
_COVER_PAIR = _ROWS.block(3 * 7 * 8)
_RANK_AND_TOP = _ROWS.block(8 * 4 * 3 * 3 * 2)
_RANK_SUPPLY = _ROWS.block(4 * 5 * 9 * 3 * 3)
_RANK_RUN = _ROWS.block(3 * 3 * 3 * 3 * 5)
_UNSEEN_NEAR_TOP = _ROWS.block(8 * 5 * 3 * 3)
_LEFT = _ROWS.block(29 * 24 * 2)
_SHOWING = _ROWS.block(11 * 24 * 3)
_LUCKY = _ROWS.block(11 * 12 * 3)
ROW_COUNT = _ROWS.count


def sum_of_rows(rows: Rows, scene: Scene) -> int:
    filled, face_up, turning, ranks, top, stock, unseen = scene
    stock, left, turns = min(stock, 23), filled.bit_count(), min(turning.bit_count(), 2)
    showing, rest = 0, face_up
    while rest:
        index = rest.bit_length() - 1
        rest ^= 1 << index
        showing += 1 << 4 * (ranks >> 4 * index & 15)
    showing, unseen = _in_a_ring(showing), _in_a_ring(unseen)

    total, rest = _face_down(rows, filled, face_up), face_up
    while rest:
        index = rest.bit_length() - 1
        rest ^= 1 << index
        rank = ranks >> 4 * index & 15
        supply, near = _neighbours(unseen, rank), min(_neighbours(showing, rank), 2)
        held = min((_HELD[index] & filled).bit_count(), 6)
        distance = _DISTANCE[(rank - top) % KING] if top else _NO_TOP
        frees, under = 0, UNDER[index] & filled
        while under:
            below = under.bit_length() - 1
            under ^= 1 << below
            other = COVERS[below] & filled ^ 1 << index
            frees += not other
            if other & rest:
                gap = _DISTANCE[(rank - (ranks >> 4 * (other.bit_length() - 1) & 15)) % KING]
                row = 0 if below < 3 else 1 if below < 9 else 2
                total += rows[_COVER_PAIR + (row * 7 + gap) * 8 + distance]
        kind = held * 3 + frees
        total += (
            rows[_CARD_AND_TOP + (kind * 8 + distance) * 3 + near]
            + rows[_CARD_AND_NEIGHBOURS + (kind * 9 + supply) * 3 + near]
            + rows[_CARD_IN_TIME + ((held * 9 + supply) * 12 + stock // 2) * 2 + (near > 0)]
        )

    lucky, count, stage = 0, 1, min(left // 7, 2)
    for rank in range(1, KING + 1):
        around = showing >> 4 * (rank - 1)
        lower, here, higher = (
            min(around & 15, 2),
            min(around >> 4 & 15, 3),
            min(around >> 8 & 15, 2),
        )
        spare, near = unseen >> 4 * rank & 15, min(lower + higher, 2)
        count, lucky = count + spare, lucky + (spare if near else 0)
        gap = (rank - top) % KING
        distance = _DISTANCE[gap] if top else _NO_TOP
        towards, away = (lower, higher) if gap < 7 and top else (higher, lower)
        supply = (here * 5 + spare) * 9 + _neighbours(unseen, rank)
        run = ((lower * 3 + min(here, 2)) * 3 + higher) * 3 + min(around >> 12 & 15, 2)
        total += (
            rows[
                _RANK_AND_TOP + (((distance * 4 + here) * 3 + towards) * 3 + away) * 2 + (turns > 0)
            ]
            + rows[_RANK_SUPPLY + (supply * 3 + near) * 3 + stage]
            + rows[_RANK_RUN + run * 5 + spare]
            + rows[_UNSEEN_NEAR_TOP + ((distance * 5 + spare) * 3 + turns) * 3 + near]
        )
    return (
        total
        + rows[_LEFT + (left * 24 + stock) * 2 + (top == 0)]
        + rows[_SHOWING + (face_up.bit_count() * 24 + stock) * 3 + turns]
        + rows[_LUCKY + (11 * lucky // count * 12 + stock // 2) * 3 + (stage if top == 0 else 0)]
    )


def _in_a_ring(counts: int) -> int:
    """Wrap the counts round: add the King's before the Ace, and Ace and two after the King."""
    return counts | counts >> 4 * KING | (counts >> 4 & 0x7F) << 4 * (KING + 1)


def _neighbours(ring: int, rank: int) -> int:
    return (ring >> 4 * (rank - 1) & 15) + (ring >> 4 * (rank + 1) & 15)


@cached_sum
def _face_down(rows: Rows, filled: int, face_up: int) -> int:
    total, rest = 0, filled ^ face_up
    while rest:
        index = rest.bit_length() - 1
        rest ^= 1 << index
        total += rows[_FACE_DOWN + index * 10 + (_BLOCKERS[index] & filled).bit_count()]
    return total

"""A Spider scene as about a hundred small patterns. A stack is runs that lie in order of rank."""

from solitaire._games.spider.coach.steps import CARD, CARD_BITS, ONE_CARD, RUN, RUN_BITS, Scene
from solitaire._parts.playbook import RowCounter, Rows, Wide, cached_sum

# What a run lies on
_FLOOR, _FACE_DOWN, _NEXT_RANK, _HIGHER, _LOWER = range(5)
_ONE_SUIT = (1 << 52) // 15
_FEW = (0, 1) + (2,) * 14  # a count, as none, one or more

# Where the rows of each kind of pattern start.
_ROWS = RowCounter()
_RUN = _ROWS.block(5 * 2 * 2)
_LENGTH = _ROWS.block(13)
_RUN_ON = _ROWS.block(5 * 13 * 4)
_RUN_CARDS = _ROWS.block(12 * 13 * 3)
_RUN_IN_TIME = _ROWS.block(5 * 4 * 3 * 6)
_COLUMN_MESS = _ROWS.block(6 * 6 * 5)
_COLUMN_IN_TIME = _ROWS.block(6 * 6 * 6 * 2)
_MOBILITY = _ROWS.block(40 * 3 * 2 * 6)
_RANK = _ROWS.block(3 * 3 * 2 * 5 * 2)
_SUIT = _ROWS.block(14 * 14)
_SPACES = _ROWS.block(5 * 6 * 8 * 2)
_HIDDEN = _ROWS.block(45 * 6)
_LUCKY = _ROWS.block(11 * 6 * 6)
ROW_COUNT = _ROWS.count


def sum_of_rows(rows: Rows, scene: Scene) -> int:
    columns, _, unseen_ranks, deals, dealing, _, finished, _ = scene
    deals, is_dealing = min(deals, 5), min(dealing, 1)

    total = spaces = hidden = tops = showing = at_hand = 0
    offered = wanted = beneath = 0  # counts by rank, four bits each
    for column in columns:
        if not column:
            spaces += 1
            continue
        weight, cards, under = _column(rows, column, deals, is_dealing)
        total, showing, hidden = total + weight, showing | cards, hidden + under
        if column >= ONE_CARD:
            _, _, parent, next_top, cards = _top_stack(column)
            tops, at_hand = tops | 1 << (column & CARD), at_hand | cards
            offered += 1 << (column & 60)
            wanted += 1 << parent
            beneath += 1 << next_top

    room = min(spaces, 2) * 2 + is_dealing
    for column in columns:
        if column >= ONE_CARD:
            shape, binder, parent, _, _ = _top_stack(column)
            fit = 2 if tops >> binder & 1 else 1 if offered >> (binder & 60) & 15 else 0
            way = (shape * 3 + fit) * 2 + (offered >> parent & 15 > 0)
            total += rows[_MOBILITY + way * 6 + room]

    lucky, count, children = 0, 1, unseen_ranks << 4
    for shift in range(4, 56, 4):
        takers, unseen = offered >> shift & 15, children >> shift & 15
        count += unseen
        lucky += unseen if takers else 0
        row = _FEW[takers] * 3 + _FEW[wanted >> shift & 15]
        row = (row * 2 + (beneath >> shift & 15 > 0)) * 5 + (unseen + 1 >> 1)
        total += rows[_RANK + row * 2 + is_dealing]
    for suit in range(4):
        seen = (showing >> suit & _ONE_SUIT).bit_count()
        near = (at_hand >> suit & _ONE_SUIT).bit_count()
        total += rows[_SUIT + seen * 14 + near]
    return (
        total
        + rows[_SPACES + ((min(spaces, 4) * 6 + deals) * 8 + min(finished, 7)) * 2 + is_dealing]
        + rows[_HIDDEN + min(hidden, 44) * 6 + deals]
        + rows[_LUCKY + (11 * lucky // count * 6 + room) * 6 + deals]
    )


@cached_sum
def _column(rows: Rows, column: Wide, deals: int, is_dealing: int) -> tuple[int, int, int]:
    """The sum of a column's own rows, the set of its face-up cards, and how many are face down."""
    total = cards = gaps = mixed = 0
    while column >= ONE_CARD:
        run, column = column & RUN, column >> RUN_BITS
        length, end = run >> CARD_BITS, run & CARD
        lead = (end >> 2) + length - 1
        cards |= (_ONE_SUIT & (1 << 4 * length) - 1) << end
        if column < ONE_CARD:
            lies_on = _FACE_DOWN if column else _FLOOR
        else:
            below = (column & CARD) >> 2
            lies_on = _NEXT_RANK if below == lead + 1 else _HIGHER if below > lead else _LOWER
        buried, depth = min(gaps, 3), 2 if gaps else min(mixed, 1)
        total += (
            rows[_RUN_ON + (lies_on * 13 + lead) * 4 + buried]
            + rows[_RUN_CARDS + ((length - 1) * 13 + lead) * 3 + depth]
            + rows[_RUN_IN_TIME + ((lies_on * 4 + buried) * 3 + min(length >> 1, 2)) * 6 + deals]
        )
        total += rows[_RUN + (lies_on * 2 + (gaps > 0)) * 2 + is_dealing] + rows[_LENGTH + length]
        gaps += lies_on > _NEXT_RANK
        mixed += lies_on == _NEXT_RANK
    hidden = column & CARD
    row = min(hidden, 5) * 6 + (min(gaps, 4) if cards else 5)
    total += (
        rows[_COLUMN_MESS + row * 5 + min(mixed, 4)]
        + rows[_COLUMN_IN_TIME + (row * 6 + deals) * 2 + is_dealing]
    )
    return total, cards, hidden


@cached_sum
def _top_stack(column: Wide) -> tuple[int, int, int, int, int]:
    """Describe a column's top stack: its shape, the card it binds to, two ranks, its cards.

    The ranks are the one that the stack can go on and the one that it lies on, each times four.
    One past the King's stands for none.
    """
    binder = (column & CARD) + 4 * ((column & RUN) >> CARD_BITS)
    runs, cards, parent = 0, 0, column & 60
    while column >= ONE_CARD and column & 60 == parent:
        length = (column & RUN) >> CARD_BITS
        cards |= (_ONE_SUIT & (1 << 4 * length) - 1) << (column & CARD)
        runs, parent, column = runs + 1, parent + 4 * length, column >> RUN_BITS
    if column < ONE_CARD:
        under, next_top = min(column & CARD, 2), 56
    else:
        under, next_top = 3 if column >> RUN_BITS < ONE_CARD else 4, column & 60
    shape = ((min(runs, 4) - 1) * 5 + under) * 2 + (parent == 52)
    return shape, binder, parent, next_top, cards

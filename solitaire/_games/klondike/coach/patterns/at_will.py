"""The stock's patterns at draw 1 without a limit, where any card can be had at any time."""

from solitaire._games.klondike.coach.patterns import TABLE_ROWS, table_sum
from solitaire._games.klondike.coach.steps import BEFORE_IN_SUIT, NOT_TURNING, Scene, unseen_set
from solitaire._games.klondike.solver.bits import KINGS, children_of, parents_of, wanted_after
from solitaire._parts.playbook import RowCounter, Rows

_ROWS = RowCounter(TABLE_ROWS)
_STUCK_FOOT = _ROWS.block(7 * 4 * 4 * 2 * 2)
_UNSEEN_CARD = _ROWS.block(13 * 3 * 4 * 2 * 2)
_PROSPECTS = _ROWS.block(11 * 3 * 8 * 2)
_BURIED = _ROWS.block(11 * 22)
_KEYS = _ROWS.block(11 * 3 * 8)
ROW_COUNT = _ROWS.count


def sum_of_rows(rows: Rows, scene: Scene) -> int:
    total, fit, _ = table_sum(rows, scene, 0)
    return total + _stuck_feet(rows, scene, fit)


def _stuck_feet(rows: Rows, scene: Scene, fit: int) -> int:
    """Add the rows for the feet that cannot move, and the unseen cards that would free them."""
    _, feet, home, stock = scene[:4]
    unseen, is_turning = unseen_set(scene), int(scene.turning != NOT_TURNING)
    fit_later = fit
    while children_of(fit_later & stock) & ~fit_later:
        fit_later |= children_of(fit_later & stock)
    while wanted_after(home) & stock:
        home |= wanted_after(home) & stock
    free, in_the_way = fit_later | wanted_after(home), unseen | feet

    total = keys = buried = turns = 0
    while feet:
        index = feet.bit_length() - 1
        foot, depth = 1 << index, scene.depths >> 3 * index & 7
        feet ^= foot
        if foot & free:
            turns += depth > 0
            continue
        needed, climbing = foot, foot
        while climbing:  # up through the stock, for a card to build down from
            parents = parents_of(climbing)
            needed |= parents
            climbing = parents & stock
        before = BEFORE_IN_SUIT[index] & in_the_way
        row = (depth * 4 + min((needed & unseen).bit_count(), 3)) * 4
        row = (row + min((before & unseen).bit_count(), 3)) * 2 + (before & ~unseen != 0)
        total += rows[_STUCK_FOOT + row * 2 + (needed & (foot | stock) & KINGS != 0)]
        keys |= needed & unseen if depth else 0
        buried += depth

    stage, turns = min(unseen.bit_count(), 21) // 2, min(turns, 2)
    lucky = min((unseen & (free | keys)).bit_count(), 7)
    total += (
        rows[_PROSPECTS + ((stage * 3 + turns) * 8 + lucky) * 2 + is_turning]
        + rows[_BURIED + stage * 22 + min(buried, 21)]
        + rows[_KEYS + (stage * 3 + turns) * 8 + min(keys.bit_count(), 7)]
    )
    while unseen:
        index = unseen.bit_length() - 1
        card = 1 << index
        unseen ^= card
        row = (index >> 2) * 3 + (0 if card & fit else 1 if card & fit_later else 2)
        row = row * 4 + min((BEFORE_IN_SUIT[index] & in_the_way).bit_count(), 3)
        total += rows[_UNSEEN_CARD + (row * 2 + (card & keys != 0)) * 2 + is_turning]
    return total

"""The stock's patterns with a limit on passes: whether each card will come up again, and when."""

from solitaire._games.klondike.coach.patterns import (
    SUIT_ROWS,
    TABLE_ROWS,
    places_of,
    stock_uses,
    suits_sum,
    table_sum,
)
from solitaire._games.klondike.coach.steps import (
    BITS,
    NOT_TURNING,
    Scene,
    coming,
    first_of,
    unseen_set,
)
from solitaire._games.klondike.solver.bits import wanted_after
from solitaire._parts.playbook import RowCounter, Rows, Wide, cached_sum

# A phase is the redeals left once the stock is known. Before that it is 3, or 4 with a redeal left.
_PHASES = 5

_ROWS = RowCounter(TABLE_ROWS)
_SUITS_IN_PHASE = _ROWS.block(3 * SUIT_ROWS)
_WITH_COVER = _ROWS.block(_PHASES * 7 * 3 * 4 * 4)
_WITH_RANK = _ROWS.block(_PHASES * 4 * 13 * 4)
_WITH_EARLIER = _ROWS.block(_PHASES * 3 * 3 * 4 * 3 * 3)
_WITH_USE = _ROWS.block(_PHASES * 7 * 3 * 4)
_TO_COME = _ROWS.block(_PHASES * 13 * 25)
_HIDDEN = _ROWS.block(_PHASES * 22 * 9)
_HOME = _ROWS.block(_PHASES * 53)
_LUCKY = _ROWS.block(_PHASES * 11 * 3 * 3)
ROW_COUNT = _ROWS.count


def sum_of_rows(rows: Rows, scene: Scene) -> int:
    _, _, home, stock, reach, talon, drawn, undrawn, drawing, redeals, draw = scene[:11]
    phase = 3 + min(redeals, 1) if undrawn else redeals
    later = coming(talon, 0, draw) if redeals else 0
    total, fit, fit_1 = table_sum(rows, scene, reach | later)
    ones, twos, fours = places_of(scene, reach | later)
    total += suits_sum(rows, _SUITS_IN_PHASE + (phase + 1) // 2 * SUIT_ROWS, ones, twos, fours)
    mark = phase, drawn if draw > 1 or not drawing else drawn + 1, draw
    total += _talon(rows, talon, mark, (reach, later), stock_uses(scene, fit, fit_1))

    unseen, count = unseen_set(scene), stock.bit_count() + undrawn
    hidden, to_come = min(unseen.bit_count() - undrawn, 21), min(max(count - drawn, 0), 24)
    lucky = min((unseen & (fit | wanted_after(home))).bit_count(), 10)
    moment = 2 if drawing else int(scene.turning != NOT_TURNING)
    return (
        total
        + rows[_TO_COME + (phase * 13 + min(count, 24) // 2) * 25 + to_come]
        + rows[_HIDDEN + (phase * 22 + hidden) * 9 + (to_come + 2) // 3]
        + rows[_HOME + phase * 53 + home.bit_count()]
        + rows[_LUCKY + ((phase * 11 + lucky) * 3 + moment) * 3 + min(to_come // 8, 2)]
    )


@cached_sum
def _talon(
    rows: Rows,
    talon: Wide,
    mark: tuple[int, int, int],
    reaches: tuple[int, int],
    uses: tuple[int, ...],
) -> int:
    """Add rows for each known card by where it lies: in the waste, on top, or still to come."""
    phase, drawn, draw = mark
    now, later = reaches
    wanted, second, third, fit, fit_1, for_foot, for_parent = uses
    total = ready_before = useful_before = 0
    index, following = -1, first_of(talon)
    while talon:
        index, talon = index + 1, talon >> BITS
        card, following = following, first_of(talon)
        if index < drawn:
            slot = min((drawn - index) // 2, 3)
            side = min(slot, 1)
        else:
            slot, side = 4 + (index - drawn) % draw, 2
        kind = 0 if card & wanted else 1 if card & fit else 2 if card & (fit_1 | second) else 3
        cover = 3 if following & wanted else 2 if following & fit else 1 if talon else 0
        use = 0 if card & for_foot else 1 if card & for_parent else 2
        to_home = 0 if card & wanted else 1 if card & second else 2 if card & third else 3
        when = (card & now != 0) + 2 * (card & later != 0)
        rank, in_three = card.bit_length() - 1 >> 2 if card else 12, index % draw
        earlier = ((phase * 3 + side) * 3 + in_three) * 4 + kind
        total += (
            rows[_WITH_COVER + (((phase * 7 + slot) * 3 + in_three) * 4 + kind) * 4 + cover]
            + rows[_WITH_RANK + ((phase * 4 + when) * 13 + rank) * 4 + kind]
            + rows[_WITH_EARLIER + (earlier * 3 + ready_before) * 3 + useful_before]
            + rows[_WITH_USE + ((phase * 7 + slot) * 3 + use) * 4 + to_home]
        )
        if kind < 2:
            useful_before = min(useful_before + 1, 2)
            ready_before = min(ready_before + (when > 0), 2)
    return total

"""The stock's patterns at draw 3 without a limit: each card's place among the threes."""

from solitaire._games.klondike.coach.patterns import TABLE_ROWS, stock_uses, table_sum
from solitaire._games.klondike.coach.steps import BITS, Scene, first_of
from solitaire._parts.playbook import RowCounter, Rows, Wide, cached_sum

_ROWS = RowCounter(TABLE_ROWS)
_TALON_USE = _ROWS.block(5 * 4 * 4 * 4 * 3)
_TALON_RANK = _ROWS.block(5 * 13 * 4 * 4)
_TALON_TO_HOME = _ROWS.block(5 * 4 * 4 * 4)
ROW_COUNT = _ROWS.count


def sum_of_rows(rows: Rows, scene: Scene) -> int:
    total, fit, fit_1 = table_sum(rows, scene, scene.reach)
    return total + _talon(rows, scene.talon, scene.reach, stock_uses(scene, fit, fit_1))


@cached_sum
def _talon(rows: Rows, talon: Wide, reach: int, uses: tuple[int, ...]) -> int:
    """Add rows for each stock card by its place among the threes, and what could shift it."""
    wanted, second, third, fit, fit_1, for_foot, for_parent = uses
    playable = wanted | fit
    ready = playable & reach
    total = ready_before = useful_before = 0
    index, following = -1, first_of(talon)
    while talon:
        index, talon = index + 1, talon >> BITS
        card, following = following, first_of(talon)
        slot = index % 3 + (2 if card & reach else 0)  # the third of three is always in reach
        cover = 3 if following & ready else 2 if following & playable else 1 if talon else 0
        kind = 0 if card & wanted else 1 if card & fit else 2 if card & fit_1 else 3
        use = 0 if card & for_foot else 1 if card & for_parent else 2
        to_home = 0 if card & wanted else 1 if card & second else 2 if card & third else 3
        rank = card.bit_length() - 1 >> 2
        total += (
            rows[_TALON_USE + (((slot * 4 + kind) * 4 + cover) * 4 + ready_before) * 3 + use]
            + rows[_TALON_RANK + ((slot * 13 + rank) * 4 + useful_before) * 4 + min(index // 6, 3)]
            + rows[_TALON_TO_HOME + ((slot * 4 + to_home) * 4 + useful_before) * 4 + cover]
        )
        if kind < 3:
            if useful_before < 3:
                useful_before += 1
            if card & ready and ready_before < 3:
                ready_before += 1
    return total

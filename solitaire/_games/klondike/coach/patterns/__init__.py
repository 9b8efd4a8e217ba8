"""The patterns of Klondike's columns and foundations, whatever the stock is like.

Each module beside this one adds those of one kind of stock, to make about 150 for a scene.
"""

from solitaire._games.klondike.coach.steps import BEFORE_IN_SUIT, NOT_TURNING, Scene, unseen_set
from solitaire._games.klondike.solver.bits import (
    ALL,
    KINGS,
    children_of,
    open_pairs,
    parents_of,
    set_of,
    wanted_after,
)
from solitaire._parts.playbook import RowCounter, Rows, cached_sum

SUIT_ROWS = 13 * 5 * 6 * 3

_SUITS = tuple(set_of(range(suit, 52, 4)) for suit in range(4))
_NEAR = tuple(1 << (index ^ 1) | 48 << (index & 62) for index in range(52))  # twin and parents
_LOWER_PAIRS = ALL // 5  # one of the two chains of twins that build on each other, Ace to King

# A card's place is a number from 0 to 5: face down, in the stock, in reach of taps, on another
# card, a foot, at home. Three sets of cards hold its binary digits: `ones`, `twos` and `fours`.
_BOTH_HOME = 20


def _pair_place(digits: int) -> int:
    """The places of two twins, in either order, as a number from 0 to 20."""
    low, high = sorted(d & 1 | d >> 1 & 2 | d >> 2 & 4 for d in (digits, digits >> 1))
    return high * (high + 1) // 2 + low


_PAIR_PLACE = tuple(map(_pair_place, range(64)))

# Where the rows of each kind of pattern start.
_ROWS = RowCounter()
_PAIR_ON_PAIR = _ROWS.block(13 * 21 * 21)
_FOOT_TO_PLACE = _ROWS.block(7 * 13 * 6)
_FOOT_ON_PARENTS = _ROWS.block(7 * 21 * 6)
_FOOT_TO_HOME = _ROWS.block(7 * 5 * 6)
_HIDDEN_AND_STOCK = _ROWS.block(22 * 25)
_HIDDEN_AND_TURN = _ROWS.block(22 * 8)
_LUCKY_NOW = _ROWS.block(22 * 10 * 2)
_LUCKY_LATER = _ROWS.block(22 * 10 * 2)
_KINGS_AND_SPACES = _ROWS.block(8 * 5 * 5)
_MOVES_IN_HAND = _ROWS.block(8 * 4 * 2)
_CARD_IN_SUIT = _ROWS.block(SUIT_ROWS)
TABLE_ROWS = _ROWS.count


def table_sum(rows: Rows, scene: Scene, reach: int) -> tuple[int, int, int]:
    """Return the table's sum, the cards that fit now, and those that fit after a stock card."""
    table, feet, home, stock = scene[:4]
    unseen, wanted = unseen_set(scene), wanted_after(home)
    depths, turning = scene.depths, scene.turning & 7
    spaces = 7 - (feet | table & KINGS).bit_count() - (turning != NOT_TURNING)

    fit = open_pairs(table, feet) >> 4 | (KINGS if spaces else 0)
    fit_1 = fit | children_of(fit & stock)
    fit_2 = fit_1 | children_of(fit_1 & stock)
    fit_3 = fit_2 | children_of(fit_2 & stock)

    ones, twos, fours = places_of(scene, reach)
    total = suits_sum(rows, _CARD_IN_SUIT, ones, twos, fours)
    for shift in (0, 2):
        chain = _LOWER_PAIRS << shift
        total += _chain(rows, shift, ones & chain, twos & chain, fours & chain, spaces)

    rest, away = feet, ALL ^ home
    fit_in_reach = children_of(fit & reach)
    while rest:
        index = rest.bit_length() - 1
        foot = 1 << index
        rest ^= foot
        if foot & fit_1:
            distance = 0 if foot & fit else 1 if foot & fit_in_reach else 2
        else:
            distance = 3 if foot & fit_2 else 4 if foot & fit_3 else 5
        near, before = _NEAR[index], BEFORE_IN_SUIT[index] & away
        total += _foot(
            rows,
            (index, depths >> 3 * index & 7, distance),
            (ones & near, twos & near, fours & near, spaces),
            (before & unseen).bit_count(),
            before.bit_count(),
        )

    playable = fit | wanted
    total += _counts(
        rows,
        (unseen.bit_count() - scene.undrawn, stock.bit_count(), turning),
        ((unseen & playable).bit_count(), (unseen & (fit_3 | wanted)).bit_count()),
        (spaces, (KINGS & (stock | feet)).bit_count(), (KINGS & unseen).bit_count()),
        ((reach & playable).bit_count(), (feet & playable).bit_count()),
    )
    return total, fit, fit_1


def places_of(scene: Scene, reach: int) -> tuple[int, int, int]:
    table, feet, home, stock = scene[:4]
    return stock ^ reach | table ^ feet | home, reach | table ^ feet, feet | home


def suits_sum(rows: Rows, first_row: int, ones: int, twos: int, fours: int) -> int:
    total = 0
    for suit in _SUITS:
        total += _suit(rows, first_row, suit, ones & suit, twos & suit, fours & suit)
    return total


def stock_uses(scene: Scene, fit: int, fit_1: int) -> tuple[int, int, int, int, int, int, int]:
    """Return seven sets of stock cards: those one, two and three cards from going home; those that
    fit now, and after one more card; those that a foot needs; and those that they need in turn.
    """
    _, feet, home, stock = scene[:4]
    first = wanted_after(home)
    second = wanted_after(home | first)
    third = wanted_after(home | first | second)
    for_foot = parents_of(feet & ~fit) & stock
    for_parent = parents_of(for_foot & ~fit) & stock
    homeward = first & stock, second & stock, third & stock
    return homeward + (fit & stock, fit_1 & stock, for_foot, for_parent)  # noqa: RUF005


def _pair_at(index: int, ones: int, twos: int, fours: int) -> int:
    return _PAIR_PLACE[ones >> index & 3 | (twos >> index & 3) << 2 | (fours >> index & 3) << 4]


@cached_sum
def _chain(rows: Rows, shift: int, ones: int, twos: int, fours: int, spaces: int) -> int:
    """Add a row for each pair of twins with the pair it may lie on; for Kings, the spaces."""
    total = 0
    above = spaces
    for rank in range(12, -1, -1):
        pair = _pair_at(4 * rank + shift, ones, twos, fours)
        if pair != _BOTH_HOME:
            total += rows[_PAIR_ON_PAIR + (rank * 21 + pair) * 21 + above]
        above = pair
    return total


@cached_sum
def _suit(rows: Rows, first_row: int, suit: int, ones: int, twos: int, fours: int) -> int:
    """Add a row for each card, by the one before it in its suit and how many are unseen."""
    total = unseen = 0
    previous = 5
    away = suit ^ ones & fours
    for rank in range(13 - away.bit_count(), 13):
        card = away & -away
        away ^= card
        place = 4 if card & fours else (2 if card & twos else 0) + (1 if card & ones else 0)
        total += rows[first_row + ((rank * 5 + place) * 6 + previous) * 3 + unseen]
        previous = place
        if place == 0 and unseen < 2:
            unseen += 1
    return total


@cached_sum
def _foot(
    rows: Rows,
    foot: tuple[int, int, int],
    near: tuple[int, int, int, int],
    unseen_before: int,
    away_before: int,
) -> int:
    """Add rows for a foot's depth with its way to a place, its near cards and its way home."""
    index, depth, distance = foot
    ones, twos, fours, spaces = near
    parents = spaces if index >= 48 else _pair_at((index & 62) + 4, ones, twos, fours)
    twin = index ^ 1
    place = (ones >> twin & 1) + 2 * (twos >> twin & 1) + 4 * (fours >> twin & 1)
    return (
        rows[_FOOT_TO_PLACE + (depth * 13 + (index >> 2)) * 6 + distance]
        + rows[_FOOT_ON_PARENTS + (depth * 21 + parents) * 6 + place]
        + rows[_FOOT_TO_HOME + (depth * 5 + min(unseen_before, 4)) * 6 + min(away_before, 5)]
    )


@cached_sum
def _counts(
    rows: Rows,
    progress: tuple[int, int, int],
    lucky: tuple[int, int],
    kings: tuple[int, int, int],
    in_hand: tuple[int, int],
) -> int:
    """Add rows for the counts of hidden and stock cards, playable cards, Kings and moves."""
    hidden, stock, turning = progress
    hidden, is_turning = min(hidden, 21), int(turning != NOT_TURNING)
    lucky_now, lucky_later = lucky
    spaces, waiting_kings, hidden_kings = kings
    stock_moves, foot_moves = min(in_hand[0], 7), min(in_hand[1], 3)
    return (
        rows[_HIDDEN_AND_STOCK + hidden * 25 + min(stock, 24)]
        + rows[_HIDDEN_AND_TURN + hidden * 8 + turning]
        + rows[_LUCKY_NOW + (hidden * 10 + min(lucky_now, 9)) * 2 + is_turning]
        + rows[_LUCKY_LATER + (hidden * 10 + min(lucky_later, 9)) * 2 + is_turning]
        + rows[_KINGS_AND_SPACES + (spaces * 5 + waiting_kings) * 5 + hidden_kings]
        + rows[_MOVES_IN_HAND + (stock_moves * 4 + foot_moves) * 2 + is_turning]
    )

"""A position as about 150 small patterns of what can be seen. Each picks a row of weights.

The trainer compiles these very functions, so they keep to plain operations on 64-bit integers.
Any change to a pattern needs new weights.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Protocol

from solitaire._games.klondike.solver.bits import (
    ALL,
    KINGS,
    children_of,
    open_pairs,
    set_of,
    wanted_after,
)

NOT_TURNING = 7  # in place of the depth of the card that is about to be turned up
DEEPEST = 6  # a pasted board may bury a card deeper than any deal does; it counts as this

_SUITS = tuple(set_of(range(suit, 52, 4)) for suit in range(4))
_BEFORE_IN_SUIT = tuple(
    suit & (1 << index) - 1 for index in range(52) for suit in _SUITS if suit >> index & 1
)
_NEAR = tuple(1 << (index ^ 1) | 48 << (index & 62) for index in range(52))  # twin and parents
_FIRST_TWINS = ALL // 3
_LOWER_PAIRS = ALL // 5  # with those that they may lie on, Ace to King: one of two chains

# A card's place is a number from 0 to 5: face down, in the stock, in reach of taps, on another
# card, a foot, at home. Three sets of cards hold its binary digits: `ones`, `twos` and `fours`.
_BOTH_HOME = 20


def _pair_place(digits: int) -> int:
    """The places of two twins, in either order, as a number from 0 to 20."""
    low, high = sorted(d & 1 | d >> 1 & 2 | d >> 2 & 4 for d in (digits, digits >> 1))
    return high * (high + 1) // 2 + low


_PAIR_PLACE = tuple(map(_pair_place, range(64)))

# Where the rows of each kind of pattern start.
(
    _PAIR_ON_PAIR,
    _CARD_IN_SUIT,
    _FOOT_TO_PLACE,
    _FOOT_ON_PARENTS,
    _FOOT_TO_HOME,
    _HIDDEN_AND_STOCK,
    _HIDDEN_AND_TURN,
    _LUCKY_NOW,
    _LUCKY_LATER,
    _KINGS_AND_SPACES,
    _MOVES_IN_HAND,
    _TALON_USE,
    _TALON_RANK,
    _TALON_TO_HOME,
    ROW_COUNT,
) = accumulate(
    (
        13 * 21 * 21,
        13 * 5 * 6 * 3,
        7 * 13 * 6,
        7 * 21 * 6,
        7 * 5 * 6,
        22 * 25,
        22 * 8,
        22 * 10 * 2,
        22 * 10 * 2,
        8 * 5 * 5,
        8 * 4 * 2,
        5 * 4 * 4 * 4 * 3,
        5 * 13 * 4 * 4,
        5 * 4 * 4 * 4,
    ),
    initial=0,
)

# Draw 1 has no threes, so its own patterns take the place of the talon's.
_STUCK_FOOT, _UNSEEN_CARD, _PROSPECTS, _BURIED, _KEYS = accumulate(
    (7 * 4 * 4 * 2 * 2, 13 * 3 * 4 * 2 * 2, 11 * 3 * 8 * 2, 11 * 22), initial=_TALON_USE
)

# Positions of one search differ by a few cards, so most of their parts have been added up before.
_remembered = lru_cache(maxsize=4096)


class Rows(Protocol):
    def __getitem__(self, index: int, /) -> int: ...

    def __hash__(self) -> int: ...


def sum_of_rows(
    rows: Rows,
    position: tuple[int, int, int, int, int, Sequence[int]],
    depths: Sequence[int],
    turning: int,
) -> int:
    """`depths` has the number of cards under each foot, by the index of the foot's bit."""
    table, feet, home, stock, reach, talon = position
    unseen = ALL ^ (table | home | stock)
    wanted = wanted_after(home)
    is_turning = int(turning != NOT_TURNING)
    spaces = 7 - (feet | table & KINGS).bit_count() - is_turning

    # The cards that have a place now, and after one, two or three stock cards are laid down.
    fit = open_pairs(table, feet) >> 4 | (KINGS if spaces else 0)
    fit_1 = fit | children_of(fit & stock)
    fit_2 = fit_1 | children_of(fit_1 & stock)
    fit_3 = fit_2 | children_of(fit_2 & stock)

    ones, twos, fours = stock ^ reach | table ^ feet | home, reach | table ^ feet, feet | home
    total = 0
    for shift in (0, 2):
        chain = _LOWER_PAIRS << shift
        total += _chain(rows, shift, ones & chain, twos & chain, fours & chain, spaces)
    for suit in _SUITS:
        total += _suit(rows, suit, ones & suit, twos & suit, fours & suit)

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
        near, before = _NEAR[index], _BEFORE_IN_SUIT[index] & away
        total += _foot(
            rows,
            (index, depths[index], distance),
            (ones & near, twos & near, fours & near, spaces),
            (before & unseen).bit_count(),
            before.bit_count(),
        )

    playable = fit | wanted
    if reach:
        needed = _parents_of(feet & ~fit) & stock
        needed_next = _parents_of(needed & ~fit) & stock
        second = wanted_after(home | wanted)
        third = wanted_after(home | wanted | second)
        total += _talon(
            rows,
            talon,
            reach,
            (wanted & stock, second & stock, third & stock),
            (fit & stock, fit_1 & stock),
            (needed, needed_next),
        )
    elif stock:
        total += _open_stock(rows, (unseen, feet, home, stock), fit, depths, is_turning)
    return total + _counts(
        rows,
        (unseen.bit_count(), stock.bit_count(), turning),
        ((unseen & playable).bit_count(), (unseen & (fit_3 | wanted)).bit_count()),
        (spaces, (KINGS & (stock | feet)).bit_count(), (KINGS & unseen).bit_count()),
        ((reach & playable).bit_count(), (feet & playable).bit_count()),
    )


def _parents_of(cards: int) -> int:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 3 << 4


def _pair_at(index: int, ones: int, twos: int, fours: int) -> int:
    return _PAIR_PLACE[ones >> index & 3 | (twos >> index & 3) << 2 | (fours >> index & 3) << 4]


@_remembered
def _chain(rows: Rows, shift: int, ones: int, twos: int, fours: int, spaces: int) -> int:
    """Each pair of twins with the pair that it may lie on; Kings with the empty columns."""
    total = 0
    above = spaces
    for rank in range(12, -1, -1):
        pair = _pair_at(4 * rank + shift, ones, twos, fours)
        if pair != _BOTH_HOME:
            total += rows[_PAIR_ON_PAIR + (rank * 21 + pair) * 21 + above]
        above = pair
    return total


@_remembered
def _suit(rows: Rows, suit: int, ones: int, twos: int, fours: int) -> int:
    """Each card with the one before it in its suit, and how many before it are face down."""
    total = unseen = 0
    previous = 5
    away = suit ^ ones & fours
    for rank in range(13 - away.bit_count(), 13):
        card = away & -away
        away ^= card
        place = 4 if card & fours else (2 if card & twos else 0) + (1 if card & ones else 0)
        total += rows[_CARD_IN_SUIT + ((rank * 5 + place) * 6 + previous) * 3 + unseen]
        previous = place
        if place == 0 and unseen < 2:
            unseen += 1
    return total


@_remembered
def _foot(
    rows: Rows,
    foot: tuple[int, int, int],
    near: tuple[int, int, int, int],
    unseen_before: int,
    away_before: int,
) -> int:
    """A foot's depth with how far it is from a place, the cards near it, and those before it."""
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


@_remembered
def _talon(
    rows: Rows,
    talon: Sequence[int],
    reach: int,
    homeward: tuple[int, int, int],
    fitting: tuple[int, int],
    needed: tuple[int, int],
) -> int:
    """Each stock card by its place among the threes, and by what could shift that place."""
    wanted, second, third = homeward
    fit, fit_1 = fitting
    for_foot, for_parent = needed
    playable = wanted | fit
    ready = playable & reach
    total = ready_before = useful_before = 0
    last = len(talon) - 1
    for index in range(last + 1):
        card = talon[index]
        slot = index % 3 + (2 if card & reach else 0)  # the third of three is always in reach
        if index == last:
            cover = 0
        else:
            following = talon[index + 1]
            cover = 3 if following & ready else 2 if following & playable else 1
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


def _open_stock(
    rows: Rows, places: tuple[int, int, int, int], fit: int, depths: Sequence[int], is_turning: int
) -> int:
    """With any stock card to be had: which feet are stuck, and which cards would free them."""
    unseen, feet, home, stock = places
    fit_later = fit
    while children_of(fit_later & stock) & ~fit_later:
        fit_later |= children_of(fit_later & stock)
    while wanted_after(home) & stock:
        home |= wanted_after(home) & stock
    free, in_the_way = fit_later | wanted_after(home), unseen | feet

    total = keys = buried = turns = 0
    while feet:
        index = feet.bit_length() - 1
        foot, depth = 1 << index, depths[index]
        feet ^= foot
        if foot & free:
            turns += depth > 0
            continue
        needed, climbing = foot, foot
        while climbing:  # up through the stock, for a card to build down from
            parents = _parents_of(climbing)
            needed |= parents
            climbing = parents & stock
        before = _BEFORE_IN_SUIT[index] & in_the_way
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
        row = row * 4 + min((_BEFORE_IN_SUIT[index] & in_the_way).bit_count(), 3)
        total += rows[_UNSEEN_CARD + (row * 2 + (card & keys != 0)) * 2 + is_turning]
    return total


@_remembered
def _counts(
    rows: Rows,
    progress: tuple[int, int, int],
    lucky: tuple[int, int],
    kings: tuple[int, int, int],
    in_hand: tuple[int, int],
) -> int:
    """The cards to place, the face-down ones that would play, the Kings, the moves at hand."""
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

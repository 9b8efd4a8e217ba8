"""The solver's Klondike steps again, in a form that numba can compile. A test holds them equal."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire._games.klondike.coach.patterns import NOT_TURNING
from solitaire._games.klondike.judge import safe_after
from solitaire._games.klondike.solver.bits import (
    ALL,
    CARD,
    KINGS,
    NEXT_IN_SUIT,
    children_of,
    open_pairs,
    set_of,
    twins_of,
    wanted_after,
)

Step = tuple[int, int, bool]

_BITS = [1 << index for index in range(52)]
_NEXT_IN_SUIT = tuple(NEXT_IN_SUIT[bit] for bit in _BITS)
_SAFE_AFTER = tuple(set_of(safe_after(CARD[bit])) for bit in _BITS)
_BEFORE_IN_SUIT = tuple(set_of(range(CARD[bit] % 4, CARD[bit], 4)) for bit in _BITS)


class Position(NamedTuple):
    """As the solver's. The stock's order and the feet's depths are kept beside it."""

    table: int
    feet: int
    home: int
    stock: int
    reach: int  # empty at draw 1, where any stock card can be had at any time
    lifted: int  # the foot that has just left a face-down card, if any


def index_of(card: int) -> int:
    return card.bit_length() - 1


def unseen(position: Position) -> int:
    return ALL ^ (position.table | position.home | position.stock)


def is_won(position: Position) -> bool:
    return not (unseen(position) | position.reach)


def turning_depth(position: Position, depths: Sequence[int]) -> int:
    return depths[index_of(position.lifted)] - 1 if position.lifted else NOT_TURNING


def reach_after(order: Sequence[int], stock: int, taken: int) -> int:
    """The cards that taps bring up once `taken` has left the waste."""
    reach = last = count = 0
    in_step = -1
    for card in order:
        if card == taken and count:
            in_step = count % 3
            reach |= last
        if card & stock:
            count += 1
            last = card
            if count % 3 in (0, in_step):
                reach |= card
    return reach | last


def settled(table: int, feet: int, home: int) -> tuple[int, int]:
    while True:
        loose = wanted_after(home) & (table ^ feet) & open_pairs(table, feet)
        if not loose:
            return table, home
        table ^= loose & -loose
        home |= loose & -loose


def after(position: Position, step: Step, order: Sequence[int], depths: Sequence[int]) -> Position:
    table, feet, home, stock, reach, lifted = position
    brought, card, goes_home = step
    table, home, stock = table | brought, home & ~brought, stock & ~(brought | card)
    if goes_home:
        passed = stock & _BEFORE_IN_SUIT[index_of(card)]
        table, home, stock = table & ~card, home | card | passed, stock ^ passed
    else:
        table |= card
    if card & feet:
        feet ^= card
        lifted = card if depths[index_of(card)] else 0
    elif card & reach:
        reach = reach_after(order, stock, card)
    table, home = settled(table, feet, home)
    return Position(table, feet, home, stock, reach, lifted)


def turned_up(position: Position, card: int, depth: int) -> Position:
    table, feet, home, stock, reach, _ = position
    if depth or not card & KINGS:
        feet |= card
    table, home = settled(table | card, feet, home)
    return Position(table, feet, home, stock, reach, 0)


def list_steps(position: Position, depths: Sequence[int], steps: list[Step]) -> None:
    """Add the steps from this position to a list."""
    table, feet, home, stock, reach, _ = position
    wanted, bare = wanted_after(home), open_pairs(table, feet)
    spare = 0 if reach else stock
    homeward = wanted & (table & bare | reach | spare)
    rest = homeward & ~reach
    while rest:
        card = rest & -rest
        rest ^= card
        if not _SAFE_AFTER[index_of(card)] & ~home:
            steps.append((0, card, True))
            return

    movers = (feet | reach) & ~homeward
    spaces = 7 - (feet | table & KINGS).bit_count()
    needs_space = (KINGS & (feet | reach | spare | home)).bit_count() > spaces
    passed = home
    while wanted & spare:
        passed |= wanted & spare
        wanted = wanted_after(passed)
    spare |= home
    movers &= bare >> 4 | (KINGS if spaces else 0) | children_of(spare)
    homeward = wanted & (table & (bare | twins_of(spare)) | reach)

    while homeward:
        card = homeward & -homeward
        homeward ^= card
        if card & (bare | reach):
            steps.append((0, card, True))
        else:
            _make_room(position, twins_of(card), spare, (0, card, True), steps)
    while movers:
        card = movers & -movers
        movers ^= card
        if needs_space or card & reach or depths[index_of(card)]:
            _make_room(position, card, spare, (0, card, False), steps)


def _make_room(position: Position, pending: int, spare: int, step: Step, steps: list[Step]) -> None:
    """Add the step once for each least way to find the `pending` cards a place, highest first."""
    table, feet, home, _, _, _ = position
    brought, mover, goes_home = step
    while pending:
        index = index_of(pending)
        card, pair, laid = 1 << index, 3 << (index & 62), table | brought
        on_top = _NEXT_IN_SUIT[index] & home & ~laid
        if on_top:
            pending |= on_top
            continue
        if card & KINGS:
            if (feet | laid & KINGS).bit_count() == 7:
                return
        elif (laid & pair << 4).bit_count() <= (laid & pair & ~feet).bit_count():
            parents = pair << 4 & spare & ~laid
            while parents:
                parent = parents & -parents
                parents ^= parent
                _make_room(position, pending | parent, spare, (brought, mover, goes_home), steps)
            return
        brought |= card
        pending ^= card
    steps.append((brought & ~mover, mover, goes_home))

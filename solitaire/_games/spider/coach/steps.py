"""Spider's table as runs, and the steps among its face-up cards.

A column is a stack of runs, ten bits each, with the top one lowest: its length, and the card that
ends it. Under them all is the number of face-down cards.
"""

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from solitaire._core.cards import KING
from solitaire._core.state import replaced
from solitaire._games.spider.solver.packed import DEAL, NEXT_RANK, RunMove
from solitaire._parts.playbook import CERTAIN, Wide, cached_sum, widened

RUN_BITS, RUN = 10, 1023
CARD_BITS, CARD = 6, 63
ONE_CARD = 1 << CARD_BITS  # a run's length counts in these; a column below it shows no card
ROW = 10  # the cards in one deal from the stock

MoveChain: TypeAlias = tuple[RunMove, RunMove, RunMove]  # up to three moves, padded with DEAL
DEALING: MoveChain = DEAL, DEAL, DEAL


class Scene(NamedTuple):
    columns: tuple[Wide, ...]
    unseen: Wide  # how many there are of each card, four bits each
    unseen_ranks: int  # the same by rank
    deals: int  # rows in the stock
    dealing: int  # cards of a row that have yet to land
    turning: int  # a bit for each column whose top card is about to be turned up
    finished: int  # runs
    has_room: int  # 1 if a column was empty when the first of those cards came to be turned


def key(scene: Scene) -> Hashable:
    """Ignore the order of the columns, since what a deal brings to each is not known."""
    return frozenset(scene.columns), scene.dealing


def is_won(scene: Scene) -> bool:
    return scene.finished == 8


def progress(scene: Scene) -> int:
    """Count the cards that have been turned up, and those that are joined in suit."""
    done = 44 + (KING - 1) * scene.finished
    for column in scene.columns:
        while column >= ONE_CARD:
            done += ((column & RUN) >> CARD_BITS) - 1
            column >>= RUN_BITS
        done -= column & CARD
    return CERTAIN * max(done, 0) // (44 + (KING - 1) * 8)


def due(scene: Scene) -> int:
    if scene.turning:
        index = scene.turning.bit_length() - 1
        return (index + 2) * 2 * ONE_CARD + (scene.columns[index] & CARD)
    return scene.deals * ROW + scene.dealing if scene.dealing else 0


def unseen(scene: Scene) -> list[int]:
    cards, counts = [], scene.unseen
    for card in range(52):
        for _ in range(counts & 15):
            cards.append(card)
        counts >>= 4
    return cards


def shown(scene: Scene, card: int) -> Scene:
    columns, counts, ranks, deals, dealing, turning, finished, _ = scene
    if turning:
        index = turning.bit_length() - 1
        turning ^= 1 << index
        column = columns[index] - 1 << RUN_BITS | ONE_CARD | card
    else:
        index, dealing = ROW - dealing, dealing - 1
        column = with_run(columns[index], ONE_CARD | card)
        finished += column < columns[index]
        turning = _is_turning(column) << index
    counts, ranks = counts - (widened(1) << 4 * card), ranks - (1 << (card & ~3))
    columns = replaced(columns, index, column)
    return Scene(columns, counts, ranks, deals, dealing, turning, finished, 0)


def ways_on(scene: Scene) -> list[tuple[MoveChain, Scene]]:
    """Play goes on round a card that is about to be turned up. One empty column stands for all."""
    columns = scene.columns
    ways = [(DEALING, scene)][:0]  # empty, but with a type that the trainer's compiler can see
    if scene.dealing:
        return ways
    spaces = [index for index, column in enumerate(columns) if not column]
    top_ranks = top_ranks_of(scene)
    for source in range(ROW):
        if top_ranks & _ranks_under(columns[source] & RUN):
            for step in _moves_from(scene, source):
                ways.append(((step, DEAL, DEAL), moved(scene, step)))
        if spaces and columns[source] > RUN:
            step = source, spaces[0], (columns[source] & RUN) >> CARD_BITS
            parked = moved(scene, step)
            has_use = _add_returns(parked, step, ways)
            if has_use or len(spaces) > 1 or parked.turning != scene.turning:
                ways.append(((step, DEAL, DEAL), parked))
    if scene.deals and not scene.turning:
        ways.append((DEALING, _dealt(scene)))
    return ways


def top_ranks_of(scene: Scene) -> int:
    """Return the ranks of the columns' top cards, one bit each, with the Ace lowest."""
    ranks = 0
    for column in scene.columns:
        if column >= ONE_CARD:
            ranks |= 1 << ((column & CARD) >> 2)
    return ranks


def _ranks_under(run: int) -> int:
    """Return the ranks that a run, or a part of it, could go on."""
    return (1 << (run >> CARD_BITS)) - 1 << ((run & CARD) >> 2) + 1


def _add_returns(scene: Scene, parking: RunMove, ways: list[tuple[MoveChain, Scene]]) -> bool:
    """Add each way to use the card that parking has bared, and to bring the parked run back.

    As one step, the search need not first believe in a position that has lost its empty column.
    Says whether there is any such move.
    """
    bared, space, _ = parking
    uses = _moves_from(scene, bared)
    there = scene.columns[bared] & RUN
    for source in range(ROW):
        size = _size_to_move(scene.columns[source] & RUN, there)
        if size and source != space:
            uses.append((source, bared, size))
    uses = [use for use in uses if use[1] != space]
    for use in uses:
        used = moved(scene, use)
        for back in _moves_from(used, space):
            ways.append(((parking, use, back), moved(used, back)))
    return len(uses) > 0


def _moves_from(scene: Scene, source: int) -> list[RunMove]:
    """List the moves from a column onto another card."""
    steps, run = [DEAL][:0], scene.columns[source] & RUN
    for target, column in enumerate(scene.columns):
        size = _size_to_move(run, column & RUN)
        if size:
            steps.append((source, target, size))
    return steps


@cached_sum
def _size_to_move(run: int, there: int) -> int:
    """Return how many cards to move: the whole run, a part that makes a longer one, or 0."""
    size, length = ((there & CARD) >> 2) - ((run & CARD) >> 2), run >> CARD_BITS
    if there < ONE_CARD or not 0 < size <= length:
        return 0
    is_longer = there & 3 == run & 3 and (there >> CARD_BITS) + size > length
    return size if size == length or is_longer else 0


def with_run(column: Wide, run: int) -> Wide:
    """Put a run on a column. The result is smaller only if a finished suit has left it."""
    top = column & RUN
    if top >= ONE_CARD and top & CARD == (run & CARD) + NEXT_RANK * (run >> CARD_BITS):
        run += top & ~CARD
        column >>= RUN_BITS
    return column if run >> CARD_BITS == KING else column << RUN_BITS | run


def _is_turning(column: Wide) -> int:
    return 1 if 0 < column < ONE_CARD else 0


def moved(scene: Scene, step: RunMove) -> Scene:
    columns, counts, ranks, deals, _, turning, finished, has_room = scene
    source, target, size = step
    giver, taker = columns[source], columns[target]
    run = giver & RUN
    rest = giver >> RUN_BITS if run >> CARD_BITS == size else giver - size * (ONE_CARD - NEXT_RANK)
    joined = with_run(taker, size << CARD_BITS | run & CARD)
    turning |= _is_turning(rest) << source | _is_turning(joined) << target
    columns = replaced(replaced(columns, source, rest), target, joined)
    if turning and not scene.turning:
        for column in columns:
            has_room |= not column
    return Scene(columns, counts, ranks, deals, 0, turning, finished + (joined < taker), has_room)


def filling(scene: Scene) -> RunMove:
    """Return the next move that fills a space for a deal, from the column with most runs."""
    best, most, space = DEAL, 0, -1
    for index, column in enumerate(scene.columns):
        runs, rest = 0, column
        while rest >= ONE_CARD:
            runs, rest = runs + 1, rest >> RUN_BITS
        length = (column & RUN) >> CARD_BITS
        if not column:
            space = index
        elif runs > most and (runs > 1 or length > 1 or column > RUN):
            best, most = (index, 0, length if runs > 1 else 1), runs
    return (best[0], space, best[2]) if most and space >= 0 and not scene.turning else DEAL


def _dealt(scene: Scene) -> Scene:
    """Fill the spaces and deal. If the filling turns a card, stop before the deal."""
    step = filling(scene)
    while step != DEAL:
        scene = moved(scene, step)
        step = filling(scene)
    if scene.turning:
        return scene
    columns, counts, ranks, deals, _, _, finished, _ = scene
    return Scene(columns, counts, ranks, deals - 1, ROW, 0, finished, 0)

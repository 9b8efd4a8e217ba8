"""Best-first search of one Klondike model, with a quick proof of loss.

The search is spread out so that no dead end can hold it. The proof looks for a dead card: one that
stays covered even if no place is ever used up.
"""

from collections.abc import Generator
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire._core.work import PAUSE_EVERY, Workspace, unwind
from solitaire._games.klondike.solver.bits import ALL, KINGS, each, open_pairs, wanted_after
from solitaire._games.klondike.solver.limited import LimitedModel
from solitaire._games.klondike.solver.model import CardStep, Model, Packed


def has_dead_card(model: Model, position: Packed) -> bool:
    """Grow the sets of cards that could ever be face up, at home and in reach, until they stop."""
    table, feet, home, stock, reach, talon = position
    beneath, floor = model.beneath, model.floor
    resting = table ^ feet  # each holds a place for as long as it cannot go home
    has_space = (feet | table & KINGS).bit_count() < 7
    sweep = model.sweep(position) if isinstance(model, LimitedModel) else None
    reach = (0 if sweep else reach & ALL) | (stock & model.open)
    taken, wanted = 0, wanted_after(home)
    while feet & ~floor or stock & ~taken:
        before = table, home
        bare = open_pairs(table, table ^ resting & ~home)
        fitting = bare >> 4 | KINGS if has_space or resting & home & KINGS else bare >> 4
        free = table & bare | reach
        while sent := wanted & free:
            home |= sent
            wanted = wanted_after(home)
        table |= (reach | home) & fitting
        playable = fitting | home
        if moved := feet & playable:
            feet ^= moved
            has_space = has_space or bool(moved & floor)
            while moved:
                card = moved & -moved
                moved ^= card
                turned = beneath[card]
                table |= turned
                if turned & floor & KINGS:
                    resting |= turned
                else:
                    feet |= turned
        elif reach & playable != taken:
            taken = reach & playable
            if reach != stock and not sweep:
                reach = _widened(reach, talon, playable)
        elif before == (table, home):
            drawn = sweep and sweep.take(fitting | wanted)
            if not drawn:
                return True
            reach |= drawn
    return False


def _widened(reach: int, talon: tuple[int, ...], playable: int) -> int:
    """A card comes up if enough before it can go to line it up, or if the next one can go.

    A search may hand over only a part of a position's reach. So the rest of the pass in which a
    card is taken, and the last card, are added here too.
    """
    gone = previous = 0
    in_step = [False] * 3
    reach |= talon[-1]
    for place, card in enumerate(talon, 1):
        if place % 3 <= gone or in_step[place % 3]:
            reach |= card
        if card & reach & playable:
            gone += 1
            in_step[place % 3] = True
            reach |= previous
        previous = card
    return reach


# The dead-card test costs as much as four expansions, so it runs on credit: each expansion earns
# one unit and each dead position a reward. It runs often only where it is finding something.
_TEST_COST = 16
_TEST_REWARD = 24
_OPENING_CREDIT = 300 * _TEST_COST


class Priorities(NamedTuple):
    """What counts against a position. The search looks at the lightest first."""

    hidden: int  # a face-down card; one more for each in its column
    talon: int  # a card still in the ordered stock
    unreached: int  # one of those that no tap brings up
    away: int  # a card not at home
    same_feet: int  # each position queued before with the same face-down cards
    same_stock: int  # each position expanded before with the same stock
    stale: int = 0  # a position that shows nothing new for its feet and its size of stock


def best_first(
    model: Model, priorities: Priorities, pruning: frozenset[str], workspace: Workspace
) -> Generator[int, None, list[CardStep] | None]:
    """The steps of a win, or None when there is none."""
    seen, queue = workspace.table(), workspace.queue()
    feet_weight, stock_weight, shown = workspace.table(), workspace.table(), workspace.table()
    per_hidden, per_talon, per_unreached, per_away, same_feet, same_stock, stale = priorities
    foot_weight = {foot: depth * (per_hidden + depth) for foot, depth in model.depth.items()}
    steps_from, after, covering = model.steps, model.after, ~model.floor
    tests_dead, merges_reach = "dead-card" in pruning, "merge-reach" in pruning
    trims_reach = not isinstance(model, LimitedModel)  # its dead-card test needs the whole reach
    credit, expanded, order = _OPENING_CREDIT, 0, 0
    queue.append((0, 0, model.start, None))
    while queue:
        _, _, position, trail = heappop(queue)
        _, feet, _, stock, _, talon = position
        if not (feet & covering or talon):
            yield expanded
            return unwind(trail)
        expanded += 1
        if expanded == PAUSE_EVERY:
            yield expanded
            expanded = 0
        stock_weight[stock] = stock_weight.get(stock, 0) + same_stock
        credit += 1
        if credit >= _TEST_COST and tests_dead:
            credit -= _TEST_COST
            if has_dead_card(model, position):
                credit += _TEST_REWARD
                continue

        for step in steps_from(position):
            child = table, feet, home, stock, reach, talon = after(position, step)
            key = home << 52 | feet | stock
            if not merges_reach:
                key |= reach << 104
            reached = seen.get(key)
            if reached is None:
                seen[key] = reach
            elif reach & ~reached:
                seen[key] = reach | reached
                if trims_reach:
                    child = table, feet, home, stock, reach & ~reached, talon
            else:
                continue
            weight = feet_weight.get(feet) or sum(map(foot_weight.__getitem__, each(feet)))
            feet_weight[feet] = weight + same_feet
            weight += stock_weight.get(stock, 0) - per_away * home.bit_count()
            if talon:
                weight += per_talon * len(talon) + per_unreached * (len(talon) - reach.bit_count())
            if stale:  # new is a card not yet seen at home, on the table, or in reach
                kind, facts = feet << 5 | len(talon), reach << 104 | home << 52 | table
                known = shown.get(kind, 0)
                shown[kind] = facts | known
                weight += 0 if facts & ~known else stale
            order -= 1  # among equals, the newest first
            heappush(queue, (weight, order, child, (trail, step)))
    yield expanded
    return None

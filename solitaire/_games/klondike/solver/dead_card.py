"""A quick proof of loss: a card that stays covered even when nothing is ever used up."""

from solitaire._games.klondike.solver.bits import ALL, KINGS, open_pairs, wanted_after
from solitaire._games.klondike.solver.limited import LimitedModel
from solitaire._games.klondike.solver.model import Model, Packed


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

"""Klondike as the solver's sets of cards, and its steps among the cards that are known.

docs/solver.md says why these steps are enough. Here they stop short of turning a card, and with a
limit on passes, drawing an unknown card and turning the waste over are steps of their own.
"""

from collections.abc import Hashable
from typing import NamedTuple

from solitaire._games.klondike.solver.bits import (
    ALL,
    CARD,
    KINGS,
    NEXT_IN_SUIT,
    children_of,
    open_pairs,
    set_of,
    settled,
    twins_of,
    wanted_after,
)
from solitaire._games.klondike.solver.model import SAFE_AFTER, CardStep
from solitaire._parts.playbook import CERTAIN, Wide, cached_sum, widened

# The talon is the known cards of waste and stock as one integer, six bits a card, with the bottom
# of the waste lowest. Each holds the index of the card's bit plus one, or BLANK if it is unknown.
BITS, BLANK = 6, 63


def first_of(talon: Wide) -> int:
    """Return the talon's first card as a set, which is empty for a blank or past the end."""
    return 1 << (talon & BLANK) >> 1 & ALL


def with_card(talon: Wide, place: int, card: int) -> Wide:
    return talon | widened(card.bit_length() or BLANK) << BITS * place


@cached_sum
def without(talon: Wide, card: int) -> tuple[Wide, int]:
    """Return the talon without a card, and how many cards lay before it."""
    code, place, rest = card.bit_length(), 0, talon
    while rest & BLANK != code:
        place, rest = place + 1, rest >> BITS
    return talon ^ (rest ^ rest >> BITS) << BITS * place, place


@cached_sum
def coming(talon: Wide, drawn: int, draw: int) -> int:
    """The top of the waste, and the cards that taps bring there before it is turned over."""
    cards = last = count = 0
    while talon:
        last, talon, count = first_of(talon), talon >> BITS, count + 1
        if count >= drawn and (count - drawn) % draw == 0:
            cards |= last
    return cards | last


DRAW: CardStep = 0, 0, False
REDEAL: CardStep = 0, 0, True
NO_LIMIT = -1
NOT_TURNING = 7  # in place of the depth of the card that is about to be turned up
DEEPEST = 6  # a pasted board may bury a card deeper than any deal does; it counts as this

_BITS = [1 << index for index in range(52)]
_NEXT_IN_SUIT = tuple(NEXT_IN_SUIT[bit] for bit in _BITS)
_SAFE_AFTER = tuple(SAFE_AFTER[bit] for bit in _BITS)
BEFORE_IN_SUIT = tuple(set_of(range(CARD[bit] % 4, CARD[bit], 4)) for bit in _BITS)


class Scene(NamedTuple):
    table: int  # the face-up cards in the columns; which twin a card lies on is forgotten
    feet: int  # those that lie on a face-down card or, Kings apart, on nothing
    home: int
    stock: int  # the known cards of waste and stock
    reach: int  # those that a step can take; none at draw 1 without a limit, where all can be had
    talon: Wide  # their order, if it matters
    drawn: int  # how many of them are in the waste, if there is a limit
    undrawn: int  # the unknown cards of the stock
    drawing: int  # those of them that are on their way to the waste
    redeals: int
    draw: int
    depths: Wide  # three bits for each foot: how many cards lie under it
    columns: Wide  # likewise, which column it is in
    turning: int  # the column of the card that is about to be turned up, times 8, plus its depth


def key(scene: Scene) -> Hashable:
    return scene.home, scene.feet | scene.stock, scene.reach, 4 * scene.redeals + scene.drawing


def unseen_set(scene: Scene) -> int:
    return ALL ^ (scene.table | scene.home | scene.stock)


def is_won(scene: Scene) -> bool:
    """With nothing face down and no stock whose order matters, the rest is a formality."""
    return not scene.talon and unseen_set(scene) == 0


def progress(scene: Scene) -> int:
    return CERTAIN * scene.home.bit_count() // 52


def due(scene: Scene) -> int:
    if scene.turning != NOT_TURNING:
        return 1 + scene.turning
    return 64 + scene.undrawn if scene.drawing else 0


def unseen(scene: Scene) -> list[int]:
    cards, rest = [], unseen_set(scene)
    while rest:
        cards.append(rest & -rest)
        rest &= rest - 1
    return cards


def shown(scene: Scene, card: int) -> Scene:
    table, feet, home, stock, reach, talon, drawn, undrawn, drawing = scene[:9]
    redeals, draw, depths, columns, turning = scene[9:]
    if turning == NOT_TURNING:
        stock, reach, talon = stock | card, card, with_card(talon, drawn, card)
        drawn, undrawn, drawing = drawn + 1, undrawn - 1, drawing - 1
    else:
        if turning & 7:
            shift = 3 * (card.bit_length() - 1)
            depths |= widened(turning & 7) << shift
            columns |= widened(turning >> 3) << shift
        feet |= card if turning & 7 else card & ~KINGS
        table, home = settled(table | card, feet, home)
    return Scene(
        table, feet, home, stock, reach, talon, drawn, undrawn, drawing,
        redeals, draw, depths, columns, NOT_TURNING,
    )  # fmt: skip


def reach_of(talon: Wide, drawn: int, draw: int, redeals: int) -> int:
    this_pass = coming(talon, drawn, draw)
    return this_pass | coming(talon, 0, draw) if redeals == NO_LIMIT else this_pass


def after(scene: Scene, step: CardStep) -> Scene:
    table, feet, home, stock, reach, talon, drawn, undrawn, drawing = scene[:9]
    redeals, draw, depths, columns, turning = scene[9:]
    brought, card, goes_home = step
    if card:
        index = card.bit_length() - 1
        table, home, stock = table | brought, home & ~brought, stock & ~(brought | card)
        if goes_home:
            passed = stock & BEFORE_IN_SUIT[index]
            table, home, stock = table & ~card, home | card | passed, stock ^ passed
        else:
            table |= card
        if card & feet:
            feet ^= card
            depth, column = depths >> 3 * index & 7, columns >> 3 * index & 7
            if depth:
                turning = 8 * column + depth - 1
                depths ^= widened(depth) << 3 * index
                columns ^= widened(column) << 3 * index
        elif card & reach:
            talon, place = without(talon, card)
            reach = reach_of(talon, place, draw, redeals)
            drawn = 0 if redeals == NO_LIMIT else place
        table, home = settled(table, feet, home)
    elif step == REDEAL:
        reach, drawn, redeals = coming(talon, 0, draw), 0, redeals - 1
    else:
        reach, drawing = 0, min(draw, undrawn)
    return Scene(
        table, feet, home, stock, reach, talon, drawn, undrawn, drawing,
        redeals, draw, depths, columns, turning,
    )  # fmt: skip


def ways_on(scene: Scene) -> list[tuple[CardStep, Scene]]:
    return [(step, after(scene, step)) for step in _steps(scene)]


def _steps(scene: Scene) -> list[CardStep]:
    """Each way to move a foot or a stock card, or to send a covered card home."""
    table, feet, home, stock, reach = scene[:5]
    wanted, bare = wanted_after(home), open_pairs(table, feet)
    spare = 0 if scene.talon else stock  # what may be put on the table to make room
    homeward = wanted & (table & bare | reach | spare)
    rest = homeward & ~reach
    while rest:
        card = rest & -rest
        rest ^= card
        if not _SAFE_AFTER[card.bit_length() - 1] & ~home:
            return [(0, card, True)]

    movers = (feet | reach) & ~homeward
    spaces = 7 - (feet | table & KINGS).bit_count()
    needs_space = (KINGS & (feet | reach | spare | home)).bit_count() > spaces
    passed = home
    while wanted & spare:  # spare cards go home only on the way to one that is not spare
        passed |= wanted & spare
        wanted = wanted_after(passed)
    spare |= home
    movers &= bare >> 4 | (KINGS if spaces else 0) | children_of(spare)
    homeward = wanted & (table & (bare | twins_of(spare)) | reach)

    steps = [DRAW][:0]  # empty, but with a type that the trainer's compiler can see
    while homeward:
        card = homeward & -homeward
        homeward ^= card
        if card & (bare | reach):
            steps.append((0, card, True))
        else:
            _make_room(scene[:3], twins_of(card), spare, (0, card, True), steps)
    while movers:
        card = movers & -movers
        movers ^= card
        if needs_space or card & reach or scene.depths >> 3 * (card.bit_length() - 1) & 7:
            _make_room(scene[:3], card, spare, (0, card, False), steps)
    if scene.undrawn:
        steps.append(DRAW)
    elif scene.redeals > 0 and scene.drawn:
        steps.append(REDEAL)
    return steps


def _make_room(
    places: tuple[int, int, int], pending: int, spare: int, step: CardStep, steps: list[CardStep]
) -> None:
    """Add the step once for each least way to find the `pending` cards a place, highest first."""
    table, feet, home = places
    brought, mover, goes_home = step
    while pending:
        index = pending.bit_length() - 1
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
                _make_room(places, pending | parent, spare, (brought, mover, goes_home), steps)
            return
        brought |= card
        pending ^= card
    steps.append((brought & ~mover, mover, goes_home))

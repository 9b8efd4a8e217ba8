"""Pyramid by ranks alone. Kings leave by themselves, so a step takes a pair, or taps.

The talon is the known cards of waste and stock: a row that keeps its order, with a mark that moves
along it. A step names two spots: a place, or TALON plus an index in that row.
"""

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from solitaire._core.cards import KING
from solitaire._games.peaks.ranks import FOUR_OF_EACH, listed
from solitaire._games.peaks.rules import ALL_PLACES, PLACE_COUNT
from solitaire._games.pyramid.rules import MOST_REDEALS, SHAPE, can_all_pair
from solitaire._parts.playbook import CERTAIN, Wide, cached_sum, widened

PairStep: TypeAlias = tuple[int, int]

TALON = PLACE_COUNT
TAP_ON: PairStep = -1, -1  # to the next unknown card, or to the start of the next pass
COVERS = tuple(SHAPE.covers)
_CARDS_A_PASS = 5  # a pass in hand is worth so many cards of the pyramid
_ALL_TO_DO = PLACE_COUNT + _CARDS_A_PASS * (MOST_REDEALS + 1)


class Scene(NamedTuple):
    filled: int
    ranks: Wide  # by place, as they were at the start
    kinds: Wide  # for each rank from 1 to 6, the places that held it or its partner
    low: int  # the places that held one of those ranks
    talon: Wide
    length: int  # of the talon
    drawn: int  # how many of its cards are in the waste
    undrawn: int  # the unknown cards of the stock
    redeals: int
    in_talon: int  # how many there are of each rank
    possible: int  # the most that can be among the unknown cards
    unseen: int  # which they are: a guess, where it is not known which cards have left
    forgets: int  # whether cards that leave are forgotten, as they are from one board to the next


def places_of(scene: Scene, rank: int) -> int:
    both = scene.kinds >> PLACE_COUNT * (min(rank, KING - rank) - 1) & ALL_PLACES & scene.filled
    return both & scene.low if rank < 7 else both & ~scene.low


def key(scene: Scene) -> Hashable:
    return scene.filled, scene.talon, 32 * scene.redeals + scene.drawn


def is_won(scene: Scene) -> bool:
    return scene.filled == 0


def progress(scene: Scene) -> int:
    """Count the cards removed, and the passes and draws that are still in hand."""
    passes = (scene.redeals + 1) * CERTAIN - CERTAIN * scene.drawn // (scene.length + 1)
    done = (PLACE_COUNT - scene.filled.bit_count()) * CERTAIN + _CARDS_A_PASS * passes
    return done // (_ALL_TO_DO + 1) if scene.filled else CERTAIN


def due(scene: Scene) -> int:
    return scene.undrawn if scene.drawn == scene.length and scene.filled else 0


def unseen(scene: Scene) -> list[int]:
    return listed(scene.unseen)


def shown(scene: Scene, rank: int) -> Scene:
    filled, ranks, kinds, low, talon, length, drawn, undrawn, redeals = scene[:9]
    in_talon, possible, counts, forgets = scene[9:]
    one = 1 << 4 * rank
    if rank != KING:
        talon, length, in_talon = talon | widened(rank) << 4 * length, length + 1, in_talon + one
    if forgets:
        possible = FOUR_OF_EACH - in_talon
        for other in range(1, KING):
            possible -= places_of(scene, other).bit_count() << 4 * other
    elif possible >> 4 * rank & 15:
        possible -= one
    counts -= one if counts >> 4 * rank & 15 else 0
    return Scene(
        filled, ranks, kinds, low, talon, length, drawn, undrawn - 1, redeals,
        in_talon, possible, counts, forgets,
    )  # fmt: skip


@cached_sum
def settled(filled: int, ranks: Wide) -> tuple[int, int]:
    """The places that remain once the Kings have left, and those of them that are in play."""
    in_play = 0
    for index in range(PLACE_COUNT - 1, -1, -1):
        if filled >> index & 1 and not COVERS[index] & filled:
            if ranks >> 4 * index & 15 == KING:
                filled ^= 1 << index
            else:
                in_play |= 1 << index
    return filled, in_play


def spare(scene: Scene, rank: int) -> int:
    """The most cards of a rank that can be outside the pyramid."""
    return (scene.in_talon >> 4 * rank & 15) + min(scene.possible >> 4 * rank & 15, scene.undrawn)


def has_partners(scene: Scene, rank: int) -> bool:
    other = KING - rank
    places, partners = places_of(scene, rank), places_of(scene, other)
    return can_all_pair(places, partners, spare(scene, other), spare(scene, rank))


def ways_on(scene: Scene) -> list[tuple[PairStep, Scene]]:
    """List the steps that leave every card a partner. There are none if a card has none."""
    ways = [(TAP_ON, scene)][:0]  # empty, but with a type that the trainer's compiler can see
    for rank in range(1, 7):
        if not has_partners(scene, rank):
            return ways
    for step, rank in _pairs(scene):
        child = _after(scene, step)
        if has_partners(child, rank):
            ways.append((step, child))
    if scene.undrawn or (scene.redeals and scene.drawn):
        ways.append((TAP_ON, _after(scene, TAP_ON)))
    return ways


def _pairs(scene: Scene) -> list[tuple[PairStep, int]]:
    """List each pair that can be taken in this pass, with the rank of one of its cards."""
    pairs = []
    _, in_play = settled(scene.filled, scene.ranks)
    rest = in_play
    while rest:
        index = rest.bit_length() - 1
        rest ^= 1 << index
        rank = scene.ranks >> 4 * index & 15
        for other in range(index):
            if rest >> other & 1 and scene.ranks >> 4 * other & 15 == KING - rank:
                pairs.append(((other, index), rank))
    for at in range(max(scene.drawn - 1, 0), scene.length):
        rank = scene.talon >> 4 * at & 15
        partners = places_of(scene, KING - rank) & in_play if rank else 0
        while partners:
            index = partners.bit_length() - 1
            partners ^= 1 << index
            pairs.append(((index, TALON + at), rank))
        if scene.talon >> 4 * (at + 1) & 15 == KING - rank:
            pairs.append(((TALON + at, TALON + at + 1), rank))
    return pairs


def _after(scene: Scene, step: PairStep) -> Scene:
    filled, ranks, kinds, low, talon, length, drawn, undrawn, redeals = scene[:9]
    in_talon, possible, counts, forgets = scene[9:]
    if step == TAP_ON:
        drawn, redeals = (length, redeals) if undrawn else (0, redeals - 1)
    else:
        for spot in (step[1], step[0]):
            if spot < TALON:
                filled ^= 1 << spot
            else:
                drawn, length = spot - TALON, length - 1
                rest = talon >> 4 * drawn
                in_talon -= 1 << 4 * (rest & 15)
                talon ^= (rest ^ rest >> 4) << 4 * drawn
        filled, _ = settled(filled, ranks)
    return Scene(
        filled, ranks, kinds, low, talon, length, drawn, undrawn, redeals,
        in_talon, possible, counts, forgets,
    )  # fmt: skip

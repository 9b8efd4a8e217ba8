"""TriPeaks by ranks alone. A step is the place whose card is played, or DRAW."""

from collections.abc import Hashable
from typing import NamedTuple

from solitaire._core.cards import KING
from solitaire._games.peaks.ranks import listed
from solitaire._games.peaks.rules import PLACE_COUNT
from solitaire._games.tripeaks.rules import SHAPE
from solitaire._parts.playbook import CERTAIN, Wide, widened

DRAW = PLACE_COUNT
COVERS = tuple(SHAPE.covers)
UNDER = SHAPE.beneath


class Scene(NamedTuple):
    filled: int
    face_up: int
    turning: int  # the places whose cards are about to be turned up
    ranks: Wide  # by place
    top: int  # the waste's rank, or 0 while a card is being drawn
    stock: int  # how many cards
    unseen: int  # how many there are of each rank


def key(scene: Scene) -> Hashable:
    return scene.filled, scene.top


def is_won(scene: Scene) -> bool:
    return scene.filled == 0


def progress(scene: Scene) -> int:
    return CERTAIN * (PLACE_COUNT - scene.filled.bit_count()) // PLACE_COUNT


def due(scene: Scene) -> int:
    if scene.turning:
        return scene.turning.bit_length()
    return 0 if scene.top else PLACE_COUNT + 1 + scene.stock


def unseen(scene: Scene) -> list[int]:
    return listed(scene.unseen)


def shown(scene: Scene, rank: int) -> Scene:
    filled, face_up, turning, ranks, top, stock, counts = scene
    counts -= 1 << 4 * rank
    if not turning:
        return Scene(filled, face_up, 0, ranks, rank, stock, counts)
    index = turning.bit_length() - 1
    place, ranks = 1 << index, ranks | widened(rank) << 4 * index
    return Scene(filled, face_up | place, turning ^ place, ranks, top, stock, counts)


def ways_on(scene: Scene) -> list[tuple[int, Scene]]:
    filled, face_up, _, ranks, top, stock, counts = scene
    ways, rest = [], face_up
    while rest:
        index = rest.bit_length() - 1
        place, rank = 1 << index, ranks >> 4 * index & 15
        rest ^= place
        if rank == top % KING + 1 or top == rank % KING + 1:
            turning = _uncovered(UNDER[index], filled ^ place)
            left = ranks ^ widened(rank) << 4 * index
            ways.append(
                (index, Scene(filled ^ place, face_up ^ place, turning, left, rank, stock, counts))
            )
    if stock:
        ways.append((DRAW, Scene(filled, face_up, 0, ranks, 0, stock - 1, counts)))
    return ways


def _uncovered(places: int, filled: int) -> int:
    found, places = 0, places & filled
    while places:
        index = places.bit_length() - 1
        places ^= 1 << index
        found |= 0 if COVERS[index] & filled else 1 << index
    return found

"""Spider's table, packed: a column is bytes, and a face-down card has its top bit set."""

from collections.abc import Iterator
from typing import TypeAlias

from solitaire._core.cards import KING
from solitaire._core.state import TAP, Move
from solitaire._games.columns.rules import COLUMNS, ColumnState

FACE_DOWN = 128
NEXT_RANK = 4  # from a card to the one that it binds to

Packed: TypeAlias = tuple[bytes, ...]
RunMove: TypeAlias = tuple[int, int, int]  # source, target, size
DEAL: RunMove = (-1, -1, 0)

_FULL_RUNS = tuple(bytes(range(48 + suit, -1, -NEXT_RANK)) for suit in range(4))


def pack(state: ColumnState) -> tuple[Packed, list[bytes]]:
    """The columns, and the rows still to be dealt."""
    table = tuple(
        bytes(card | FACE_DOWN if depth < hidden else card for depth, card in enumerate(column))
        for column, hidden in zip(state.columns, state.hidden, strict=True)
    )
    return table, [bytes(state.stock[row : row + 10]) for row in range(0, len(state.stock), 10)]


def as_move(step: RunMove) -> Move:
    source, target, size = step
    return TAP if step == DEAL else Move(COLUMNS[source], COLUMNS[target], size)


def shortened(column: bytes, size: int) -> bytes:
    rest = column[:-size]
    return rest[:-1] + bytes([rest[-1] ^ FACE_DOWN]) if rest and rest[-1] & FACE_DOWN else rest


def _cleared(column: bytes) -> bytes:
    return shortened(column, KING) if column.endswith(_FULL_RUNS) else column


def moved(table: Packed, step: RunMove) -> Packed:
    source, target, size = step
    columns = list(table)
    columns[target] = _cleared(table[target] + table[source][-size:])
    columns[source] = shortened(table[source], size)
    return tuple(columns)


def may_deal(table: Packed) -> bool:
    return all(table) or sum(map(len, table)) < len(table)


def dealt(table: Packed, row: bytes) -> Packed:
    return tuple([_cleared(column + row[i : i + 1]) for i, column in enumerate(table)])


def every_step(table: Packed) -> Iterator[RunMove]:
    for source, column in enumerate(table):
        for size in range(1, len(column) + 1):
            if size > 1 and column[-size] != column[1 - size] + NEXT_RANK:
                break
            rank_above = column[-size] // 4 + 1
            for target, there in enumerate(table):
                if not there or there[-1] // 4 == rank_above:
                    yield source, target, size

"""The weights file, and the one rectified layer that turns a sum of its rows into a chance.

The file starts with the chance at each step of the score, two bytes each, low byte first. Then
come the rows: one signed byte a lane. The first half of the lanes count for, the others against.
"""

from solitaire._games.klondike.coach.patterns import ROW_COUNT

LANES = 32
SCALE = 512  # of a score, to one unit of log odds
SCORE_STEP = 64
SCORE_LIMIT = 8 * SCALE

_TABLE_BYTES = 2 * (2 * SCORE_LIMIT // SCORE_STEP + 1)

# A row is one integer with 16 bits to a lane, so that one addition adds all its lanes.
_ONES = (1 << 16 * LANES) // 0xFFFF
_HALF_BITS = 8 * LANES
_HALF = (1 << _HALF_BITS) - 1
_ZERO = 0x8000 * _ONES  # with this added, a lane's top bit says that it is not negative
_UNSIGNED = bytes(byte ^ 0x80 for byte in range(256))


class Weights(list[int]):
    """The rows. They are compared by identity, so that sums of them can be cached."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, data: bytes) -> None:
        if len(data) != _TABLE_BYTES + ROW_COUNT * LANES:
            raise ValueError("these weights were not made for these patterns")
        self._chances = [data[at] | data[at + 1] << 8 for at in range(0, _TABLE_BYTES, 2)]
        wide = bytearray(2 * ROW_COUNT * LANES)
        wide[::2] = data[_TABLE_BYTES:].translate(_UNSIGNED)
        size, offset = 2 * LANES, 0x80 * _ONES
        super().__init__(
            [
                int.from_bytes(wide[at : at + size], "little") - offset
                for at in range(0, len(wide), size)
            ]
        )

    @staticmethod
    def score(sum_of_rows: int) -> int:
        lanes = sum_of_rows + _ZERO
        signs = lanes & _ZERO
        rectified = lanes & signs - (signs >> 15)
        # As casting out nines adds up decimal digits, this adds up lanes.
        return (rectified & _HALF) % 0xFFFF - (rectified >> _HALF_BITS) % 0xFFFF

    def chance(self, score: int) -> int:
        """Never 0 or CERTAIN: those take proof."""
        step, part = divmod(min(max(score + SCORE_LIMIT, 0), 2 * SCORE_LIMIT - 1), SCORE_STEP)
        low, high = self._chances[step : step + 2]
        return low + (high - low) * part // SCORE_STEP

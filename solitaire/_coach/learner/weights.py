"""The weights file, and the one rectified layer that turns a sum of its rows into a score.

The file starts with two tables, of two bytes an entry, low byte first. For each step of the score
they have the chance of winning, and the share of what remains that gets done. Then come the rows:
one signed byte a lane. The first half of the lanes count for, the others against.
"""

LANES = 32
SCALE = 512  # of a score, to one unit of log odds
SCORE_STEP = 64
SCORE_LIMIT = 8 * SCALE

_ENTRIES = 2 * SCORE_LIMIT // SCORE_STEP + 1
TABLE_BYTES = 2 * 2 * _ENTRIES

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

    def __init__(self, data: bytes, row_count: int) -> None:
        if len(data) != TABLE_BYTES + row_count * LANES:
            raise ValueError("these weights were not made for these patterns")
        entries = [data[at] | data[at + 1] << 8 for at in range(0, TABLE_BYTES, 2)]
        self._chances, self._shares = entries[:_ENTRIES], entries[_ENTRIES:]
        wide = bytearray(2 * row_count * LANES)
        wide[::2] = data[TABLE_BYTES:].translate(_UNSIGNED)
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
        """Turn a score into a chance. It is never 0 or CERTAIN, since those need proof."""
        return _between_entries(self._chances, score)

    def share(self, score: int) -> int:
        return _between_entries(self._shares, score)


def _between_entries(table: list[int], score: int) -> int:
    step, part = divmod(min(max(score + SCORE_LIMIT, 0), 2 * SCORE_LIMIT - 1), SCORE_STEP)
    low, high = table[step], table[step + 1]
    return low + (high - low) * part // SCORE_STEP

"""Where the 28 places lie, and which cover which. A set of places is a mask, with a bit each."""

from collections.abc import Iterator, Sequence

from solitaire._core.messages import say
from solitaire._parts.layout import Pile

PLACE_COUNT = 28
PLACES = tuple(f"p{number}" for number in range(1, PLACE_COUNT + 1))  # in dealing order
PLACE_INDEX = {name: index for index, name in enumerate(PLACES)}
ALL_PLACES = (1 << PLACE_COUNT) - 1


def bits(mask: int) -> Iterator[int]:
    """Each bit that is set, as a mask of its own, the lowest first."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


class Shape:
    def __init__(self, *rows: Sequence[int]) -> None:
        """Each row, from the top, lists its cards' left edges in half widths of a card."""
        self.points = [(x, y) for y, row in enumerate(rows) for x in row]
        self.rows = [
            [index for index, (_, y) in enumerate(self.points) if y == row]
            for row in range(len(rows))
        ]
        # For each place: those that lie on it, and all that must go before it is in play.
        self.covering = [
            [at for at, (u, v) in enumerate(self.points) if v == y + 1 and abs(u - x) == 1]
            for x, y in self.points
        ]
        self.covers = [sum(1 << at for at in covering) for covering in self.covering]
        self.blockers = list(self.covers)
        for index in reversed(range(PLACE_COUNT)):
            for cover in self.covering[index]:
                self.blockers[index] |= self.blockers[cover]

    def uncovered(self, filled: int) -> int:
        return sum(bit for bit in bits(filled) if not self.covers[bit.bit_length() - 1] & filled)

    def piles(self) -> Iterator[Pile]:
        for y, row in enumerate(self.rows):
            for number, index in enumerate(row, 1):
                label = say("peaks.place", row=y + 1, number=number)
                yield Pile(PLACES[index], "place", label, point=self.points[index])

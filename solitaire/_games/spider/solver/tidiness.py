"""How untidy a Spider column is, worked out once for each that the search meets."""

from typing import NamedTuple

from solitaire._games.spider.solver.packed import FACE_DOWN, NEXT_RANK, shortened

_MIXED_LINK = 10  # a card on the next rank of another suit
_BREAK = 20  # a card on any other rank
_INVERSION = 4  # more, if that rank is lower
_HIDDEN = 8
OCCUPIED = 20  # a column that is not empty
# Each further run in a column costs less, so mess gathers in a few columns and others empty.
_RUNS = (0, *(OCCUPIED + round(30 * (1 - 0.75**runs)) for runs in range(105)))


class Column(NamedTuple):
    weight: int
    runs: int  # how many pieces it would move in
    top_run: int  # the length of the last
    lead: int  # the first card of that run
    relief: int  # the weight that the column loses with that run
    mixed_link: int  # the weight that it gains from a run of another suit


def _link(below: int, card: int) -> int:
    weight = _HIDDEN if below & FACE_DOWN else 0
    below, card = below & ~FACE_DOWN, card & ~FACE_DOWN
    if below == card + NEXT_RANK:
        return weight
    if below // 4 == card // 4 + 1:
        return weight + _MIXED_LINK
    return weight + _BREAK + _INVERSION * (card // 4 > below // 4)


class Columns(dict[bytes, Column]):
    def __init__(self) -> None:
        self[b""] = Column(0, 0, 0, 0, 0, 0)

    def __missing__(self, cards: bytes) -> Column:
        under, card = self[cards[:-1]], cards[-1]
        face_up = card < FACE_DOWN
        bound = face_up and len(cards) > 1 and cards[-2] == card + NEXT_RANK
        runs, top_run = (under.runs, under.top_run + 1) if bound else (under.runs + 1, 1)
        weight = under.weight + _RUNS[runs] - _RUNS[under.runs]
        if len(cards) > 1:
            weight += _link(cards[-2], card)
        column = self[cards] = Column(
            weight,
            runs,
            top_run,
            lead=cards[-top_run],
            relief=weight - self[shortened(cards, top_run)].weight if face_up else 0,
            mixed_link=_MIXED_LINK + _RUNS[runs + 1] - _RUNS[runs],
        )
        return column

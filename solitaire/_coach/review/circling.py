"""Going round the stock, past a way on. No one tap has a cost, but together they are a mistake."""

from collections.abc import Generator, Iterator
from itertools import groupby, takewhile
from typing import TYPE_CHECKING

from solitaire._coach.advice.coach import advise
from solitaire._coach.advice.outlook import LEAST_POINTS, Judgement
from solitaire._core.state import TAP
from solitaire._parts.explainer import Why

if TYPE_CHECKING:
    from solitaire._coach.review.grading import Review

CIRCLING = "circling"


def passed_by_again(review: "Review") -> Generator[int, None, list[tuple[int, Judgement, Why]]]:
    """It costs all that was left if the game ended so, and otherwise has no cost to name."""
    found = []
    for start, is_final in _circles(review):
        moves, outlook, _ = yield from advise(review.variant, review.sights[start])
        taps = len(list(takewhile(TAP.__eq__, moves)))
        index, stakes = start + taps, review.variant.stakes
        has_way_on = bool(moves[taps:])
        if (
            not (outlook and outlook.chance and has_way_on)
            or index in review.whys
            or review.moves[index:][:1] != [TAP]
        ):
            continue
        better = (yield from advise(review.variant, review.sights[index])).moves
        is_costly = is_final and stakes.points(outlook.chance) >= LEAST_POINTS["mistake"]
        cost = outlook.worth if is_costly and not stakes.is_score else None
        if better and better[0] != TAP:
            why = Why(CIRCLING, wanted=review.sights[index].state.lead(better[0]))
            found.append((index, Judgement(cost, better=better, loss=cost or 0), why))
    return found


def _circles(review: "Review") -> Iterator[tuple[int, bool]]:
    """For each run of taps that made two passes, where the last began; and if it ends the game."""
    end = 0
    for is_tap, run in groupby(review.moves, TAP.__eq__):
        first, end = end, end + len(list(run))
        seen_at: dict[object, int] = {}
        for index in range(first, end + 1) if is_tap else ():
            start = seen_at.setdefault(review.sights[index], index)
            if start < index and end - first >= 2 * (index - start) - 1:
                yield start, end == len(review.moves)
                break

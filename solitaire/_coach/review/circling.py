"""Going round the stock, past a way on. No one tap has a cost, but together they are a mistake."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.outlook import LEAST_POINTS, Judgement
from solitaire._core.state import TAP, Move, Sight
from solitaire._core.work import Thinking

CIRCLING = "circling"


def passed_by_again(
    coach: Coach, sights: Sequence[Sight[Any]], moves: Sequence[Move]
) -> Thinking[list[tuple[int, Judgement]]]:
    """Finds the taps that passed a way on. One that ended the game costs all the chance."""
    found, stakes = [], coach.variant.stakes
    for start, is_final in _circles(sights, moves):
        plan, outlook, _ = yield from coach.advise(sights[start])
        taps = len(list(takewhile(TAP.__eq__, plan)))
        index = start + taps
        if not (outlook and outlook.chance and plan[taps:] and TAP in moves[index : index + 1]):
            continue
        better = (yield from coach.advise(sights[index])).moves
        is_costly = is_final and stakes.points(outlook.chance) >= LEAST_POINTS["mistake"]
        cost = outlook.worth if is_costly and not stakes.is_score else None
        if better and better[0] != TAP:
            found.append((index, Judgement(cost, better=better, loss=cost or 0)))
    return found


def _circles(sights: Sequence[Sight[Any]], moves: Sequence[Move]) -> Iterator[tuple[int, bool]]:
    """Yields where each run of taps that made two passes began, and whether it ends the game."""
    end = 0
    for is_tap, run in groupby(moves, TAP.__eq__):
        first, end = end, end + len(list(run))
        seen_at: dict[object, int] = {}
        for index in range(first, end + 1) if is_tap else ():
            start = seen_at.setdefault(sights[index], index)
            if start < index and end - first >= 2 * (index - start) - 1:
                yield start, end == len(moves)
                break

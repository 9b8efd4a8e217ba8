"""How hard a deal is: how often a simulated player wins it without seeing under a column."""

from collections.abc import Generator
from random import Random
from typing import Any

from solitaire._core.game import BANDS, Band, Rating, Variant
from solitaire._core.judge import Judge
from solitaire._core.planning import find_plan
from solitaire._core.state import State

GAMES_PLAYED = 8

_LOOK_AHEAD = 3
_PATIENCE = 25


def _wins_for(rating: Rating, band: Band) -> range:
    """The numbers of games won that put a deal in a band."""
    _, medium, easy = rating
    return (range(easy, GAMES_PLAYED + 1), range(medium, easy), range(medium))[BANDS.index(band)]


def casual_game(
    judge: Judge[Any], rating: Rating, state: State, random: Random
) -> Generator[int, None, bool]:
    """Play as Hint would, but with a shorter look and some whim, and never undo."""
    look_ahead = min(judge.look_ahead, _LOOK_AHEAD)

    def whim() -> float:
        return -rating.whim * random.random()

    while moves := find_plan(judge, state, look_ahead, whim, _PATIENCE).moves:
        for move in moves:
            state = judge.rules.result(state, move)
        if judge.rules.is_won(state) or judge.finishing_line(state):
            return True
        yield 0
    return False


def is_in_band(variant: Variant, number: int, band: Band) -> Generator[int, None, bool]:
    """A deal's band is the same on every device. Play stops as soon as the answer is settled."""
    rating = variant.deal_search.rating
    if not rating:
        return False
    wanted, state, random = _wins_for(rating, band), variant.rules.deal(number), Random(number)
    wins = 0
    for to_come in reversed(range(GAMES_PLAYED)):
        wins += yield from casual_game(variant.judge, rating, state, random)
        if wins >= wanted.stop or wins + to_come < wanted.start:
            return False
        if wins in wanted and wins + to_come in wanted:
            break
    return True

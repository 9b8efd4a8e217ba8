"""What many games say of a player, and no more than they support."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._parts.explainer import GENERAL
from solitaire._saves.coaching import Slip

Level: TypeAlias = Literal["beginner", "casual", "steady", "strong", "expert"]
Trend: TypeAlias = Literal["falling", "rising", "unclear"]

GAMES_FOR_A_LEVEL, LEVEL_WINDOW = 3, 10
GAMES_FOR_HABITS, HABIT_WINDOW = 5, 20
_LEVELS: dict[Level, int] = {"expert": 94, "strong": 85, "steady": 75, "casual": 60, "beginner": 0}
_LEAST_TIMES, _LEAST_GAMES, _LEAST_COST = 3, 2, 15
_MOST_HABITS = 3


class Habit(NamedTuple):
    theme: str
    times: int
    trend: Trend


def level_of(accuracy: int) -> Level:
    return next(level for level, least in _LEVELS.items() if accuracy >= least)


def habits_in(games: Sequence[Sequence[Slip]]) -> list[Habit]:
    """Takes each game's slips, the latest game last. The costliest habit comes first."""
    games = games[-HABIT_WINDOW:]
    costs: dict[str, int] = defaultdict(int)
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * len(games))
    for number, slips in enumerate(games):
        for theme, points, _, _ in slips:
            costs[theme] += points or LEAST_POINTS["mistake"]  # circling may have no figure
            counts[theme][number] += 1
    found = [
        Habit(theme, sum(each), _trend(each))
        for theme, each in counts.items()
        if theme != GENERAL
        and costs[theme] >= _LEAST_COST
        and sum(each) >= _LEAST_TIMES
        and len(each) - each.count(0) >= _LEAST_GAMES
    ]
    found.sort(key=lambda habit: -costs[habit.theme])
    return found[:_MOST_HABITS] if len(games) >= GAMES_FOR_HABITS else []


def _trend(counts: list[int]) -> Trend:
    """Only if the two halves differ by twice what chance would make of them."""
    half = len(counts) // 2
    earlier, later = sum(counts[:half]), sum(counts[-half:] if half else [])
    if (earlier - later) ** 2 < max(4 * (earlier + later), 1):
        return "unclear"
    return "falling" if later < earlier else "rising"

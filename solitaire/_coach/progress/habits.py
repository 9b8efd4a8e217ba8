"""A player's habits, each with its price in wins per hundred. See docs/coach.md."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from solitaire._parts.game import Variant
from solitaire._saves.coaching import GameNote, ThemeCount

Trend: TypeAlias = Literal["falling", "rising", "unclear"]

GAMES_FOR_HABITS = 5
_LEAST_TIMES, _LEAST_GAMES = 3, 2
_MOST_HABITS = 3
_NEVER = ThemeCount(0, 0)


class Habit(NamedTuple):
    theme: str
    price: int  # in wins per hundred
    times: list[int]  # in each game, the latest last
    has_rule: bool

    @property
    def trend(self) -> Trend:
        """There is one only if the two halves differ by twice what chance would make of them."""
        half = len(self.times) // 2
        earlier, later = sum(self.times[:half]), sum(self.times[len(self.times) - half :])
        if (earlier - later) ** 2 < max(4 * (earlier + later), 1):
            return "unclear"
        return "falling" if later < earlier else "rising"


def habit_in(variant: Variant, notes: Sequence[GameNote], theme: str) -> Habit:
    counts = [note.themes.get(theme, _NEVER) for note in notes]
    times, weight = [count.times for count in counts], sum(count.weight for count in counts)
    for rule in variant.rules_of_thumb.course:
        if rule.name == theme:
            # One who breaks it as often as a player who has never heard of it pays its whole worth.
            share = min(100 * sum(times) / max(weight, 1), 1)
            return Habit(theme, round(rule.worth * share), times, has_rule=True)
    return Habit(theme, round(weight / max(len(notes), 1)), times, has_rule=False)


def habits_in(variant: Variant, notes: Sequence[GameNote]) -> list[Habit]:
    """List those that recur and cost a win or more, the costliest first."""
    themes = sorted({theme for note in notes for theme in note.themes})
    recurring = [
        habit
        for habit in (habit_in(variant, notes, theme) for theme in themes)
        if habit.price
        and (habit.has_rule or sum(habit.times) >= _LEAST_TIMES)
        and sum(map(bool, habit.times)) >= _LEAST_GAMES
    ]
    recurring.sort(key=lambda habit: (-habit.price, not habit.has_rule))
    # A habit that has a rule can be worked on, so the costliest of those is never left out.
    first_with_rule = next((habit for habit in recurring if habit.has_rule), None)
    shown = [
        each
        for place, each in enumerate(recurring)
        if place < _MOST_HABITS or each is first_with_rule
    ]
    return shown if len(notes) >= GAMES_FOR_HABITS else []

"""The command for the Progress screen."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.protocol import HabitView, Outcome, Plain, ProgressView
from solitaire._app.table import Table
from solitaire._coach.progress import habits
from solitaire._games import variants
from solitaire._parts.game import Variant
from solitaire._saves.coaching import Insight
from solitaire._saves.game import deal_key

_MOST_PLOTTED = 30


def habits_of(insights: list[Insight]) -> list[habits.Habit]:
    rated = [each for each in insights if each.accuracy is not None]
    return habits.habits_in([each.slips for each in rated])


def _habit(app: App, habit: habits.Habit, insights: list[Insight]) -> HabitView:
    examples = [
        (slip.points or 0, key, slip.move)
        for each in insights[-habits.HABIT_WINDOW :]
        for slip in each.slips
        if slip.theme == habit.theme
        and slip.is_blamed
        and app.history.has(key := deal_key(each.variant, each.deal))
    ]
    _, key, move = max(examples, default=(0, "", 0))
    return {
        "theme": habit.theme,
        "times": habit.times,
        "trend": habit.trend,
        "example": (key, move) if key else None,
    }


def _progress(app: App, variant: Variant) -> ProgressView:
    insights = [each for each in app.notebook.insights_of(variant) if each.accuracy is not None]
    scores = [each.accuracy or 0 for each in insights]
    latest, recent = scores[-habits.LEVEL_WINDOW :], insights[-habits.HABIT_WINDOW :]
    average = round(sum(latest) / len(latest)) if len(latest) >= habits.GAMES_FOR_A_LEVEL else None
    chances = [each.cards_chance for each in recent if each.cards_chance is not None]
    is_enough = len(recent) >= habits.GAMES_FOR_HABITS
    return {
        "variant": variant.key,
        "accuracies": scores[-_MOST_PLOTTED:],
        "average": average,
        "averaged": len(latest),
        "level": None if average is None else habits.level_of(average),
        "games": len(recent),
        "won": sum(each.won for each in recent),
        "winsByTheCards": round(sum(chances) / 100)
        if is_enough and len(chances) == len(recent)
        else None,
        "habits": [_habit(app, habit, insights) for habit in habits_of(insights)],
        "neededForLevel": max(0, habits.GAMES_FOR_A_LEVEL - len(scores)),
        "neededForHabits": max(0, habits.GAMES_FOR_HABITS - len(scores)),
    }


def progress(app: App, table: Table, _: Plain) -> Outcome:
    played = (each for each in variants() if each is table.variant or app.history.has_play_of(each))
    return {"progress": [_progress(app, variant) for variant in played]}


COMMANDS = {"progress": needs(Table, progress)}

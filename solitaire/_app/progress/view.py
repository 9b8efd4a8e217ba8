"""Progress as the page shows it, and what the end of a game says of it."""

from typing import TYPE_CHECKING

from solitaire._app.learn.syllabus import syllabus
from solitaire._app.progress.analyst import latest_games
from solitaire._app.protocol import HabitView, InsightView, LessonEntry, ProgressView, StrengthView
from solitaire._coach.practice.course import link_to_lesson
from solitaire._coach.progress.habits import GAMES_FOR_HABITS, Habit, habit_in, habits_in
from solitaire._coach.progress.strength import GAMES_FOR_STRENGTH, level_of, levels_of, strength_in
from solitaire._core.messages import Message, say
from solitaire._parts.game import Variant
from solitaire._saves.coaching import GameNote
from solitaire._saves.summary import Row

if TYPE_CHECKING:
    from solitaire._app.app import App

_MOST_PEEKED = 0.25  # of the games, beyond which Undo would flatter the figure


def shown_accuracy(row: Row, note: GameNote | None, variant: Variant) -> int | None:
    """Where nothing is hidden, it would tell whether an unfinished game can be won."""
    may_tell = variant.rules.hides_cards or row.is_won or row.is_stuck or row.is_assisted
    return note.accuracy if note and may_tell else None


class Standing:
    """One variant's latest games, and what they add up to."""

    def __init__(self, app: "App", variant: Variant) -> None:
        self._app, self.variant = app, variant
        rows = latest_games(app.history, variant)
        self._noted = [(row, note) for row in rows if (note := app.notebook.note_on(row))]
        self._notes = [note for _, note in self._noted]
        self.waiting = len(rows) - len(self._noted)
        self.focus = app.notebook.course.focus.get(variant.key)
        self.habits = habits_in(variant, self._notes)
        self._counted = [note for note in self._notes if note.is_whole and not note.is_solvable]
        peeked = sum(note.has_peeked for note in self._counted)
        self._is_flattered = peeked > _MOST_PEEKED * len(self._counted)
        self.strength = None if self._is_flattered else strength_in(variant, self._counted)

    @property
    def headline(self) -> str:
        """Progress has something new when this has changed."""
        yardstick, strength = self.variant.yardstick, self.strength
        level = level_of(yardstick, strength) if yardstick and strength is not None else ""
        return " ".join([level, *(habit.theme for habit in self.habits[:1])]).strip()

    def view(self) -> ProgressView:
        habits = self.habits
        if self.focus in self.variant.themes and self.focus not in (each.theme for each in habits):
            habits = [*habits, habit_in(self.variant, self._notes, self.focus)]
        accuracies = (shown_accuracy(row, note, self.variant) for row, note in self._noted)
        return {
            "variant": self.variant.key,
            "waiting": self.waiting,
            "strength": self._strength_view(),
            "remarks": self._remarks(),
            "accuracies": [value for value in accuracies if value is not None],
            "games": len(self._notes),
            "habits": list(map(self._habit_view, habits)),
            "nextLesson": self._next_lesson(),
            "neededForHabits": max(0, GAMES_FOR_HABITS - len(self._notes) - self.waiting),
        }

    def _next_lesson(self) -> LessonEntry | None:
        """The lesson of the costliest habit comes before its turn."""
        undone = {
            each["link"]: each for each in syllabus(self._app, self.variant) if not each["isDone"]
        }
        links = [*(link_to_lesson(self.variant, habit.theme) for habit in self.habits), *undone]
        return next((undone[link] for link in links if link in undone), None)

    def _strength_view(self) -> StrengthView | None:
        yardstick, strength = self.variant.yardstick, self.strength
        if yardstick is None or strength is None:
            return None
        return {
            "wins": strength,
            "coach": yardstick.coach,
            "level": level_of(yardstick, strength),
            "levels": list(levels_of(yardstick).items()),
        }

    def _remarks(self) -> list[Message]:
        """Say which games the figure is of, or why there is none."""
        notes, counted = self._notes, self._counted
        helped = sum(not note.is_whole for note in notes)
        solvable = len(notes) - helped - len(counted)
        won = sum(note.is_won and note.is_whole for note in notes)
        remarks = [say("progress.wins", count=len(notes), won=won)] if notes else []
        if self.variant.yardstick is None:
            return [*remarks, say("progress.unmeasured")]
        if self._is_flattered:
            return [*remarks, say("progress.peeked")]
        remarks += [say("progress.helped", count=helped)] if helped else []
        remarks += [say("progress.solvable", count=solvable)] if solvable else []
        if (needed := GAMES_FOR_STRENGTH - len(counted) - self.waiting) > 0:
            remarks.append(say("progress.need_level", count=needed))
        return remarks

    def _habit_view(self, habit: Habit) -> HabitView:
        examples = [
            (row.key, note.themes[habit.theme].example)
            for (row, note), times in zip(self._noted, habit.times, strict=True)
            if times
        ]
        is_priced = self.variant.yardstick is not None and self.variant.rules_of_thumb.is_measured
        return {
            "theme": habit.theme,
            "name": self.variant.theme_name(habit.theme),
            "rule": say(f"rule.{habit.theme}") if habit.has_rule else None,
            "price": habit.price if is_priced else None,
            "times": habit.times,
            "trend": habit.trend,
            "example": examples[-1] if examples else None,
            "lesson": link_to_lesson(self.variant, habit.theme),
            "isFocus": habit.theme == self.focus,
        }


def insight_into(app: "App", variant: Variant, row: Row | None) -> InsightView | None:
    """What to say of a game that has just ended, once it has been analysed."""
    if (note := app.notebook.note_on(row)) is None:
        return None
    standing = Standing(app, variant)
    is_new = standing.headline not in ("", app.notebook.course.seen.get(variant.key))
    return {
        "accuracy": note.accuracy,
        "mistakes": note.mistakes,
        "focus": _on_the_focus(variant, standing.focus, note),
        "hasProgressNews": is_new and not standing.waiting,
    }


def _on_the_focus(variant: Variant, focus: str | None, note: GameNote) -> Message | None:
    if focus is None or focus not in variant.themes:
        return None
    count, name = note.themes.get(focus), variant.theme_name(focus)
    if count and count.chances:
        what = say(f"rule.{focus}:kept")
        return say(
            "progress.kept", what=what, kept=count.chances - count.times, count=count.chances
        )
    return say("progress.not_kept", name=name, count=count.times if count else 0)

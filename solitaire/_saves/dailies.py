"""The days whose daily deal was won. They are kept for good, a letter a day."""

from collections.abc import Container, Iterable, Iterator
from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias

from solitaire._parts.game import Game
from solitaire._saves.codec import is_date, require
from solitaire._saves.store import Slot

DayMark: TypeAlias = Literal["late", "assisted", "won"]

_MARKS: dict[str, DayMark] = {"l": "late", "a": "assisted", "w": "won"}  # the best last
_NOT_WON = "."


def is_in_time(daily: str, begun_on: str | None, today: str | None) -> bool:
    """A daily that was begun on its day may be won until the next day ends."""
    if today is None or begun_on != daily:
        return today == daily
    return (date.fromisoformat(today) - date.fromisoformat(daily)).days in (0, 1)


def _days_in(months: Iterable[str]) -> Iterator[date]:
    for month in months:
        first = date.fromisoformat(f"{month}-01")
        days = (first + timedelta(later) for later in range(31))
        yield from (day for day in days if day.month == first.month)


class Calendar(dict[str, DayMark]):
    def mark(self, day: str, mark: DayMark) -> None:
        self[day] = max(mark, self.get(day, mark), key=list(_MARKS.values()).index)

    def streak(self, today: str, under_way: Container[str | None] = ()) -> int:
        """Count the streak. Neither an assisted day nor one that can still be won breaks it."""
        streak = 0
        for number in range(date.fromisoformat(today).toordinal(), 0, -1):
            day = date.fromordinal(number).isoformat()
            if self.get(day, "late") == "late" and day != today and day not in under_way:
                break
            streak += self.get(day) == "won"
        return streak

    @property
    def full_months(self) -> list[str]:
        """List the months in which every day's deal has been won, on time or not."""
        months = {day[:7] for day in self}
        unfinished = {
            day.isoformat()[:7] for day in _days_in(months) if day.isoformat() not in self
        }
        return sorted(months - unfinished)

    def saved(self) -> "SavedDays":
        months: dict[str, str] = {}
        for day, mark in sorted(self.items()):
            month, _, number = day.rpartition("-")
            months[month] = months.get(month, "").ljust(int(number) - 1, _NOT_WON) + mark[0]
        return SavedDays(months)


class SavedDays(NamedTuple):
    months: dict[str, str] = {}

    def letters(self) -> dict[str, str]:
        """Return each day's letter, keyed by the day."""
        return {
            f"{month}-{number:02}": letter
            for month, letters in self.months.items()
            for number, letter in enumerate(letters, 1)
            if letter != _NOT_WON
        }

    def opened(self) -> Calendar:
        return Calendar((day, _MARKS[letter]) for day, letter in self.letters().items())


def _checked(saved: SavedDays) -> SavedDays:
    letters = saved.letters()
    require("months", all(map(is_date, letters)) and set(letters.values()) <= _MARKS.keys())
    return saved


def calendar_slot(game: Game) -> Slot[SavedDays]:
    return Slot(f"3/dailies/{game.name}", SavedDays, "statistics", game.title, _checked)

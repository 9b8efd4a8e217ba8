"""The days whose daily deal was won. They are kept for good, a letter a day."""

from datetime import date
from typing import Literal, TypeAlias

from solitaire._core.game import Game
from solitaire._saves.document import Document, is_date, write
from solitaire._saves.store import Slot

DayMark: TypeAlias = Literal["late", "assisted", "won"]

_MARKS: dict[str, DayMark] = {"l": "late", "a": "assisted", "w": "won"}  # the best last
_NOT_WON = "."


class Calendar(dict[str, DayMark]):
    def mark(self, day: str, mark: DayMark) -> None:
        self[day] = max(mark, self.get(day, mark), key=list(_MARKS.values()).index)

    def streak(self, today: str) -> int:
        """Today's may be still to come. An assisted day neither lengthens nor breaks it."""
        streak = 0
        for number in range(date.fromisoformat(today).toordinal(), 0, -1):
            day = date.fromordinal(number).isoformat()
            if self.get(day, "late") == "late" and day != today:
                break
            streak += self.get(day) == "won"
        return streak

    def dump(self) -> str:
        months: dict[str, str] = {}
        for day, mark in sorted(self.items()):
            month, _, number = day.rpartition("-")
            months[month] = months.get(month, "").ljust(int(number) - 1, _NOT_WON) + mark[0]
        return write({"months": months})


def _load(saved: Document) -> Calendar:
    calendar, months = Calendar(), Document(saved.get("months", dict))
    for month in months.fields:
        for number, letter in enumerate(months.get(month, str), 1):
            if letter != _NOT_WON:
                day = f"{month}-{number:02}"
                saved.check("months", letter in _MARKS and is_date(day))
                calendar[day] = _MARKS[letter]
    return calendar


def calendar_slot(game: Game) -> Slot[Calendar]:
    return Slot(f"2/dailies/{game.name}", _load, "statistics", game.title)

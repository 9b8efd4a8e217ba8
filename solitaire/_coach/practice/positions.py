"""The positions of a variant's lessons and puzzles. `python -m tools.positions` finds them."""

from datetime import date
from typing import NamedTuple

Posed = tuple[str, str]  # a goal and a board, as text


class Positions(NamedTuple):
    lessons: dict[str, list[Posed]]  # by the rule's name
    puzzles: list[Posed]  # in sets of a day, each from easy to hard
    dailies: list[Posed]

    def daily(self, day: str) -> Posed:
        return self.dailies[date.fromisoformat(day).toordinal() % len(self.dailies)]

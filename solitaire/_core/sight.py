"""A position as the player sees it. What takes one of these cannot peek."""

from typing import NamedTuple

from solitaire._core.cards import UNKNOWN, Cards
from solitaire._core.state import State


class Sight(NamedTuple):
    face_up: tuple[Cards, ...]  # of each column
    hidden: tuple[int, ...]  # how many cards lie face down under those
    home: tuple[int, ...]
    reserves: tuple[int | None, ...]
    stock: Cards  # all UNKNOWN, unless a pass through it shows its order
    waste: Cards
    tallies: tuple[int, ...]

    def as_state(self) -> State:
        """The position with UNKNOWN for each face-down card."""
        columns = (
            (UNKNOWN,) * count + cards
            for count, cards in zip(self.hidden, self.face_up, strict=True)
        )
        return State(tuple(columns), *self[1:])

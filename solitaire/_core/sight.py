"""A position as the player knows it. What takes one of these cannot peek."""

from typing import Generic, NamedTuple

from solitaire._core.state import GameState


class Sight(NamedTuple, Generic[GameState]):
    state: GameState  # with UNKNOWN for each card that has not been shown

"""A position as the player knows it. What takes one of these cannot peek."""

from typing import Generic, NamedTuple

from solitaire._core.cards import Card
from solitaire._core.state import GameState


class Sight(NamedTuple, Generic[GameState]):
    state: GameState  # with UNKNOWN for each card that has not been shown
    gone: frozenset[Card] = frozenset()  # seen to leave, where the state keeps no trace of them

"""The form in which a game's board is entered, card by card."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from solitaire._core.cards import Card, Cards
from solitaire._core.messages import Message
from solitaire._core.state import GameState


class FormPile(NamedTuple):
    label: Message
    most: int  # places
    # UNKNOWN is a face-down card, and None a place that waits for one
    opening: tuple[Card | None, ...] = ()
    is_column: bool = False
    hides: bool = False  # whether a card may lie face down in it
    tops_only: Message | None = None  # says so, if each card stands for a whole pile


class Form(ABC, Generic[GameState]):
    has_stock = False  # if so, it is the cards that are not placed

    @abstractmethod
    def piles(self) -> dict[str, FormPile]:
        """By name, in the order in which they are filled."""

    @abstractmethod
    def counted(self, piles: Mapping[str, Cards]) -> Counter[Card]:
        """Every card that these account for."""

    @abstractmethod
    def state(self, piles: Mapping[str, Cards], tallies: Sequence[int], stock: Cards) -> GameState:
        """It need not be a position that play could lead to."""

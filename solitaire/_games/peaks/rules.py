"""The table, position and rules that the games of 28 places share.

A set of places is a mask, with one bit for each.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from solitaire._core.cards import DECK, Card, Cards, shuffled
from solitaire._core.messages import Message, say
from solitaire._core.sheet import Tally
from solitaire._core.state import STOCK, WASTE, Move
from solitaire._parts.layout import Pile
from solitaire._parts.rules import Rules

PLACE_COUNT = 28
PLACES = tuple(f"p{number}" for number in range(1, PLACE_COUNT + 1))  # in dealing order
PLACE_INDEX = {name: index for index, name in enumerate(PLACES)}
ALL_PLACES = (1 << PLACE_COUNT) - 1


def bits(mask: int) -> Iterator[int]:
    """Each bit that is set, as a mask of its own, the lowest first."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def _inverted(masks: list[int]) -> tuple[int, ...]:
    return tuple(
        sum(1 << other for other, mask in enumerate(masks) if mask >> index & 1)
        for index in range(PLACE_COUNT)
    )


class Shape:
    """Where the places lie, and which cover which."""

    def __init__(self, *rows: Sequence[int]) -> None:
        """Each row, from the top, lists its cards' left edges in half widths of a card."""
        self.points = [(x, y) for y, row in enumerate(rows) for x in row]
        self.rows = [
            [index for index, (_, y) in enumerate(self.points) if y == row]
            for row in range(len(rows))
        ]
        # `covering` and `covers` give the places that lie directly on each place, as a list and
        # as a mask. `blockers` gives all that must go before it is in play.
        self.covering = [
            [at for at, (u, v) in enumerate(self.points) if v == y + 1 and abs(u - x) == 1]
            for x, y in self.points
        ]
        self.covers = [sum(1 << at for at in covering) for covering in self.covering]
        self.blockers = list(self.covers)
        for index in reversed(range(PLACE_COUNT)):
            for cover in self.covering[index]:
                self.blockers[index] |= self.blockers[cover]

    @cached_property
    def beneath(self) -> tuple[int, ...]:
        """For each place, those that it lies on."""
        return _inverted(self.covers)

    @cached_property
    def blocked(self) -> tuple[int, ...]:
        """For each place, all those that are out of play until it has gone."""
        return _inverted(self.blockers)

    def uncovered(self, filled: int) -> int:
        return sum(bit for bit in bits(filled) if not self.covers[bit.bit_length() - 1] & filled)

    def freed_by(self, taken: int, filled: int) -> int:
        """How many places are uncovered when some are taken."""
        left = filled & ~taken
        return sum(bool(covers & taken) and not covers & left for covers in self.covers)

    def piles(self) -> Iterator[Pile]:
        for y, row in enumerate(self.rows):
            for number, index in enumerate(row, 1):
                label = say("peaks.place", row=y + 1, number=number)
                yield Pile(PLACES[index], "place", label, point=self.points[index])


class PeakState(NamedTuple):
    """A position of 28 places, a stock and a waste. By default only the stock is face down."""

    places: tuple[Card | None, ...]
    stock: Cards  # the next card drawn comes first
    waste: Cards  # its top card comes last
    tally: int  # the one count that the game keeps
    score: int = 0

    @property
    def filled(self) -> int:
        return sum(1 << index for index, card in enumerate(self.places) if card is not None)

    def is_covered(self, shape: Shape, index: int) -> bool:
        return any(self.places[cover] is not None for cover in shape.covering[index])

    def cards_at(self, pile: str) -> Cards:
        """Return a pile's cards, both face up and face down, bottom card first."""
        if pile in PLACE_INDEX:
            card = self.places[PLACE_INDEX[pile]]
            return () if card is None else (card,)
        return {STOCK: self.stock[::-1], WASTE: self.waste}.get(pile, ())

    def face_down(self, pile: str) -> Cards:
        return self.cards_at(pile) if pile == STOCK else ()

    def face_up(self, pile: str) -> Cards:
        return self.cards_at(pile)[len(self.face_down(pile)) :]

    def lead(self, move: Move) -> Card:
        return self.cards_at(move.source)[-1]

    def unscored(self) -> Self:
        return self._replace(score=0)

    def with_cards(self, change: Callable[[Card], Card]) -> Self:
        return self._replace(
            places=tuple(card if card is None else change(card) for card in self.places),
            stock=tuple(map(change, self.stock)),
            waste=tuple(map(change, self.waste)),
        )

    def drawn(self) -> Self:
        return self._replace(stock=self.stock[1:], waste=self.waste + self.stock[:1])


PeakGameState = TypeVar("PeakGameState", bound=PeakState)  # one game's own type of position


class PeakRules(Rules[PeakGameState]):
    pile_names = (*PLACES, STOCK, WASTE)
    opening_score = 0
    hides_cards = True
    ignores_suits = True
    is_played_for_score = True
    kind: type[PeakGameState]
    shape: Shape
    tally: Tally
    first_waste = 0  # how many cards are dealt to the waste

    @property
    def tallies(self) -> tuple[Tally, ...]:
        """The tally, unless these rules make nothing of it."""
        return (self.tally,)

    def laid_out(self, deck: Cards) -> PeakGameState:
        """Lay out the 52 cards, which are given in dealing order."""
        places, rest = deck[: len(PLACES)], deck[len(PLACES) :]
        waste, stock = rest[: self.first_waste], rest[self.first_waste :]
        return self.kind(places, stock, waste, self.tally.opening)

    def deal(self, number: int) -> PeakGameState:
        return self.laid_out(shuffled(DECK, number))

    def bare_table(self) -> PeakGameState:
        return self.kind((None,) * len(PLACES), (), (), self.tally.opening)

    def is_won(self, state: PeakGameState) -> bool:
        return not state.filled

    def to_clear(self, state: PeakGameState) -> Iterator[tuple[Card, int]]:
        filled = state.filled
        for card, blockers in zip(state.places, self.shape.blockers, strict=True):
            if card is not None:
                yield card, (blockers & filled).bit_count()

    def why_unreachable(self, state: PeakGameState) -> Message | None:
        most = len(DECK) - PLACE_COUNT - self.first_waste
        # A waste that starts with a card also takes those that are played.
        undealt = len(state.stock if self.first_waste else state.stock + state.waste)
        return say("board.stock_too_large", count=undealt, most=most) if undealt > most else None

    def is_in_play(self, state: PeakGameState, pile: str) -> bool:
        """Whether a move may take a pile's top card. By default only uncovered places count."""
        index = PLACE_INDEX.get(pile)
        if index is None or state.places[index] is None:
            return False
        return not state.is_covered(self.shape, index)

    def in_play(self, state: PeakGameState) -> list[str]:
        return [pile for pile in self.pile_names if self.is_in_play(state, pile)]

    def takeable(self, state: PeakGameState) -> list[str]:
        """The piles whose top cards a move may name."""
        return self.in_play(state)

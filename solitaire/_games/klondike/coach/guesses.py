"""Guesses at the cards that have not been seen. The same number gives the same guess."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import DECK, UNKNOWN, Card, Cards, shuffled
from solitaire._core.sight import Sight
from solitaire._games.columns.state import ColumnState


def as_drawn(sights: Sequence[Sight[ColumnState]], index: int) -> ColumnState:
    """A game's position, with UNKNOWN for each stock card that has not been in the waste yet."""
    drawn = {card for sight in sights[: index + 1] for card in sight.state.waste}
    stock = tuple(card if card in drawn else UNKNOWN for card in sights[index].state.stock)
    return sights[index].state._replace(stock=stock)


def guessed_stock(state: ColumnState, number: int = 0) -> ColumnState:
    """The state with a guess at each unknown card of stock and waste."""
    if UNKNOWN not in state.waste + state.stock:
        return state
    return guessed_deal(state, number)._replace(columns=state.columns)


def guessed_deal(state: ColumnState, number: int) -> ColumnState:
    """The state with a guess at every unknown card."""
    seen = set(state.waste + state.stock).union(*state.columns)
    unseen = [card for card in DECK if card not in seen and not state.is_home(card)]
    guesses = iter(shuffled(unseen, 1 + 1_000_003 * number))
    return state._replace(
        waste=_filled(state.waste, guesses),
        stock=_filled(state.stock, guesses),
        columns=tuple(_filled(column, guesses) for column in state.columns),
    )


def _filled(cards: Cards, guesses: Iterator[Card]) -> Cards:
    return tuple(next(guesses) if card == UNKNOWN else card for card in cards)

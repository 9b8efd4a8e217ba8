"""A guess at Pyramid's unknown cards, such that those that have left are Kings and pairs."""

from solitaire._core.cards import DECK, KING, UNKNOWN, Card, rank_of, shuffled
from solitaire._core.state import Sight
from solitaire._games.pyramid.rules import MOST_REDEALS, PyramidState


def guessed(sight: Sight[PyramidState], guess: int) -> PyramidState:
    state, seed = sight.state, 1 + 1_000_003 * guess
    named = {*state.places, *state.stock, *state.waste, *sight.gone}
    possible = list(shuffled([card for card in DECK if card not in named], seed))
    unknown = (state.stock + state.waste).count(UNKNOWN)
    undrawn = state.stock.count(UNKNOWN) if state.redeals == MOST_REDEALS else 0
    kings = [card for card in possible if rank_of(card) == KING]
    others = [card for card in possible if rank_of(card) != KING]
    # A player takes a King on sight, so one is likely only among the cards not yet drawn.
    king_count = sum(card in kings for card in possible[:undrawn])
    while len(others) + king_count > unknown and (pair := _first_pair(others)):
        if len(others) - len(pair) + len(kings) < unknown:
            break
        others = [card for card in others if card not in pair]
    cards = iter(shuffled((others + kings)[:unknown], seed + 1))
    return state.with_cards(lambda card: next(cards) if card == UNKNOWN else card)


def _first_pair(cards: list[Card]) -> tuple[Card, ...]:
    pairs = ((a, b) for a in cards for b in cards if rank_of(a) + rank_of(b) == KING)
    return next(pairs, ())

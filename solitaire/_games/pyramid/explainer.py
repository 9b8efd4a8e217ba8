"""Mistakes in Pyramid, which are mostly about who gets which partner."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import DECK, KING, Card, rank_of
from solitaire._core.state import TAP, Move, Sight
from solitaire._games.peaks.shape import PLACE_INDEX
from solitaire._games.pyramid.partners import IN_THE_WAY
from solitaire._games.pyramid.rules import piles_of
from solitaire._games.pyramid.state import SHAPE, PyramidState
from solitaire._parts.explainer import Explainer, Why


def _cards_of(state: PyramidState, move: Move) -> list[Card]:
    return [] if move == TAP else [state.cards_at(pile)[-1] for pile in piles_of(move)]


def _partners(sight: Sight[PyramidState], index: int) -> set[Card]:
    """All that could still pair with the card at this place, as far as is known."""
    state, card = sight.state, sight.state.places[index]
    assert card is not None
    outside = set(state.stock + state.waste)
    if min(outside, default=0) < 0:
        outside |= set(DECK) - sight.gone - set(state.places)
    inside = (other for at, other in enumerate(state.places) if not IN_THE_WAY[index] >> at & 1)
    others = (other for other in (*outside, *inside) if other is not None and other >= 0)
    return {other for other in others if rank_of(other) + rank_of(card) == KING}


class PyramidExplainer(Explainer[PyramidState]):
    def themes(
        self, sight: Sight[PyramidState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        yield from super().themes(sight, played, better)
        seen, taken = sight.state, _cards_of(sight.state, played)
        # The deepest first
        waiting = {
            card: _partners(sight, index)
            for index, card in sorted(
                enumerate(seen.places),
                key=lambda place: -(SHAPE.blockers[place[0]] & seen.filled).bit_count(),
            )
            if card is not None and card not in taken
        }
        for wanted, partners in waiting.items():
            if partners and partners <= set(taken):
                yield Why("last_partner", partners.pop(), wanted)
        state = seen
        for move in better:
            pair = set(_cards_of(state, move))
            for wanted in (pair - set(taken)) & waiting.keys():
                yield from (Why("other_partner", card, wanted) for card in pair & set(taken))
            state = self.rules.result(state, move)
        if len(taken) == 2 and not PLACE_INDEX.keys() & set(piles_of(played)):
            yield Why("stock_pair", taken[0], taken[1])
        for wanted, partners in waiting.items():
            yield from (Why("other_partner", card, wanted) for card in taken if card in partners)

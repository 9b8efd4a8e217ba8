"""The cards of one position as bits, for the solver: the places, and above them the talon."""

from itertools import pairwise

from solitaire._core.cards import KING, Card, rank_of
from solitaire._core.work import Workspace
from solitaire._games.peaks.shape import ALL_PLACES, bits
from solitaire._games.pyramid.partners import IN_THE_WAY, can_all_pair
from solitaire._games.pyramid.state import SHAPE, PyramidState


class Deck:
    def __init__(self, state: PyramidState, workspace: Workspace) -> None:
        talon = [card for card in state.waste + state.stock if rank_of(card) != KING]
        listed = enumerate((*state.places, *talon))
        self._cards = {1 << index: card for index, card in listed if card is not None}
        self.ranks = {bit: rank_of(card) for bit, card in self._cards.items()}
        self.of_rank = [0] * (KING + 1)
        for bit, rank in self.ranks.items():
            self.of_rank[rank] |= bit
        in_the_way = dict(zip(bits(ALL_PLACES), IN_THE_WAY, strict=True))
        self.partners = {
            bit: self.of_rank[KING - rank] & ~in_the_way.get(bit, 0)
            for bit, rank in self.ranks.items()
        }
        self._settled, self._paired, self._neighbours = (workspace.table() for _ in range(3))
        self.at_start = sum(self._cards) & ~ALL_PLACES | self.settled(state.filled)[0]
        self.drawn_at_start = sum(rank_of(card) != KING for card in state.waste)

    def cards_in(self, mask: int) -> set[Card]:
        return {self._cards[bit] for bit in bits(mask)}

    def settled(self, pyramid: int) -> tuple[int, int]:
        """The pyramid once no King is uncovered, and the cards that then are."""
        found: tuple[int, int] | None = self._settled.get(pyramid)
        if found is None:
            uncovered = SHAPE.uncovered(pyramid)
            kings = uncovered & self.of_rank[KING]
            found = self.settled(pyramid ^ kings) if kings else (pyramid, uncovered)
            self._settled[pyramid] = found
        return found

    def all_have_partners(self, cards: int, like: int) -> bool:
        """Of the pyramid's cards of this one's rank, and of its partners'."""
        rank = self.ranks[like]
        some, others = cards & self.of_rank[rank], cards & self.of_rank[KING - rank]
        found: bool | None = self._paired.get(some | others)
        if found is None:
            spare = (others & ~ALL_PLACES).bit_count(), (some & ~ALL_PLACES).bit_count()
            found = rank == KING or can_all_pair(some & ALL_PLACES, others & ALL_PLACES, *spare)
            self._paired[some | others] = found
        return found

    def neighbours(self, talon: int) -> list[tuple[int, int]]:
        """The pairs that lie side by side, and so are the two tops at one moment."""
        found: list[tuple[int, int]] | None = self._neighbours.get(talon)
        if found is None:
            found = [(a, b) for a, b in pairwise(bits(talon)) if self.partners[a] & b]
            self._neighbours[talon] = found
        return found

"""Ranks packed four bits each, as the coach's scenes hold them."""

from collections.abc import Iterable

from solitaire._core.cards import KING, Card, rank_of
from solitaire._parts.playbook import Wide

FOUR_OF_EACH = sum(4 << 4 * rank for rank in range(1, KING + 1))


def row_of(cards: Iterable[Card | None]) -> Wide:
    """Pack the cards' ranks, the first lowest, with 0 for one that is unknown or gone."""
    ranks = (0 if card is None or card < 0 else rank_of(card) for card in cards)
    return sum(rank << 4 * index for index, rank in enumerate(ranks))


def counts_of(cards: Iterable[Card | None]) -> int:
    """How many of the known cards have each rank."""
    return sum(1 << 4 * rank_of(card) for card in cards if card is not None and card >= 0)


def listed(counts: int) -> list[int]:
    ranks = []
    for rank in range(1, KING + 1):
        for _ in range(counts >> 4 * rank & 15):
            ranks.append(rank)
    return ranks

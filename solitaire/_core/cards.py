"""Cards, and the numbered shuffle."""

from collections.abc import Sequence
from typing import TypeAlias

Card: TypeAlias = int  # 4 * (rank - 1) + suit: the order of a fresh deck
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
UNKNOWN: Card = -1  # a card that has not been seen; so is any other negative number
UNKNOWN_NAME = "??"
DECK: Cards = tuple(range(52))
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
LAST_DEAL = 2**31 - 1


def card_of(rank: int, suit: int) -> Card:
    return 4 * (rank - 1) + suit


def name_of(card: Card) -> str:
    return NAMES[card] if card >= 0 else UNKNOWN_NAME


def rank_of(card: Card) -> int:
    return card // 4 + 1


def suit_of(card: Card) -> int:
    return card % 4


def is_red(card: Card) -> bool:
    return SUITS[suit_of(card)] in "DH"


def shuffled(deck: Sequence[Card], number: int) -> Cards:
    """Apply Microsoft's shuffle. A number must mean the same cards for ever."""
    rest = list(deck)
    dealt = []
    while rest:
        number = (214013 * number + 2531011) % 2**31
        index = (number >> 16) % len(rest)
        dealt.append(rest[index])
        rest[index] = rest[-1]
        rest.pop()
    return tuple(dealt)

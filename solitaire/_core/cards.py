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


def twin_suit(suit: int) -> int:
    """The other suit of the same colour."""
    return 3 - suit


def opposite_suits(suit: int) -> tuple[int, int]:
    """The two suits of the other colour."""
    return suit ^ 1, suit ^ 2


# The two cards that each card may lie on, where columns build down in alternating colours.
PARENTS: tuple[Cards, ...] = tuple(
    tuple(card_of(rank_of(card) + 1, suit) for suit in opposite_suits(suit_of(card)))
    if rank_of(card) < KING
    else ()
    for card in DECK
)


def shuffled(deck: Sequence[Card], number: int) -> Cards:
    """Microsoft's shuffle. A number must mean the same cards for ever."""
    left = list(deck)
    dealt = []
    while left:
        number = (214013 * number + 2531011) % 2**31
        index = (number >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)

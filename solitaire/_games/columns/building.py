"""Building down in alternating colours."""

from solitaire._core.cards import DECK, KING, Cards, card_of, rank_of, suit_of


def twin_suit(suit: int) -> int:
    """The other suit of the same colour."""
    return 3 - suit


def opposite_suits(suit: int) -> tuple[int, int]:
    """The two suits of the other colour."""
    return suit ^ 1, suit ^ 2


# The two cards that each card may lie on.
PARENTS: tuple[Cards, ...] = tuple(
    tuple(card_of(rank_of(card) + 1, suit) for suit in opposite_suits(suit_of(card)))
    if rank_of(card) < KING
    else ()
    for card in DECK
)

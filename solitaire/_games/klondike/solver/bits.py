"""Sets of cards as 52-bit integers.

Twins (one rank and colour) are neighbouring bits, and the two cards that they may lie on are
four bits higher. So a few integer operations answer a question for every card at once.
"""

from collections.abc import Iterable, Iterator

from solitaire._core.cards import DECK, Card, is_red, rank_of, suit_of

ALL = (1 << 52) - 1
ACES = 0xF
KINGS = 0xF << 48
_FIRST_TWINS = ALL // 3
_LOWER_PAIRS = ALL // 5


def _bit(card: Card) -> int:
    row = rank_of(card) - 1
    return 1 << 4 * row + 2 * ((is_red(card) + row) % 2) + suit_of(card) // 2


BIT = tuple(map(_bit, DECK))
CARD = {BIT[card]: card for card in DECK}
TWIN = {BIT[card]: BIT[card ^ 3] for card in DECK}
PAIR = {bit: bit | twin for bit, twin in TWIN.items()}
NEXT_IN_SUIT = {BIT[card]: BIT[card + 4] if card < 48 else 0 for card in DECK}


def set_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each(cards: int) -> Iterator[int]:
    """The members of a set, lowest rank first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def twins_of(cards: int) -> int:
    return (cards & _FIRST_TWINS) << 1 | cards >> 1 & _FIRST_TWINS


def children_of(cards: int) -> int:
    """The cards that may lie on any of these."""
    return ((cards | cards >> 1) & _FIRST_TWINS) * 3 >> 4


def parents_of(cards: int) -> int:
    """The cards that any of these may lie on."""
    return ((cards | cards >> 1) & _FIRST_TWINS) * 3 << 4


def wanted_after(home: int) -> int:
    """The next card of each suit."""
    lower = home & _LOWER_PAIRS
    return (lower << 6 | (home ^ lower) << 2 | ACES) & (ALL ^ home)


def open_pairs(table: int, feet: int) -> int:
    """The pairs of twins with more cards face up than there are cards lying on them."""
    load = (table ^ feet) << 4
    odd = table ^ load
    both_bare = table & table >> 1 & ~(load | load >> 1)
    return ((odd ^ odd >> 1 | both_bare) & _FIRST_TWINS) * 3


def settled(table: int, feet: int, home: int) -> tuple[int, int]:
    """Send home every card that could come straight back."""
    while True:  # The trainer's compiler cannot type this loop if it is written with `:=`.
        loose = wanted_after(home) & (table ^ feet)
        if loose:
            loose &= open_pairs(table, feet)
        if not loose:
            return table, home
        table ^= loose & -loose
        home |= loose & -loose

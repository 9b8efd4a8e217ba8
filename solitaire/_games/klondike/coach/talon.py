"""The known cards of waste and stock, as one integer: six bits a card, the waste's bottom lowest.

Each holds the index of the card's bit plus one, or BLANK for a card that nobody remembers.
"""

from solitaire._games.klondike.solver.bits import ALL
from solitaire._parts.playbook import Wide, cached_sum, widened

BITS, BLANK = 6, 63


def first_of(talon: Wide) -> int:
    """As a set of one card, which is empty for a blank or past the end."""
    return 1 << (talon & BLANK) >> 1 & ALL


def with_card(talon: Wide, place: int, card: int) -> Wide:
    return talon | widened(card.bit_length() or BLANK) << BITS * place


@cached_sum
def without(talon: Wide, card: int) -> tuple[Wide, int]:
    """The row with a card taken out, and how many lay before it."""
    code, place, rest = card.bit_length(), 0, talon
    while rest & BLANK != code:
        place, rest = place + 1, rest >> BITS
    return talon ^ (rest ^ rest >> BITS) << BITS * place, place


@cached_sum
def coming(talon: Wide, drawn: int, draw: int) -> int:
    """The top of the waste, and the cards that taps bring there before it is turned over."""
    cards = last = count = 0
    while talon:
        last, talon, count = first_of(talon), talon >> BITS, count + 1
        if count >= drawn and (count - drawn) % draw == 0:
            cards |= last
    return cards | last

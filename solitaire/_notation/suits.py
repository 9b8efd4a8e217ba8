"""Suits for the cards that are given by their ranks alone."""

from collections import Counter

from solitaire._core.cards import NAMES, SUITS, Cards
from solitaire._core.sheet import CARD_NAMED, TextLine


def give_suits(lines: list[TextLine], deck: Cards) -> None:
    """Complete each bare rank in place, with a suit that the lines have not used up."""
    spare = Counter(deck)
    spare.subtract(CARD_NAMED.get(word.strip("<>"), -1) for line in lines for word in line.words)
    for line in lines:
        for index, word in enumerate(line.words):
            rank = word.strip("<>")
            if cards := [CARD_NAMED[rank + suit] for suit in SUITS if rank + suit in CARD_NAMED]:
                card = max((card for card in cards if card in deck), key=spare.__getitem__)
                spare[card] -= 1
                line.words[index] = word.replace(rank, NAMES[card])

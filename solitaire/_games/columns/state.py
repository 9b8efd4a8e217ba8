"""A position of columns, with any of a stock, a waste, reserves and foundations."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire._core.cards import KING, SUITS, Card, Cards, card_of, rank_of, suit_of
from solitaire._core.state import HOME, STOCK, WASTE, Move, replaced

# Piles are named as in the move notation. A foundation as a source is its suit's letter.
COLUMNS = "1234567890"
RESERVES = "abcd"
COLUMN_INDEX = {name: index for index, name in enumerate(COLUMNS)}


class ColumnState(NamedTuple):
    columns: tuple[Cards, ...]  # bottom card first
    hidden: tuple[int, ...]  # how many cards of each column are face down
    home: tuple[int, ...] = (0, 0, 0, 0)  # how many cards of each suit have gone home
    reserves: tuple[Card | None, ...] = ()
    stock: Cards = ()  # the next card drawn comes first
    waste: Cards = ()  # the top card comes last
    tallies: tuple[int, ...] = ()  # the game's own counts, as its rules list them
    score: int = 0

    @property
    def parked(self) -> int:
        return len(self.reserves) - self.reserves.count(None)

    def with_cards(self, change: Callable[[Card], Card]) -> "ColumnState":
        columns = tuple(tuple(map(change, column)) for column in self.columns)
        stock, waste = tuple(map(change, self.stock)), tuple(map(change, self.waste))
        return self._replace(columns=columns, stock=stock, waste=waste)

    def unscored(self) -> "ColumnState":
        return self._replace(score=0) if self.score else self

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.home[suit_of(card)]

    def face_down(self, pile: str) -> Cards:
        index = COLUMN_INDEX.get(pile)
        if index is not None:
            return self.columns[index][: self.hidden[index]]
        return self.stock[::-1] if pile == STOCK else ()

    def face_up(self, pile: str) -> Cards:
        index = COLUMN_INDEX.get(pile)
        if index is not None:
            return self.columns[index][self.hidden[index] :]
        if pile == WASTE:
            return self.waste
        if pile in RESERVES:
            card = self.reserves[RESERVES.index(pile)]
            return () if card is None else (card,)
        if pile in SUITS:
            suit = SUITS.index(pile)
            return tuple(card_of(rank + 1, suit) for rank in range(self.home[suit]))
        if pile == HOME:  # whole runs, in a game without a foundation for each suit
            runs = (suit for suit, count in enumerate(self.home) for _ in range(count // KING))
            return tuple(card_of(rank + 1, suit) for suit in runs for rank in range(KING))
        return ()

    def lead(self, move: Move) -> Card:
        return self.face_up(move.source)[-move.size]

    def uncovers(self, move: Move) -> bool:
        """Whether a move takes the last face-up card off a face-down one."""
        index = COLUMN_INDEX.get(move.source)
        return index is not None and 0 < self.hidden[index] == len(self.columns[index]) - move.size

    def only_shifts(self, move: Move) -> bool:
        """Whether a move takes a whole column to an empty one."""
        source, target = COLUMN_INDEX.get(move.source), COLUMN_INDEX.get(move.target)
        if source is None or target is None:
            return False
        return move.size == len(self.columns[source]) and not self.columns[target]

    def transfer(self, move: Move) -> "ColumnState":
        """Carry cards between piles and turn up what that uncovers. No rule is checked."""
        source, target, size = move
        columns, hidden, home, reserves, stock, waste, tallies, score = self
        index = COLUMN_INDEX.get(source)
        if index is not None:
            rest, cards = columns[index][:-size], columns[index][-size:]
            columns = replaced(columns, index, rest)
            if 0 < hidden[index] == len(rest):
                hidden = replaced(hidden, index, len(rest) - 1)
        elif source == WASTE:
            waste, cards = waste[:-1], waste[-1:]
        elif source in RESERVES:
            cards = self.face_up(source)
            reserves = replaced(reserves, RESERVES.index(source), None)
        else:
            suit = SUITS.index(source)
            cards = (card_of(home[suit], suit),)
            home = replaced(home, suit, home[suit] - 1)

        if target == HOME:
            suit = suit_of(cards[0])
            home = replaced(home, suit, home[suit] + size)
        elif target in RESERVES:
            reserves = replaced(reserves, RESERVES.index(target), cards[0])
        else:
            index = COLUMN_INDEX[target]
            columns = replaced(columns, index, columns[index] + cards)
        return ColumnState(columns, hidden, home, reserves, stock, waste, tallies, score)

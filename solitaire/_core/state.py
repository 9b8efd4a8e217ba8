"""A position and a move, as plain immutable values that every game shares."""

from collections import Counter
from typing import NamedTuple, TypeVar

from solitaire._core.cards import KING, SUITS, Card, Cards, card_of, rank_of, suit_of

# Piles are named as in the move notation. A foundation as a source is its suit's letter.
COLUMNS = "1234567890"
RESERVES = "abcd"
HOME, STOCK, WASTE = "h", "s", "w"
COLUMN_INDEX = {name: index for index, name in enumerate(COLUMNS)}

_Item = TypeVar("_Item")


def replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Move(NamedTuple):
    source: str
    target: str
    size: int = 1


TAP = Move(STOCK, STOCK, 0)


class State(NamedTuple):
    columns: tuple[Cards, ...]  # bottom card first
    hidden: tuple[int, ...]  # how many cards of each column are face down
    home: tuple[int, ...] = (0, 0, 0, 0)  # how many cards of each suit have left the table
    reserves: tuple[Card | None, ...] = ()
    stock: Cards = ()  # the next card drawn comes first
    waste: Cards = ()  # the top card comes last
    tallies: tuple[int, ...] = ()  # the game's own counts, as its rules list them
    score: int = 0

    @property
    def parked(self) -> int:
        return len(self.reserves) - self.reserves.count(None)

    @property
    def has_unknown(self) -> bool:
        return any(card < 0 for pile in (*self.columns, self.stock, self.waste) for card in pile)

    def counted(self) -> Counter[Card]:
        """Every card, those that have gone home too."""
        cards = Counter(card for pile in (*self.columns, self.stock, self.waste) for card in pile)
        cards.update(card for card in self.reserves if card is not None)
        for suit, count in enumerate(self.home):
            cards.update(card_of(index % KING + 1, suit) for index in range(count))
        return cards

    def unknown_in_sight(self, before: "State") -> list[tuple[str, int]]:
        """The pile and index of each unknown card that shows, after a move from `before`."""
        places = [
            (name, index)
            for name, column, hidden in zip(COLUMNS, self.columns, self.hidden, strict=False)
            for index in range(hidden, len(column))
            if column[index] < 0
        ]
        first_showing = max(0, min(len(before.waste), len(self.waste) - 1))
        showing = range(first_showing, len(self.waste))
        return places + [(WASTE, index) for index in showing if self.waste[index] < 0]

    def unscored(self) -> "State":
        """This position without its score, which has no bearing on what can be won."""
        return self._replace(score=0) if self.score else self

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.home[suit_of(card)]

    def face_down(self, pile: str) -> Cards:
        index = COLUMN_INDEX.get(pile)
        return () if index is None else self.columns[index][: self.hidden[index]]

    def face_up(self, pile: str) -> Cards:
        """The cards that show in a pile, bottom card first."""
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
        """The card that a move picks up, with any others lying on it."""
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

    def transfer(self, move: Move) -> "State":
        """Carry cards between piles and turn up what that uncovers. No rule is checked."""
        source, target, size = move
        columns, hidden, home, reserves, stock, waste, tallies, score = self
        index = COLUMN_INDEX.get(source)
        if index is not None:
            left, cards = columns[index][:-size], columns[index][-size:]
            columns = replaced(columns, index, left)
            if 0 < hidden[index] == len(left):
                hidden = replaced(hidden, index, len(left) - 1)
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
        return State(columns, hidden, home, reserves, stock, waste, tallies, score)

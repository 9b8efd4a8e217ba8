"""The position and the rules that games of columns share."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from solitaire._core.cards import DECK, KING, SUITS, UNKNOWN, Card, Cards, card_of, rank_of, suit_of
from solitaire._core.messages import Message, card_name, quoted, say
from solitaire._core.sheet import Tally
from solitaire._core.state import HOME, STOCK, TAP, WASTE, Move, Sight, replaced
from solitaire._parts.rules import Rules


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


class ColumnRules(Rules[ColumnState]):
    column_count: int
    side_piles: str  # the names of the other piles
    tallies: tuple[Tally, ...] = ()
    reserve_count = 0
    not_a_run = "refusal.not_a_run"
    no_fit = "refusal.no_fit"

    def __init__(self) -> None:
        self.column_names = COLUMNS[: self.column_count]
        self.pile_names = (*self.side_piles, *self.column_names)

    # The table

    def bare_table(self) -> ColumnState:
        return ColumnState(
            columns=((),) * self.column_count,
            hidden=(0,) * self.column_count,
            reserves=(None,) * self.reserve_count,
            tallies=tuple(tally.opening for tally in self.tallies),
            score=self.opening_score or 0,
        )

    def is_won(self, state: ColumnState) -> bool:
        return not (any(state.columns) or state.stock or state.waste or state.parked)

    def sight(
        self, state: ColumnState, earlier: Sight[ColumnState] | None = None
    ) -> Sight[ColumnState]:
        columns = tuple(
            (UNKNOWN,) * count + column[count:]
            for column, count in zip(state.columns, state.hidden, strict=True)
        )
        stock = (UNKNOWN,) * len(state.stock)
        return Sight(state._replace(columns=columns, stock=stock, score=0))

    def to_clear(self, state: ColumnState) -> Iterator[tuple[Card, int]]:
        for column in state.columns:
            for at, card in enumerate(column):
                yield card, len(column) - at - 1
        aside = (*state.stock, *state.waste, *state.reserves)
        yield from ((card, 1) for card in aside if card is not None)

    def why_unreachable(self, state: ColumnState) -> Message | None:
        undealt, most = len(state.stock + state.waste), self._stock_size
        return say("board.stock_too_large", count=undealt, most=most) if undealt > most else None

    @cached_property
    def _stock_size(self) -> int:
        return len(self.deal(1).stock)

    def may_lie_on(self, card: Card, below: Card) -> bool:
        """Whether a deal or play can leave one face-up card on another."""
        return True

    def layout_fault(self, state: ColumnState) -> Message | None:
        """Say why play could never lead to this arrangement of the cards, or return None."""
        return None

    # Moves

    def builds(self, card: Card, below: Card) -> bool:
        """Whether a card may be put on another in a column."""
        return below in PARENTS[card]

    def binds(self, card: Card, below: Card) -> bool:
        """Whether a card moves together with the one that it lies on."""
        return below in PARENTS[card]

    def run_length(self, cards: Cards) -> int:
        """How many of these face-up cards, from the top, move as one."""
        length = min(1, len(cards))
        while length < len(cards) and self.binds(cards[-length], cards[-length - 1]):
            length += 1
        return length

    def refusal(self, state: ColumnState, move: Move) -> Message | None:
        source, target, size = move
        for pile in (source, target):
            if pile not in self.pile_names and pile != HOME:
                return say("refusal.no_such_pile", pile=quoted(pile))
        if move == TAP:
            return self.tap_refusal(state)
        if source == target:
            return say("refusal.same_pile")
        return self.lift_refusal(state, source, size) or self._drop_refusal(state, move)

    def tap_refusal(self, state: ColumnState) -> Message | None:
        return None if state.stock or state.waste else say("refusal.stock_spent")

    def lift_refusal(self, state: ColumnState, source: str, size: int) -> Message | None:
        if source == STOCK:
            return say("refusal.stock_is_tapped")
        if source == HOME:
            return say("refusal.stays_home")
        cards = state.face_up(source)
        if not cards:
            return say("refusal.empty_source")
        if source not in COLUMN_INDEX:
            return None if size == 1 else say("refusal.top_card_only")
        if not 1 <= size <= len(cards):
            return say("refusal.too_few_cards", count=len(cards))
        return say(self.not_a_run) if size > self.run_length(cards) else None

    def _drop_refusal(self, state: ColumnState, move: Move) -> Message | None:
        card = state.lead(move)
        if move.target == HOME:
            if move.source in SUITS:
                return say("refusal.same_pile")
            if move.size > 1:
                return say("refusal.one_at_a_time")
            if self.goes_home(state, card):
                return None
            wanted = card_of(state.home[suit_of(card)] + 1, suit_of(card))
            return say("refusal.foundation_wants", card=card_name(card), wanted=card_name(wanted))
        if move.target not in COLUMN_INDEX:
            return say("refusal.not_a_target")
        below = state.face_up(move.target)
        if below and not self.builds(card, below[-1]):
            return say(self.no_fit, card=card_name(card), below=card_name(below[-1]))
        return None

    def goes_home(self, state: ColumnState, card: Card) -> bool:
        return state.home[suit_of(card)] == rank_of(card) - 1

    def _column_moves(
        self,
        state: ColumnState,
        sources: Iterable[str],
        opens: Callable[[Card], bool] = lambda _: True,
    ) -> Iterator[Move]:
        """Yield every move of a run to a column. `opens` says which cards may fill a space."""
        by_top_rank: dict[int, list[tuple[str, Card]]] = {}
        empty = []
        for name, column in zip(self.column_names, state.columns, strict=True):
            if column:
                by_top_rank.setdefault(rank_of(column[-1]), []).append((name, column[-1]))
            else:
                empty.append(name)
        for source in sources:
            cards = state.face_up(source)
            longest = self.run_length(cards if source in COLUMN_INDEX else cards[-1:])
            for size in range(1, longest + 1):
                card = cards[-size]
                for target, below in by_top_rank.get(rank_of(card) + 1, ()):
                    if target != source and self.builds(card, below):
                        yield Move(source, target, size)
                if empty and opens(card):
                    yield from (Move(source, target, size) for target in empty)

    def home_moves(self, state: ColumnState, sources: Iterable[str]) -> Iterator[Move]:
        for source in sources:
            cards = state.face_up(source)
            if cards and self.goes_home(state, cards[-1]):
                yield Move(source, HOME)

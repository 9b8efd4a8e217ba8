"""A board that the player is entering, card by card."""

from collections import Counter
from typing import TypeAlias

from solitaire._core.cards import (
    KING,
    NAMES,
    SUITS,
    UNKNOWN,
    Card,
    Cards,
    card_of,
    name_of,
    rank_of,
    suit_of,
)
from solitaire._core.errors import BoardError
from solitaire._core.game import Game, Variant
from solitaire._core.messages import card_name, say
from solitaire._core.state import HOME, RESERVES, STOCK, WASTE, State
from solitaire._games import variant_at
from solitaire._notation.board import read_board, write_board
from solitaire._saves.document import Document, write
from solitaire._saves.store import Slot

PARKED = RESERVES[0]  # all the reserves, as one pile

Place: TypeAlias = tuple[str, int]

_BLANK = "-"
_WORDS: dict[str, Card | None] = {name_of(card): card for card in range(UNKNOWN, len(NAMES))}
_WORDS[_BLANK] = None


class Draft:
    """A place holds a card, UNKNOWN for a face-down one, or None while it waits for one.

    It starts in the shape of a deal. Places that are left waiting do not count, and cards that are
    not placed are the stock. HOME holds the top card of each foundation or finished run.
    """

    def __init__(self, variant: Variant) -> None:
        rules, deal = variant.rules, variant.rules.deal(1)
        self.variant = variant
        self.piles: dict[str, list[Card | None]] = {
            name: [UNKNOWN if index < hidden else None for index in range(len(column))]
            for name, column, hidden in zip(
                rules.column_names, deal.columns, deal.hidden, strict=True
            )
        }
        self.piles |= {name: [] for name in (PARKED, WASTE) if name in rules.side_piles}
        self.piles[HOME] = []
        self.tallies = list(deal.tallies)
        self.cursor = self._next_waiting(rules.column_names[0], 0)
        self.changed_at = 0

    @property
    def left(self) -> Counter[Card]:
        return Counter(self.variant.rules.deck) - self._state().counted()

    @property
    def stock_size(self) -> int | None:
        if STOCK not in self.variant.rules.side_piles:
            return None
        return self.left.total() - self._state().counted()[UNKNOWN]

    def has_room(self, pile: str) -> bool:
        rules = self.variant.rules
        most = {PARKED: rules.reserve_count, HOME: len(rules.deck) // KING}
        return len(self.piles[pile]) < most.get(pile, len(rules.deck) // 2)

    def can_hide(self, pile: str) -> bool:
        return self.variant.rules.hides_cards and pile not in (HOME, PARKED)

    def select(self, pile: str, index: int) -> None:
        if pile in self.piles:
            self.cursor = pile, min(max(0, index), len(self.piles[pile]))

    def place(self, card: Card) -> None:
        """On a place that is taken, a card from another one changes places with it."""
        pile, index = self._cursor()
        cards, before = self.piles[pile], {name: [*cards] for name, cards in self.piles.items()}
        is_added = index == len(cards)
        if is_added and not self.has_room(pile):
            raise BoardError(say("entry.pile_full"))
        old = None if is_added else cards[index]
        if old not in (None, UNKNOWN) and pile != HOME and card not in self.left:
            self._replace_first(card, old)
        cards[index:] = [card, *(None if c == UNKNOWN else c for c in cards[index + 1 :])]
        if extra := self._extra():
            self.piles = before
            raise BoardError(say("entry.placed", card=card_name(extra[0])))
        self.cursor = (pile, index + 1) if is_added else self._next_waiting(pile, index)
        self._fill_in_the_last()

    def hide(self) -> None:
        pile, index = self._cursor()
        if not self.can_hide(pile):
            raise BoardError(say("entry.never_hidden"))
        if not self.has_room(pile):
            raise BoardError(say("entry.pile_full"))
        self.piles[pile].insert(0, UNKNOWN)
        self.cursor = pile, index + 1

    def remove(self) -> None:
        """A card leaves its place waiting, and any other place goes."""
        pile, index = self._cursor()
        cards = self.piles[pile]
        index = min(index, len(cards) - 1)
        if (
            cards
            and pile in self.variant.rules.column_names
            and cards[index] not in (None, UNKNOWN)
        ):
            cards[index] = None
        elif cards:
            del cards[index]
        self.select(pile, index)

    def change_options(self, variant: Variant) -> None:
        """Only cards that the new variant has no room for are taken off."""
        if variant.rules.tallies != self.variant.rules.tallies:
            self.tallies = [tally.opening for tally in variant.rules.tallies]
        self.variant = variant
        del self.piles.get(PARKED, [])[variant.rules.reserve_count :]
        while extra := self._extra():
            if not self._replace_first(extra[0], None):
                self.piles[HOME].clear()
        if self.cursor:
            self.select(*self.cursor)

    def board(self) -> State:
        """Raises `BoardError` for what is lacking."""
        rules, state = self.variant.rules, self._state()
        for pile in self.variant.layout.piles:
            if self._cards(pile.name)[-1:] == (UNKNOWN,):
                raise BoardError(say("entry.needs_top", pile=pile.label))
        if (self.stock_size or 0) < 0:
            raise BoardError(say("entry.too_many_hidden"))
        state = state._replace(stock=(UNKNOWN,) * (self.stock_size or 0))
        return read_board(self.variant, write_board(rules, state))

    def _cursor(self) -> Place:
        if self.cursor is None:
            raise BoardError(say("entry.choose_place"))
        return self.cursor

    def _cards(self, pile: str) -> Cards:
        return tuple(card for card in self.piles.get(pile, ()) if card is not None)

    def _state(self) -> State:
        rules = self.variant.rules
        columns = tuple(map(self._cards, rules.column_names))
        home = [0] * len(SUITS)
        for top in self._cards(HOME):
            home[suit_of(top)] += KING if HOME in rules.side_piles else rank_of(top)
        parked = (*self._cards(PARKED), *[None] * rules.reserve_count)
        return State(
            columns=columns,
            hidden=tuple(column.count(UNKNOWN) for column in columns),
            home=tuple(home),
            reserves=parked[: rules.reserve_count],
            waste=self._cards(WASTE),
            tallies=tuple(self.tallies),
        )

    def _extra(self) -> list[Card]:
        rules, counted = self.variant.rules, self._state().counted()
        if HOME not in rules.side_piles:  # a second foundation of a suit needs a second Ace
            suits = Counter(map(suit_of, self._cards(HOME)))
            counted.update(card_of(1, suit) for suit in suits if suits[suit] > 1)
        return [card for card in counted - Counter(rules.deck) if card != UNKNOWN]

    def _replace_first(self, card: Card, other: Card | None) -> bool:
        for name, cards in self.piles.items():
            if name != HOME and card in cards:
                cards[cards.index(card)] = other
                return True
        return False

    def _waiting(self) -> list[Place]:
        return [
            (name, index)
            for name, cards in self.piles.items()
            for index, card in enumerate(cards)
            if card is None
        ]

    def _next_waiting(self, pile: str, index: int) -> Place | None:
        order, waiting = list(self.piles), self._waiting()
        after = (at for at in waiting if (order.index(at[0]), at[1]) >= (order.index(pile), index))
        return next(after, None)

    def _fill_in_the_last(self) -> None:
        left, waiting = self.left, self._waiting()
        if left.total() == len(waiting) == 1 and self.stock_size is None:
            pile, index = waiting[0]
            self.piles[pile][index], self.cursor = next(iter(left)), None

    def dump(self) -> str:
        piles = {
            name: " ".join(_BLANK if card is None else name_of(card) for card in cards)
            for name, cards in self.piles.items()
        }
        return write(
            {
                "variant": self.variant.key,
                "piles": piles,
                "tallies": self.tallies,
                "cursor": self.cursor and {"pile": self.cursor[0], "index": self.cursor[1]},
                "changed_at": self.changed_at,
            }
        )


def _load(saved: Document) -> Draft:
    draft = Draft(variant_at(saved.get("variant", str)))
    piles, tallies = Document(saved.get("piles", dict)), saved.get("tallies", list)
    for name in draft.piles:
        words = piles.get(name, str).split()
        saved.check("piles", set(words) <= _WORDS.keys())
        draft.piles[name] = [_WORDS[word] for word in words]
    saved.check("tallies", list(map(type, tallies)) == [int] * len(draft.tallies))
    draft.tallies, draft.changed_at, draft.cursor = tallies, saved.get("changed_at", int), None
    if cursor := saved.part("cursor"):
        draft.select(cursor.get("pile", str), cursor.get("index", int))
    return draft


def draft_slot(game: Game) -> Slot[Draft]:
    return Slot(f"2/drafts/{game.name}", _load, "entry")

"""A board that the player is entering, card by card."""

from collections import Counter
from typing import Any, TypeAlias

from solitaire._core.cards import UNKNOWN, Card, Cards
from solitaire._core.errors import BoardError
from solitaire._core.form import Form
from solitaire._core.game import Variant
from solitaire._core.messages import card_name, say
from solitaire._core.state import State
from solitaire._notation.board import read_board

Spot: TypeAlias = tuple[str, int]  # a pile, and an index in it


def _form_of(variant: Variant) -> Form[Any]:
    if variant.form is None:
        raise BoardError(say("entry.no_form", game=variant.game.title))
    return variant.form


class Draft:
    """A spot holds a card, UNKNOWN for a face-down one, or None while it waits for one.

    Spots that still wait do not count.
    """

    def __init__(self, variant: Variant) -> None:
        self._use(variant)
        self.piles = {name: list(pile.opening) for name, pile in self.shapes.items()}
        self.tallies = [tally.opening for tally in variant.notation.tallies]
        self.cursor = next(iter(self._waiting()), None)

    def _use(self, variant: Variant) -> None:
        self.variant = variant
        self._form = _form_of(variant)
        self.shapes = self._form.piles()

    @property
    def unplaced(self) -> Counter[Card]:
        return Counter(self.variant.rules.deck) - self._counted()

    @property
    def stock_size(self) -> int | None:
        return self.unplaced.total() - self._counted()[UNKNOWN] if self._form.has_stock else None

    def has_room(self, pile: str) -> bool:
        return len(self.piles[pile]) < self.shapes[pile].most

    def select(self, pile: str, index: int) -> None:
        if pile in self.piles:
            self.cursor = pile, min(max(0, index), len(self.piles[pile]))

    def place(self, card: Card) -> None:
        """On a spot that is taken, a card from another one changes places with it."""
        pile, index = self._cursor()
        cards, before = self.piles[pile], {name: [*cards] for name, cards in self.piles.items()}
        is_added = index == len(cards)
        if is_added and not self.has_room(pile):
            raise BoardError(say("entry.pile_full"))
        old = None if is_added else cards[index]
        is_swap = old not in (None, UNKNOWN) and card not in self.unplaced
        if is_swap and not self.shapes[pile].tops_only:
            self._replace_first(card, old)
        cards[index:] = [card, *(None if c == UNKNOWN else c for c in cards[index + 1 :])]
        if extra := self._extra():
            self.piles = before
            raise BoardError(say("entry.placed", card=card_name(extra[0])))
        self.cursor = (pile, index + 1) if is_added else self._next_waiting(pile, index)
        self._fill_in_the_last()

    def hide(self) -> None:
        pile, index = self._cursor()
        if not self.shapes[pile].hides:
            raise BoardError(say("entry.never_hidden"))
        if not self.has_room(pile):
            raise BoardError(say("entry.pile_full"))
        self.piles[pile].insert(0, UNKNOWN)
        self.cursor = pile, index + 1

    def remove(self) -> None:
        """A card in a column leaves its spot waiting, and any other spot goes."""
        pile, index = self._cursor()
        cards = self.piles[pile]
        index = min(index, len(cards) - 1)
        if cards and self.shapes[pile].is_column and cards[index] not in (None, UNKNOWN):
            cards[index] = None
        elif cards:
            del cards[index]
        self.select(pile, index)

    def change_options(self, variant: Variant) -> None:
        """Only cards that the new variant has no room for are taken off."""
        if variant.notation.tallies != self.variant.notation.tallies:
            self.tallies = [tally.opening for tally in variant.notation.tallies]
        self._use(variant)
        for name, shape in self.shapes.items():
            del self.piles[name][shape.most :]
        while extra := self._extra():
            if not self._replace_first(extra[0], None):
                self.piles |= {name: [] for name, shape in self.shapes.items() if shape.tops_only}
        if self.cursor:
            self.select(*self.cursor)

    def board(self) -> State:
        """Raises `BoardError` for what is lacking."""
        cards, stock_size = self._cards(), self.stock_size or 0
        for pile in self.variant.layout.piles:
            if cards.get(pile.name, ())[-1:] == (UNKNOWN,):
                raise BoardError(say("entry.needs_top", pile=pile.label))
        if stock_size < 0:
            raise BoardError(say("entry.too_many_hidden"))
        state = self._form.state(cards, self.tallies, (UNKNOWN,) * stock_size)
        return read_board(self.variant, self.variant.notation.write_board(state))

    def _cursor(self) -> Spot:
        if self.cursor is None:
            raise BoardError(say("entry.choose_place"))
        return self.cursor

    def _cards(self) -> dict[str, Cards]:
        return {
            name: tuple(card for card in cards if card is not None)
            for name, cards in self.piles.items()
        }

    def _counted(self) -> Counter[Card]:
        return self._form.counted(self._cards())

    def _extra(self) -> list[Card]:
        extra = self._counted() - Counter(self.variant.rules.deck)
        return [card for card in extra if card != UNKNOWN]

    def _replace_first(self, card: Card, other: Card | None) -> bool:
        for name, cards in self.piles.items():
            if card in cards and not self.shapes[name].tops_only:
                cards[cards.index(card)] = other
                return True
        return False

    def _waiting(self) -> list[Spot]:
        return [
            (name, index)
            for name, cards in self.piles.items()
            for index, card in enumerate(cards)
            if card is None
        ]

    def _next_waiting(self, pile: str, index: int) -> Spot | None:
        order, waiting = list(self.piles), self._waiting()
        after = (at for at in waiting if (order.index(at[0]), at[1]) >= (order.index(pile), index))
        return next(after, None)

    def _fill_in_the_last(self) -> None:
        unplaced, waiting = self.unplaced, self._waiting()
        if unplaced.total() == len(waiting) == 1 and self.stock_size is None:
            pile, index = waiting[0]
            self.piles[pile][index], self.cursor = next(iter(unplaced)), None

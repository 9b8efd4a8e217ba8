"""Klondike as sets of cards, and the moves that cannot be taken back. See docs/solver.md."""

from itertools import pairwise
from typing import TypeAlias

from solitaire._core.cards import DECK
from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.play import safe_after
from solitaire._games.klondike.solver.bits import (
    BIT,
    KINGS,
    NEXT_IN_SUIT,
    PAIR,
    TWIN,
    children_of,
    each,
    open_pairs,
    set_of,
    settled,
    twins_of,
    wanted_after,
)

# A position is (table, feet, home, stock, reach, talon):
#   table  the face-up cards in the columns; which twin a card lies on is forgotten
#   feet   those that lie on a face-down card or, Kings apart, on nothing
#   stock  the cards of stock and waste; `talon` lists the ordered ones, a bit each
#   reach  the talon cards that taps can bring up
Packed: TypeAlias = tuple[int, int, int, int, int, tuple[int, ...]]

# The cards to put on the table first; the card that then moves; whether it goes home.
#
# Say that at draw 1 the AC and the 5H are feet, the 7D ends a column, and the 6S is in the stock.
# Writing each bit as its card:
#   (0, AC, True)     the Ace goes home. It is safe there, so no other step is offered.
#   (6S, 5H, False)   next, the 6 is fetched onto the 7, and the 5 moves onto it and turns a card.
# The 6 alone is no step: it can be had at any time, so it waits until a foot needs it.
CardStep: TypeAlias = tuple[int, int, bool]


SAFE_AFTER = {BIT[card]: set_of(safe_after(card)) for card in DECK}
_BEFORE_IN_SUIT = {BIT[card]: set_of(range(card % 4, card, 4)) for card in DECK}


def home_in(position: Packed) -> int:
    _, _, home, _, _, _ = position
    return home


def _reach(talon: tuple[int, ...], drawn: int) -> int:
    """The cards that taps bring up at draw 3, with so many already in the waste."""
    if not talon:
        return 0
    this_pass = sum(talon[drawn - 1 :: 3]) if drawn else 0
    return this_pass | sum(talon[2::3]) | talon[-1]


class Model:
    """The first `ordered` cards of waste and stock come in threes; the rest are open.

    An open card can be had at any time. So 0 is draw 1, the whole stock is draw 3, and each
    number between is a game that is easier than draw 3.
    """

    def __init__(self, state: ColumnState, ordered: int, pruning: frozenset[str]) -> None:
        self.settles = "settle" in pruning
        self.forces_safe = "safe-home" in pruning
        self.lazy_spaces = "lazy-spaces" in pruning
        self.beneath: dict[int, int] = {}  # the card that each foot lies on
        self.depth: dict[int, int] = {}  # how many cards it lies on
        self.floor = table = feet = 0  # the floor is the bottom card of each column
        for column, hidden in zip(state.columns, state.hidden, strict=True):
            pile = [BIT[card] for card in column[: hidden + 1]]
            self.beneath.update((card, below) for below, card in pairwise([0, *pile]))
            self.depth.update((card, depth) for depth, card in enumerate(pile))
            self.floor |= sum(pile[:1])
            feet |= sum(pile[-1:])
            table |= set_of(column[hidden:])
        feet &= ~(self.floor & KINGS)
        home = set_of(filter(state.is_home, DECK))
        cards = tuple(BIT[card] for card in state.waste + state.stock)
        talon = cards[:ordered]
        self.open = sum(cards[ordered:])
        self.lazy = self.open if "lazy-stock" in pruning else 0
        self.start: Packed = (
            table,
            feet,
            home,
            sum(cards),
            _reach(talon, len(state.waste)),
            talon,
        )

    def reach_after(self, talon: tuple[int, ...], drawn: int, old_reach: int) -> int:
        """`old_reach` is shifted so that its lowest bit is the card just taken."""
        return _reach(talon, drawn)

    def after(self, position: Packed, step: CardStep) -> Packed:
        table, feet, home, stock, reach, talon = position
        brought, card, goes_home = step
        if brought:
            table |= brought
            home &= ~brought
            stock &= ~brought
        if goes_home:
            passed = stock & _BEFORE_IN_SUIT[card]
            table &= ~card
            home |= card | passed
            stock ^= passed
        else:
            table |= card
            home &= ~card
        if card & feet:
            turned = self.beneath[card]
            table |= turned
            feet ^= card if turned & KINGS & self.floor else card | turned
        elif card & stock:
            stock ^= card
            if card & reach:
                index = talon.index(card)
                talon = talon[:index] + talon[index + 1 :]
                reach = self.reach_after(talon, index, reach // card)
        if self.settles:
            table, home = settled(table, feet, home)
        return table, feet, home, stock, reach, talon

    def steps(self, position: Packed) -> list[CardStep]:
        """Each way to move a foot or a stock card, or to send a covered card home."""
        table, feet, home, stock, reach, _ = position
        wanted = wanted_after(home)
        bare = open_pairs(table, feet)
        open_cards = stock & self.open
        homeward = wanted & (table & bare | reach | open_cards)
        if homeward and self.forces_safe:
            for card in each(homeward & ~reach):
                if home & SAFE_AFTER[card] == SAFE_AFTER[card]:
                    return [(0, card, True)]

        spare = stock & self.lazy  # what may be put on the table to make room
        in_hand = reach | open_cards & ~spare
        movers = feet | in_hand
        spaces = 7 - (feet | table & KINGS).bit_count()
        if self.lazy_spaces and (KINGS & (movers | spare | home)).bit_count() <= spaces:
            movers &= ~(feet & self.floor)
        if spare:  # spare cards go home only on the way to one that is not spare
            passed = home
            while wanted & spare:
                passed |= wanted & spare
                wanted = wanted_after(passed)
        if self.settles:
            movers &= ~homeward
            spare |= home
        else:
            movers |= sum(card for card in each(home) if not NEXT_IN_SUIT[card] & home)

        homeward = wanted & (table & bare | in_hand)
        steps = [(0, card, True) for card in each(homeward)] if homeward else []
        fitting = bare >> 4 | KINGS if spaces else bare >> 4
        if movers & fitting:
            steps += [(0, card, False) for card in each(movers & fitting)]
        if cramped := movers & ~fitting & children_of(spare):
            for card in each(cramped):
                for room in _with_room(table, card, feet, home, spare):
                    steps.append((room ^ table, card, False))
        if covered := wanted & table & ~bare & twins_of(spare):
            for card in each(covered):
                for room in _with_card(table, TWIN[card], feet, home, spare):
                    steps.append((room ^ table, card, True))
        return steps


def _with_room(table: int, card: int, feet: int, home: int, spare: int) -> list[int]:
    """Each least way to add spare cards to the table so that it has a place for this card."""
    if card & KINGS:
        return [table] if (feet | table & KINGS).bit_count() < 7 else []
    pair = PAIR[card]
    parents = pair << 4
    if (table & parents).bit_count() > (table & pair & ~feet).bit_count():
        return [table]
    rooms: list[int] = []
    for parent in each(parents & spare & ~table):
        rooms += _with_card(table, parent, feet, home, spare)
    return rooms


def _with_card(table: int, card: int, feet: int, home: int, spare: int) -> list[int]:
    """Each least way to add spare cards to the table so that this one is among them."""
    on_top = NEXT_IN_SUIT[card] & home & ~table
    if not on_top:
        return [room | card for room in _with_room(table, card, feet, home, spare)]
    starts = _with_card(table, on_top, feet, home, spare)
    return sorted(
        {r | card for start in starts for r in _with_room(start, card, feet, home, spare)}
    )

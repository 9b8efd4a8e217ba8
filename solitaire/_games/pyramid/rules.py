"""Pyramid's position, rules and notation, and whether every card can still have a partner.

A pair is a move from one of its piles to the other, in the piles' order. It is written "6D+7H",
and the removal of a King "KS".
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from solitaire._core.cards import KING, UNKNOWN, Card, Cards, name_of, rank_of
from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, card_name, say
from solitaire._core.sheet import Tally
from solitaire._core.state import HOME, STOCK, TAP, WASTE, Move, Sight, replaced
from solitaire._games.peaks.notation import PeakNotation
from solitaire._games.peaks.rules import PLACE_INDEX, PLACES, PeakRules, PeakState, Shape, bits
from solitaire._parts.playbook import cached_sum

SHAPE = Shape(*(range(6 - row, 7 + row, 2) for row in range(7)))
MOST_REDEALS = 2


class PyramidState(PeakState):
    __slots__ = ()

    @property
    def redeals(self) -> int:
        """How often the waste may still be turned over."""
        return self.tally

    def face_down(self, pile: str) -> Cards:
        return self.stock[:0:-1] if pile == STOCK else ()


class FaceDownStockState(PyramidState):
    __slots__ = ()

    def face_down(self, pile: str) -> Cards:
        return self.stock[::-1] if pile == STOCK else ()


class HouseRules(NamedTuple):
    hides_stock: bool = False  # Its top card is face down, and not in play.
    pairs_cover: bool = False  # A card pairs with the only one that covers it.
    clears_all: bool = False  # The stock and the waste must go too.
    turns_freely: bool = False  # Then the redeals only tell the first pass from the later ones.


_FOR_A_REMOVAL = 5
_FOR_A_ROW = (500, 250, 150, 100, 75, 50, 25)  # from the top


def piles_of(move: Move) -> tuple[str, ...]:
    """Return the piles whose top cards a move removes."""
    return (move.source,) if move.target == HOME else (move.source, move.target)


class Pyramid(PeakRules[PyramidState]):
    shape = SHAPE
    tally = Tally("Redeals", "counter.redeals", MOST_REDEALS, "board.bad_redeals")

    def __init__(self, house: HouseRules | None = None) -> None:
        self.house = house or HouseRules()
        self.kind = FaceDownStockState if self.house.hides_stock else PyramidState
        self.in_the_way = _NEVER_PAIRED if self.house.pairs_cover else IN_THE_WAY

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return () if self.house.turns_freely else (self.tally,)

    def redeals(self, state: PyramidState) -> int | None:
        """How often the waste may still be turned over, if there is a limit."""
        return None if self.house.turns_freely else state.redeals

    def is_won(self, state: PyramidState) -> bool:
        return not (state.filled or (self.house.clears_all and (state.stock or state.waste)))

    def sight(
        self, state: PyramidState, earlier: Sight[PyramidState] | None = None
    ) -> Sight[PyramidState]:
        is_first_pass = state.redeals == MOST_REDEALS
        if not is_first_pass and min(state.stock + state.waste, default=0) >= 0:
            return Sight(state)
        seen = state.with_cards(lambda card: max(card, UNKNOWN))
        # A card that has just been drawn from a face-down stock is not buried.
        waste = seen.waste[:-1] if self.house.hides_stock else seen.waste
        buried = waste.count(UNKNOWN) + (0 if is_first_pass else seen.stock.count(UNKNOWN))
        if is_first_pass:
            shown = seen.face_up(STOCK)
            seen = seen._replace(stock=shown + (UNKNOWN,) * (len(seen.stock) - len(shown)))
        if earlier is None:
            return Sight(seen, buried=buried)
        gone = set(self._cards(earlier.state)).difference(self._cards(state), [UNKNOWN])
        return Sight(seen, earlier.gone | gone, buried=buried)

    def to_clear(self, state: PyramidState) -> Iterator[tuple[Card, int]]:
        yield from super().to_clear(state)
        yield from ((card, 0) for card in state.stock + state.waste)

    def why_unreachable(self, state: PyramidState) -> Message | None:
        """Cards leave as Kings or in pairs, so each rank keeps as many as its partner's."""
        cards = list(self._cards(state))
        ranks = Counter(rank_of(card) for card in cards if card >= 0)
        unmatched = sum(abs(ranks[rank] - ranks[KING - rank]) for rank in range(1, 7))
        is_uneven = unmatched > sum(card < 0 for card in cards)
        return super().why_unreachable(state) or (say("pyramid.uneven") if is_uneven else None)

    def is_in_play(self, state: PyramidState, pile: str) -> bool:
        if pile in (STOCK, WASTE):
            return bool(state.face_up(pile))
        return super().is_in_play(state, pile)

    def takeable(self, state: PyramidState) -> list[str]:
        return [*self.in_play(state), *(move.source for move in self._covering_pairs(state))]

    def _covering_pairs(self, state: PyramidState) -> list[Move]:
        if not self.house.pairs_cover:
            return []
        pairs = [
            Move(PLACES[below.bit_length() - 1], PLACES[cover.bit_length() - 1])
            for below, cover in singly_covered(state.filled)
        ]
        return [
            pair
            for pair in pairs
            if sum(rank_of(state.cards_at(pile)[0]) for pile in piles_of(pair)) == KING
        ]

    def pair(self, one: str, other: str) -> Move:
        """The move that takes these piles' top cards, whichever is named first."""
        order = self.pile_names
        is_swapped = one in order and other in order and order.index(one) > order.index(other)
        return Move(other, one) if is_swapped else Move(one, other)

    def legal_moves(self, state: PyramidState) -> list[Move]:
        if self.is_won(state):
            return []
        tops = {pile: state.cards_at(pile)[-1] for pile in self.in_play(state)}
        ranks = {pile: rank_of(card) for pile, card in tops.items() if card >= 0}
        return [
            *([TAP] if state.stock or (state.waste and self.redeals(state) != 0) else []),
            *(Move(pile, HOME) for pile in ranks if ranks[pile] == KING),
            *(Move(a, b) for a, b in combinations(ranks, 2) if ranks[a] + ranks[b] == KING),
            *self._covering_pairs(state),
        ]

    def refusal(self, state: PyramidState, move: Move) -> Message | None:
        if move in self.legal_moves(state):
            return None
        if self.is_won(state):
            return say("refusal.game_is_won")
        if move == TAP:
            return say("pyramid.no_turn_left" if state.waste else "refusal.stock_spent")
        tops = {pile: cards[-1] for pile in piles_of(move) if (cards := state.cards_at(pile))}
        if STOCK in tops and self.house.hides_stock:
            return say("refusal.stock_is_tapped")
        if move.size != 1:
            return say("refusal.top_card_only")
        if move.source not in tops or min(tops.values()) < 0:
            return say("refusal.empty_source")
        for pile, card in tops.items():
            if not self.is_in_play(state, pile):
                return say("peaks.covered", card=card_name(card))
        total, names = sum(map(rank_of, tops.values())), list(map(card_name, tops.values()))
        if total == KING:
            return say("refusal.not_allowed")
        if len(names) == 1:
            return say("pyramid.needs_partner", card=names[0])
        return say("pyramid.wrong_sum", card=names[0], below=names[1], total=total)

    def result(self, state: PyramidState, move: Move) -> PyramidState:
        if move == TAP and state.stock:
            return state.drawn()
        if move == TAP:
            redeals = (MOST_REDEALS if self.house.turns_freely else state.redeals) - 1
            return state._replace(stock=state.waste, waste=(), tally=redeals)
        places, stock, waste, redeals, score = state
        for pile in piles_of(move):
            if pile == STOCK:
                stock = stock[1:]
            elif pile == WASTE:
                waste = waste[:-1]
            else:
                places = replaced(places, PLACE_INDEX[pile], None)
                _, row = SHAPE.points[PLACE_INDEX[pile]]
                if all(places[index] is None for index in SHAPE.rows[row]):
                    score += _FOR_A_ROW[row]
        return self.kind(places, stock, waste, redeals, score + _FOR_A_REMOVAL)


# For each place, those that are never in play at the same time: they cover it, or it covers them.
IN_THE_WAY = tuple(over | under for over, under in zip(SHAPE.blockers, SHAPE.blocked, strict=True))
# The same where a card pairs with one that lies directly on it
_NEVER_PAIRED = tuple(
    places & ~(over | under)
    for places, over, under in zip(IN_THE_WAY, SHAPE.covers, SHAPE.beneath, strict=True)
)


def singly_covered(filled: int) -> list[tuple[int, int]]:
    """List each place that has one cover left, and that one uncovered, with the cover."""
    return [
        (below, cover)
        for cover in bits(SHAPE.uncovered(filled))
        for below in bits(SHAPE.beneath[cover.bit_length() - 1] & filled)
        if SHAPE.covers[below.bit_length() - 1] & filled == cover
    ]


@cached_sum
def most_pairs(some: int, others: int) -> int:
    if not (some and others):
        return 0
    index = some.bit_length() - 1
    rest, partners = some ^ 1 << index, others & ~IN_THE_WAY[index]
    most = most_pairs(rest, others)
    while partners:
        most = max(most, 1 + most_pairs(rest, others ^ partners & -partners))
        partners &= partners - 1
    return most


def can_all_pair(some: int, others: int, spare_for_some: int, spare_for_others: int) -> bool:
    """Whether the places of two ranks that add up to 13 can all pair, given spares outside."""
    lacking = max(some.bit_count() - spare_for_some, others.bit_count() - spare_for_others)
    return lacking <= 0 or most_pairs(some, others) >= lacking


class PyramidNotation(PeakNotation[PyramidState]):
    rules: Pyramid

    def write_move(self, state: PyramidState, move: Move) -> str:
        if move == TAP:
            return STOCK
        return "+".join(name_of(state.cards_at(pile)[-1]) for pile in piles_of(move))

    def named(self, state: PyramidState, word: str) -> Move:
        names = word.split("+")
        if len(names) > 2:
            raise MoveError(say("pyramid.not_a_move"))
        piles = [self.pile_of(state, name, "pyramid.not_a_move") for name in names]
        return self.rules.pair(*piles) if piles[1:] else Move(piles[0], HOME)

    def fault(self, state: PyramidState) -> Message | None:
        if state.face_up(STOCK) == (UNKNOWN,):
            return say("pyramid.unknown_on_stock")
        if state.redeals > MOST_REDEALS:
            return say("pyramid.too_many_redeals", count=state.redeals, most=MOST_REDEALS)
        return None

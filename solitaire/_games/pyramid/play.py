"""How Pyramid is played: which moves look good, and how pairs and Kings are taken by hand.

The judge goes by the sight, so an undrawn card could be any that has not been seen.
"""

from collections.abc import Iterable, Iterator, Sequence

from solitaire._core.cards import KING, SUITS, rank_of
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import HOME, STOCK, TAP, WASTE, Move
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._games.pyramid.rules import SHAPE, Pyramid, PyramidState, can_all_pair, piles_of
from solitaire._parts.handling import Handling, Lift
from solitaire._parts.judge import Judge

_KING = 100  # no other card needs a King, so taking one is always right
_FROM_THE_PYRAMID = 40  # for each card; more than a pass of draws
_UNCOVERS = 4
_FROM_THE_WASTE = 3  # the next draw would bury the waste's top, but not the stock's
_SPENDS_PARTNERS = -60  # two cards from outside the pyramid, of ranks that it still needs
_STRANDS = -1000
_DRAW = -1
_FORMALITY = 6  # Finish is offered with at most so many cards in the pyramid


class PyramidJudge(Judge[PyramidState]):
    rules: Pyramid
    nothing_helps = "pyramid.dead_end"

    def merit(self, state: PyramidState, move: Move) -> int:
        if move == TAP:
            return _DRAW
        if move.target == HOME:
            return _KING
        before = self.rules.sight(state).state
        after, rank = self.rules.result(before, move), rank_of(before.lead(move))
        strands = _has_partners(before, rank) and not _has_partners(after, rank)
        if strands and not self.rules.house.pairs_cover:
            return _STRANDS
        placed = sum(pile in PLACE_INDEX for pile in piles_of(move))
        if not placed and self.rules.house.clears_all:
            return 1
        if not placed:
            return _SPENDS_PARTNERS if _places(after, rank) or _places(after, KING - rank) else 1
        freed = SHAPE.uncovered(after.filled) & ~SHAPE.uncovered(before.filled)
        return (
            _FROM_THE_PYRAMID * placed
            + _UNCOVERS * freed.bit_count()
            + _FROM_THE_WASTE * (move.target == WASTE)
        )

    def work_to_do(self, state: PyramidState) -> tuple[int, ...]:
        """Count the cards that remain, and those of them that have yet to show."""
        seen = self.rules.sight(state).state
        stock, waste = seen.stock, seen.waste
        unseen = sum(card < 0 for card in seen.face_down(STOCK) + waste[:-1])
        return state.filled.bit_count() + len(stock) + len(waste), unseen

    def hint_steps(self, state: PyramidState) -> Iterator[tuple[int, tuple[Move, ...]]]:
        """Yield each removal with the taps that bring it up, and the taps that show a new card."""
        seen = self.rules.sight(state).state
        newest = WASTE if self.rules.house.hides_stock else STOCK
        for taps in range(len(seen.stock) + len(seen.waste) + 2):
            if taps and min(seen.face_up(STOCK) + seen.waste[-1:], default=0) < 0:
                yield _DRAW * taps, (TAP,) * taps
                return
            moves = self.rules.legal_moves(seen)
            for move in moves:
                # After a tap, only one top card is new.
                if move != TAP and (not taps or newest in piles_of(move)):
                    yield self.merit(seen, move) + _DRAW * taps, (*(TAP,) * taps, move)
            if TAP not in moves:
                return
            seen = self.rules.result(seen, TAP)

    def first_step(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """A step is any taps, with the removal that they lead to."""
        taps = next((index for index, move in enumerate(moves) if move != TAP), len(moves))
        return tuple(moves[: taps + 1])

    def finishing_line(self, state: PyramidState) -> list[Move]:
        """Finish only when few cards remain, and each has a partner that has been seen."""
        if state.filled.bit_count() > _FORMALITY:
            return []
        seen, line = self.rules.sight(state).state, list[Move]()
        while not self.rules.is_won(seen):
            steps = [step for step in self.hint_steps(seen) if step[1][-1].source in PLACE_INDEX]
            if not steps:
                return []
            for move in max(steps, key=lambda step: step[0])[1]:
                line.append(move)
                seen = self.rules.result(seen, move)
        return line


def _places(state: PyramidState, rank: int) -> int:
    places = enumerate(state.places)
    return sum(1 << index for index, card in places if card is not None and rank_of(card) == rank)


def _has_partners(seen: PyramidState, rank: int) -> bool:
    """Whether the pyramid's cards of this rank and of its partners' might all leave."""
    talon = seen.stock + seen.waste
    unseen = sum(card < 0 for card in talon)

    def at_most(wanted: int) -> int:
        shown = sum(card >= 0 and rank_of(card) == wanted for card in talon)
        return min(shown + unseen, len(SUITS) - _places(seen, wanted).bit_count())

    other = KING - rank
    return can_all_pair(_places(seen, rank), _places(seen, other), at_most(other), at_most(rank))


class PyramidHandling(Handling[PyramidState]):
    rules: Pyramid

    def liftable(self, state: PyramidState, pile: str) -> int:
        return int(pile in self.rules.takeable(state))

    def goes_at_once(self, state: PyramidState, pile: str) -> bool:
        return self.rules.is_in_play(state, pile) and rank_of(state.cards_at(pile)[-1]) == KING

    def landing(self, state: PyramidState, move: Move, lifted: str) -> str:
        return move.source if move.target in (HOME, lifted) else move.target

    def aims(self, state: PyramidState, move: Move) -> Iterable[tuple[Lift, str]]:
        if move == TAP:
            return []
        if move.target == HOME:
            return [(Lift(move.source, 1), move.source)]
        return [(Lift(move.source, 1), move.target), (Lift(move.target, 1), move.source)]

    def aimed(self, state: PyramidState, lift: Lift, pile: str, by_tap: bool) -> Move:
        if lift.size == 1 and self.goes_at_once(state, lift.pile):
            return Move(lift.pile, HOME)
        move = self.rules.pair(lift.pile, pile) if state.cards_at(pile) else Move(lift.pile, pile)
        return move._replace(size=lift.size)

    def why_it_stays(self, state: PyramidState, lift: Lift, moves: list[Move]) -> Message:
        if lift.size > 1:
            return say("refusal.top_card_only")
        code = "pyramid.no_partner" if self.liftable(state, lift.pile) else "peaks.covered"
        return say(code, card=card_name(state.cards_at(lift.pile)[-1]))

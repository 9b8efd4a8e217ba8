"""How Klondike is played: which moves look good, and how a dead end is recognised."""

from collections.abc import Hashable, Iterator, Sequence

from solitaire._core.cards import SUITS, UNKNOWN, Card, card_of, rank_of, suit_of
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.play import ColumnDeadEndTest, ColumnJudge
from solitaire._games.columns.rules import (
    COLUMN_INDEX,
    PARENTS,
    ColumnState,
    opposite_suits,
    twin_suit,
)
from solitaire._games.klondike.rules import Klondike, is_king

_MERIT_HOME = 200
_MERIT_UNCOVER = 120
_MERIT_FROM_WASTE = 70
_MERIT_IDLE = -20
_MERIT_DRAW = -41


def safe_after(card: Card) -> list[Card]:
    """List the cards that must be home before no win can need this one on the table."""
    rank, suit = rank_of(card), suit_of(card)
    needed = [(rank - 2, other) for other in opposite_suits(suit)] + [(rank - 3, twin_suit(suit))]
    return [card_of(rank, suit) for rank, suit in needed if rank > 0]


class KlondikeJudge(ColumnJudge):
    rules: Klondike
    sends_safe_cards = True
    returning_piles = tuple(SUITS)
    nothing_helps = "klondike.nothing_left"

    def merit(self, state: ColumnState, move: Move) -> int:
        if move == TAP:
            return _MERIT_DRAW
        uncovered = state.hidden[COLUMN_INDEX[move.source]] if state.uncovers(move) else 0
        if move.target == HOME:
            return _MERIT_HOME + uncovered
        if uncovered:
            return _MERIT_UNCOVER + uncovered
        if move.source == WASTE:
            return _MERIT_FROM_WASTE
        return _MERIT_IDLE - (_MERIT_HOME if move.source in SUITS else 0)

    def work_to_do(self, state: ColumnState) -> tuple[int, ...]:
        undrawn = len(state.stock) if self._draws_blind(state) else 0
        return sum(state.hidden), len(state.stock) + len(state.waste), -sum(state.home), undrawn

    def marks(self, state: ColumnState) -> tuple[int, ...]:
        hidden, talon, _, undrawn = self.work_to_do(state)
        return hidden, talon, undrawn, *(-height for height in state.home)

    def dead_end_test(self, start: ColumnState) -> "KlondikeDeadEndTest":
        return KlondikeDeadEndTest(self, start)

    def first_step(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """A step is one move, with any taps that bring its card to the waste."""
        taps = next((index for index, move in enumerate(moves) if move != TAP), len(moves))
        if taps < len(moves) and moves[taps].source != WASTE:
            taps = 0
        return tuple(moves[: taps + 1])

    def _draws_blind(self, state: ColumnState) -> bool:
        return self.rules.hides_stock(state) or min(state.stock, default=0) < 0

    def hint_steps(self, state: ColumnState) -> Iterator[tuple[int, tuple[Move, ...]]]:
        """Taps count only with the card that they bring, so a dead stock is never hinted."""
        for move in self.distinct_moves(state):
            if move != TAP:
                yield self.merit(state, move), (move,)
        if self._draws_blind(state):
            yield _MERIT_DRAW, (TAP,)
            return
        tops = {
            column[-1]: self.rules.column_names[i]
            for i, column in enumerate(state.columns)
            if column
        }
        space = next((name for name in self.rules.column_names if not state.face_up(name)), None)
        for taps, card in self.rules.coming_cards(state):
            if card < 0:
                continue
            if self.rules.goes_home(state, card):
                target: str | None = HOME
            elif is_king(card):
                target = space
            else:
                target = next((tops[below] for below in PARENTS[card] if below in tops), None)
            if target:
                yield _MERIT_DRAW - taps, (*[TAP] * taps, Move(WASTE, target))

    def finishing_move(self, state: ColumnState) -> Move | None:
        if any(state.hidden) or self.rules.hides_stock(state):
            return None
        for move in self.rules.home_moves(state, WASTE + self.rules.column_names):
            return move
        if any(self.rules.goes_home(state, card) for _, card in self.rules.coming_cards(state)):
            return TAP
        return None

    def finish(self, state: ColumnState, seen: ColumnState) -> list[Move]:
        """When any stock card can be had at any time, their order decides only how many taps."""
        return self.finishing_line(
            state if self.rules.draw == 1 and not self.rules.passes else seen
        )

    def safe_move(self, state: ColumnState) -> Move | None:
        # At draw 3, taking even an Ace from the waste shifts which cards can be reached.
        sources = self.rules.column_names + (WASTE if self.rules.draw == 1 else "")
        for move in self.rules.home_moves(state, sources):
            if all(map(state.is_home, safe_after(state.lead(move)))):
                return move
        return None


class KlondikeDeadEndTest(ColumnDeadEndTest):
    """Taps and moves on the table do not affect each other, and whether a card fits a pile depends
    only on that pile's top. So the search never taps: it goes through the stock whenever a
    position shows a top that no earlier one did.
    """

    def __init__(self, judge: ColumnJudge, start: ColumnState) -> None:
        super().__init__(judge, start)
        self._tops: set[Hashable] = set()

    def key(self, state: ColumnState) -> Hashable:
        """Forget which of two covered twins a run lies on.

        That shows only when one twin is bared, and then the other's run can cross over to it.
        The foundations tell which cards are face up, since any other change is progress.
        """
        runs = [run[at:] for run, at in zip(state.columns, state.hidden, strict=True) if run]
        return frozenset(run[0] for run in runs), frozenset(run[-1] for run in runs), state.home

    def at_hand(self, state: ColumnState, moves: list[Move]) -> tuple[Move, ...]:
        return super().at_hand(state, moves) or self._play_from_stock(state)

    def _play_from_stock(self, state: ColumnState) -> tuple[Move, ...]:
        """Return a play from the stock, or else the taps that show a new card."""
        tops = {*(column[-1:] for column in state.columns), *enumerate(state.home)}
        if tops <= self._tops:
            return ()
        self._tops |= tops
        for taps, tapped in enumerate(self._taps(state)):
            if tapped.waste[-1:] == (UNKNOWN,):
                return (TAP,) * max(taps, 1)
            for move in self.judge.rules.legal_moves(tapped):
                if move.source == WASTE:
                    return (*(TAP,) * taps, move)
        return ()

    def _taps(self, state: ColumnState) -> Iterator[ColumnState]:
        rules, drawn = self.judge.rules, set()
        while len(state.waste) not in drawn:
            drawn.add(len(state.waste))
            yield state
            if rules.tap_refusal(state):
                return
            state = rules.result(state, TAP)

"""What the judges of column games share, and what counts as progress in them."""

from collections.abc import Hashable, Iterator

from solitaire._core.cards import SUITS, UNKNOWN, card_of
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import COLUMN_INDEX, RESERVES, ColumnState
from solitaire._parts.judge import DeadEndTest, Judge

_MERIT_DIGGING = 20
_MERIT_FILLING = 100  # an empty column, while a deal is refused
_MERIT_MOVE = -4


class ColumnJudge(Judge[ColumnState]):
    rules: ColumnRules

    def dead_end_test(self, start: ColumnState) -> "ColumnDeadEndTest":
        return ColumnDeadEndTest(self, start)

    def distinct_moves(self, state: ColumnState) -> list[Move]:
        """One of several empty columns or reserves stands for all."""
        rules = self.rules
        empty = [name for name in rules.column_names if not state.columns[COLUMN_INDEX[name]]]
        free = [RESERVES[slot] for slot, card in enumerate(state.reserves) if card is None]
        spare = {*empty[1:], *free[1:]}
        moves = [move for move in rules.legal_moves(state) if move.target not in spare]
        return [move for move in moves if not state.only_shifts(move)] if empty else moves

    def turns_card(self, before: ColumnState, after: ColumnState) -> bool:
        return after.hidden != before.hidden or after.waste[-1:] == (UNKNOWN,)


class ColumnDeadEndTest(DeadEndTest[ColumnState]):
    """Turning a card, playing or dealing from the stock, or getting more cards home."""

    judge: ColumnJudge

    def is_progress(self, state: ColumnState) -> bool:
        start = self.start
        return (
            sum(state.hidden) < sum(start.hidden)
            or sum(state.home) > sum(start.home)
            or len(state.stock + state.waste) < len(start.stock + start.waste)
        )

    def key(self, state: ColumnState) -> Hashable:
        """The order of the columns matters only to a deal, and a deal is progress."""
        return tuple(sorted(state.columns)), frozenset(state.reserves), state.tallies

    def at_hand(self, state: ColumnState, moves: list[Move]) -> tuple[Move, ...]:
        for move in sorted(moves, key=TAP.__eq__):
            may_do = move == TAP or move.source == WASTE or move.target == HOME
            if (may_do or state.uncovers(move)) and self.is_progress(
                self.judge.rules.result(state, move)
            ):
                return (move,)
        return ()

    def moves_to_try(self, state: ColumnState, moves: list[Move]) -> Iterator[tuple[int, Move]]:
        digging = self._nearest_to_progress(state)
        deal_refused = state.stock and TAP not in moves
        for move in moves:
            if move != TAP:
                merit = self.judge.merit(state, move) + _MERIT_MOVE
                if move.source in digging:
                    merit += _MERIT_DIGGING
                if deal_refused and not state.face_up(move.target):
                    merit += _MERIT_FILLING
                yield merit, move

    def _nearest_to_progress(self, state: ColumnState) -> list[str]:
        """The columns with the fewest cards over one that is face down or wanted at home."""
        rules, wanted = self.judge.rules, {UNKNOWN}
        for suit, count in enumerate(state.home):
            if SUITS[suit] in rules.side_piles:
                wanted.add(card_of(count + 1, suit))
        depths = {}
        for name, column in zip(rules.column_names, state.columns, strict=True):
            for depth, card in enumerate(reversed(column)):
                if card in wanted:
                    depths[name] = depth
                    break
        least = min(depths.values(), default=0)
        return [name for name, depth in depths.items() if depth == least]

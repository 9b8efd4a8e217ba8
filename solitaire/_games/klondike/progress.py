"""Progress in Klondike, where the stock may hold a card that plays."""

from collections.abc import Hashable, Iterator

from solitaire._core.cards import UNKNOWN
from solitaire._core.state import TAP, WASTE, Move
from solitaire._games.columns.judge import ColumnJudge, ColumnProgress
from solitaire._games.columns.state import ColumnState


class KlondikeProgress(ColumnProgress):
    """Taps and moves on the table do not affect each other, and whether a card fits a pile depends
    only on that pile's top. So the search never taps: it goes through the stock whenever a
    position shows a top that no earlier one did.
    """

    def __init__(self, judge: ColumnJudge, start: ColumnState) -> None:
        super().__init__(judge, start)
        self._tops: set[Hashable] = set()

    def is_at_hand(self, state: ColumnState, moves: list[Move]) -> bool:
        return super().is_at_hand(state, moves) or self._stock_has_play(state)

    def _stock_has_play(self, state: ColumnState) -> bool:
        tops = {*(column[-1:] for column in state.columns), *enumerate(state.home)}
        if tops <= self._tops:
            return False
        self._tops |= tops
        return any(map(self._waste_may_play, self._taps(state)))

    def _taps(self, state: ColumnState) -> Iterator[ColumnState]:
        rules, drawn = self.judge.rules, set()
        while len(state.waste) not in drawn:
            drawn.add(len(state.waste))
            yield state
            if rules.tap_refusal(state):
                return
            state = rules.result(state, TAP)

    def _waste_may_play(self, state: ColumnState) -> bool:
        if state.waste[-1:] == (UNKNOWN,):
            return True
        return any(move.source == WASTE for move in self.judge.rules.legal_moves(state))

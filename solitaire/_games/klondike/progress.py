"""Dead ends in Klondike, where the stock may hold a card that plays."""

from collections.abc import Hashable, Iterator

from solitaire._core.cards import UNKNOWN
from solitaire._core.state import TAP, WASTE, Move
from solitaire._games.columns.judge import ColumnDeadEndTest, ColumnJudge
from solitaire._games.columns.state import ColumnState


class KlondikeDeadEndTest(ColumnDeadEndTest):
    """Taps and moves on the table do not affect each other, and whether a card fits a pile depends
    only on that pile's top. So the search never taps: it goes through the stock whenever a
    position shows a top that no earlier one did.
    """

    def __init__(self, judge: ColumnJudge, start: ColumnState) -> None:
        super().__init__(judge, start)
        self._tops: set[Hashable] = set()

    def at_hand(self, state: ColumnState, moves: list[Move]) -> tuple[Move, ...]:
        return super().at_hand(state, moves) or self._play_from_stock(state)

    def _play_from_stock(self, state: ColumnState) -> tuple[Move, ...]:
        """Or the taps that show a new card."""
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

"""Mistakes in TriPeaks: each card that fits begins its own best run."""

from collections.abc import Iterator, Sequence

from solitaire._core.state import TAP, Move, Sight
from solitaire._games.peaks.shape import PLACE_INDEX
from solitaire._games.tripeaks.rules import are_neighbours
from solitaire._games.tripeaks.state import SHAPE, TriPeaksState
from solitaire._parts.explainer import Explainer, Why


class TriPeaksExplainer(Explainer[TriPeaksState]):
    def _runs(self, state: TriPeaksState, first: Move) -> Iterator[list[Move]]:
        """Every run among the cards that show, from this one."""
        after = self.rules.result(state, first)
        yield [first]
        for move in self.rules.legal_moves(after):
            if move != TAP:
                yield from ([first, *rest] for rest in self._runs(after, move))

    def _turned_by(self, state: TriPeaksState, run: list[Move]) -> int:
        filled = state.filled - sum(1 << PLACE_INDEX[move.source] for move in run)
        return (SHAPE.uncovered(filled) & ~SHAPE.uncovered(state.filled)).bit_count()

    def consequence(self, seen: TriPeaksState, played: Move, better: Sequence[Move]) -> list[Move]:
        return [played] if played == TAP else max(self._runs(seen, played), key=len)

    def themes(
        self, sight: Sight[TriPeaksState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        yield from super().themes(sight, played, better)
        if played == TAP:
            return
        seen, card = sight.state, sight.state.lead(played)
        if better[0] != TAP:
            moves, wanted = (better[0], played), seen.lead(better[0])
            runs = [list(self._runs(seen, move)) for move in moves]
            measures = {
                "shorter_run": [max(map(len, each)) for each in runs],
                "fewer_turned": [max(self._turned_by(seen, run) for run in each) for each in runs],
                "holds_fewer": [_held_by(move) for move in moves],
            }
            for theme, (more, fewer) in measures.items():
                if more > fewer:
                    yield Why(theme, card, wanted, (more, fewer))
        taken = {seen.lead(move) for move in max(self._runs(seen, played), key=len)}
        for other in seen.places:
            if other is not None and other not in taken and are_neighbours(card, other):
                yield Why("lost_link", card, other)


def _held_by(move: Move) -> int:
    """The face-down cards that cannot turn until it has gone."""
    place = 1 << PLACE_INDEX[move.source]
    return sum(bool(blockers & place) for blockers in SHAPE.blockers)

"""Spider's own mistakes."""

from collections.abc import Iterator, Sequence

from solitaire._core.state import TAP, Move
from solitaire._games.columns.explainer import ColumnExplainer, play_of
from solitaire._games.columns.state import ColumnState
from solitaire._parts.explainer import Why


class SpiderExplainer(ColumnExplainer):
    def _joins(self, state: ColumnState, move: Move) -> bool:
        card, goal = play_of(state, move)
        return isinstance(goal, int) and self.rules.binds(card, goal)

    def of_a_tap(self, seen: ColumnState, better: Sequence[Move]) -> Iterator[Why]:
        plays = list(self.plays(seen, better))
        yield from (Why("dealt_early", wanted=at.lead(m)) for at, m in plays if at.uncovers(m))
        yield from (Why("dealt_untidy", wanted=at.lead(m)) for at, m in plays if self._joins(at, m))

    def of_the_move(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        card, goal = play_of(seen, played)
        is_mixed = isinstance(goal, int) and not self._joins(seen, played)
        for move in self.rules.legal_moves(seen):
            is_same_run = move != TAP and (move.source, move.size) == (played.source, played.size)
            if is_same_run and self._joins(seen, move) and not self._joins(seen, played):
                yield Why("off_suit", card, seen.face_up(move.target)[-1])
        yield from super().of_the_move(seen, played, better)
        if self.rules.result(seen, played).columns.count(()) < seen.columns.count(()):
            yield Why("spent_space", card)
        if is_mixed:
            yield Why("blocked", card, seen.face_up(played.target)[-1])

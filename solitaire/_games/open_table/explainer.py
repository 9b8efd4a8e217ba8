"""Mistakes with every card in sight, where reserves and empty columns run short."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import rank_of
from solitaire._core.state import Move
from solitaire._games.columns.explainer import ColumnExplainer, Play, play_of
from solitaire._games.columns.state import ColumnState
from solitaire._parts.explainer import Why


class OpenTableExplainer(ColumnExplainer):
    def can_park(self, state: ColumnState) -> bool:
        return None in state.reserves

    def of_a_snag(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: Play
    ) -> Iterator[Why]:
        yield from super().of_a_snag(seen, played, stuck, needed)
        card, goal = play_of(seen, played)
        if goal == "reserve" and card in stuck.reserves:
            freed = stuck._replace(reserves=tuple(None if c == card else c for c in stuck.reserves))
            if self.way_to(freed, needed):
                yield Why("spent_cell", card, needed.card)

    def of_the_move(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        (card, goal), after = play_of(seen, played), self.rules.result(seen, played)
        if after.columns.count(()) < seen.columns.count(()):
            yield Why("spent_space", card)
        elif goal == "reserve" and not self.can_park(after):
            yield Why("last_reserve", card)
        elif isinstance(goal, int):
            lowest = min(seen.face_up(played.target))
            if rank_of(lowest) < rank_of(card):
                yield Why("buried_low", card, lowest)

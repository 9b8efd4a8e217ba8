"""Mistakes with every card in sight, where reserves, charges and empty columns run short."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import rank_of
from solitaire._core.explainer import Why
from solitaire._core.state import Move
from solitaire._games.columns.explainer import ColumnExplainer, Play, play_of
from solitaire._games.columns.state import ColumnState


class OpenTableExplainer(ColumnExplainer):
    """A game with a tally counts its charges in it."""

    def of_a_snag(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: Play
    ) -> Iterator[Why]:
        yield from super().of_a_snag(seen, played, stuck, needed)
        card, goal = play_of(seen, played)
        if needed.goal == "reserve" and stuck.tallies == (0,):
            if goal == "reserve":
                yield Why("spent_charge", card, needed.card)
            elif goal == "home" and seen.tallies == (self.rules.reserve_count,):
                yield Why("wasted_refund", card, needed.card)
        elif goal == "reserve" and card in stuck.reserves:
            freed = stuck._replace(reserves=tuple(None if c == card else c for c in stuck.reserves))
            if self.way_to(freed, needed):
                yield Why("spent_cell", card, needed.card)

    def of_the_move(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        (card, goal), after = play_of(seen, played), self.rules.result(seen, played)
        if goal == "space":
            yield Why("spent_space", card)
        elif goal == "reserve" and (after.tallies == (0,) or None not in after.reserves):
            yield Why("last_reserve", card)
        elif isinstance(goal, int):
            lowest = min(seen.face_up(played.target))
            if rank_of(lowest) < rank_of(card):
                yield Why("buried_low", card, lowest)

"""Moving by hand on an open table, where runs are long and their cards narrow."""

from solitaire._core.state import Move
from solitaire._games.columns.handling import ColumnHandling
from solitaire._games.columns.state import RESERVES, ColumnState
from solitaire._parts.handling import Lift


class OpenTableHandling(ColumnHandling):
    def aimed(self, state: ColumnState, lift: Lift, pile: str, by_tap: bool) -> Move:
        """Tapped cards bring along as much more of their run as it takes to build on a column."""
        rules = self.rules
        if by_tap and lift.pile in rules.column_names and pile in rules.column_names:
            cards, below = state.face_up(lift.pile), state.face_up(pile)
            for size in range(lift.size, rules.run_length(cards) + 1):
                if below and rules.builds(cards[-size], below[-1]):
                    return Move(lift.pile, pile, size)
        return super().aimed(state, lift, pile, by_tap)

    def likely_places(self, state: ColumnState, lift: Lift) -> list[str]:
        places = super().likely_places(state, lift)
        if lift.size > 1:  # an empty column refuses a run only for its length
            places += [name for name in self.rules.column_names if not state.face_up(name)]
        elif lift.pile in self.rules.column_names and None in state.reserves:
            places.append(RESERVES[state.reserves.index(None)])
        return places

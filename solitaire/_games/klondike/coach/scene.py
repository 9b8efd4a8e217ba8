"""What can be seen, as the solver's sets of cards, and the solver's steps among those cards."""

from functools import lru_cache
from typing import NamedTuple

from solitaire._core.cards import DECK, UNKNOWN
from solitaire._core.state import replaced
from solitaire._games.columns.state import ColumnState
from solitaire._games.klondike.coach.patterns import DEEPEST, NOT_TURNING
from solitaire._games.klondike.solver.bits import ALL, BIT, KINGS, each
from solitaire._games.klondike.solver.model import Model, Packed

_PRUNING = frozenset({"settle", "safe-home", "lazy-stock", "lazy-spaces"})


class Scene(NamedTuple):
    position: Packed
    depths: tuple[int, ...]  # how many cards lie under each foot, by the index of its bit
    turning: int = NOT_TURNING  # likewise under the card that is about to be turned up

    @property
    def unseen(self) -> int:
        table, _, home, stock, _, _ = self.position
        return ALL ^ (table | home | stock)

    @property
    def talon(self) -> tuple[int, ...]:
        *_, talon = self.position
        return talon

    @property
    def is_won(self) -> bool:
        """With nothing face down and no stock that comes in threes, the rest is a formality."""
        return not (self.unseen or self.talon)

    def model(self) -> Model:
        """Its steps stop short of turning a card."""
        _, feet, _, _, _, _ = self.position
        floor = sum(foot for foot in each(feet) if not self.depths[foot.bit_length() - 1])
        return _blind_model(floor, is_open=not self.talon)

    def settled(self) -> "Scene":
        table, feet, home, stock, reach, talon = self.position
        table, home = _blind_model(0, is_open=True).settled(table, feet, home)
        return Scene((table, feet, home, stock, reach, talon), self.depths, self.turning)

    def lifted(self, position: Packed, foot: int) -> "Scene":
        """The scene of a later position, in which this foot has just come off a face-down card."""
        index = foot.bit_length() - 1
        return Scene(position, replaced(self.depths, index, 0), self.depths[index] - 1)

    def turned_up(self, card: int) -> "Scene":
        table, feet, home, stock, reach, talon = self.position
        if self.turning or not card & KINGS:
            feet |= card
        depths = replaced(self.depths, card.bit_length() - 1, self.turning)
        return Scene((table | card, feet, home, stock, reach, talon), depths).settled()


def scene_of(state: ColumnState, draw: int) -> Scene:
    """The cards as they lie. A column that shows UNKNOWN has its card about to be turned up."""
    runs, depths, turning = [], [0] * 52, NOT_TURNING
    covering = 0
    for column, hidden in zip(state.columns, state.hidden, strict=True):
        run = column[hidden:]
        if run == (UNKNOWN,):
            turning = min(hidden, DEEPEST - 1)
        elif run:
            runs.append(run)
            depths[BIT[run[0]].bit_length() - 1] = min(hidden, DEEPEST)
            covering |= BIT[run[0]] if hidden else 0
    in_threes = len(state.waste + state.stock) if draw > 1 else 0
    seen = state._replace(columns=tuple(runs), hidden=(0,) * len(runs))
    table, feet, home, stock, reach, talon = Model(seen, in_threes, _PRUNING).start
    return Scene((table, feet | covering, home, stock, reach, talon), tuple(depths), turning)


_NOTHING_BENEATH = dict.fromkeys((BIT[card] for card in DECK), 0)


@lru_cache(maxsize=256)
def _blind_model(floor: int, is_open: bool) -> Model:
    model = Model(ColumnState((), ()), 0, _PRUNING)
    model.beneath, model.floor = _NOTHING_BENEATH, floor
    model.open = model.lazy = ALL if is_open else 0
    return model

"""What to play, from what can be seen."""

from collections.abc import Sequence

from solitaire._core.advice import CERTAIN, Advice
from solitaire._core.cards import UNKNOWN
from solitaire._core.sight import Sight
from solitaire._core.state import TAP, Move
from solitaire._games.columns.state import ColumnState
from solitaire._games.klondike.coach.guesses import guessed_stock
from solitaire._games.klondike.coach.moves import moves_of
from solitaire._games.klondike.coach.planner import (
    CAREFUL,
    FEW_CARDS,
    SURVEY,
    THOROUGH,
    Effort,
    Planner,
    Prospect,
    Thinking,
)
from solitaire._games.klondike.coach.scene import Scene, scene_of
from solitaire._games.klondike.coach.weights import Weights
from solitaire._games.klondike.judge import KlondikeJudge
from solitaire._games.klondike.rules import Klondike

_GUESSES = 4  # at a stock that is partly unknown, as on a pasted board


def effort_for_chance(state: ColumnState) -> Effort:
    """A review wants a chance after every move, so it is worth less work than a choice."""
    return CAREFUL if sum(state.hidden) <= FEW_CARDS else SURVEY


class KlondikePlayer:
    """Its states come from sights, so each face-down card in them is UNKNOWN."""

    def __init__(self, rules: Klondike, weights: bytes) -> None:
        self._rules = rules
        self._judge = KlondikeJudge(rules)
        self._planner = Planner(Weights(weights))

    def advise(self, sight: Sight[ColumnState]) -> Thinking[Advice]:
        state = sight.state
        guess = guessed_stock(state)
        if finish := self._judge.finishing_line(guess):
            moves, chance = tuple(finish), CERTAIN
        else:
            effort = THOROUGH if self._rules.draw == 1 else CAREFUL
            chance, trail, _ = yield from self._plan(guess, effort)
            moves = moves_of(self._judge, guess, trail)
        if guess == state:
            return Advice(moves, chance)
        return Advice(self._while_known(state, moves), (yield from self.chance(sight)))

    def chance(self, sight: Sight[ColumnState]) -> Thinking[int]:
        state = sight.state
        effort = effort_for_chance(state)
        count = _GUESSES if UNKNOWN in state.waste + state.stock else 1
        total = 0
        for number in range(count):
            total += (yield from self._plan(guessed_stock(state, number), effort)).chance
        return total // count

    def _scene(self, state: ColumnState) -> Scene:
        return scene_of(state, self._rules.draw).settled()

    def _plan(self, state: ColumnState, effort: Effort) -> Thinking[Prospect]:
        return self._planner.best(self._scene(state), effort)

    def _while_known(self, state: ColumnState, moves: Sequence[Move]) -> tuple[Move, ...]:
        """The moves until an unknown stock card shows. Without a plan, it is worth drawing one."""
        moves = moves or [TAP] * (len(state.waste + state.stock) + 1)
        for count, move in enumerate(moves, 1):
            drawn = state.stock[: self._rules.draw] if move == TAP else ()
            state = self._rules.result(state, move)
            if UNKNOWN in drawn + state.waste[-1:]:
                return tuple(moves[:count])
        return tuple(moves)

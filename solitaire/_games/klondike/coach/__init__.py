"""Klondike's playbook: the patterns for each kind of stock, and how hard the coach looks."""

from collections.abc import Sequence

from solitaire._core.cards import UNKNOWN
from solitaire._core.state import TAP, Move, Sight
from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.coach import steps
from solitaire._games.klondike.coach.moves import moves_of
from solitaire._games.klondike.coach.patterns import at_will, limited, threes
from solitaire._games.klondike.coach.scenes import guessed, scene_of
from solitaire._games.klondike.coach.steps import Scene
from solitaire._games.klondike.play import KlondikeJudge
from solitaire._games.klondike.solver.bits import settled
from solitaire._games.klondike.solver.model import CardStep
from solitaire._parts.playbook import Effort, Playbook, Style

_REPLY = Effort(breadth=8, patience=50)
_SURVEY = Effort(breadth=60, patience=20_000)
_CAREFUL = _SURVEY._replace(reply=_REPLY, finalists=3)
_TWO_TURNS = _REPLY._replace(reply=_REPLY._replace(reply=_REPLY), finalists=3, margin=250)
# At draw 1 without a limit there are so few steps that the coach can afford to look further.
_THOROUGH = _CAREFUL._replace(
    finalists=6, margin=600, undecided=range(200, 9900), tie_break=_TWO_TURNS
)
_FOR_EACH_CARD = _CAREFUL._replace(margin=150, undecided=range(10_000))


class KlondikePlaybook(Playbook[ColumnState]):
    steps = steps

    def __init__(self, judge: KlondikeJudge) -> None:
        self._judge, self._rules = judge, judge.rules
        brisk = Effort(breadth=10, patience=150)
        if self._rules.passes:
            self.patterns = limited
            self.style = Style(
                _FOR_EACH_CARD, _SURVEY, brisk, 8, 800, toll=10, learned_for_score=True
            )
        elif self._rules.draw == 1:
            self.patterns, self.style = at_will, Style(_THOROUGH, _SURVEY, brisk, 6, doubt=250)
        else:
            self.patterns, self.style = threes, Style(_CAREFUL, _SURVEY, brisk, 6, doubt=800)

    def scene(self, sight: Sight[ColumnState], guess: int = 0) -> Scene:
        scene = scene_of(self._rules, self._state(sight, guess))
        table, home = settled(scene.table, scene.feet, scene.home)
        return scene._replace(table=table, home=home)

    def moves(self, sight: Sight[ColumnState], plan: Sequence[CardStep]) -> tuple[Move, ...]:
        moves = moves_of(self._judge, self._state(sight, 0), plan)
        return () if TAP in moves and self.needs_guess(sight) else moves

    def needs_guess(self, sight: Sight[ColumnState]) -> bool:
        return not self._rules.passes and UNKNOWN in sight.state.stock + sight.state.waste

    def has_every_step(self, sight: Sight[ColumnState]) -> bool:
        return UNKNOWN not in sight.state.waste and not self.needs_guess(sight)

    def _state(self, sight: Sight[ColumnState], guess: int) -> ColumnState:
        return guessed(sight, guess) if self.needs_guess(sight) else sight.state

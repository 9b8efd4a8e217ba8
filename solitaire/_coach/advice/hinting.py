"""Hint's light help, kept in step with the coach and the dead-end panel."""

from typing import Any

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.dead_end import QUICK_LOOK, way_on
from solitaire._coach.advice.hints import Adviser
from solitaire._coach.advice.planning import Plan
from solitaire._core.state import Move, Sight
from solitaire._core.work import run_to_end


class CoachAsAdviser(Adviser):
    """Advises Hint on one position. It never asks the solver, whose line would be assistance."""

    def __init__(self, coach: Coach, sight: Sight[Any]) -> None:
        self._sight, self._coach = sight, coach
        self._way = run_to_end(way_on(coach.variant.judge, sight, QUICK_LOOK))

    @property
    def is_dead_end(self) -> bool:
        return self._way.exhaustive

    def objects_to(self, move: Move) -> bool:
        return self._coach.objects_to(self._sight, move)

    def last_resort(self) -> Plan:
        moves = self._coach.quick_plan(self._sight)
        return Plan(moves) if moves else self._way

"""Hint's light help, kept in step with the coach and the dead-end panel."""

from typing import Any

from solitaire._coach.advice.dead_end import QUICK_LOOK, way_on
from solitaire._coach.advice.hints import Adviser
from solitaire._coach.advice.planning import Plan
from solitaire._coach.fair import fair_coach
from solitaire._core.state import Move, Sight
from solitaire._core.work import run_to_end
from solitaire._parts.game import Variant


class CoachAsAdviser(Adviser):
    """For one position. It never asks the solver, whose line would be assistance."""

    def __init__(self, variant: Variant, sight: Sight[Any]) -> None:
        self._sight, self._coach = sight, fair_coach(variant)
        self._way = run_to_end(way_on(variant.judge, sight, QUICK_LOOK))
        is_open = not variant.rules.has_unknown(sight.state)
        if self._coach and is_open and not self._coach.playbook.has_every_step(sight):
            self._coach = None  # it would search at length, and prove nothing

    @property
    def is_dead_end(self) -> bool:
        return self._way.exhaustive

    def objects_to(self, move: Move) -> bool:
        return self._coach is not None and run_to_end(self._coach.is_suspect(self._sight, move))

    def last_resort(self) -> Plan:
        moves = run_to_end(self._coach.planned(self._sight)) if self._coach else ()
        return Plan(moves) if moves else self._way

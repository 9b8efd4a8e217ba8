"""A position with a trap in it, and whether the moves that a player tries avoid it."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._coach.review.payoff import Reason
from solitaire._core.state import TAP, Move, Sight
from solitaire._core.work import Thinking
from solitaire._parts.playbook import CERTAIN

Answer: TypeAlias = Literal["open", "right", "wrong"]

_PROOF = Budget(positions=10_000)


class Task:
    def __init__(
        self, coach: Coach, sight: Sight[Any], trap: Move, better: tuple[Move, ...], reason: Reason
    ) -> None:
        self.coach = coach
        self.variant = variant = coach.variant
        self.sight, self.trap, self.better, self.reason = sight, trap, better, reason
        self._verdicts = Verdicts(variant)
        self._is_open = not variant.rules.has_unknown(sight.state)

    @property
    def theme(self) -> str:
        return self.variant.explainer.explain(self.sight, self.trap, self.better).theme

    def answer(self, moves: Sequence[Move]) -> Thinking[tuple[Answer, int]]:
        """Also says how many moves settled it. A move as good as the coach's is right."""
        rules, before = self.variant.rules, self.sight
        best = yield from self._worth(before)
        gap = best - (yield from self._worth(rules.foresight(before, [self.trap])[0]))
        least = best - max(gap // 2, self.variant.stakes.worth(LEAST_POINTS["inaccuracy"]))
        for count, sight in enumerate(rules.foresight(before, moves), 1):
            move, is_coachs = moves[count - 1], tuple(moves[:count]) == self.better[:count]
            if (count, move) == (1, self.trap) or (
                not is_coachs and (yield from self._worth(sight)) < least
            ):
                return "wrong", count
            if rules.unknown_in_sight(before.state, sight.state) or rules.is_won(sight.state):
                return "right", count
            if move != TAP and (
                is_coachs or not (yield from self._trap_is_still_open(sight, least))
            ):
                return "right", count
            before = sight
        return "open", len(moves)

    def _trap_is_still_open(self, sight: Sight[Any], least: int) -> Thinking[bool]:
        """Whether the last move has only put the choice off."""
        rules = self.variant.rules
        if rules.refusal(sight.state, self.trap):
            return False
        return (yield from self._worth(rules.foresight(sight, [self.trap])[0])) < least

    def _worth(self, sight: Sight[Any]) -> Thinking[int]:
        """What cannot be told counts in the player's favour."""
        verdict = (yield from self._verdicts.decide(sight.state, _PROOF)) if self._is_open else None
        found = yield from self.coach.outlook(sight, verdict)
        return found.worth if found else CERTAIN

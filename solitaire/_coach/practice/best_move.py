"""Puzzles without a goal, as players have stored and shared them. They ask for the best move."""

from collections.abc import Sequence
from typing import Any

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._coach.practice.tasks import Marking, Task
from solitaire._coach.review.payoff import Reason, reason_for_move
from solitaire._core.messages import say
from solitaire._core.state import TAP, Move, Sight, State
from solitaire._core.work import Thinking
from solitaire._parts.playbook import CERTAIN

_PROOF = Budget(positions=10_000)


def best_move_task(coach: Coach, board: State, trap: Move) -> Thinking[Task | None]:
    """There is none if the coach has nothing better to offer than the trap."""
    sight = coach.variant.rules.board_sight(board)
    better, _, looks_first = yield from coach.advise(sight)
    if looks_first or better[:1] in ((), (trap,)):
        return None
    reason = yield from reason_for_move(coach.variant, sight, trap, better)
    return BestMoveTask(coach, sight, trap, reason)


class BestMoveTask(Task):
    """A move is right if it keeps half of what the trap would lose."""

    def __init__(self, coach: Coach, sight: Sight[Any], trap: Move, reason: Reason) -> None:
        super().__init__(coach.variant, sight, say("task.open"), reason)
        self._coach, self._trap = coach, trap
        self._verdicts = Verdicts(coach.variant)
        self._is_open = not coach.variant.rules.has_unknown(sight.state)

    def mark(self, sights: Sequence[Sight[Any]], moves: Sequence[Move]) -> Thinking[Marking]:
        rules, before, right = self.variant.rules, self.sight, Marking("right", self.reason.text)
        best = yield from self._worth(before)
        gap = best - (yield from self._worth(rules.foresight(before, [self._trap])[0]))
        least = best - max(gap // 2, self.variant.stakes.worth(LEAST_POINTS["inaccuracy"]))
        for count, sight in enumerate(rules.foresight(before, moves), 1):
            move, is_coachs = moves[count - 1], tuple(moves[:count]) == self.reason.better[:count]
            if (count, move) == (1, self._trap):
                return Marking("wrong", self.reason.text)
            if not is_coachs and (yield from self._worth(sight)) < least:
                return Marking("wrong")
            if rules.unknown_in_sight(before.state, sight.state) or rules.is_won(sight.state):
                return right
            if move != TAP and (is_coachs or not (yield from self._is_put_off(sight, least))):
                return right
            before = sight
        return Marking("open")

    def _is_put_off(self, sight: Sight[Any], least: int) -> Thinking[bool]:
        """Say whether the trap is still there to fall into."""
        rules = self.variant.rules
        if rules.refusal(sight.state, self._trap):
            return False
        return (yield from self._worth(rules.foresight(sight, [self._trap])[0])) < least

    def _worth(self, sight: Sight[Any]) -> Thinking[int]:
        """What cannot be told counts in the player's favour."""
        verdict = (yield from self._verdicts.decide(sight.state, _PROOF)) if self._is_open else None
        found = yield from self._coach.outlook(sight, verdict)
        return found.worth if found else CERTAIN

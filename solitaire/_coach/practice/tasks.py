"""A task is a position and a goal. Lessons, puzzles and Try again each set one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from solitaire._coach.practice.goals import Goal, is_fair, way_to
from solitaire._coach.review.hauls import hauls_along
from solitaire._coach.review.payoff import Reason
from solitaire._core.messages import Message, card_name, say, together
from solitaire._core.state import TAP, Move, Sight
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant

Answer: TypeAlias = Literal["open", "right", "wrong"]

_STEPS_OF_A_TRAP = 4  # that Show me plays


class Marking(NamedTuple):
    answer: Answer
    why: Message | None = None


class Task(ABC):
    def __init__(self, variant: Variant, sight: Sight[Any], question: Message, reason: Reason):
        """`reason` holds a line that solves it, and one that looks natural and does not."""
        self.variant, self.sight, self.question, self.reason = variant, sight, question, reason

    @abstractmethod
    def mark(self, sights: Sequence[Sight[Any]], moves: Sequence[Move]) -> Thinking[Marking]:
        """Mark the moves tried so far. There is a sight before each of them, and after the last."""

    @property
    def nudge(self) -> Message | None:
        """A first hint, which gives no move away."""
        return None


class GoalTask(Task):
    """Any line that reaches the goal is right."""

    def __init__(
        self,
        variant: Variant,
        sight: Sight[Any],
        goal: Goal,
        solution: Sequence[Move],
        trap: Sequence[Move],
    ) -> None:
        explainer, rules, start = variant.explainer, variant.rules, sight.state
        hauls = hauls_along(explainer, start, solution)
        self.goal = goal
        self._solution = next(haul for haul in hauls if goal.is_met_by(haul.gains))
        short = [
            each for each in hauls_along(explainer, start, trap) if each.steps <= _STEPS_OF_A_TRAP
        ]
        question = goal.sentence
        if not (rules.refusal(start, TAP) or is_fair(explainer, start, TAP)):
            question = together([question, say("goal.no_stock")])
        worse = short[-1].moves if short else ()
        super().__init__(variant, sight, question, Reason(question, self._solution.moves, worse))

    @property
    def steps(self) -> int:
        return self._solution.steps

    @property
    def nudge(self) -> Message | None:
        if self.steps < 2:
            return None
        moves = self._solution.moves
        states = self.variant.rules.played(self.sight.state, moves) or []
        cards = [
            state.lead(move) for state, move in zip(states, moves, strict=False) if move != TAP
        ]
        # The first card would give the move away, and the goal often names the last.
        return say("task.nudge", count=self.steps, card=card_name(cards[max(len(cards) - 2, 1)]))

    def mark(self, sights: Sequence[Sight[Any]], moves: Sequence[Move]) -> Thinking[Marking]:
        explainer, start = self.variant.explainer, self.sight.state
        for count, move in enumerate(moves, 1):
            if move == TAP and not is_fair(explainer, sights[count - 1].state, move):
                return Marking("wrong", say("task.drew"))
            if self.goal.is_met_by(explainer.gains(start, sights[count].state)):
                state = sights[count].state
                has_turned = self.variant.rules.unknown_in_sight(state, state)
                return Marking("right", say("task.unknown_card") if has_turned else None)
        way = yield from way_to(explainer, self.goal, start, sights[-1].state)
        return Marking("wrong", say("task.out_of_reach")) if way.is_ruled_out else Marking("open")

"""What a move cost, apart from luck."""

from typing import Any

from solitaire._coach.advice.outlook import LEAST_POINTS, Judgement, Outlook
from solitaire._coach.learner.player import GUESSES, Player
from solitaire._coach.learner.trial import proven_gain
from solitaire._core.state import Move, Sight
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant
from solitaire._parts.playbook import LearnerSetup

_GUESSES_TO_ACQUIT = 4


class Grader(Player):
    """A player that also grades moves against its own."""

    def __init__(self, variant: Variant, learner_setup: LearnerSetup, weights: bytes) -> None:
        super().__init__(variant, learner_setup, weights)
        self._least_cost = variant.stakes.worth(LEAST_POINTS["inaccuracy"])

    def is_suspect(self, sight: Sight[Any], move: Move) -> Thinking[bool]:
        """Say whether a move looks costly enough for a trial. No other move is blamed."""
        return (yield from self.loss(sight, move)) >= self._least_cost

    def judgement(
        self, sight: Sight[Any], move: Move, outlook: Outlook | None
    ) -> Thinking[Judgement]:
        """`outlook` is that after the move, once any card has shown."""
        after, luck = self.after(sight, [move]), 0
        if outlook and self.rules.unknown_in_sight(sight.state, after.state):
            luck = outlook.worth - (yield from self.outlook(after)).worth
        loss = yield from self.loss(sight, move)
        if loss < self._least_cost:
            return Judgement(luck=luck, loss=max(loss, 0))
        better = (yield from self.advise(sight)).moves
        if not better or better[0] == move:
            return Judgement(luck=luck)
        cost = yield from self._tried(sight, (self.after(sight, better), after), loss)
        return Judgement(cost, luck, better if cost else (), cost or self._least_cost)

    def loss(self, sight: Sight[Any], move: Move) -> Thinking[int]:
        """What the evaluation alone says that a move costs, before any card shows."""
        after = self.after(sight, [move])
        if not self.playbook.needs_guess(sight):
            best = yield from self.outlook(sight)
            return best.worth - (yield from self.outlook(after)).worth
        total = 0
        for guess in range(GUESSES):
            total += (yield from self.outlook_if(sight, guess)).worth
            total -= (yield from self.outlook_if(after, guess)).worth
            if (
                guess + 1 == _GUESSES_TO_ACQUIT
                and 2 * total < _GUESSES_TO_ACQUIT * self._least_cost
            ):
                return total // _GUESSES_TO_ACQUIT
        return total // GUESSES

    def _tried(
        self, sight: Sight[Any], choices: tuple[Sight[Any], Sight[Any]], loss: int
    ) -> Thinking[int]:
        """Put a suspected loss on trial, and return the lesser of the two costs."""
        if self.keeps_score or (yield from self.outlook(choices[1])).chance:
            return (yield from proven_gain(self, sight, choices, (self._least_cost, loss)))
        # Into a proved loss, any gain will do: the move threw away whatever chance there was.
        return loss if (yield from proven_gain(self, sight, choices, (1, loss))) else 0

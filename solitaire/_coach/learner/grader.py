"""What a move cost, apart from luck."""

from typing import Any

from solitaire._coach.advice.outlook import LEAST_POINTS, Judgement
from solitaire._coach.learner.luck import luck_of
from solitaire._coach.learner.player import GUESSES, Player
from solitaire._coach.learner.trial import proven_gain
from solitaire._core.state import Move, Sight
from solitaire._core.work import Thinking
from solitaire._parts.game import Variant
from solitaire._parts.playbook import LearnerSetup

_GUESSES_TO_ACQUIT = 4
_NOISE = 100  # The evaluation cannot tell moves apart more finely than this.


class Grader(Player):
    """A player that also grades moves against its own."""

    def __init__(self, variant: Variant, learner_setup: LearnerSetup, weights: bytes) -> None:
        super().__init__(variant, learner_setup, weights)
        self._least_cost = variant.stakes.worth(LEAST_POINTS["inaccuracy"])

    def is_suspect(self, sight: Sight[Any], move: Move) -> Thinking[bool]:
        """Say whether a move looks costly enough for a trial. No other move is blamed."""
        return (yield from self.loss(sight, move)) >= self._least_cost

    def judgement(
        self, sight: Sight[Any], move: Move, shown: Sight[Any] | None
    ) -> Thinking[Judgement]:
        """`shown` is the position after the move, if it is known which cards then came to light."""
        after, luck, loss = self.after(sight, [move]), 0, (yield from self.loss(sight, move))
        if shown and self.rules.unknown_in_sight(sight.state, after.state):
            luck = yield from luck_of(self, after, shown)
            # Before a card shows, the evaluation overlooks the moves that could follow it.
            without_luck = (yield from self.outlook(shown)).worth - luck
            loss = min(loss, (yield from self.outlook(sight)).worth - without_luck)
        if loss < _NOISE:
            return Judgement(luck=luck)
        is_suspect = loss >= self._least_cost
        better = yield from (self.planned(sight) if is_suspect else self.surveyed(sight))
        if not better or better[0] == move:
            return Judgement(luck=luck)
        cost = (yield from self._tried(sight, better, after, loss)) if is_suspect else 0
        return Judgement(cost, luck, better, loss)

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
        self, sight: Sight[Any], better: tuple[Move, ...], after: Sight[Any], loss: int
    ) -> Thinking[int]:
        """Put a suspected loss on trial, and return what the move is blamed for, or 0."""
        gain = yield from proven_gain(self, sight, (self.after(sight, better), after))
        if gain and not self.keeps_score and not (yield from self.outlook(after)).chance:
            return loss  # The move threw away whatever chance there was.
        return gain and min(max(gain, self._least_cost), loss)

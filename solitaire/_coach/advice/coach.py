"""A variant's coach: what to play and what to expect, from the cards that have been shown.

Callers ask it, and need not know whether it solves or has learned. Its answers are the same on
every device.
"""

from typing import TYPE_CHECKING, Any

from solitaire._coach.advice.hints import Hinter
from solitaire._coach.advice.outlook import WON, Advice, Judgement, Outlook
from solitaire._coach.advice.sampling import Sampler
from solitaire._coach.advice.search import Search
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._core.state import TAP, Move, Sight
from solitaire._core.work import WAITING, Thinking, Verdict, run_to_end
from solitaire._parts.game import Variant
from solitaire._parts.playbook import CERTAIN, LearnerSetup

if TYPE_CHECKING:
    from solitaire._coach.learner.grader import Grader

_OPEN_TABLE = Budget(positions=200_000)


class NoWeights(SolitaireError):
    """The coach's weights could not be had. The next question asks for them again."""


_GLANCE = 800  # positions, in which Hint looks for a trap. It never uses a win that it may find.


class Coach:
    """The base coach asks the solver, which is fair wherever no card is unknown."""

    wants_weights = False
    is_unavailable = False

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._sampler = Sampler(variant, variant.guessed) if variant.guessed else None

    def take_weights(self, weights: bytes | None) -> None:
        """Receive the weights, or None if they could not be fetched."""

    def advise(self, sight: Sight[Any]) -> Thinking[Advice]:
        state = sight.state
        if self._sampler and self.variant.rules.has_unknown(state):
            advice = yield from self._sampler.advise(sight)
            return advice._replace(outlook=_if_proved(advice.outlook))
        if self.variant.rules.has_unknown(state):
            return Advice(Hinter(self.variant.judge).plan(state).moves, None)
        verdicts = Verdicts(self.variant)
        verdict = yield from verdicts.decide(state, _OPEN_TABLE)
        yield from verdicts.prepare_line(state)
        yield from verdicts.rest()
        return Advice(verdicts.line(state), (yield from self.outlook(sight, verdict)))

    def advise_elsewhere(self, sight: Sight[Any]) -> Thinking[Advice]:
        """A player must name each card that is drawn, so a look at the stock waits its turn."""
        advice = yield from self.advise(sight)
        if not (advice.looks_first and TAP in advice.moves):
            return advice
        if on_the_table := advice.moves[: advice.moves.index(TAP)]:
            return advice._replace(moves=on_the_table)
        judge, state = self.variant.judge, sight.state
        uncovering = [
            move
            for move in judge.distinct_moves(state)
            if move != TAP and judge.turns_card(state, judge.rules.result(state, move))
        ]
        if not uncovering:
            return advice
        return advice._replace(moves=(max(uncovering, key=lambda move: judge.merit(state, move)),))

    def outlook(
        self, sight: Sight[Any], verdict: Verdict | None = None
    ) -> Thinking[Outlook | None]:
        """Say what to expect. Where no card is unknown, the caller supplies the verdict."""
        yield 0
        return WON if verdict == "winnable" else Outlook(0, 0) if verdict == "unwinnable" else None

    def judgement(
        self, sight: Sight[Any], move: Move, shown: Sight[Any] | None = None
    ) -> Thinking[Judgement]:
        """What a move cost, with cards still unknown. `shown` is the sight that it led to."""
        yield 0
        return Judgement(cost=None)

    def suspected_cost(self, sight: Sight[Any], move: Move) -> Thinking[int]:
        """A quick estimate of a move's cost. It is 0 while the choice rests on an unseen stock."""
        yield 0
        return 0

    def likely_cost(self, loss: int) -> Thinking[int]:
        """Say what a loss by the evaluation really costs, on average."""
        yield 0
        return loss

    def objects_to(self, sight: Sight[Any], move: Move) -> bool:
        """Say whether Hint should avoid a move. Here that is one which plainly loses."""
        variant = self.variant
        if variant.rules.has_unknown(sight.state):
            return False
        search = Search(variant, variant.rules.result(sight.state, move))
        search.run(_GLANCE, None)
        return search.verdict == "unwinnable"

    def quick_plan(self, sight: Sight[Any]) -> tuple[Move, ...]:
        """Give Hint a plan when it has none of its own. This never uses the solver."""
        return ()


class LearnedCoach(Coach):
    """This coach plays by learned weights. Work waits here, and only here, until they come."""

    def __init__(self, variant: Variant, setup: LearnerSetup) -> None:
        super().__init__(variant)
        self._setup = setup
        self._grader: Grader | None = None
        self.wants_weights = True

    def take_weights(self, weights: bytes | None) -> None:
        from solitaire._coach.learner.grader import Grader  # The table is playable without it.

        self.wants_weights, self.is_unavailable = False, weights is None
        if weights is not None:
            self._grader = Grader(self.variant, self._setup, weights)

    def learner(self) -> "Thinking[Grader]":
        self.wants_weights, self.is_unavailable = self._grader is None, False
        while self._grader is None:
            if self.is_unavailable:
                raise NoWeights(say("coach.no_weights"))
            yield WAITING
        return self._grader

    def advise(self, sight: Sight[Any]) -> Thinking[Advice]:
        if self.variant.rules.has_unknown(sight.state):
            advice = yield from self._fair_advice(sight)
            return advice._replace(outlook=self._if_calibrated(sight, advice.outlook))
        grader = yield from self.learner()
        if finish := self.variant.judge.finishing_line(sight.state):
            return Advice(tuple(finish), WON)
        solved = yield from super().advise(sight)
        if grader.keeps_score and solved.outlook != WON:
            return solved._replace(moves=(yield from grader.advise(sight)).moves)
        return solved

    def outlook(
        self, sight: Sight[Any], verdict: Verdict | None = None
    ) -> Thinking[Outlook | None]:
        grader = yield from self.learner()
        if verdict == "winnable" or (verdict and not grader.keeps_score):
            return (yield from super().outlook(sight, verdict))
        if sight.buried:
            return (yield from self.advise(sight)).outlook
        found = yield from grader.outlook(sight)
        if verdict == "unwinnable":
            found = found._replace(chance=0)
        return self._if_calibrated(sight, found)

    def _fair_advice(self, sight: Sight[Any]) -> Thinking[Advice]:
        """The weights have learned nothing of cards that come back unknown."""
        if sight.buried and self._sampler:
            return (yield from self._sampler.advise(sight))
        return (yield from (yield from self.learner()).advise(sight))

    def _if_calibrated(self, sight: Sight[Any], outlook: Outlook | None) -> Outlook | None:
        """A chance holds only for positions like those that it was measured on."""
        if self.variant.rules.why_unreachable(sight.state):
            return None
        return outlook if self._setup.is_calibrated else _if_proved(outlook)

    def judgement(
        self, sight: Sight[Any], move: Move, shown: Sight[Any] | None = None
    ) -> Thinking[Judgement]:
        if not self._setup.is_calibrated:
            return Judgement(cost=None)
        return (yield from (yield from self.learner()).judgement(sight, move, shown))

    def suspected_cost(self, sight: Sight[Any], move: Move) -> Thinking[int]:
        grader = yield from self.learner()
        return 0 if grader.playbook.needs_guess(sight) else (yield from grader.loss(sight, move))

    def likely_cost(self, loss: int) -> Thinking[int]:
        """The best of several rough values is too high, so small losses are mostly noise."""
        return loss * loss // (loss + (yield from self.learner()).playbook.style.doubt)

    def objects_to(self, sight: Sight[Any], move: Move) -> bool:
        grader = self._quick_grader(sight)
        return grader is not None and run_to_end(grader.is_suspect(sight, move))

    def quick_plan(self, sight: Sight[Any]) -> tuple[Move, ...]:
        grader = self._quick_grader(sight)
        return run_to_end(grader.planned(sight)) if grader else ()

    def _quick_grader(self, sight: Sight[Any]) -> "Grader | None":
        """Return the grader, unless it is not ready or would search at length for nothing."""
        grader, has_unknown = self._grader, self.variant.rules.has_unknown(sight.state)
        return grader if grader and (has_unknown or grader.playbook.has_every_step(sight)) else None


def _if_proved(outlook: Outlook | None) -> Outlook | None:
    return outlook if outlook and outlook.chance in (0, CERTAIN) else None


def new_coach(variant: Variant) -> Coach:
    setup = variant.learner_setup
    return LearnedCoach(variant, setup) if setup else Coach(variant)

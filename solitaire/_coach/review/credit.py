"""What a player did well: the best find of a game, and a win beside the solver's."""

from typing import Any, NamedTuple

from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._coach.review.grading import Review
from solitaire._core.state import TAP, Move, Sight
from solitaire._core.work import Thinking
from solitaire._parts.playbook import CERTAIN

_MOST_TEMPTATIONS = 12  # that are looked into
_QUICK_PROOF = Budget(positions=1500)


class Find(NamedTuple):
    after: int  # so many moves
    tempting: Move  # what looked best at a glance
    cost: int  # of that


def best_find(review: Review) -> Thinking[Find | None]:
    """A good move where the one that looks best would have been a mistake."""
    judge, stakes, best, looked = review.variant.judge, review.variant.stakes, None, 0
    for index, (sight, played) in enumerate(zip(review.sights, review.moves, strict=False)):
        before, judgement = review.outlooks[index], review.judgements[index]
        if played == TAP or judgement.cost != 0 or not (before and before.chance):
            continue
        merits = {
            move: judge.merit(sight.state, move) for move in judge.distinct_moves(sight.state)
        }
        tempting = max(merits, key=merits.__getitem__)
        if tempting != TAP and merits[tempting] > max(0, judge.merit(sight.state, played)):
            cost = yield from _cost(review, sight, tempting)
            if cost - judgement.loss >= max(
                stakes.worth(LEAST_POINTS["mistake"]), best.cost + 1 if best else 0
            ):
                best = Find(index, tempting, cost)
            if (looked := looked + 1) == _MOST_TEMPTATIONS:
                break
    return best


def _cost(review: Review, sight: Sight[Any], move: Move) -> Thinking[int]:
    rules = review.variant.rules
    if rules.has_unknown(sight.state):
        return (yield from review.coach.judgement(sight, move)).cost or 0
    if review.variant.stakes.is_score:
        return 0
    verdicts = Verdicts(review.variant)
    verdict = yield from verdicts.decide(rules.result(sight.state, move), _QUICK_PROOF)
    return CERTAIN if verdict == "unwinnable" else 0


def solvers_length(review: Review) -> Thinking[int | None]:
    """The moves in the solver's win. It is None unless the game hides nothing and was won."""
    if review.method != "verdicts" or not review.variant.rules.is_won(review.sights[-1].state):
        return None
    return len((yield from review.coach.advise(review.sights[0])).moves) or None

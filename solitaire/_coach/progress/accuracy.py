"""One figure for how well a game was played, with the luck taken out. See docs/coach.md."""

from collections.abc import Container, Generator

from solitaire._coach.review.grading import Review
from solitaire._core.state import TAP
from solitaire._parts.playbook import CERTAIN

FEWEST_DECISIONS = 8
_NOISE = 100  # of each loss: the evaluation cannot tell moves apart more finely
_HALVING = 500  # the mean loss, in a game that hangs in the balance, that scores 50
_LEAST_WEIGHT = CERTAIN // 10


def accuracy(review: Review, hinted: Container[int] = ()) -> Generator[int, None, int | None]:
    """From 0 to 100, or None with too few decisions. A move that Hint had shown is none."""
    judge, decisions, lost, at_stake = review.variant.judge, 0, 0, 0
    for index, (move, judgement) in enumerate(zip(review.moves, review.judgements, strict=True)):
        before, state = review.outlooks[index], review.sights[index].state
        if index in hinted or before is None or not before.worth:
            continue
        if move == TAP and not judgement.cost:
            continue
        if len(judge.distinct_moves(state)) > 1:
            decisions += 1
            if judgement.loss > _NOISE and not (yield from review.follows_coach(index)):
                lost += judgement.loss - _NOISE
            at_stake += _weight(before.worth, review.variant.rules.has_unknown(state))
    if decisions < FEWEST_DECISIONS:
        return None
    allowance = _HALVING * at_stake // CERTAIN
    return 100 * allowance // (allowance + lost)


def _weight(worth: int, is_in_the_dark: bool) -> int:
    """A game that is all but decided leaves little room to err, so it earns little credit."""
    return (
        max(4 * worth * (CERTAIN - worth) // CERTAIN, _LEAST_WEIGHT) if is_in_the_dark else CERTAIN
    )


def allowed(review: Review) -> int | None:
    """In per cent: the chance at the deal, and the luck of the cards since."""
    first = review.outlooks[0]
    if first is None or review.variant.stakes.is_score:
        return None
    total = first.chance + sum(judgement.luck for judgement in review.judgements)
    return 100 * min(max(total, 0), CERTAIN) // CERTAIN

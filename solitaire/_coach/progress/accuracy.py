"""What one reviewed game says of its player: an accuracy, and the slips. See docs/coach.md."""

from collections.abc import Container

from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.review.grading import Review
from solitaire._core.state import TAP
from solitaire._core.work import Thinking
from solitaire._parts.playbook import CERTAIN
from solitaire._saves.coaching import Slip

FEWEST_DECISIONS = 8
_NOISE = 100  # of each loss: the evaluation cannot tell moves apart more finely
_HALVING = 500  # the mean loss, in a game that hangs in the balance, that scores 50
_LEAST_WEIGHT = CERTAIN // 10
_SMALLEST, _LARGEST_UNBLAMED = 2, LEAST_POINTS["inaccuracy"] - 1  # points


def accuracy(review: Review, hinted: Container[int] = ()) -> Thinking[int | None]:
    """Gives 0 to 100, or None with too few decisions. Hinted moves are not counted."""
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


def _weight(worth: int, has_unknown_cards: bool) -> int:
    """A game that is all but decided leaves little room to err, so it earns little credit."""
    return (
        max(4 * worth * (CERTAIN - worth) // CERTAIN, _LEAST_WEIGHT)
        if has_unknown_cards
        else CERTAIN
    )


def chance_with_luck(review: Review) -> int | None:
    """The chance at the deal plus the luck of the cards since, in per cent."""
    first = review.outlooks[0]
    if first is None or review.variant.stakes.is_score:
        return None
    total = first.chance + sum(judgement.luck for judgement in review.judgements)
    return 100 * min(max(total, 0), CERTAIN) // CERTAIN


def slips_in(review: Review, hinted: Container[int] = ()) -> Thinking[list[Slip]]:
    """Lists the mistakes, the costliest first, and then the errors that are too small to blame."""
    variant, slips = review.variant, []
    for index, (move, judgement) in enumerate(zip(review.moves, review.judgements, strict=True)):
        sight, points = review.sights[index], variant.stakes.points(judgement.loss)
        if index in hinted:
            continue
        if why := review.whys.get(index):
            cost = None if judgement.cost is None else variant.stakes.points(judgement.cost)
            slips.append(Slip(why.theme, cost, index))
        elif move != TAP and points >= _SMALLEST:
            better = (yield from review.coach.advise(sight)).moves
            if better and not (yield from review.follows_coach(index)):
                theme = variant.explainer.explain(sight, move, better).theme
                slips.append(Slip(theme, min(points, _LARGEST_UNBLAMED), index, is_blamed=False))
    return sorted(slips, key=lambda slip: (not slip.is_blamed, -(slip.points or 0)))

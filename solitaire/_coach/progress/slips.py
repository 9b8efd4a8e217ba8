"""What a game adds to a player's habits: its mistakes, and errors too small to blame."""

from collections.abc import Container, Generator

from solitaire._coach.advice.coach import advise
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.review.grading import Review
from solitaire._core.state import TAP

_SMALLEST, _LARGEST_UNBLAMED = 2, LEAST_POINTS["inaccuracy"] - 1  # points


def is_blamed(points: int) -> bool:
    """Circling the stock is blamed, though it may have no cost to name."""
    return not 0 < points <= _LARGEST_UNBLAMED


def slips_in(
    review: Review, hinted: Container[int] = ()
) -> Generator[int, None, list[tuple[str, int, int]]]:
    """Each one's theme, its points, and how many moves came before it. The costliest first."""
    variant, slips = review.variant, []
    for index, (move, judgement) in enumerate(zip(review.moves, review.judgements, strict=True)):
        sight, points = review.sights[index], variant.stakes.points(judgement.loss)
        if index in hinted:
            continue
        if why := review.whys.get(index):
            slips.append((why.theme, variant.stakes.points(judgement.cost or 0), index))
        elif move != TAP and points >= _SMALLEST:
            better = (yield from advise(variant, sight)).moves
            if better and not (yield from review.follows_coach(index)):
                theme = variant.explainer.explain(sight, move, better).theme
                slips.append((theme, min(points, _LARGEST_UNBLAMED), index))
    return sorted(slips, key=lambda slip: (not is_blamed(slip[1]), -slip[1]))

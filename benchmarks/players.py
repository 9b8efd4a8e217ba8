"""The ladder's games and the coach's, reviewed, and moves played out."""

import gc
from statistics import mean

from solitaire._coach.learner.trial import GuessedDeal
from solitaire._coach.review.grading import Review
from solitaire._coach.review.hindsight import coachs_game
from solitaire._coach.weight_files import loaded_coach
from solitaire._play.ladder import Rung, play
from solitaire._play.line import Line
from tests.helpers import finish

TO_THE_END = 200  # cards that come to light
THUMB_RUNGS = ("casual", "half the rules", "all the rules")


def rung_named(variant, name, number):
    """Its quirk changes from deal to deal, so that no figure rests on one program's."""
    course, ties = variant.rules_of_thumb.course, ("random", "first", "random", "last")[number % 4]
    counts = {"casual": 0, "half the rules": len(course) // 2, "all the rules": len(course)}
    return Rung(is_random=True) if name == "random" else Rung(course[: counts[name]], ties)


def played(variant, number, rung):
    """`rung` is one, or the name of one, or "coach"."""
    if rung == "coach":
        return finish(coachs_game(loaded_coach(variant), number))
    line = Line(variant, number)
    rung = rung_named(variant, rung, number) if isinstance(rung, str) else rung
    for move, _ in play(variant, line.state, rung, number):
        line.play(move)
    return line


def review_of(line):
    """It has yet to be run."""
    return Review(loaded_coach(line.variant), line.rules.sights(line.states), line.moves)


def reviewed(line):
    review = review_of(line)
    finish(review.run())
    return review


def without_the_collector():
    """The page's worker keeps it off too."""
    gc.disable()


def gain_in_play_outs(variant, sight, better, move, count=40, first=1001):
    """Both are played to the end, on guessed deals other than those of the review's trial."""
    coach = finish(loaded_coach(variant).learner())
    choices = coach.after(sight, better), coach.after(sight, [move])
    deals = (GuessedDeal(coach, sight, guess) for guess in range(first, first + count))
    return mean(finish(deal.gain(*choices, TO_THE_END)) for deal in deals)

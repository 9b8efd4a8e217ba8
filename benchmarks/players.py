"""Simulated players, who follow the coach but for their lapses."""

from random import Random
from statistics import mean

from solitaire._coach.learner.trial import GuessedDeal
from solitaire._coach.review.grading import Review
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.state import TAP
from tests.helpers import finish

LONGEST_GAME = 400  # moves
TO_THE_END = 200  # cards that come to light


def at_a_glance(variant, sight, plan, random):
    """A step that looks useful, whatever the coach plans."""
    steps = [step for merit, step in variant.judge.hint_steps(sight.state) if merit > 0]
    return random.choice(steps) if steps else ()


def with_the_habit(theme):
    """A lapse: any move that the theme describes, beside the coach's plan."""

    def lapse(variant, sight, plan, random):
        moves = [move for move in variant.judge.distinct_moves(sight.state) if move != plan[0]]
        fitting = [m for m in moves if variant.explainer.explain(sight, m, plan).theme == theme]
        return (random.choice(fitting),) if fitting else ()

    return lapse


def played(variant, number, *lapses):
    """The sights and moves of a game. Each lapse comes with how likely it is at a decision."""
    rules, random, state = variant.rules, Random(number), variant.rules.deal(number)
    sights, moves, plan = [rules.sight(state)], [], ()
    while len(moves) < LONGEST_GAME and not rules.is_won(state):
        if not (plan := plan or finish(loaded_coach(variant).advise(sights[-1])).moves):
            break
        step = plan[:1]
        for likelihood, lapse in lapses:
            # A run of draws is one decision, but a habit may strike at any card of it.
            is_drawing_on = lapse is at_a_glance and [*moves[-1:], plan[0]] == [TAP, TAP]
            if not is_drawing_on and random.random() < likelihood:
                step = lapse(variant, sights[-1], plan, random) or step
        plan = plan[len(step) :] if plan[: len(step)] == tuple(step) else ()
        for move in step:
            state = rules.play(state, move)
            sights.append(rules.sight(state, sights[-1]))
            moves.append(move)
    return sights, moves


def reviewed(variant, sights, moves):
    review = Review(loaded_coach(variant), sights, moves)
    finish(review.run())
    return review


def gain_in_play_outs(variant, sight, better, move, count=60, first=1001):
    """Both are played to the end, on guessed deals other than those of the review's trial."""
    coach = finish(loaded_coach(variant).learner())
    choices = coach.after(sight, better), coach.after(sight, [move])
    deals = (GuessedDeal(coach, sight, guess) for guess in range(first, first + count))
    return mean(finish(deal.gain(*choices, TO_THE_END)) for deal in deals)

"""Whether the review's blame is earned: each mistake is played out against its better move."""

from functools import partial
from multiprocessing import Pool
from statistics import mean, stdev
from time import process_time

from benchmarks.figures import chosen, heading, percentile, row, sample, title
from solitaire._coach.fair import fair_coach
from solitaire._coach.learner.trial import GuessedDeal
from solitaire._coach.review import Review
from solitaire._coach.weight_files import load_weights
from tests.helpers import fallible_game, finish

DEALS = {
    "klondike/3": 60,
    "klondike/1": 60,
    "klondike/3/passes=3/scoring=vegas": 40,
    "spider/2": 6,
    "tripeaks": 60,
    "pyramid": 60,
}
PLAY_OUTS = range(1001, 1061)  # guessed deals, other than those of the trial
TO_THE_END = 200  # cards that come to light
TYPICAL_GAME = 150  # moves


def _reviewed(variant, number):
    """A fallible game's review time a move, and each mistake's cost: stated, and played out."""
    load_weights(variant)
    states, moves = fallible_game(variant, number)
    coach, review = fair_coach(variant), Review(variant, variant.rules.sights(states), moves)
    began = process_time()
    finish(review.run())
    seconds, costs = (process_time() - began) / len(moves), []
    for index, (cost, _, better, _) in enumerate(review.judgements):
        sight = review.sights[index]
        if review.grade(index) in ("mistake", "blunder") and variant.rules.has_unknown(sight.state):
            choices = coach.after(sight, better), coach.after(sight, [moves[index]])
            deals = (GuessedDeal(coach, sight, guess) for guess in PLAY_OUTS)
            costs.append((cost, mean(finish(deal.gain(*choices, TO_THE_END)) for deal in deals)))
    return seconds, costs


def report(options):
    columns = "Game", "Games", f"Review of {TYPICAL_GAME} moves, median", "Mistakes", "Do worse"
    heading("Blame", *columns, "Mean cost stated", "Played out")
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            games = pool.map(partial(_reviewed, variant), sample(options, DEALS[variant.key]), 1)
            unit = variant.stakes.worth(100) / 100
            costs = [(said / unit, came / unit) for _, each in games for said, came in each]
            said, came = zip(*costs, strict=True) if len(costs) > 1 else ((0, 0), (0, 0))
            row(
                title(variant),
                len(games),
                f"{TYPICAL_GAME * percentile([seconds for seconds, _ in games], 0.5):.1f} s",
                len(costs),
                sum(gain > 0 for gain in came),
                f"{mean(said):.1f}",
                f"{mean(came):.1f} ± {stdev(came) / len(came) ** 0.5:.1f}",
            )

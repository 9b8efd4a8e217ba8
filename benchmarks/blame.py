"""Whether the review's blame is earned, complete and explained, by playing moves out."""

from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.figures import chosen, heading, percentile, row, sample, share, title
from benchmarks.players import at_a_glance, gain_in_play_outs, played, reviewed
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.state import TAP
from solitaire._parts.explainer import GENERAL
from tests.helpers import finish

DEALS = {
    "klondike/3": 60,
    "klondike/1": 60,
    "klondike/3/passes=3/scoring=vegas": 40,
    "spider/2": 8,
    "tripeaks": 100,
    "pyramid": 100,
    "ember/2": 60,
    "freecell": 60,
}
LAPSES = 0.6  # of the player's decisions
SPOT_CHECKS = 0.25  # of the other moves that are not the coach's
TYPICAL_GAME = 150  # moves
COSTLY = 20  # points


class Found(NamedTuple):
    seconds: float  # a move
    themes: list[str]
    mistakes: list[tuple[float, float]]  # each one's cost in points: stated, and played out
    costly_blamed: int
    costly_missed: float  # an estimate, from the spot checks


def _examined(variant, number):
    sights, moves = played(variant, number, (LAPSES, at_a_glance))
    began, random, unit = process_time(), Random(number), variant.stakes.worth(100) / 100
    review = reviewed(variant, sights, moves)
    seconds, mistakes, blamed, missed = (process_time() - began) / max(len(moves), 1), [], 0, 0
    for index, (sight, move) in enumerate(zip(sights, moves, strict=False)):
        if not (variant.rules.has_unknown(sight.state) and review.outlooks[index].chance):
            continue
        if cost := review.judgements[index].cost:
            gain = gain_in_play_outs(variant, sight, review.judgements[index].better, move) / unit
            blamed += gain >= COSTLY
            if review.grade(index) != "inaccuracy":
                mistakes.append((cost / unit, gain))
        elif move != TAP and random.random() < SPOT_CHECKS:
            better = finish(loaded_coach(variant).advise(sight)).moves
            if better[:1] not in ((), (move,)):
                gain = partial(gain_in_play_outs, variant, sight, better, move)
                missed += gain(12, 2001) >= COSTLY * unit / 2 and gain() >= COSTLY * unit
    themes = [why.theme for why in review.whys.values()]
    return Found(seconds, themes, mistakes, blamed, missed / SPOT_CHECKS)


def _costs(mistakes):
    if len(mistakes) < 2:
        return "", "", ""
    said, came = zip(*mistakes, strict=True)
    played_out = f"{mean(came):.1f} ± {stdev(came) / len(came) ** 0.5:.1f}"
    return share(sum(gain > 0 for gain in came), len(came)), f"{mean(said):.1f}", played_out


def report(options):
    columns = "Game", "Games", f"Review of {TYPICAL_GAME} moves, median", "Have a theme", "Do worse"
    heading("Blame", *columns, "Cost stated", "Played out", f"Found, of those that cost {COSTLY}")
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            games = pool.map(partial(_examined, variant), sample(options, DEALS[variant.key]), 1)
            themes = [theme for game in games for theme in game.themes]
            blamed = sum(game.costly_blamed for game in games)
            row(
                title(variant),
                len(games),
                f"{TYPICAL_GAME * percentile([game.seconds for game in games], 0.5):.1f} s",
                share(len(themes) - themes.count(GENERAL), len(themes)),
                *_costs([mistake for game in games for mistake in game.mistakes]),
                share(blamed, blamed + round(sum(game.costly_missed for game in games))),
            )

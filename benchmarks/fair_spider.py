"""Spider's coach, followed to the end of each deal without undo."""

from functools import partial
from multiprocessing import Pool
from statistics import median
from time import process_time

from benchmarks.figures import heading, percentile, row, sample, title
from solitaire._games import GAMES
from solitaire._games.spider.coach import SpiderCoach
from tests.helpers import finish


def play(variant, number):
    """Whether the deal was won, in how many moves, and the seconds that each advice took."""
    rules = variant.rules
    coach, state, length, times = SpiderCoach(rules), rules.deal(number), 0, []
    while not rules.is_won(state):
        started = process_time()
        moves = finish(coach.advise(rules.sight(state))).moves
        times.append(process_time() - started)
        if not moves:
            break
        for move in moves:
            state = rules.play(state, move)
        length += len(moves)
    return rules.is_won(state), length, times


def report(options):
    heading(
        "Spider without peeking",
        "Game",
        "Deals",
        "Won",
        "Median moves of a win",
        "Median advice",
        "95%",
        "99%",
        "Longest",
    )
    with Pool(options.jobs) as pool:
        for variant in GAMES["spider"].variants():
            games = pool.map(partial(play, variant), sample(options, 300), 1)
            wins = [length for won, length, _ in games if won]
            times = [seconds for *_, times in games for seconds in times]
            row(
                title(variant),
                len(games),
                f"{len(wins)} ({len(wins) / len(games):.1%})",
                round(median(wins)) if wins else "-",
                *(f"{1000 * percentile(times, share):.1f} ms" for share in (0.5, 0.95, 0.99, 1)),
            )

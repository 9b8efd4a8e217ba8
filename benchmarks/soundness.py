"""The solver against a search without pruning, on many small positions."""

from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool

from benchmarks.figures import heading, row, sample, title
from solitaire._games import variant_at
from tests.plain_search import compare

POSITIONS = {
    "klondike/3": 45_000,
    "klondike/1": 30_000,
    "klondike/3/passes=3": 25_000,  # with any number of them left, so these cover one pass too
    "klondike/1/passes=3": 25_000,
    "ember/2": 25_000,
    "freecell": 10_000,
    "spider/2": 5_000,
    "pyramid": 40_000,
    "tripeaks": 40_000,
}
PER_SEARCH = 10
BATCH = 100


def _compare(variant, seed):
    """With all of the pruning; for every fourth seed, with one rule off as well."""
    names = variant.solver().pruning
    one_off = [frozenset({names[seed // 4 % len(names)]})] if names and seed % 4 == 0 else []
    return compare(variant, seed, [frozenset(), *one_off], PER_SEARCH)


def report(options):
    heading("Against a plain search", "Game", "Winnable", "Unwinnable", "Disagreements")
    with Pool(options.jobs) as pool:
        for key, size in POSITIONS.items():
            variant, tally, wrong = variant_at(key), Counter(), []
            for first in count(options.first, BATCH):
                if tally.total() >= len(sample(options, size)):
                    break
                seeds = range(first, first + BATCH)
                for truth, positions, found in pool.map(partial(_compare, variant), seeds):
                    tally[truth] += positions
                    wrong += found
            row(title(variant), tally["winnable"], tally["unwinnable"], len(wrong))
            for example in wrong[:3]:
                print(*example)

"""The solver against a search without pruning, on many small positions."""

from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool

from solitaire._games import rules_for
from solitaire._solver import pruning_rules
from tests.benchmarks.figures import heading, row, sample, title
from tests.plain_search import compare

POSITIONS = {
    ("klondike", 3): 45_000,
    ("klondike", 1): 30_000,
    ("ember", 2): 25_000,
}
PER_SEARCH = 10
BATCH = 100


def _compare(rules, seed):
    """With all of the pruning; for every fourth seed, with one rule off as well."""
    names = pruning_rules(rules)
    one_off = [frozenset({names[seed // 4 % len(names)]})] if seed % 4 == 0 else []
    return compare(rules, seed, [frozenset(), *one_off], PER_SEARCH)


def report(options):
    heading("Against a plain search", "Game", "Winnable", "Unwinnable", "Disagreements")
    with Pool(options.jobs) as pool:
        for variant, size in POSITIONS.items():
            rules, tally, wrong = rules_for(*variant), Counter(), []
            for first in count(options.first, BATCH):
                if tally.total() >= len(sample(options, size)):
                    break
                seeds = range(first, first + BATCH)
                for truth, positions, found in pool.map(partial(_compare, rules), seeds):
                    tally[truth] += positions
                    wrong += found
            row(title(rules), tally["winnable"], tally["unwinnable"], len(wrong))
            for example in wrong[:3]:
                print(*example)

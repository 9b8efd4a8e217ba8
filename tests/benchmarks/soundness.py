"""The solver against a search without pruning, on many small positions."""

from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool

from solitaire._games import rules_for
from solitaire._solver import pruning_rules
from tests.benchmarks.figures import heading, row, sample, title
from tests.helpers import disagreements

POSITIONS = {("klondike", 3): 35_000, ("klondike", 1): 25_000, ("ember", 2): 25_000,
             ("ember", 3): 5000, ("ember", 4): 5000, ("freecell", None): 5000}
BATCH = 500


def _compare(rules, seed):
    """With all of the pruning, and with one rule off."""
    names = pruning_rules(rules)
    return disagreements(rules, seed, [frozenset(), frozenset({names[seed % len(names)]})])


def report(options):
    heading("Against a plain search", "Game", "Winnable", "Unwinnable", "Too large", "Disagreements")
    with Pool(options.jobs) as pool:
        for variant, size in POSITIONS.items():
            rules, tally, wrong = rules_for(*variant), Counter(), []
            for first in count(options.first, BATCH):
                if tally.total() - tally["unknown"] >= len(sample(options, size)):
                    break
                for truth, found in pool.map(partial(_compare, rules), range(first, first + BATCH)):
                    tally[truth] += 1
                    wrong += found
            row(title(rules), tally["winnable"], tally["unwinnable"], tally["unknown"], len(wrong))
            for example in wrong[:3]:
                print(*example)

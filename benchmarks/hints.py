"""Following Hint: how long it can go without headway, and whether it keeps an open game alive."""

from functools import partial
from itertools import groupby, pairwise
from multiprocessing import Pool
from time import process_time

from benchmarks.figures import chosen, heading, row, sample, share, title
from solitaire._coach.advice.search import Search
from tests.helpers import hinted_moves

OPEN = {"freecell": 100, "ember/2": 100}
HIDDEN = {"klondike/1": 20, "klondike/3": 20}
HINTS = 20
PROOF = 100_000  # positions


def _survives(variant, number):
    """Whether the deal can be won before and after the hints, and the time that one takes."""
    began, line = process_time(), hinted_moves(variant, number, HINTS, with_coach=True)
    seconds = (process_time() - began) / max(line.count, 1)
    after = Search(variant, line.state).run(PROOF) == "winnable"
    return after or Search(variant, line.states[0]).run(PROOF) == "winnable", after, seconds


def _longest_lull(variant, number):
    """A lull has no card turned, drawn for the first time, taken from the stock or newly home."""
    line, lulls = hinted_moves(variant, number, 600, with_coach=True), []
    highest = line.states[0].home
    for before, after in pairwise(sight.state for sight in line.rules.sights(line.states)):
        is_newly_home = any(now > most for now, most in zip(after.home, highest, strict=True))
        highest = tuple(map(max, highest, after.home))
        talons = [sorted(each.stock + each.waste) for each in (before, after)]
        lulls.append(not is_newly_home and before.hidden == after.hidden and talons[0] == talons[1])
    return max((len(list(run)) for is_lull, run in groupby(lulls) if is_lull), default=0)


def report(options):
    with Pool(options.jobs) as pool:
        heading(f"After {HINTS} hints", "Game", "Can still be won", "A hint takes")
        for variant in chosen(options, OPEN):
            found = pool.map(partial(_survives, variant), sample(options, OPEN[variant.key]))
            before, after, seconds = map(sum, zip(*found, strict=True))
            row(title(variant), share(after, before), f"{1000 * seconds / len(found):.0f} ms")
        heading("Following Hint to the end", "Game", "Deals", "Longest lull, in moves")
        for variant in chosen(options, HIDDEN):
            lulls = pool.map(partial(_longest_lull, variant), sample(options, HIDDEN[variant.key]))
            row(title(variant), len(lulls), max(lulls))

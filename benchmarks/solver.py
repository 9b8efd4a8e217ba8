"""The solver in CPython."""

import json
import resource
from functools import partial
from multiprocessing import Pool
from statistics import median
from time import perf_counter

from benchmarks.figures import heading, row, sample, title
from solitaire._coach.advice.search import HOST_CAPACITY, Search
from solitaire._coach.advice.verdicts import shorten
from solitaire._games import variant_with
from tests.helpers import STANDARD, finish

FEW_POSITIONS = 20_000
SHORTENED = 200
LOST_FREECELL_DEALS = (11982, 146692, 186216, 455889)


def solve(variant, seconds, shortened, number):
    state = variant.rules.deal(number)
    started = perf_counter()
    search = Search(variant, state, HOST_CAPACITY)
    verdict = search.run(seconds=seconds)
    taken = perf_counter() - started
    line = search.line and number in shortened and finish(shorten(variant, state, search.line))
    return verdict, search.positions, taken, len(line or ())


def known_verdicts(path):
    rows = map(json.loads, path.read_text().splitlines()) if path else ()
    return {
        (r["game"], None if r["game"] == "freecell" else r["option"], r["deal"]): r["verdict"]
        for r in rows
    }


def report(options):
    known = known_verdicts(options.verdicts)
    heading(
        "The solver in CPython",
        "Game",
        "Deals",
        "Seconds",
        "Decided",
        "Won",
        "Winnable won within 20,000 positions",
        "Median win",
        "Winnable that the dealer passes",
        "Median shown line",
        "Contradictions",
    )
    with Pool(options.jobs) as pool:
        for variant in STANDARD:
            seconds, deals = (
                (5, sample(options, 100))
                if variant.game.name == "spider"
                else (2, sample(options, 1000))
            )
            results = pool.map(partial(solve, variant, seconds, deals[:SHORTENED]), deals, 1)
            truths = [
                known.get((variant.game.name, variant.option, deal), "unknown") for deal in deals
            ]
            pairs = list(zip((verdict for verdict, *_ in results), truths, strict=True))
            wins = [result for result in results if result[0] == "winnable"]
            # A deal that nobody has proved lost counts as winnable.
            winnable = sum("unwinnable" not in pair for pair in pairs)
            row(
                title(variant),
                len(deals),
                seconds,
                sum(verdict != "unknown" for verdict, _ in pairs),
                len(wins),
                f"{sum(win[1] <= FEW_POSITIONS for win in wins) / winnable:.1%}",
                f"{1000 * median(win[2] for win in wins):.1f} ms",
                f"{sum(win[1] <= variant.deal_search.positions for win in wins) / winnable:.0%}",
                median(win[3] for win in wins if win[3]),
                sum(set(pair) == {"winnable", "unwinnable"} for pair in pairs) if known else "-",
            )
        heading("FreeCell's lost deals", "Deal", "Verdict", "Positions", "Seconds")
        lost = pool.map(partial(solve, variant_with("freecell"), 60, ()), LOST_FREECELL_DEALS, 1)
        for deal, (verdict, positions, seconds, _) in zip(LOST_FREECELL_DEALS, lost, strict=True):
            row(deal, verdict, positions, f"{seconds:.1f}")
        pool.close()
        pool.join()
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"\nPeak memory of one process: {peak:.0f} MB")

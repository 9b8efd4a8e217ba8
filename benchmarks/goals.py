"""TriPeaks' score in 10 seconds, beside the best that there is and that of a plain win."""

from statistics import mean

import solitaire
from benchmarks.figures import heading, percentile, row, sample

_TO_THE_END = 10**9  # positions


def _trial(number):
    start = solitaire.deal("tripeaks", number)
    timed = solitaire.solve(start, seconds=10, goal="score")
    best = timed if timed.best else solitaire.solve(start, positions=_TO_THE_END, goal="score")
    most = start.play(best.moves).score
    win = solitaire.solve(start)
    by_win = start.play(win.moves).score / most if win.moves else None
    return start.play(timed.moves).score / most, timed.best, timed.seconds, by_win


def report(options):
    columns = "Share of the best", "Proved best", "Median", "Slowest", "A plain win's share"
    heading("TriPeaks for the score", "Deals", *columns)
    shares, proved, seconds, by_win = zip(*map(_trial, sample(options, 30)), strict=True)
    row(
        len(shares),
        f"{mean(shares):.1%}",
        sum(proved),
        *(f"{percentile(seconds, part):.2f} s" for part in (0.5, 1)),
        f"{mean(share for share in by_win if share is not None):.1%}",
    )

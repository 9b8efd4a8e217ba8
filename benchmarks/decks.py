"""The solvers of Pyramid and TriPeaks, on decks whose verdicts are known."""

import json
from functools import partial
from multiprocessing import Pool
from statistics import mean, median
from time import perf_counter

from benchmarks.figures import heading, row, sample, title
from solitaire._coach.advice.search import HOST_CAPACITY, Search
from solitaire._coach.advice.verdicts import shorten
from solitaire._notation.board import read_board
from tests.helpers import PEAKS, finish

SECONDS = 2
SHORTENED = 200


def _solve(variant, numbered):
    index, deck = numbered
    state = read_board(variant, deck["deck"])
    started = perf_counter()
    search = Search(variant, state, HOST_CAPACITY)
    verdict = search.run(seconds=SECONDS)
    taken = perf_counter() - started
    line = search.line and index < SHORTENED and finish(shorten(variant, state, search.line))
    return verdict, taken, len(line or ())


def report(options):
    if not options.decks:
        raise SystemExit("decks needs --decks FILE.")
    decks = list(map(json.loads, options.decks.read_text().splitlines()))
    decks = decks[: len(sample(options, len(decks)))]
    heading(
        "On decks with known verdicts",
        "Game",
        "Decks",
        "Decided",
        "Contradictions",
        "Median",
        "Slowest",
        "Mean shown line",
        "Mean shortest",
    )
    with Pool(options.jobs) as pool:
        for variant in PEAKS:
            name = variant.game.name
            verdicts, times, lines = zip(
                *pool.map(partial(_solve, variant), enumerate(decks), 1), strict=True
            )
            shown = [(line, deck) for line, deck in zip(lines, decks, strict=True) if line]
            shortest = [deck.get(f"{name}_shortest") for _, deck in shown]
            row(
                title(variant),
                len(decks),
                sum(verdict != "unknown" for verdict in verdicts),
                sum(v not in ("unknown", d[name]) for v, d in zip(verdicts, decks, strict=True)),
                f"{1000 * median(times):.1f} ms",
                f"{1000 * max(times):.0f} ms",
                f"{mean(line for line, _ in shown):.1f}",
                f"{mean(shortest):.1f}" if all(shortest) else "-",
            )

"""Whether the difficulty bands mean anything to a second simulated player."""

from functools import partial
from multiprocessing import Pool
from random import Random

from solitaire._games.rules import BANDS
from solitaire._rating import is_in_band
from solitaire._solver import Search
from tests.benchmarks import second_player
from tests.benchmarks.figures import heading, row, sample, title
from tests.helpers import VARIANTS, finish

TRIES = 2


def _rate_and_play(rules, number):
    state, random = rules.deal(number), Random(-number)
    if Search(rules, state).run(positions=rules.dealing_positions) != "winnable":
        return None, 0
    band = next((band for band in BANDS[:2] if finish(is_in_band(rules, number, band))), BANDS[2])
    return band, sum(second_player.wins(rules, state, random) for _ in range(TRIES))


def report(options):
    heading("Games won by the second player (deals in the band)", "Game", *BANDS)
    with Pool(options.jobs) as pool:
        for rules in (rules for rules in VARIANTS if rules.bands):
            results = pool.map(partial(_rate_and_play, rules), sample(options, 400), 1)
            by_band = [[wins for found, wins in results if found == band] for band in BANDS]
            row(
                title(rules), *(f"{sum(w) / (TRIES * len(w) or 1):.0%} ({len(w)})" for w in by_band)
            )

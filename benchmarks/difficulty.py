"""Whether the difficulty bands mean anything to a second simulated player."""

from functools import partial
from multiprocessing import Pool
from random import Random

from benchmarks import second_player
from benchmarks.figures import heading, row, sample, title
from solitaire._coach.advice.search import Search
from solitaire._coach.dealing import is_in_band
from solitaire._parts.game import BANDS
from tests.helpers import VARIANTS, finish

TRIES = 2


def _rate_and_play(variant, number):
    state, random = variant.rules.deal(number), Random(-number)
    if Search(variant, state).run(positions=variant.deal_search.positions) != "winnable":
        return None, 0
    band = next((band for band in BANDS[:2] if finish(is_in_band(variant, number, band))), BANDS[2])
    return band, sum(second_player.wins(variant, state, random) for _ in range(TRIES))


def report(options):
    heading("Games won by the second player (deals in the band)", "Game", *BANDS)
    with Pool(options.jobs) as pool:
        for variant in (variant for variant in VARIANTS if variant.bands):
            results = pool.map(partial(_rate_and_play, variant), sample(options, 400), 1)
            by_band = [[wins for found, wins in results if found == band] for band in BANDS]
            row(
                title(variant),
                *(f"{sum(w) / (TRIES * len(w) or 1):.0%} ({len(w)})" for w in by_band),
            )

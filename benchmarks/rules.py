"""What each rule of thumb is worth, and how often each rung of the ladder wins."""

from collections import deque
from functools import partial
from multiprocessing import Pool
from statistics import mean

from benchmarks.figures import chosen, heading, row, sample, title, with_error
from solitaire._core.english import english
from solitaire._games import variant_at
from solitaire._play.ladder import Rung, play

DEALS = {
    "klondike/1": 2500,
    "klondike/3": 4000,
    "spider/1": 1000,
    "spider/2": 2000,
    "pyramid": 2000,
    "tripeaks": 4000,
    "freecell": 2000,
    "ember/2": 1000,
    "ember/3": 600,
    "ember/4": 1600,
}


def wins(key, rule_count, quirks, number):
    variant = variant_at(key)
    rung = Rung(variant.rules_of_thumb.course[:rule_count], **quirks)
    last = deque(play(variant, variant.rules.deal(number), rung, number), maxlen=1)
    return bool(last) and variant.rules.is_won(last[0][1])


def report(options):
    columns = "Game", "Rule", "Wins in 100", "Gain", "Stated in the game"
    heading("Rules of thumb, each added to those above it", *columns)
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            deals = sample(options, DEALS[variant.key])
            before = pool.map(partial(wins, variant.key, 0, {}), deals)
            row(title(variant), f"None, on {len(deals)} deals", with_error(before), "", "")
            for count, rule in enumerate(variant.rules_of_thumb.course, 1):
                after = pool.map(partial(wins, variant.key, count, {}), deals)
                gains = [won - had_won for won, had_won in zip(after, before, strict=True)]
                figures = f"{100 * mean(after):.1f}", with_error(gains), rule.worth
                row("", english(rule.sentence), *figures)
                before = after


def quirks_report(options):
    """The rules should hold for players who differ from the one that they were found on."""
    quirks = {"First of equals": {"ties": "first"}, "Last of equals": {"ties": "last"}}
    quirks["Forgets one time in ten"] = {"lapses": 0.1}
    heading("Wins in 100, with no rules and with all", "Game", "Random moves", *quirks)
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            deals = sample(options, DEALS[variant.key] // 10)

            def share(count, quirk, deals=deals, key=variant.key):
                return f"{100 * mean(pool.map(partial(wins, key, count, quirk), deals)):.0f}"

            pairs = (f"{share(0, each)} → {share(None, each)}" for each in quirks.values())
            row(title(variant), share(0, {"is_random": True}), *pairs)

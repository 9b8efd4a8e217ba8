"""Whether Progress names and prices a habit: one rule is taken from a player who keeps the rest."""

from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import mean

from benchmarks.figures import chosen, heading, row, sample, title, with_error
from benchmarks.players import played, review_of
from solitaire._coach.progress.habits import habit_in, habits_in
from solitaire._coach.progress.notes import rule_counts
from solitaire._coach.progress.strength import WINDOW
from solitaire._play.ladder import Rung
from solitaire._saves.coaching import GameNote

DEALS = {"klondike/1": 600, "klondike/3": 800, "spider/1": 300, "spider/2": 500}
DEALS |= {"pyramid": 800, "tripeaks": 1000, "freecell": 400, "ember/2": 500}
NOTED = 60  # of those games
LEAST_WORTH = 4
DRAWS = 300


def _game(variant, without, noted, number):
    """Only the rules' counts are noted, since the other habits do not change their order."""
    rules = tuple(rule for rule in variant.rules_of_thumb.course if rule.name != without)
    line = played(variant, number, Rung(rules))
    counts = rule_counts(review_of(line)) if number in noted else {}
    return GameNote(None, 0, line.is_won, True, 0, 0, counts)


def report(options):
    columns = (
        "Rule taken away",
        f"Named first after {WINDOW} games",
        "Price stated",
        "Gain on putting it back",
    )
    heading("Habits", "Game", *columns)
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            deals, random = sample(options, DEALS[variant.key]), Random(1)
            with_all = pool.map(partial(_game, variant, "", ()), deals)
            for name in (
                rule.name for rule in variant.rules_of_thumb.course if rule.worth >= LEAST_WORTH
            ):
                notes = pool.map(partial(_game, variant, name, deals[:NOTED]), deals)
                draws = (random.choices(notes[:NOTED], k=WINDOW) for _ in range(DRAWS))
                firsts = ([habit.theme for habit in habits_in(variant, each)[:1]] for each in draws)
                row(
                    title(variant),
                    f"`{name}`",
                    f"{mean(first == [name] for first in firsts):.0%}",
                    habit_in(variant, notes[:NOTED], name).price,
                    with_error(
                        [
                            one.is_won - other.is_won
                            for one, other in zip(with_all, notes, strict=True)
                        ]
                    ),
                )

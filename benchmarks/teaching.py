"""Accuracy, habits and puzzles, tried on simulated players."""

from functools import partial
from itertools import combinations, count
from multiprocessing import Pool
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

from benchmarks.figures import chosen, heading, percentile, row, sample, share, title
from benchmarks.players import at_a_glance, gain_in_play_outs, played, reviewed, with_the_habit
from solitaire._coach.advice.search import Search
from solitaire._coach.practice.puzzles import fresh_tasks
from solitaire._coach.practice.tasks import Task
from solitaire._coach.progress.accuracy import accuracy, slips_in
from solitaire._coach.progress.habits import HABIT_WINDOW, habits_in
from solitaire._coach.weight_files import loaded_coach
from solitaire._saves.coaching import MOST_SLIPS
from tests.helpers import finish

DEALS = {"klondike/3": 60, "klondike/1": 40, "tripeaks": 300, "pyramid": 300, "ember/2": 60}
LAPSES = (0, 0.15, 0.35, 0.65, 1)  # how often each player goes by a glance
APART = 10  # points of win rate, give or take half
DRAWS = 2000
HABITS = {
    "klondike/3": "could_wait",
    "tripeaks": "shorter_run",
    "pyramid": "stock_pair",
    "ember/2": "last_reserve",
}
PUZZLES = {"klondike/3": 20, "klondike/1": 20, "spider/2": 4, "tripeaks": 40, "pyramid": 40}
PUZZLES |= {"ember/2": 20, "freecell": 20}


class Game(NamedTuple):
    won: bool
    accuracy: int | None
    slips: list[tuple[str, int]]


def _game(variant, likelihood, theme, number):
    lapses = [(likelihood, at_a_glance), *([(0.5, with_the_habit(theme))] if theme else [])]
    sights, moves = played(variant, number, *lapses)
    review = reviewed(variant, sights, moves)
    slips = finish(slips_in(review))[:MOST_SLIPS]
    return Game(variant.rules.is_won(sights[-1].state), finish(accuracy(review)), slips)


def _mean_accuracy(games):
    return mean([game.accuracy for game in games if game.accuracy is not None] or [0])


def _win_rate(games):
    return 100 * mean(game.won for game in games)


def _ranked_rightly(stronger, weaker, measure):
    """From ten games each, on different deals. A tie is half right."""
    random, right = Random(1), 0.0
    for _ in range(DRAWS):
        deals = random.sample(range(len(stronger)), min(20, len(stronger)))
        one = measure([stronger[deal] for deal in deals[::2]])
        other = measure([weaker[deal] for deal in deals[1::2]])
        right += (one > other) + (one == other) / 2
    return right / DRAWS


def _accuracy(options, pool):
    columns = "Game", "Coach, games won", "Lost", "Players: won, accuracy", f"Pairs {APART} apart"
    heading("Accuracy", *columns, "Ranked by accuracy", "By wins")
    for variant in chosen(options, DEALS):
        deals = sample(options, DEALS[variant.key])
        players = [pool.map(partial(_game, variant, each, ""), deals, 1) for each in LAPSES]
        pairs = [
            pair
            for pair in combinations(players[1:], 2)  # the coach itself is too easy to tell
            if abs(_win_rate(pair[0]) - _win_rate(pair[1]) - APART) <= APART / 2
        ]
        coachs = ([game for game in players[0] if game.won == won] for won in (True, False))
        row(
            title(variant),
            *(
                f"{_mean_accuracy(games):.1f}" if any(g.accuracy for g in games) else ""
                for games in coachs
            ),
            "; ".join(f"{_win_rate(each):.0f}%, {_mean_accuracy(each):.0f}" for each in players),
            len(pairs),
            *(
                f"{mean(_ranked_rightly(*pair, measure) for pair in pairs):.0%}" if pairs else ""
                for measure in (_mean_accuracy, _win_rate)
            ),
        )


def _habits(options, pool):
    heading("A planted habit", "Game", "Habit", "Games", f"Named first after {HABIT_WINDOW}")
    for variant in chosen(options, HABITS):
        theme, random = HABITS[variant.key], Random(1)
        games = pool.map(
            partial(_game, variant, 0.1, theme), sample(options, DEALS[variant.key]), 1
        )
        slips = [game.slips for game in games]
        named = [habits_in(random.choices(slips, k=HABIT_WINDOW))[:1] for _ in range(DRAWS)]
        first = mean([habit.theme for habit in habits] == [theme] for habits in named)
        row(title(variant), f"`{theme}`", len(games), f"{first:.0%}")


def _puzzle(variant, number):
    """The time to make one, and whether its answer beats its trap."""
    began = process_time()
    task = next(
        t for t in fresh_tasks(loaded_coach(variant), count(1000 * number)) if isinstance(t, Task)
    )
    seconds, rules, board = process_time() - began, variant.rules, task.sight.state
    if rules.has_unknown(board):
        return seconds, gain_in_play_outs(variant, task.sight, task.better, task.trap) > 0
    search = Search(variant, rules.result(board, task.trap))
    search.run(10**6, None)
    return seconds, rules.wins(board, task.better) and search.verdict == "unwinnable"


def _puzzles(options, pool):
    heading("Fresh puzzles", "Game", "Made in, median", "90%", "The answer beats the trap")
    for variant in chosen(options, PUZZLES):
        made = pool.map(partial(_puzzle, variant), sample(options, PUZZLES[variant.key]), 1)
        times, fair = zip(*made, strict=True)
        waits = (f"{percentile(times, part):.1f} s" for part in (0.5, 0.9))
        row(title(variant), *waits, share(sum(fair), len(fair)))


def reporter(part):
    def report(options):
        with Pool(options.jobs) as pool:
            part(options, pool)

    return report


accuracy_report, habits_report, puzzles_report = map(reporter, (_accuracy, _habits, _puzzles))

"""Fresh puzzles: how long they take to make, and whether they are fair."""

from functools import partial
from itertools import count
from multiprocessing import Pool
from time import process_time

from benchmarks.figures import chosen, heading, percentile, row, sample, share, title
from benchmarks.players import gain_in_play_outs
from solitaire._coach.advice.search import Search
from solitaire._coach.practice.puzzles import fresh_tasks
from solitaire._coach.practice.tasks import Task
from solitaire._coach.weight_files import loaded_coach

PUZZLES = {"klondike/3": 20, "klondike/1": 20, "spider/2": 4, "tripeaks": 40, "pyramid": 40}
PUZZLES |= {"ember/2": 20, "freecell": 20}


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


def report(options):
    pool = Pool(options.jobs)
    heading("Fresh puzzles", "Game", "Made in, median", "90%", "The answer beats the trap")
    for variant in chosen(options, PUZZLES):
        made = pool.map(partial(_puzzle, variant), sample(options, PUZZLES[variant.key]), 1)
        times, fair = zip(*made, strict=True)
        waits = (f"{percentile(times, part):.1f} s" for part in (0.5, 0.9))
        row(title(variant), *waits, share(sum(fair), len(fair)))

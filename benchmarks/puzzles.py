"""The puzzles that ship: how long they are, how soon they open, and who solves them."""

import json
from statistics import median
from time import process_time

from benchmarks.figures import heading, row, share, title
from solitaire._coach.practice.course import taught_variants
from solitaire._coach.practice.goals import read_goal
from solitaire._coach.practice.puzzles import puzzle_task, reaches
from solitaire._coach.weight_files import positions_file
from solitaire._games import GAMES
from solitaire._notation.board import read_board
from solitaire._play.ladder import Rung
from solitaire._saves.coaching import PUZZLES_A_DAY
from tests.helpers import finish


def report(options):
    columns = "Moves, first to fifth of a day", "Slowest to open", "Solved by casual play"
    heading("Puzzles", "Game", *columns, "By the rules of thumb")
    for variant in (each for game in GAMES.values() for each in taught_variants(game)):
        shipped, tasks, times = json.loads(positions_file(variant).read_text()), [], []
        for goal, board in shipped["puzzles"] + shipped["dailies"]:
            began, start = process_time(), read_board(variant, board)
            tasks.append(finish(puzzle_task(variant, start, read_goal(variant, goal))))
            times.append(process_time() - began)
        steps = [task.steps for task in tasks[: len(shipped["puzzles"])]]
        ranks = (f"{median(steps[rank::PUZZLES_A_DAY]):.0f}" for rank in range(PUZZLES_A_DAY))
        solved = (
            share(sum(reaches(variant, task.sight, rung, task.goal) for task in tasks), len(tasks))
            for rung in (Rung(), Rung(variant.rules_of_thumb.course))
        )
        row(title(variant), ", ".join(ranks), f"{1000 * max(times):.0f} ms", *solved)

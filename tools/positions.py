"""Finds the positions of the lessons and puzzles in the ladder's games, and writes them."""

import gc
import json
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

from solitaire._coach.practice.course import (
    POSITIONS_A_LESSON,
    RuleLesson,
    lessons_of,
    taught_variants,
)
from solitaire._coach.practice.goals import Goal
from solitaire._coach.practice.positions import Posed, Positions
from solitaire._coach.practice.puzzles import fair_goal, puzzle_task, reaches
from solitaire._coach.review.hauls import hauls_after
from solitaire._coach.weight_files import positions_file
from solitaire._core.state import TAP, Move, Sight, State
from solitaire._core.work import run_to_end
from solitaire._games import GAMES, variant_at
from solitaire._notation.board import read_board
from solitaire._parts.game import Variant
from solitaire._parts.rules_of_thumb import Glance
from solitaire._play.ladder import Rung, play, rules_kept
from solitaire._saves.coaching import PUZZLES_A_DAY

FIRST_DEAL = 900_001
SETS, DAILIES = 10, 31
CANDIDATES = 6  # for a lesson, of which the plainest are kept
MOST_CHOICES = 7  # With more, a mistake can seldom be proved fatal, so the search is wasted.
SHORT_CUT_SEARCH = 60  # positions
BEYOND_THE_RULES = 3  # steps that a puzzle is harder by, if the rules of thumb do not solve it


def _choices(variant: Variant, rung: Rung, number: int) -> list[tuple[Sight[Any], Move]]:
    """List the moves of one game, each with what had been shown before it."""
    start = variant.rules.deal(number)
    moves = list(play(variant, start, rung, number))
    sights = variant.rules.sights([start, *(state for _, state in moves)])
    return [(sight, move) for sight, (move, _) in zip(sights, moves, strict=False)]


def _as_a_board(variant: Variant, sight: Sight[Any]) -> tuple[str, State]:
    text = variant.notation.write_board(sight.state)
    return text, read_board(variant, text)


def _has_a_short_cut(variant: Variant, board: State, goal: Goal, steps: int) -> bool:
    """A goal that is reached sooner without the rule would teach nothing."""
    hauls = run_to_end(hauls_after(variant.explainer, board, (), SHORT_CUT_SEARCH))
    return any(haul.steps < steps and goal.is_met_by(haul.gains) for haul in hauls)


def _lesson_positions(lesson: RuleLesson) -> Iterator[tuple[int, Posed]]:
    """Yield positions at which a player without the rule breaks it, each with how busy it is."""
    variant, rule = lesson
    thumb = variant.rules_of_thumb
    earlier = thumb.course[: thumb.course.index(rule)]
    for number in count(FIRST_DEAL):
        for sight, move in _choices(variant, Rung(earlier, "first"), number):
            glance = Glance(sight, thumb.obvious_moves(sight.state))
            if rules_kept((*earlier, rule), glance, move).get(rule.name, True):
                continue
            text, board = _as_a_board(variant, sight)
            goal = lesson.goal_at(board)
            steps = lesson.task(board, goal).steps if goal else 0
            if goal and steps > 1 and not _has_a_short_cut(variant, board, goal, steps):
                yield (
                    2 * steps + min(len(glance.obvious), 12) + 6 * (goal.kind == "join"),
                    (str(goal), text),
                )
                break


def _puzzles(variant: Variant) -> Iterator[tuple[int, Posed]]:
    """Yield at most one from a game, with how hard it is."""
    careful = Rung(variant.rules_of_thumb.course)
    for number in count(FIRST_DEAL):
        game = _choices(variant, careful if number % 2 else Rung(), number)
        moves_at = variant.judge.distinct_moves
        sights = [
            sight
            for sight, move in game
            if move != TAP and len(moves_at(sight.state)) <= MOST_CHOICES
        ]
        for sight in Random(number).sample(sights, min(len(sights), 10)):
            text, board = _as_a_board(variant, sight)
            goal = run_to_end(fair_goal(variant, board))
            if goal and (task := run_to_end(puzzle_task(variant, board, goal))):
                is_beyond = not reaches(variant, task.sight, careful, goal)
                yield task.steps + BEYOND_THE_RULES * is_beyond, (str(goal), text)
                break


def positions_of(variant: Variant) -> Positions:
    lessons = {}
    for lesson in lessons_of(variant):
        found = sorted(islice(_lesson_positions(lesson), CANDIDATES))
        lessons[lesson.rule.name] = [posed for _, posed in found[:POSITIONS_A_LESSON]]
    puzzles = _puzzles(variant)
    graded = [posed for _, posed in sorted(islice(puzzles, SETS * PUZZLES_A_DAY))]
    sets = [posed for first in range(SETS) for posed in graded[first::SETS]]
    return Positions(lessons, sets, [posed for _, posed in islice(puzzles, DAILIES)])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", help="variants, such as klondike/3; by default, all")
    chosen = [variant_at(key) for key in parser.parse_args().keys]
    gc.disable()
    for variant in chosen or [each for game in GAMES.values() for each in taught_variants(game)]:
        text = json.dumps(positions_of(variant)._asdict(), indent=0)
        positions_file(variant).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""Which positions make fair puzzles: those with a goal that the obvious line throws away."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from solitaire._coach.practice.goals import SEARCH, Goal, goals_met_by, is_fair, way_to
from solitaire._coach.practice.tasks import GoalTask
from solitaire._coach.review.hauls import Haul, hauls_after, hauls_along
from solitaire._core.cards import UNKNOWN, Card
from solitaire._core.errors import SolitaireError
from solitaire._core.state import STOCK, TAP, WASTE, Move, Sight, State
from solitaire._core.work import Thinking
from solitaire._notation.board import read_board
from solitaire._parts.game import Variant
from solitaire._play.ladder import Rung, play

STEPS = range(3, 10)  # of a solution
_AFTER_THE_TRAP = 150  # positions, all of which must be tried to prove that the goal is lost
_LONGEST_LINE = 80  # moves, taps included
_OTHER_COLOUR = str.maketrans("CDHS", "DCSH")


def line_of(variant: Variant, sight: Sight[Any], rung: Rung, seed: int = 0) -> tuple[Move, ...]:
    """Return what a simulated player does with the cards that have been shown."""
    moves = play(variant, sight.state, rung, seed, sight, partial(is_fair, variant.explainer))
    return tuple(move for move, _ in islice(moves, _LONGEST_LINE))


def obvious_line(variant: Variant, sight: Sight[Any], rung: Rung | None = None) -> tuple[Move, ...]:
    return line_of(variant, sight, (rung or Rung())._replace(ties="first"))


def reaches(variant: Variant, sight: Sight[Any], rung: Rung, goal: Goal) -> bool:
    """Say whether a simulated player reaches a goal, with any of several ways to break ties."""
    players = (rung._replace(ties="first"), rung._replace(ties="last"), rung, rung)
    lines = {line_of(variant, sight, each, seed) for seed, each in enumerate(players)}
    hauls = (haul for line in lines for haul in hauls_along(variant.explainer, sight.state, line))
    return goal.is_met_by_any(hauls)


def is_in_plain_sight(variant: Variant, start: State, moves: Sequence[Move]) -> bool:
    """Say whether every card of a line shows at its start, on the table or in the stock's strip."""
    explainer = variant.explainer
    strip = {card for group in explainer.stock_as_drawn(start) for card in group}
    showing: set[Card] = set() if UNKNOWN in strip else strip
    for pile in variant.rules.pile_names:
        showing.update(start.face_up(pile)[-1:] if pile in (STOCK, WASTE) else start.face_up(pile))
    states = variant.rules.played(start, moves) or []
    plays = ((state, move) for state, move in zip(states, moves, strict=False) if move != TAP)
    return all(showing.issuperset(explainer.cards_of(*each)) for each in plays)


def fair_goal(variant: Variant, board: State) -> Thinking[Goal | None]:
    """Find a goal that can be reached from what shows, and that the obvious line provably loses."""
    explainer, sight = variant.explainer, variant.rules.board_sight(board)
    trap = obvious_line(variant, sight)
    if set(trap) <= {TAP}:
        return None
    after = yield from hauls_after(explainer, sight.state, trap, _AFTER_THE_TRAP)
    if len(after) == _AFTER_THE_TRAP:
        return None
    shortest: dict[Goal, Haul] = {}
    hauls = yield from hauls_after(explainer, sight.state, (), SEARCH)
    for haul in sorted(hauls, key=lambda haul: haul.steps):
        for goal in goals_met_by(explainer, haul.gains):
            shortest.setdefault(goal, haul)
    kinds = list(explainer.goal_kinds)
    for goal in sorted(shortest, key=lambda goal: kinds.index(goal.kind)):
        if (
            shortest[goal].steps in STEPS
            and goal.kind != "join"  # Over a long line, a player would lose count of them.
            and not goal.is_met_by_any(after)
            and is_in_plain_sight(variant, sight.state, shortest[goal].moves)
            and not reaches(variant, sight, Rung(), goal)
        ):
            return goal
        yield 0
    return None


def puzzle_task(variant: Variant, board: State, goal: Goal) -> Thinking[GoalTask | None]:
    """There is none if the goal is out of reach, or has been met before any move."""
    sight = variant.rules.board_sight(board)
    moves, _ = yield from way_to(variant.explainer, goal, sight.state, sight.state)
    return GoalTask(variant, sight, goal, moves, obvious_line(variant, sight)) if moves else None


def task_from_review(
    variant: Variant, sight: Sight[Any], better: Sequence[Move], worse: Sequence[Move]
) -> GoalTask | None:
    """The review has shown the better line's first move, so the task is to reach its payoff."""
    explainer = variant.explainer
    missed = hauls_along(explainer, sight.state, worse)
    for haul in reversed(hauls_along(explainer, sight.state, better)):
        states = variant.rules.played(sight.state, haul.moves) or []
        if not all(map(partial(is_fair, explainer), states, haul.moves)):
            continue
        for goal in goals_met_by(explainer, haul.gains):
            if not goal.is_met_by_any(missed):
                task = GoalTask(variant, sight, goal, haul.moves, worse)
                if task.steps > 1:
                    return task
    return None


def disguised(variant: Variant, board: State) -> State:
    """Exchange the colours, and mirror the columns, as far as the rules allow."""

    def recoloured(text: str) -> str:
        suit = r"(?<=\b[A2-9TJQK])[CDHS]\b|\b[CDHS](?=-)"
        return re.sub(suit, lambda found: found[0].translate(_OTHER_COLOUR), text)

    def mirrored(text: str) -> str:
        lines = text.splitlines()
        columns = [line for line in lines if line.startswith(":")]
        return "\n".join([*(line for line in lines if line not in columns), *reversed(columns)])

    for change in (recoloured, mirrored):
        with suppress(SolitaireError):
            board = read_board(variant, change(variant.notation.write_board(board)))
    return board

"""Which mistakes make fair puzzles, and fresh ones from the games of a careless player."""

from collections.abc import Iterator
from random import Random

from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.advice.planning import find_plan
from solitaire._coach.practice.tasks import Task
from solitaire._coach.review.grading import Review
from solitaire._coach.review.payoff import reason_for_move
from solitaire._core.state import Move, State
from solitaire._core.work import Thinking
from solitaire._parts.explainer import GENERAL
from solitaire._parts.game import Variant

_PLAUSIBLE = 5  # of the moves that look best
_MISJUDGEMENT = 120
_LONGEST_GAME = 120  # moves


def task_at(coach: Coach, board: State, trap: Move) -> Thinking[Task | None]:
    """The board holds only what has been shown. None if the coach has nothing better to offer."""
    sight = coach.variant.rules.board_sight(board)
    better, _, looks_first = yield from coach.advise(sight)
    if looks_first or better[:1] in ((), (trap,)):
        return None
    reason = yield from reason_for_move(coach.variant, sight, trap, better)
    return Task(coach, sight, trap, better, reason)


def fair_task(coach: Coach, board: State, trap: Move) -> Thinking[Task | None]:
    """A trial confirms the gap, it has a reason, and half the plausible moves or more are wrong."""
    variant = coach.variant
    task = yield from task_at(coach, board, trap)
    if task is None or task.theme == GENERAL:
        return None
    steps = sorted(variant.judge.hint_steps(task.sight.state), key=lambda step: -step[0])
    answers = []
    for moves in {(trap,), *(moves for _, moves in steps[:_PLAUSIBLE])}:
        answers.append((yield from task.answer(moves))[0])
    if answers.count("right") > answers.count("wrong"):
        return None
    if variant.rules.has_unknown(task.sight.state):
        cost = (yield from coach.judgement(task.sight, trap)).cost or 0
        return task if cost >= variant.stakes.worth(LEAST_POINTS["mistake"]) else None
    return task


def fresh_tasks(coach: Coach, deals: Iterator[int]) -> Iterator[int | Task]:
    """Yields tasks for ever; an int is a pause."""
    variant, rules = coach.variant, coach.variant.rules
    least_at_stake = variant.stakes.worth(LEAST_POINTS["mistake"])
    for number in deals:
        states, moves = yield from _careless_game(variant, number)
        sights = [rules.board_sight(states[0])]
        for state in states[1:]:
            sights.append(rules.sight(state, sights[-1]))
        if rules.hides_cards:
            for sight, move in zip(sights, moves, strict=False):
                if (yield from coach.suspected_cost(sight, move)) >= least_at_stake:
                    yield (yield from fair_task(coach, sight.state, move)) or 0
        elif not rules.is_won(states[-1]):
            review = Review(coach, sights, moves)
            yield from review.run()
            for index in review.blamed:
                yield (yield from fair_task(coach, sights[index].state, moves[index])) or 0


def _careless_game(variant: Variant, number: int) -> Thinking[tuple[list[State], list[Move]]]:
    random, states, moves = Random(number), [variant.rules.deal(number)], list[Move]()
    while len(moves) < _LONGEST_GAME:
        plan = find_plan(
            variant.judge, states[-1], 0, lambda: -_MISJUDGEMENT * random.random(), 25
        ).moves
        if not plan:
            break
        for move in plan:
            moves.append(move)
            states.append(variant.rules.result(states[-1], move))
        yield 0
    return states, moves

"""Which mistakes make fair puzzles, and fresh ones from the games of a careless player."""

from collections.abc import Generator, Iterator
from random import Random

from solitaire._coach.advice.coach import advise
from solitaire._coach.advice.outlook import LEAST_POINTS
from solitaire._coach.advice.planning import find_plan
from solitaire._coach.fair import fair_coach
from solitaire._coach.practice.tasks import Task
from solitaire._coach.review.grading import Review
from solitaire._core.state import Move, State
from solitaire._parts.explainer import GENERAL
from solitaire._parts.game import Variant

_PLAUSIBLE = 5  # of the moves that look best
_MISJUDGEMENT = 120
_LONGEST_GAME = 120  # moves


def task_at(variant: Variant, board: State, trap: Move) -> Generator[int, None, Task | None]:
    """The board holds only what has been shown. None if the coach has nothing better to offer."""
    sight = variant.rules.board_sight(board)
    better, _, looks_first = yield from advise(variant, sight)
    if looks_first or better[:1] in ((), (trap,)):
        return None
    return Task(variant, sight, trap, better, variant.explainer.explain(sight, trap, better))


def fair_task(variant: Variant, board: State, trap: Move) -> Generator[int, None, Task | None]:
    """A trial confirms the gap, it has a reason, and half the plausible moves or more are wrong."""
    task = yield from task_at(variant, board, trap)
    if task is None or task.why.theme == GENERAL:
        return None
    steps = sorted(variant.judge.hint_steps(task.sight.state), key=lambda step: -step[0])
    answers = []
    for moves in {(trap,), *(moves for _, moves in steps[:_PLAUSIBLE])}:
        answers.append((yield from task.answer(moves))[0])
    if answers.count("right") > answers.count("wrong"):
        return None
    if variant.rules.has_unknown(task.sight.state) and (coach := fair_coach(variant)):
        cost = (yield from coach.judgement(task.sight, trap, None)).cost or 0
        return task if cost >= variant.stakes.worth(LEAST_POINTS["mistake"]) else None
    return task


def fresh_tasks(variant: Variant, deals: Iterator[int]) -> Iterator[int | Task]:
    """Without end, and with pauses between them."""
    rules, coach = variant.rules, fair_coach(variant)
    least_at_stake = variant.stakes.worth(LEAST_POINTS["mistake"])
    for number in deals:
        states, moves = yield from _careless_game(variant, number)
        sights = [rules.board_sight(states[0])]
        for state in states[1:]:
            sights.append(rules.sight(state, sights[-1]))
        if coach:
            for sight, move in zip(sights, moves, strict=False):
                if coach.playbook.needs_guess(sight):
                    continue  # no answer could be found from what is shown
                chance, worth = yield from coach.outlook(sight)
                if not chance or worth < least_at_stake:
                    break
                if (yield from coach.is_suspect(sight, move, "mistake")):
                    yield (yield from fair_task(variant, sight.state, move)) or 0
        elif not rules.is_won(states[-1]):
            review = Review(variant, sights, moves)
            yield from review.run()
            for index in review.whys:
                yield (yield from fair_task(variant, sights[index].state, moves[index])) or 0


def _careless_game(
    variant: Variant, number: int
) -> Generator[int, None, tuple[list[State], list[Move]]]:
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

"""The moves of a game from elsewhere as a list to follow: those played, and then the coach's."""

from collections.abc import Iterator, Sequence

from solitaire._app.coach.goal_answer import goal_label
from solitaire._app.protocol import StepsView, StepView
from solitaire._coach.advice.goals import Challenge, goals_in
from solitaire._core.messages import card_name, say
from solitaire._core.state import Move, State
from solitaire._parts.game import Variant
from solitaire._play.line import Line


def in_steps(variant: Variant, moves: Sequence[Move]) -> Iterator[tuple[Move, ...]]:
    while step := variant.judge.first_step(moves):
        yield step
        moves = moves[len(step) :]


def steps_view(line: Line, plan: Sequence[Move], chosen: Challenge) -> StepsView:
    variant, state, views = line.variant, line.states[0], []
    played = list(in_steps(variant, line.moves[: line.count]))
    for step in (*played, *in_steps(variant, plan)):
        views.append(_told(variant, state, step))
        for move in step:
            state = line.rules.result(state, move)
    other = None if line.count else variant.notation.stock_reversed(line.state)
    goals = [] if line.has_unknown else goals_in(line.rules)
    return {
        "goals": [
            {"goal": str(goal), "label": goal_label(goal), "isChosen": goal == chosen}
            for goal in goals
        ],
        "stockOrder": say("entry.reverse", card=card_name(other[0])) if other else None,
        "rules": variant.assumed_rules,
        "steps": views,
        "done": len(played),
        "endsInWin": line.rules.is_won(state),
    }


def _told(variant: Variant, state: State, step: Sequence[Move]) -> StepView:
    """Word a step so that it can be followed on another table, which shows no arrow."""
    columns = [pile.name for pile in variant.layout.piles if pile.kind == "column"]
    named = [pile for pile in step[-1][:2] if pile in columns]
    where = variant.narrator.label(named[0]) if named else None
    if where and named[1:]:
        where = say("steps.route", source=where, target=columns.index(named[1]) + 1)
    return {"text": variant.narrator.instruction(state, step), "where": where}

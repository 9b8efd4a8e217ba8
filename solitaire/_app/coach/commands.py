"""Commands for the coach."""

from binascii import a2b_base64
from itertools import islice

from solitaire._app.app import App
from solitaire._app.cards_view import shown_step
from solitaire._app.coach.steps import in_steps
from solitaire._app.command import needs
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import (
    CoachRequest,
    FileRequest,
    GoalRequest,
    Outcome,
    Plain,
    Question,
    SeekRequest,
    telling,
)
from solitaire._app.table import Table
from solitaire._coach.advice.goals import goal_named
from solitaire._core.messages import say, together
from solitaire._games import variant_at
from solitaire._play.line import check_length


def _ask(app: App, table: WithCards, question: Question, request: CoachRequest) -> Outcome:
    line = table.line
    if line.is_won:
        return telling(say("win.title"))
    table.panel.ask(question, longer=request.get("longer", False))
    if question == "verdict" and line.has_unknown:
        unknown = sum(card < 0 for card in line.rules.counted(line.state).elements())
        return telling(say("entry.no_verdict", count=unknown))
    return {}


def ask_verdict(app: App, table: WithCards, request: CoachRequest) -> Outcome:
    return _ask(app, table, "verdict", request)


def ask_advice(app: App, table: WithCards, request: CoachRequest) -> Outcome:
    return _ask(app, table, "chance", request)


def choose_goal(_: App, table: WithCards, request: GoalRequest) -> Outcome:
    table.panel.aim_for(goal_named(table.line.rules, request["goal"]))
    return {}


def close(app: App, table: WithCards, _: Plain) -> Outcome:
    table.panel.close()
    table.panel.is_dismissed = True
    return telling(say("coach.still_on")) if app.settings["coachAlways"] else {}


def step(_: App, table: WithCards, __: Plain) -> Outcome:
    """Taps and the move that they lead to are one step, for Undo too."""
    moves = table.panel.next_step
    check_length(table.line.count + len(moves))
    reports = [table.play(move, automatic=index > 0) for index, move in enumerate(moves)]
    return table.announce(reports[-1]) if reports else {}


def seek(_: App, table: WithCards, request: SeekRequest) -> Outcome:
    """Go to the position after this many steps of the list."""
    line, wanted = table.line, max(request["played"], 0)
    played = list(in_steps(table.variant, line.moves[: line.count]))
    if wanted < len(played):
        line.seek(sum(map(len, played[:wanted])))
    plan = table.panel.answer.plan if table.panel.answer else ()
    for moves in islice(in_steps(table.variant, plan), max(wanted - len(played), 0)):
        for index, move in enumerate(moves):
            table.play(move, automatic=index > 0)
    return table.announce([])


def go_back(_: App, table: WithCards, __: Plain) -> Outcome:
    """Undo to the last position known to be winnable."""
    winnable = table.panel.answer.last_winnable if table.panel.answer else None
    if winnable is None:
        return {}
    table.line.seek(winnable)
    table.cards_moved()
    if not table.panel.next_step:
        return {}
    better = shown_step(table.variant, table.line.state, table.panel.next_step)
    return telling(together([say("coach.went_back"), better["text"]])) | {"mark": better["mark"]}


def take_weights(app: App, _: Table, request: FileRequest) -> Outcome:
    weights = None if request["base64"] is None else a2b_base64(request["base64"])
    app.coach_of(variant_at(request["variant"])).take_weights(weights)
    app.jobs.wake()
    return {}


COMMANDS = {
    "verdict": needs(WithCards, ask_verdict),
    "advise": needs(WithCards, ask_advice),
    "coach-goal": needs(WithCards, choose_goal),
    "coach-close": needs(WithCards, close),
    "coach-step": needs(WithCards, step, "moves cards"),
    "coach-seek": needs(WithCards, seek, "moves cards"),
    "coach-back": needs(WithCards, go_back, "moves cards"),
    "weights": needs(Table, take_weights, "slow"),
}

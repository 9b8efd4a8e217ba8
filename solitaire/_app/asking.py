"""Commands for the coach."""

from binascii import a2b_base64

from solitaire._app.answers import FairAnswer
from solitaire._app.app import App
from solitaire._app.playing import announce, play_move
from solitaire._app.protocol import CoachRequest, Outcome, Plain, Question, WeightsRequest, telling
from solitaire._app.reviewing import carry_on
from solitaire._app.table_view import shown_step
from solitaire._app.tables import Reviewing, Table, WithCards
from solitaire._coach.fair import supply_weights
from solitaire._core.messages import say, together
from solitaire._games import variant_at
from solitaire._saves.play import check_length


def _ask(app: App, table: WithCards, question: Question, request: CoachRequest) -> Outcome:
    if table.game.is_won:
        return telling(say("win.title"))
    app.weights_failed = False
    table.coaching.ask(question, longer=request.get("longer", False))
    if question == "verdict" and table.game.state.has_unknown:
        unknown = sum(card < 0 for card in table.game.state.counted())
        return telling(say("entry.no_verdict", count=unknown))
    return {}


def ask_verdict(app: App, table: WithCards, request: CoachRequest) -> Outcome:
    return _ask(app, table, "verdict", request)


def ask_advice(app: App, table: WithCards, request: CoachRequest) -> Outcome:
    return _ask(app, table, "chance", request)


def close(app: App, table: WithCards, _: Plain) -> Outcome:
    table.coaching.close()
    table.coaching.is_dismissed = True
    return telling(say("coach.still_on")) if app.settings["coachAlways"] else {}


def step(app: App, table: WithCards, _: Plain) -> Outcome:
    """Taps and the move that they lead to are one step, for Undo too."""
    moves = table.coaching.next_step
    check_length(table.game.count + len(moves))
    reports = [play_move(table, move, automatic=index > 0) for index, move in enumerate(moves)]
    return announce(app, table, reports[-1]) if reports else {}


def go_back(app: App, table: WithCards, _: Plain) -> Outcome:
    if table.coaching.go_back():
        app.cards_moved(table)
        if better := table.coaching.next_step:
            shown = shown_step(table.variant, table.game.state, better)
            return telling(together([say("coach.went_back"), shown["text"]])) | {
                "mark": shown["mark"]
            }
    return {}


def take_weights(app: App, table: Table, request: WeightsRequest) -> Outcome:
    app.weights_failed = request["base64"] is None
    if request["base64"] is not None:
        supply_weights(variant_at(request["variant"]), a2b_base64(request["base64"]))
    if isinstance(table, Reviewing):
        carry_on(app, table)
    elif (
        isinstance(table, WithCards)
        and isinstance(answer := table.coaching.answer, FairAnswer)
        and not answer.advice
    ):
        answer.is_thinking = not app.weights_failed
        app.jobs.start("table", answer.think())
    return {}

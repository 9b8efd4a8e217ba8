"""Commands that follow a lesson's routes."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.lesson.in_lesson import InLesson
from solitaire._app.protocol import Outcome, Plain, RouteRequest


def take_route(app: App, table: InLesson, request: RouteRequest) -> Outcome:
    table.tutor.chosen = request["route"]
    table.line.seek(0)
    return step(app, table, {})


def step(_: App, table: InLesson, __: Plain) -> Outcome:
    move = table.tutor.next_move(table.line.state)
    return table.announce(table.play(move)) if move else {}


COMMANDS = {
    "lesson-route": needs(InLesson, take_route, "moves cards"),
    "lesson-step": needs(InLesson, step, "moves cards"),
}

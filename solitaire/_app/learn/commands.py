"""The commands of Learn."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.learn.exercise import Exercising, exercise
from solitaire._app.learn.syllabus import syllabus
from solitaire._app.learn.worked import InLesson, open_worked_position
from solitaire._app.play.preparing import Preparing
from solitaire._app.protocol import Outcome, Plain, RouteRequest
from solitaire._app.table import Table
from solitaire._coach.practice.course import POSITIONS_A_LESSON, all_lessons_of
from solitaire._coach.practice.tutor import Tutor
from solitaire._parts.game import Game


def open_lesson(app: App, game: Game, key: str, resumes: bool) -> Outcome:
    for lesson in all_lessons_of(game):
        if lesson.key == key:
            app.enter(Preparing(app, lesson.variant, exercise(app, lesson, 0)))
            return {}
    return open_worked_position(app, Tutor(game, key), resumes)


def learn(app: App, table: Table, _: Plain) -> Outcome:
    return {"lessons": syllabus(app, table.variant)}


def take_route(app: App, table: InLesson, request: RouteRequest) -> Outcome:
    table.tutor.chosen = request["route"]
    table.line.seek(0)
    return follow_route(app, table, {})


def follow_route(_: App, table: InLesson, __: Plain) -> Outcome:
    move = table.tutor.next_move(table.line.state)
    return table.announce(table.play(move)) if move else {}


def play_shown_step(_: App, table: Exercising, __: Plain) -> Outcome:
    reports = [table.play(move, place > 0) for place, move in enumerate(table.shown_step)]
    return table.announce(reports[-1]) if reports else {}


def next_exercise(app: App, table: Exercising, _: Plain) -> Outcome:
    if (number := table.number + 1) < POSITIONS_A_LESSON:
        app.enter(Preparing(app, table.variant, exercise(app, table.lesson, number)))
    return {}


COMMANDS = {
    "learn": needs(Table, learn),
    "lesson-route": needs(InLesson, take_route, "moves cards"),
    "lesson-step": needs(InLesson, follow_route, "moves cards"),
    "exercise-step": needs(Exercising, play_shown_step, "moves cards"),
    "exercise-next": needs(Exercising, next_exercise, "slow"),
}

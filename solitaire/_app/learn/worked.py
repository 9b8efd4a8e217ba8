"""A worked position on the table, while the player's own game waits."""

from contextlib import suppress

from solitaire._app.app import App
from solitaire._app.learn.syllabus import next_lessons_link
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Mode, Outcome
from solitaire._coach.practice.tutor import Tutor
from solitaire._core.errors import MoveError
from solitaire._core.messages import say
from solitaire._play.line import Attempt, Line
from solitaire._saves.coaching import LESSON, SavedLesson


class InLesson(WithCards):
    def __init__(self, app: App, tutor: Tutor, line: Line) -> None:
        super().__init__(app, line)
        self.tutor = tutor

    @property
    def link(self) -> str:
        return self.tutor.link

    def mode(self) -> Mode:
        tutor, state = self.tutor, self.line.state
        return {
            "name": "lesson",
            **self.cards_mode(),
            "title": say(tutor.lesson.title),
            "comment": tutor.comment(state, self.line.count, self.panel.verdicts.known(state)),
            "canStep": tutor.next_move(state) is not None,
            "isOver": tutor.is_over(state),
            "nextLesson": next_lessons_link(self.app, self.variant, after=tutor.key),
            "routes": [
                {
                    "name": say(route.name),
                    "outcome": say(route.outcome) if index in tutor.finished else None,
                }
                for index, route in enumerate(tutor.lesson.routes)
            ],
        }

    def begin(self) -> None:
        self._save()
        super().begin()

    def cards_moved(self) -> None:
        tutor, notebook = self.tutor, self.app.notebook
        tutor.note(self.line.state)
        if len(tutor.finished) == len(tutor.lesson.routes) or self.line.is_won:
            notebook.keep_course(notebook.course.with_lesson(self.variant.game, tutor.key))
        self._save()
        super().cards_moved()

    def restart(self) -> Outcome:
        return open_worked_position(self.app, self.tutor, resumes=False)

    def standing_question(self) -> None:
        return None

    def refresh_coach(self) -> None:
        super().refresh_coach()
        if not self.panel.answer:  # the comments rest on the solver's verdict
            self.panel.think_unseen()

    def _save(self) -> None:
        saved = SavedLesson(self.link, *self.line.attempt, sorted(self.tutor.finished))
        self.app.store.put(LESSON, saved)


def open_worked_position(app: App, tutor: Tutor, resumes: bool) -> Outcome:
    line, saved = Line(tutor.variant, tutor.start), app.store.get(LESSON)
    if resumes and saved and saved.link == tutor.link:
        with suppress(MoveError):  # The lesson may have changed since they were saved.
            line = Line(tutor.variant, tutor.start, Attempt(saved.moves, saved.played))
            tutor.finished.update(saved.finished)
    app.enter(InLesson(app, tutor, line))
    return {}

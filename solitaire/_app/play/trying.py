"""Cards with a task on them: each move is answered as right or wrong."""

from collections.abc import Iterator

from solitaire._app.app import App
from solitaire._app.cards_view import demonstration, shown_step, stock_strip
from solitaire._app.jobs import NEWS
from solitaire._app.play.with_cards import WithCards
from solitaire._app.protocol import Frame, Outcome, TaskView
from solitaire._coach.advice.coach import advise
from solitaire._coach.practice.tasks import Answer, Task
from solitaire._parts.explainer import Why
from solitaire._play.line import Line


class Trying(WithCards):
    """The task is set where the line now stands."""

    def __init__(self, app: App, line: Line, task: Task | None) -> None:
        super().__init__(app, line)
        self.task = task
        self.answer: Answer = "open"
        self._first, self._start = line.count, line.state
        self._why: Why | None = None  # of a wrong answer

    @property
    def has_tried(self) -> bool:
        return self._is_on_task and self.line.count > self._first

    @property
    def _is_on_task(self) -> bool:
        return self.line.count >= self._first and self.line.states[self._first] == self._start

    @property
    def is_unsolved(self) -> bool:
        return self.task is not None and self._is_on_task and self.answer != "right"

    @property
    def can_finish(self) -> bool:
        return super().can_finish and not self.is_unsolved

    def hint(self) -> Outcome:
        """A light hint might be the trap. This is the answer, from where the player left it."""
        if not (self.task and self.is_unsolved):
            return super().hint()
        self.mark_assisted()
        better, tried = self.task.better, tuple(self.line.moves[self._first : self.line.count])
        if tried != better[:-1][: len(tried)]:
            tried = ()
            self.line.seek(self._first)
            self.cards_moved()
        return self.hint_at(better[len(tried)])

    def task_view(self) -> TaskView | None:
        task = self.task
        if task is None or not self._is_on_task:
            return None
        variant, seen, is_settled = self.variant, task.sight.state, self.answer != "open"
        step = variant.judge.first_step(task.better)
        why = task.why if self.answer == "right" else self._why
        return {
            "answer": self.answer,
            "hasTried": self.has_tried,
            "why": why.text if why and is_settled else None,
            "tip": f"why.{why.theme}" if why and is_settled else None,
            "better": shown_step(variant, seen, step, "review.better")
            if self.answer == "wrong"
            else None,
            "trap": shown_step(variant, seen, [task.trap], "task.trap")
            if self.answer == "right"
            else None,
            "stock": stock_strip(variant, self.line.sight.state),
        }

    def demonstration(self) -> list[Frame]:
        task = self.task
        return (
            demonstration(self.variant, task.sight, task.trap, task.better, "task.trap")
            if task
            else []
        )

    def cards_moved(self) -> None:
        super().cards_moved()
        self.app.jobs.cancel("task")
        if not self.has_tried:
            self.answer = "open"
        elif self.task:
            self.app.jobs.start("task", self._answering(self.task))

    def _answering(self, task: Task) -> Iterator[int]:
        moves = self.line.moves[self._first : self.line.count]
        answer, count = yield from task.answer(moves)
        if answer == "wrong":
            sight = [task.sight, *self.variant.rules.foresight(task.sight, moves)][count - 1]
            better = task.better if count == 1 else (yield from advise(self.variant, sight)).moves
            explain = self.variant.explainer.explain
            self._why = explain(sight, moves[count - 1], better) if better else None
        self.answer = answer
        self.answered()
        yield NEWS

    def answered(self) -> None:
        """`answer` has been worked out."""

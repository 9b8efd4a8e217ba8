"""A task on the table: each move that the player tries is answered as right or wrong."""

from collections.abc import Iterator

from solitaire._app.cards_view import shown_step, stock_strips
from solitaire._app.jobs import NEWS, Jobs
from solitaire._app.protocol import TaskView
from solitaire._coach.practice.tasks import Answer, Task
from solitaire._coach.review.payoff import reason_for_move
from solitaire._core.messages import Message
from solitaire._core.state import Move
from solitaire._play.line import Line


class TryAtTask:
    """The task is set where the line stands when this is made."""

    def __init__(self, line: Line, task: Task, jobs: Jobs) -> None:
        self.task = task
        self.answer: Answer = "open"
        self.first = line.count  # how many moves came before the task
        self._line, self._start, self._jobs = line, line.state, jobs
        self._why_wrong: Message | None = None

    @property
    def _is_on_task(self) -> bool:
        """Say whether the player has not undone past the task's position."""
        return self._line.count >= self.first and self._line.states[self.first] == self._start

    @property
    def _tried(self) -> tuple[Move, ...]:
        return tuple(self._line.moves[self.first : self._line.count]) if self._is_on_task else ()

    @property
    def is_unsolved(self) -> bool:
        return self._is_on_task and self.answer != "right"

    @property
    def has_strayed(self) -> bool:
        """Whether the coach's line has no next move from here."""
        return self._tried != self.task.better[:-1][: len(self._tried)]

    def view(self) -> TaskView | None:
        if not self._is_on_task:
            return None
        task, answer = self.task, self.answer
        variant, seen = task.variant, task.sight.state
        why = {"right": task.reason.text, "wrong": self._why_wrong, "open": None}[answer]
        better = shown_step(variant, seen, variant.judge.first_step(task.better), "review.better")
        trap = shown_step(variant, seen, [task.trap], "task.trap")
        return {
            "answer": answer,
            "hasTried": bool(self._tried),
            "why": why,
            "better": better if answer == "wrong" else None,
            "trap": trap if answer == "right" else None,
            "stock": stock_strips(variant, self._line.sight.state),
        }

    def cards_moved(self) -> None:
        self._jobs.cancel("task")
        if self._tried:
            self._jobs.start("task", self._answering(self._tried))
        else:
            self.answer = "open"

    def _answering(self, moves: tuple[Move, ...]) -> Iterator[int]:
        task = self.task
        answer, count = yield from task.answer(moves)
        if answer == "wrong":
            sight = [task.sight, *task.variant.rules.foresight(task.sight, moves)][count - 1]
            better = task.better if count == 1 else (yield from task.coach.advise(sight)).moves
            self._why_wrong = None
            if better:
                reason = yield from reason_for_move(task.variant, sight, moves[count - 1], better)
                self._why_wrong = reason.text
        self.answer = answer
        yield NEWS

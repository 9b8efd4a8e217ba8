"""The search for a dead end, which runs without the player asking."""

from collections.abc import Iterator
from typing import Any

from solitaire._app.jobs import NEWS, Jobs
from solitaire._coach.advice.dead_end import is_dead_end
from solitaire._core.state import Sight
from solitaire._play.line import Line


class DeadEndWatch:
    def __init__(self, line: Line, jobs: Jobs) -> None:
        self._line = line
        self._judge = line.variant.judge
        self._jobs = jobs
        self._dead_ends: set[Sight[Any]] = set()

    @property
    def is_stuck(self) -> bool:
        return self._line.sight in self._dead_ends

    def note_move(self, before: Sight[Any], after: Sight[Any]) -> None:
        """A dead end leads only to others, unless the move gave up what can be gained again."""
        if before in self._dead_ends and not self._judge.dead_end_test(after.state).is_progress(
            before.state
        ):
            self._dead_ends.add(after)

    def table_changed(self) -> None:
        self._jobs.cancel("dead end")
        if not (self.is_stuck or self._line.awaited):
            search = self._noting(self._line.sight)
            if next(search, NEWS) != NEWS:  # most end at once, and a job costs the page a request
                self._jobs.start("dead end", search)

    def _noting(self, sight: Sight[Any]) -> Iterator[int]:
        if (yield from is_dead_end(self._judge, sight)):
            self._dead_ends.add(sight)
            yield NEWS

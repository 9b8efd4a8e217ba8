"""Noticing a dead end, unasked."""

from collections.abc import Generator, Iterator

from solitaire._app.jobs import NEWS, Jobs
from solitaire._coach.dead_end import is_dead_end
from solitaire._core.state import State
from solitaire._saves.play import Play


class DeadEndWatch:
    def __init__(self, game: Play, jobs: Jobs) -> None:
        self._game = game
        self._jobs = jobs
        self._dead_ends: set[State] = set()

    @property
    def is_stuck(self) -> bool:
        return self._game.state.unscored() in self._dead_ends

    def note_move(self, before: State, after: State) -> None:
        """A dead end leads only to others, unless a card comes down that can go home again."""
        if before.unscored() in self._dead_ends and after.home == before.home:
            self._dead_ends.add(after.unscored())

    def table_changed(self) -> None:
        self._jobs.cancel("dead end")
        if not self.is_stuck:
            state = self._game.state.unscored()
            search = self._noting(
                state, is_dead_end(self._game.variant, self._game.rules.sight(state))
            )
            if next(search, NEWS) != NEWS:  # most end at once, and a job costs the page a request
                self._jobs.start("dead end", search)

    def _noting(self, state: State, search: Generator[int, None, bool]) -> Iterator[int]:
        if (yield from search):
            self._dead_ends.add(state)
            yield NEWS

"""Long work, done a slice at a time so that a player's move never waits behind it."""

from collections.abc import Iterator
from itertools import chain
from time import perf_counter
from typing import Literal, TypeAlias, get_args

from solitaire._core.work import WAITING

SLICE_SECONDS = 0.008
NEWS = -1  # a job yields this when the page should see a new view

# The most urgent first
Name: TypeAlias = Literal["task", "table", "dead end", "chores", "next deal", "analysis"]
_URGENCY = get_args(Name)


class Jobs:
    def __init__(self) -> None:
        self._running: dict[Name, Iterator[int]] = {}
        self._waiting: set[Iterator[int]] = set()

    def __bool__(self) -> bool:
        """Whether any job can go on."""
        return not self._waiting.issuperset(self._running.values())

    def __contains__(self, name: Name) -> bool:
        return name in self._running

    def wake(self) -> None:
        """Let the waiting jobs run again, since what they need may have arrived."""
        self._waiting.clear()

    def start(self, name: Name, job: Iterator[int]) -> None:
        """This cancels any earlier job of the same name."""
        self._running[name] = job

    def cancel(self, name: Name) -> None:
        self._running.pop(name, None)

    def add_chore(self, chore: Iterator[int]) -> None:
        self.start("chores", chain(self._running.get("chores", ()), chore))

    def work(self) -> bool:
        """Do one slice of the most urgent job. Says whether there is news."""
        ready = (name for name, job in self._running.items() if job not in self._waiting)
        name = min(ready, key=_URGENCY.index, default=None)
        if name is None:
            return False
        job = self._running[name]
        deadline = perf_counter() + SLICE_SECONDS
        for step in job:
            if step == WAITING:
                self._waiting.add(job)
            if step in (NEWS, WAITING) or perf_counter() > deadline:
                return step in (NEWS, WAITING)
        if self._running.get(name) is job:
            del self._running[name]
        return False

"""One interface to every game's solver. It knows no page, and no clock but its budget."""

import gc
from collections.abc import Iterator
from time import perf_counter

from solitaire._core.state import Move, State
from solitaire._core.work import Solving, Verdict, Workspace
from solitaire._parts.game import Variant

# Caps on the entries in a search's tables. The page's keeps its worker under 256 MB.
PAGE_CAPACITY = 750_000
HOST_CAPACITY = 12_000_000


def _give_up() -> Solving:
    yield 0
    return "unknown"


class Search:
    """A search that can be paused, resumed and dropped.

    It pauses at fixed counts of positions, so a budget of positions gives the same answer on
    every device, however the work is sliced.
    """

    def __init__(
        self,
        variant: Variant,
        state: State,
        capacity: int = PAGE_CAPACITY,
        without: frozenset[str] = frozenset(),
    ) -> None:
        self.rules = variant.rules
        self.state = state
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []
        self.positions = 0
        self.ended = False
        self._capacity = capacity
        self._workspace = Workspace()
        solver = variant.solver()
        pruning = frozenset(solver.pruning) - without
        if self.rules.has_unknown(state):
            self._solving = _give_up()
        else:
            self._solving = solver.solve(state, pruning, self._workspace)

    def steps(self, positions: float | None = None, seconds: float | None = None) -> Iterator[int]:
        """Search on within a further budget, pausing every millisecond or so.

        Time spent paused is not counted.
        """
        last = self.positions + (float("inf") if positions is None else positions)
        time_in_hand = float("inf") if seconds is None else seconds
        while not self.ended and self.positions < last and time_in_hand > 0:
            started = perf_counter()
            expanded = self._step()
            self.positions += expanded
            time_in_hand -= perf_counter() - started
            yield expanded

    def run(self, positions: float | None = None, seconds: float | None = None) -> Verdict:
        # A search makes no cycles, and the collector would walk its tables again and again.
        collecting = gc.isenabled()
        gc.disable()
        try:
            for _ in self.steps(positions, seconds):
                pass
        finally:
            if collecting:
                gc.enable()
        return self.verdict

    def release(self) -> Iterator[int]:
        """End the search and free its memory in small steps."""
        self.ended = True
        yield from self._workspace.release()
        self._solving.close()

    def _step(self) -> int:
        try:
            expanded = next(self._solving)
        except StopIteration as stop:
            self.ended = True
            if isinstance(stop.value, list):
                self._accept(stop.value)
            else:
                self.verdict = stop.value
            return 0
        self.ended = self._workspace.size() > self._capacity
        return expanded

    def _accept(self, line: list[Move]) -> None:
        """Accept a win only once the rules have replayed it."""
        if self.rules.wins(self.state, line):
            self.verdict, self.line = "winnable", line

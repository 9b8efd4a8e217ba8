"""What every solver is: a generator that pauses often, with its memory in a workspace."""

from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from solitaire._core.state import Move

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

# A solver yields the number of positions expanded since it last yielded. It returns a
# winning line, "unwinnable" after a complete search, or "unknown" when it must give up.
Outcome: TypeAlias = list[Move] | Literal["unwinnable", "unknown"]
Solving: TypeAlias = Generator[int, None, Outcome]

# A shortener turns a position and a win from it into another win. It pauses like a solver.
Shortener: TypeAlias = Callable[[Any, list[Move]], Generator[int, None, list[Move]]]

# The steps that led to a position, as nested pairs (earlier trail, last step). Positions share
# the common part of their trails.
Trail: TypeAlias = Any

_Result = TypeVar("_Result")
Thinking: TypeAlias = Generator[int, None, _Result]  # work that pauses often, and has a result

PAUSE_EVERY = 16  # positions
WAITING = -2  # Work yields this when it cannot go on until something arrives from outside.
_FREED_AT_ONCE = 2000


def run_to_end(job: Thinking[_Result]) -> _Result:
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: _Result = stop.value
        return result


def unwind(trail: Trail) -> list[Any]:
    steps = []
    while trail:
        trail, step = trail
        steps.append(step)
    return steps[::-1]


class Workspace:
    """The tables of a search: counted against its cap, and freed a little at a time."""

    def __init__(self) -> None:
        self._containers: list[dict[Any, Any] | list[Any]] = []
        self._parts: list[Workspace] = []

    def adopt(self, table: dict[Any, Any]) -> dict[Any, Any]:
        self._containers.append(table)
        return table

    def table(self) -> dict[Any, Any]:
        return self.adopt({})

    def queue(self) -> list[Any]:
        queue: list[Any] = []
        self._containers.append(queue)
        return queue

    def part(self) -> "Workspace":
        """A workspace within this one, which can be released by itself."""
        self._parts.append(Workspace())
        return self._parts[-1]

    def size(self) -> int:
        return sum(map(len, self._containers)) + sum(map(Workspace.size, self._parts))

    def release(self, keep: object = None) -> Iterator[int]:
        """Free the tables in small steps, so as not to hold up the player's next move."""
        for part in self._parts:
            yield from part.release()
        for container in self._containers:
            while container is not keep and container:
                if isinstance(container, list):
                    del container[-_FREED_AT_ONCE:]
                else:
                    for _ in range(min(_FREED_AT_ONCE, len(container))):
                        container.popitem()
                yield 0
        self._containers = [container for container in self._containers if container is keep]


# An optimiser hands over each better line that it finds from a position, and pauses like a solver.
# It returns whether the last of them is proved best.
Optimiser: TypeAlias = Callable[[Any, Workspace, Callable[[list[Move]], None]], Thinking[bool]]


class Solver(NamedTuple):
    solve: Callable[[Any, frozenset[str], Workspace], Solving]  # with these pruning rules on
    pruning: tuple[str, ...] = ()  # the names of its rules; docs/solver.md has the reasons
    shorteners: tuple[Shortener, ...] = ()  # tried in turn on a win that is to be shown
    optimisers: Mapping[str, Optimiser] = {}  # for the goals that it has a search of its own for


class Pass(NamedTuple):
    """One of several searches of a position. It returns "unknown" to drop out."""

    solving: Solving
    share: int = 1  # of the positions expanded
    delay: int = 0  # the positions that a pass with one share expands before this one starts
    limit: float = float("inf")  # it is dropped after so many positions


def take_turns(*passes: Pass) -> Solving:
    """Interleave passes by their shares, until one has an answer."""
    expanded = dict.fromkeys(passes, 0)
    while expanded:
        turn = min(expanded, key=lambda each: each.delay + expanded[each] / each.share)
        try:
            count = next(turn.solving)
        except StopIteration as stop:
            outcome: Outcome = stop.value
            if outcome != "unknown":
                return outcome
            del expanded[turn]
            continue
        yield count
        expanded[turn] += count
        if expanded[turn] >= turn.limit:
            del expanded[turn]
    return "unknown"

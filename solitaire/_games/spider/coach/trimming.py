"""From a plan to the moves that are shown."""

from collections.abc import Generator, Iterator
from itertools import combinations

from solitaire._games.spider.coach.scales import has_turned
from solitaire._games.spider.solver.packed import DEAL, Packed, Step, every_step, moved


def until_turn(table: Packed, steps: list[Step]) -> list[Step]:
    """What a plan does after turning a card is better decided with that card in sight."""
    for count, step in enumerate(steps, 1):
        if step == DEAL or has_turned(table := moved(table, step)):
            return steps[:count]
    return steps


def without_detours(table: Packed, steps: list[Step]) -> Generator[int, None, list[Step]]:
    """Steps to the same position, in which no run moves twice where once would do."""
    end = _reached(table, steps)
    shortcuts = _shortcuts(steps)
    while (shorter := next(shortcuts, None)) is not None:
        if _reached(table, shorter) == end:
            steps, shortcuts = shorter, _shortcuts(shorter)
        yield 0
    return steps


def _shortcuts(steps: list[Step]) -> Iterator[list[Step]]:
    """Each way to make one step of two, in the place of either. It may not be legal."""
    for (first, (source, stop, size)), (second, onward) in combinations(enumerate(steps), 2):
        _, target, _ = onward
        if onward == (stop, target, size):
            direct = [(source, target, size)] if source != target else []
            before, between, after = steps[:first], steps[first + 1 : second], steps[second + 1 :]
            yield before + direct + between + after
            yield before + between + direct + after


def _reached(table: Packed, steps: list[Step]) -> Packed | None:
    """The table before any deal; None if a step is illegal or comes after a card is turned."""
    for step in steps:
        if step == DEAL:
            break
        if has_turned(table) or step not in every_step(table):
            return None
        table = moved(table, step)
    return table

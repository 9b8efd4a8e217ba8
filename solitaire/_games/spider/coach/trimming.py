"""From a plan to the steps that are shown."""

from collections.abc import Iterator
from itertools import combinations

from solitaire._games.spider.coach.steps import CARD, CARD_BITS, RUN, Scene, moved
from solitaire._games.spider.solver.packed import Step


def without_detours(scene: Scene, steps: list[Step]) -> list[Step]:
    """Steps to the same scene, in which no run moves twice where once would do."""
    end = _reached(scene, steps)
    while True:
        shorter = next((way for way in _shortcuts(steps) if _reached(scene, way) == end), None)
        if shorter is None:
            return steps
        steps = shorter


def _shortcuts(steps: list[Step]) -> Iterator[list[Step]]:
    """Each way to make one step of two, in the place of either. It may not be legal."""
    for (first, (source, stop, size)), (second, onward) in combinations(enumerate(steps), 2):
        _, target, _ = onward
        if onward == (stop, target, size):
            direct = [(source, target, size)] if source != target else []
            before, between, after = steps[:first], steps[first + 1 : second], steps[second + 1 :]
            yield before + direct + between + after
            yield before + between + direct + after


def _reached(scene: Scene, steps: list[Step]) -> Scene | None:
    """None if a step is illegal, or comes after a card is turned."""
    for source, target, size in steps:
        run, there = scene.columns[source] & RUN, scene.columns[target] & RUN
        fits = not there or (there & CARD) // 4 == (run & CARD) // 4 + size
        if scene.turning or size > run >> CARD_BITS or not fits:
            return None
        scene = moved(scene, (source, target, size))
    return scene

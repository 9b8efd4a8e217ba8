"""Make a winning line look like sensible play: no card shuffles about, and no tap is idle."""

from collections.abc import Generator

from solitaire._core.game import Variant
from solitaire._core.state import Move, State


def shorten(variant: Variant, start: State, line: list[Move]) -> Generator[int, None, list[Move]]:
    """A line that also wins and is no longer. It pauses often, like a search."""
    for shortener in variant.solver().shorteners:
        other = yield from shortener(start, line)
        if len(other) < len(line) and variant.rules.wins(start, other):
            line = other
    return line

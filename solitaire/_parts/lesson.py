"""The shape of a lesson. Each text in one is a message's code."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

from solitaire._parts.options import Options


class Route(NamedTuple):
    """One line of play that a lesson walks through."""

    name: str
    steps: Mapping[str, str]  # each move, with its comment
    outcome: str


class Lesson(NamedTuple):
    """A position, and the routes from it that the player is invited to compare."""

    title: str
    options: Options
    board: str
    intro: str
    routes: tuple[Route, ...]
    wrong_start: str  # said after a losing first move that is on no route
    won: str
    likeness: Callable[[Any], Hashable]  # a key shared by positions that count as the same step

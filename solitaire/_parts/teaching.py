"""The shape of a game's help and lessons. Each text is a message's code."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

from solitaire._parts.options import Options


class Section(NamedTuple):
    heading: str
    text: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()  # each has an `answer` form
    links: tuple[tuple[str, str], ...] = ()  # a label, and the link


class Route(NamedTuple):
    name: str
    steps: Mapping[str, str]  # each move, with its comment
    outcome: str


class Lesson(NamedTuple):
    title: str
    options: Options
    board: str
    intro: str
    routes: tuple[Route, ...]
    wrong_start: str  # after any other first move that loses
    won: str
    likeness: Callable[[Any], Hashable]  # the same for positions that are one step of a route


class Teaching(NamedTuple):
    help: tuple[Section, ...]
    lessons: Mapping[str, Lesson] = {}  # by the name in its link
    introduction: str = ""  # shown to a first-time player
    first_moves: str = "welcome.moving"  # how to move, for one who is new to every game


MOVING = "help.moving"
QUESTIONS = (
    "help.undo",
    "help.coach",
    "help.progress",
    "help.entry",
    "help.verdict",
    "help.solvable",
    "help.counts",
    "help.saves",
)

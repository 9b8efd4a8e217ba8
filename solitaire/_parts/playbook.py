"""What a game brings to the coach that does not peek: its steps and its patterns.

A scene is a sight packed into a named tuple of integers. The trainer compiles the very functions
that work on scenes, so they keep to plain loops and to integers of 64 bits, or `Wide` ones.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeAlias

from solitaire._core.state import GameState, Move, Sight

# Up to 255 bits. Masked with a plain integer it is a plain integer, so no mask may be negative.
Wide: TypeAlias = Annotated[int, "wide"]

# Each game has its own. Shared code only hands them back.
Scene: TypeAlias = Any
SceneStep: TypeAlias = Any

# Scenes of one search differ by a few cards, so most of their parts have been added up before.
cached_sum = lru_cache(maxsize=4096)


def widened(number: int) -> Wide:
    """So that it can be shifted past 64 bits when it is compiled."""
    return number


class RowCounter:
    """Gives each kind of pattern its own block of rows in the weights."""

    def __init__(self, count: int = 0) -> None:
        self.count = count

    def block(self, size: int) -> int:
        """Reserve so many rows, and return the first."""
        self.count += size
        return self.count - size


class StepsModule(Protocol):
    """A module. A scene with a card due is asked for its ways on only if the style plays round."""

    def ways_on(self, scene: Scene, /) -> Sequence[tuple[SceneStep, Scene]]:
        """Each step among the cards that are known, with where it leads."""

    def key(self, scene: Scene, /) -> Hashable:
        """The same for the scenes of one search that have the same ways on."""

    def is_won(self, scene: Scene, /) -> bool: ...

    def progress(self, scene: Scene, /) -> int:
        """How much of the game is done, from 0 to CERTAIN. A game played for a score scores it."""

    def due(self, scene: Scene, /) -> int:
        """A number for the place whose card shows next, the same by any way there; or 0."""

    def unseen(self, scene: Scene, /) -> list[int]:
        """The cards that could show, each as often as there is one."""

    def shown(self, scene: Scene, card: int, /) -> Scene: ...


class Rows(Protocol):
    def __getitem__(self, index: int, /) -> int: ...

    def __hash__(self) -> int: ...


class PatternsModule(Protocol):
    """A module. Any change to it needs new weights."""

    ROW_COUNT: int

    def sum_of_rows(self, rows: Rows, scene: Scene, /) -> int:
        """Each small pattern of the scene picks one row."""


class Effort(NamedTuple):
    """How hard to look. Everything is counted in scenes."""

    breadth: int  # to go on looking for, once there is a way to bring a card to light
    patience: int  # to look through for the first such way
    reply: "Effort | None" = None  # past that card, for each that it could be
    finalists: int = 0  # how many of the best ways to follow so far
    margin: int = 400  # a way that looks this much worse than the best is no finalist
    undecided: range = range(200, 9700)  # outside these chances, little hangs on the choice
    tie_break: "Effort | None" = None  # for finalists that are still close after that


class Style(NamedTuple):
    """How the coach spends its time in one game."""

    advice: Effort
    survey: Effort  # for a chance, which a review wants after every move
    brisk: Effort  # for each guess, and for playing on in a trial
    horizon: int  # how many cards come to light in a trial
    toll: int = 40  # off the score for each step: of many long plans, some look good by accident
    plays_round: bool = False  # whether a plan goes on round a card that is due, to see its use
    learned_for_score: bool = False  # then plans are chosen by it, even in a game for the win


class Playbook(ABC, Generic[GameState]):
    steps: StepsModule
    patterns: PatternsModule
    style: Style
    # A score to choose the advice by, where that plays better than the learned chance does
    guide: Callable[[Scene], int] | None = None

    @abstractmethod
    def scene(self, sight: Sight[GameState], guess: int = 0) -> Scene:
        """The sight may have an unknown card where one is about to show."""

    @abstractmethod
    def moves(self, sight: Sight[GameState], steps: Sequence[SceneStep]) -> tuple[Move, ...]:
        """Steps from the sight's first scene as ordinary moves; none if they rest on a guess."""

    def needs_guess(self, sight: Sight[GameState]) -> bool:
        """Whether a scene holds more than has been shown. Then drawing must tell more."""
        return False

    def has_every_step(self, sight: Sight[GameState]) -> bool:
        """Whether a search that runs out of steps has proved that the game is lost."""
        return True


CERTAIN = 10_000  # chances and worths go from 0 to this


class Stakes(NamedTuple):
    """What a worth comes to in points: of chance, or of the score."""

    least: int = 0
    most: int = 100
    is_score: bool = False

    def points(self, worth: int) -> int:
        return (abs(worth) * (self.most - self.least) + CERTAIN // 2) // CERTAIN

    def level(self, worth: int) -> int:
        return self.least + self.points(worth)

    def worth(self, points: int) -> int:
        return points * CERTAIN // (self.most - self.least)


class LearnerSetup(NamedTuple):
    """How a game with hidden cards gets its coach."""

    playbook: Callable[[], Playbook[Any]]  # imports on first use
    weights: str  # their file, from the package's folder
    scores: Stakes | None = None  # if it is played for the score, and not for the win

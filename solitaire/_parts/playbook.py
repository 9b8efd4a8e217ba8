"""What a game brings to the coach that does not peek: its steps and its patterns.

A scene is a sight packed into a named tuple of integers. The trainer compiles the very functions
that work on scenes, so they keep to plain loops and to integers of 64 bits, or `Wide` ones.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeAlias

from solitaire._core.state import GameState, Move, Sight

# A wide integer has up to 255 bits. A plain mask makes it plain, so no mask may be negative.
Wide: TypeAlias = Annotated[int, "wide"]

# Each game has its own types of scene and step. Shared code only hands them back to the game.
Scene: TypeAlias = Any
SceneStep: TypeAlias = Any

# Scenes of one search differ by a few cards, so most of their parts have been added up before.
cached_sum = lru_cache(maxsize=4096)


def widened(number: int) -> Wide:
    """Mark an integer as wide, so that compiled code can shift it past 64 bits."""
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
    """The functions of a game's `steps` module. A card is due when it is about to show.

    `ways_on` is called for a scene with a card due only if the style has `plays_round`.
    """

    def ways_on(self, scene: Scene, /) -> Sequence[tuple[SceneStep, Scene]]:
        """List each step among the known cards, with the scene that it leads to."""

    def key(self, scene: Scene, /) -> Hashable:
        """Return a key that the scenes of one search share if they have the same steps."""

    def is_won(self, scene: Scene, /) -> bool: ...

    def progress(self, scene: Scene, /) -> int:
        """Measure how much is done, from 0 to CERTAIN. A game for points uses its score."""

    def due(self, scene: Scene, /) -> int:
        """Number the place whose card shows next, however it was reached. 0 means none is due."""

    def unseen(self, scene: Scene, /) -> list[int]:
        """List the cards that could show, with one entry for each copy."""

    def shown(self, scene: Scene, card: int, /) -> Scene: ...


class Rows(Protocol):
    def __getitem__(self, index: int, /) -> int: ...

    def __hash__(self) -> int: ...


class PatternsModule(Protocol):
    """The contents of a game's `patterns` module. Any change to them needs new weights."""

    ROW_COUNT: int

    def sum_of_rows(self, rows: Rows, scene: Scene, /) -> int:
        """Add up the rows of weights that the scene's patterns pick, one row each."""


class Effort(NamedTuple):
    """How hard the coach's search looks. Every amount is a number of scenes."""

    breadth: int  # how many to search once a way to bring a card to light is known
    patience: int  # how many to search for the first such way
    reply: "Effort | None" = None  # the search past that card, for each card that it could be
    finalists: int = 0  # how many of the best ways get that further search
    margin: int = 400  # a way that looks this much worse than the best is no finalist
    undecided: range = range(200, 9700)  # outside these chances, little hangs on the choice
    tie_break: "Effort | None" = None  # for finalists that are still close after that


class Style(NamedTuple):
    """How the coach spends its time in one game."""

    advice: Effort
    survey: Effort  # for a chance, which a review wants after every move
    brisk: Effort  # for each guess, and for playing on in a trial
    horizon: int  # how many cards come to light in a trial
    doubt: int  # The books count half of an error of this size: see docs/coach.md.
    luck_samples: int = 24  # of the cards that could have shown, to compare the one that did with
    toll: int = 40  # the cost of a step, since some long plans look good by accident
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
        """Pack a sight into a scene. An unknown card may lie where one is about to show."""

    @abstractmethod
    def moves(self, sight: Sight[GameState], steps: Sequence[SceneStep]) -> tuple[Move, ...]:
        """Turn steps from the sight's scene into moves. Return none if they rest on a guess."""

    def needs_guess(self, sight: Sight[GameState]) -> bool:
        """Whether the scene must guess at unseen cards, which a draw would then reveal."""
        return False

    def is_lost(self, scene: Scene) -> bool:
        """Whether the cards that have been shown prove, without a search, that no win is left."""
        return False

    def has_every_step(self, sight: Sight[GameState]) -> bool:
        """Whether a search that runs out of steps has proved that the game is lost."""
        return True


CERTAIN = 10_000  # chances and worths go from 0 to this


class Stakes(NamedTuple):
    """Converts a worth into points: percentage points of chance, or points of the score."""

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
    weights: str  # the path of the weights, from the package's folder
    scores: Stakes | None = None  # if it is played for the score, and not for the win
    is_calibrated: bool = True  # whether its chances have been measured under these rules

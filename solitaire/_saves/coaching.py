"""What is stored for teaching: the notes on games, the puzzles that wait, and the lesson."""

from datetime import date, timedelta
from typing import NamedTuple

from solitaire._parts.game import Variant
from solitaire._saves.codec import Day, OmittedIfDefault
from solitaire._saves.store import Slot

COACHING_FOLDER = "3/coaching/"  # The page gives up its room before a game's.
MOST_INSIGHTS, MOST_SLIPS, MOST_PUZZLES = 400, 6, 100
PUZZLES_A_DAY = 5
_GAPS = (1, 3, 7, 21)  # days until one that was missed comes back, and again each time it is solved


class Slip(NamedTuple):
    theme: str
    points: int | None  # None for going round the stock, where no cost can be named
    move: int  # how many came before it
    is_blamed: OmittedIfDefault[bool] = True  # False if the error is too small for the review


class Insight(NamedTuple):
    variant: Variant
    deal: int
    stamp: str  # of the game as it was analysed
    order: int
    won: bool
    stuck: bool
    accuracy: int | None
    cards_chance: int | None  # at the deal, plus the luck since, in per cent
    slips: list[Slip]


class Insights(NamedTuple):
    games: list[Insight] = []


class Puzzle(NamedTuple):
    variant: Variant
    board: str  # with ?? for all that had not been shown
    trap: str  # the wrong move
    theme: str
    deal: int | None  # of the player's own game that it came from
    due: Day
    gaps: int = 0  # how many it has waited since it was last missed; 0 if it never was

    def is_same(self, other: "Puzzle") -> bool:
        return self[:2] == other[:2]


class PuzzleBook(NamedTuple):
    puzzles: list[Puzzle] = []
    day: Day | None = None
    tried: int = 0  # on that day
    solved: int = 0

    def on(self, today: str) -> "PuzzleBook":
        return self if self.day == today else PuzzleBook(self.puzzles, today)

    def adding(self, puzzle: Puzzle) -> "PuzzleBook":
        others = [other for other in self.puzzles if not other.is_same(puzzle)]
        return self._replace(puzzles=[*others, puzzle][-MOST_PUZZLES:])

    def after_first_try(self, puzzle: Puzzle, is_right: bool, today: str) -> "PuzzleBook":
        book = self.on(today)
        others = [other for other in book.puzzles if not other.is_same(puzzle)]
        book = PuzzleBook(others, today, book.tried + 1, book.solved + is_right)
        waited = puzzle.gaps if is_right else 0
        if is_right and not 0 < waited < len(_GAPS):
            return book  # it was never missed, or it is learned
        due = date.fromisoformat(today) + timedelta(_GAPS[waited])
        return book.adding(puzzle._replace(due=due.isoformat(), gaps=waited + 1))


INSIGHTS: Slot[Insights] = Slot(f"{COACHING_FOLDER}insights", Insights, "coaching")
PUZZLES: Slot[PuzzleBook] = Slot(f"{COACHING_FOLDER}puzzles", PuzzleBook, "coaching")


class SavedLesson(NamedTuple):
    link: str
    moves: str
    played: int
    finished: list[int]  # the routes seen to their end


LESSON: Slot[SavedLesson] = Slot("3/lesson", SavedLesson, "lesson")

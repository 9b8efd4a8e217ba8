"""What is stored for teaching: the notes on games, the puzzles that wait, and the lesson."""

from datetime import date, timedelta
from typing import NamedTuple

from solitaire._parts.game import Game, Variant
from solitaire._saves.codec import Day, OmittedIfDefault, Score
from solitaire._saves.store import Slot

COACHING_FOLDER = "3/coaching/"  # The page gives up its room before a game's.
METHOD = 1  # of working notes out. Those made by any other are made again.
MOST_PUZZLES = 100
PUZZLES_A_DAY = 5
_GAPS = (1, 3, 7, 21)  # days until one that was missed comes back, and again each time it is solved


class ThemeCount(NamedTuple):
    """How often one game showed a habit. Each time is a move that the game's review marks."""

    times: int
    example: int  # the moves before the clearest of them
    chances: OmittedIfDefault[int] = 0  # that it had to keep the rule, if the theme is a rule
    # For a rule, the breaches to expect of one who does not know it; else the cost. In hundredths.
    weight: OmittedIfDefault[int] = 0


class GameNote(NamedTuple):
    """What Progress needs of one game's account."""

    accuracy: int | None
    mistakes: int
    is_won: bool
    is_whole: bool  # The coach had not helped before it ended.
    dealt: Score  # the chance at the deal, in per cent
    luck: Score  # in points
    themes: dict[str, ThemeCount]
    is_solvable: OmittedIfDefault[bool] = False  # The dealer had confirmed it.
    has_peeked: OmittedIfDefault[bool] = False


class Notes(NamedTuple):
    """Each note is read by itself, so that a bad one costs only a new analysis."""

    method: int = METHOD
    games: dict[str, object] = {}  # by the game's key and its stamp


class Course(NamedTuple):
    """What the player has done, and has chosen to work on. It cannot be made again."""

    focus: dict[str, str] = {}  # a theme, by the variant's key
    seen: dict[str, str] = {}  # what Progress last showed, likewise
    lessons: OmittedIfDefault[list[str]] = []  # those that are done, each as GAME/KEY
    puzzles: OmittedIfDefault[dict[str, int]] = {}  # how many were tried, by variant and rank

    def has_lesson(self, game: Game, key: str) -> bool:
        return f"{game.name}/{key}" in self.lessons

    def with_lesson(self, game: Game, key: str) -> "Course":
        return self._replace(lessons=sorted({*self.lessons, f"{game.name}/{key}"}))

    def puzzles_tried(self, variant: Variant, rank: int) -> int:
        return self.puzzles.get(f"{variant.key} {rank}", 0)

    def past_puzzle(self, variant: Variant, rank: int) -> "Course":
        tried = {f"{variant.key} {rank}": self.puzzles_tried(variant, rank) + 1}
        return self._replace(puzzles=self.puzzles | tried)


class Puzzle(NamedTuple):
    variant: Variant
    board: str  # with ?? for all that had not been shown
    trap: str  # the wrong move, in a puzzle that has no goal
    theme: str
    deal: int | None  # of the player's own game that it came from
    due: Day
    gaps: int = 0  # how many it has waited since it was last missed; 0 if it never was
    goal: OmittedIfDefault[str] = ""

    def is_same(self, other: "Puzzle") -> bool:
        return self[:2] == other[:2]


class PuzzleBook(NamedTuple):
    puzzles: list[Puzzle] = []
    day: Day | None = None
    tried: int = 0  # on that day
    solved: int = 0

    def on(self, today: str) -> "PuzzleBook":
        return self if self.day == today else PuzzleBook(self.puzzles, today)

    def due(self, game: Game, today: str) -> list[Puzzle]:
        """Those that were missed come first, the shortest gap foremost. Then come the newest."""
        due = [
            each for each in self.puzzles[::-1] if each.variant.game is game and each.due <= today
        ]
        return sorted(due, key=lambda each: (not each.gaps, each.gaps))

    def without(self, puzzle: Puzzle) -> "PuzzleBook":
        return self._replace(puzzles=[each for each in self.puzzles if not each.is_same(puzzle)])

    def adding(self, puzzle: Puzzle) -> "PuzzleBook":
        return self._replace(puzzles=[*self.without(puzzle).puzzles, puzzle][-MOST_PUZZLES:])

    def after_first_try(self, puzzle: Puzzle, is_right: bool, today: str) -> "PuzzleBook":
        book = self.on(today).without(puzzle)
        book = book._replace(tried=book.tried + 1, solved=book.solved + is_right)
        waited = puzzle.gaps if is_right else 0
        if is_right and not 0 < waited < len(_GAPS):
            return book  # it was never missed, or it is learned
        due = date.fromisoformat(today) + timedelta(_GAPS[waited])
        return book.adding(puzzle._replace(due=due.isoformat(), gaps=waited + 1))


NOTES: Slot[Notes] = Slot(f"{COACHING_FOLDER}notes", Notes, "coaching")
COURSE: Slot[Course] = Slot("3/course", Course, "coaching")
PUZZLES: Slot[PuzzleBook] = Slot(f"{COACHING_FOLDER}puzzles", PuzzleBook, "coaching")


class SavedLesson(NamedTuple):
    link: str
    moves: str
    played: int
    finished: list[int]  # the routes seen to their end


LESSON: Slot[SavedLesson] = Slot("3/lesson", SavedLesson, "lesson")

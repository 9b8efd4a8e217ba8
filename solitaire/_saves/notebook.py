"""The coach's notes on the games of a history, and its puzzles."""

from collections.abc import Collection
from contextlib import suppress

from solitaire._core.errors import SolitaireError
from solitaire._games import variant_at
from solitaire._parts.game import Variant
from solitaire._saves.coaching import (
    COURSE,
    METHOD,
    MOST_PUZZLES,
    NOTES,
    PUZZLES,
    Course,
    GameNote,
    Notes,
    PuzzleBook,
)
from solitaire._saves.codec import decode, encode
from solitaire._saves.game import GAMES_FOLDER
from solitaire._saves.history import History
from solitaire._saves.summary import Row


def _name_of(row: Row) -> str:
    """A game's note goes by a name that changes when the game does."""
    return f"{row.key.removeprefix(GAMES_FOLDER)} {row.moves} {row.played_at}"


def _is_sound(note: GameNote, variant: Variant) -> bool:
    counts = note.themes.values()
    return (
        (note.accuracy or 0) <= 100
        and 0 <= note.dealt <= 100
        and abs(note.luck) <= 1000
        and all(count.times <= (count.chances or count.times) for count in counts)
        and note.themes.keys() <= variant.themes
    )


class Notebook:
    def __init__(self, history: History) -> None:
        self._history, self._store = history, history.store

    @property
    def _stored(self) -> dict[str, object]:
        notes = self._store.get(NOTES)
        return notes.games if notes and notes.method == METHOD else {}

    def note_on(self, row: Row | None) -> GameNote | None:
        """There is none if the game has changed since, or if the stored one makes no sense."""
        if row and isinstance(fields := self._stored.get(_name_of(row)), dict):
            with suppress(SolitaireError):
                note: GameNote = decode(GameNote, fields)
                return note if _is_sound(note, variant_at(row.variant)) else None
        return None

    def keep_note(self, row: Row, note: GameNote) -> None:
        """A note lasts only as long as its game."""
        names = set(map(_name_of, self._history.rows()))
        games = {name: fields for name, fields in self._stored.items() if name in names}
        self._store.put(NOTES, Notes(METHOD, games | {_name_of(row): encode(note)}))

    @property
    def course(self) -> Course:
        return self._store.get(COURSE) or Course()

    def keep_course(self, course: Course) -> None:
        if course != self.course:
            self._store.put(COURSE, course)

    @property
    def puzzles(self) -> PuzzleBook:
        return self._store.get(PUZZLES) or PuzzleBook()

    def keep_puzzles(self, book: PuzzleBook) -> None:
        self._store.put(PUZZLES, book)

    def forget(self, variants: Collection[Variant]) -> None:
        """Drop these variants' puzzles."""
        if others := self.puzzles.puzzles:
            others = [each for each in others if each.variant not in variants]
            self.keep_puzzles(self.puzzles._replace(puzzles=others))

    def take_in(self, other: "Notebook") -> None:
        """Add a backup's puzzles and course. Of two counts of the day, the later day's stands."""
        book, theirs = self.puzzles, other.puzzles
        for puzzle in theirs.puzzles[-MOST_PUZZLES:]:
            book = book.adding(puzzle)
        latest = max(book, theirs, key=lambda each: (each.day or "", each.tried))
        if book.puzzles or latest.day:
            self.keep_puzzles(latest._replace(puzzles=book.puzzles))
        own, course = self.course, other.course
        lessons = sorted({*own.lessons, *course.lessons})
        self.keep_course(
            Course(own.focus | course.focus, course.seen, lessons, own.puzzles | course.puzzles)
        )

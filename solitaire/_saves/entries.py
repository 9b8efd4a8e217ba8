"""Games from elsewhere, with the cards that the player has named. They count for nothing."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from zlib import adler32, crc32

from solitaire._core.cards import NAMES, UNKNOWN, Card
from solitaire._core.state import State
from solitaire._notation.board import read_board
from solitaire._parts.game import Variant
from solitaire._play.entered import EnteredLine, filled
from solitaire._play.line import Attempt
from solitaire._saves.codec import OmittedIfDefault, require
from solitaire._saves.game import check_attempt
from solitaire._saves.store import Slot, Store

ENTRIES_FOLDER = "2/entries/"
MOST_ENTRIES = 40


class NamedCard(NamedTuple):
    unknown: int  # which of the board's unknown cards, from 1
    card: str


def _key(variant: Variant, board: str) -> str:
    text = board.encode()
    return f"{ENTRIES_FOLDER}{variant.key}/{crc32(text):08x}{adler32(text):08x}"


class SavedEntry(NamedTuple):
    variant: Variant
    board: str
    answers: list[NamedCard]
    moves: str  # with any that wait for an answer to be changed
    played: int
    played_at: OmittedIfDefault[int] = 0

    @classmethod
    def of(cls, line: EnteredLine, now: int = 0) -> "SavedEntry":
        answers = [NamedCard(number, NAMES[card]) for number, card in line.answers.items()]
        board = line.variant.notation.write_board(line.board)
        return cls(line.variant, board, answers, *line.whole_attempt, now)

    @property
    def key(self) -> str:
        return _key(self.variant, self.board)

    @property
    def cards(self) -> dict[int, Card]:
        return {number: NAMES.index(card) for number, card in self.answers}

    def opened(self) -> EnteredLine:
        board = read_board(self.variant, self.board)
        return EnteredLine(self.variant, board, self.cards, Attempt(self.moves, self.played))


def _checked(saved: SavedEntry) -> SavedEntry:
    rules, board = saved.variant.rules, read_board(saved.variant, saved.board)
    require("card", all(card in NAMES for _, card in saved.answers))
    extra = rules.counted(filled(board, saved.cards)) - Counter(rules.deck)
    require("answers", max(extra, default=UNKNOWN) < 0)
    check_attempt(Attempt(saved.moves, saved.played))
    return saved


def entry_slot(key: str) -> Slot[SavedEntry]:
    return Slot(key, SavedEntry, "entry", check=_checked)


# Where 0c2ab4a keeps its one game, also from a tab that is still open
ONLY_ENTRY = entry_slot("2/entered")


class Entries:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[SavedEntry]:
        """The latest first."""
        store = self._store
        if only := store.get(ONLY_ENTRY):
            store.put(entry_slot(only.key), only)
            store.remove(ONLY_ENTRY.key)
        found = (store.get(entry_slot(key)) for key in store.keys(ENTRIES_FOLDER))
        return sorted(filter(None, found), key=lambda entry: -entry.played_at)

    def find(self, variant: Variant, board: State) -> SavedEntry | None:
        key = _key(variant, variant.notation.write_board(board))
        return next((entry for entry in self.all() if entry.key == key), None)

    def keep(self, entries: Iterable[SavedEntry]) -> None:
        for entry in entries:
            self._store.put(entry_slot(entry.key), entry)
        for oldest in self.all()[MOST_ENTRIES:]:
            self.drop(oldest)

    def drop(self, entry: SavedEntry) -> None:
        self._store.remove(entry.key)

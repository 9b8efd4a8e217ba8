"""The records of what counts for nothing: a lesson, a board being entered, an entered game."""

from collections import Counter
from typing import NamedTuple

from solitaire._core.cards import NAMES, UNKNOWN, Card, name_of
from solitaire._core.game import Game, Variant
from solitaire._notation.board import read_board
from solitaire._play.draft import Draft
from solitaire._play.entered import EnteredLine, filled
from solitaire._play.line import Attempt
from solitaire._saves.codec import require
from solitaire._saves.game import check_attempt
from solitaire._saves.store import Slot

_WAITING = "-"
_SPOTS: dict[str, Card | None] = {name_of(card): card for card in range(UNKNOWN, len(NAMES))}
_SPOTS[_WAITING] = None


class SavedLesson(NamedTuple):
    link: str
    moves: str
    played: int
    finished: list[int]  # the routes seen to their end


LESSON: Slot[SavedLesson] = Slot("2/lesson", SavedLesson, "lesson")


class Cursor(NamedTuple):
    pile: str
    index: int  # type: ignore[assignment]


class SavedDraft(NamedTuple):
    variant: Variant
    piles: dict[str, str]
    tallies: list[int]
    cursor: Cursor | None
    changed_at: int

    @classmethod
    def of(cls, draft: Draft, now: int) -> "SavedDraft":
        piles = {
            name: " ".join(_WAITING if card is None else name_of(card) for card in cards)
            for name, cards in draft.piles.items()
        }
        cursor = Cursor(*draft.cursor) if draft.cursor else None
        return cls(draft.variant, piles, [*draft.tallies], cursor, now)

    def opened(self) -> Draft:
        draft = Draft(self.variant)
        draft.piles = {
            name: [_SPOTS[word] for word in self.piles[name].split()] for name in draft.piles
        }
        draft.tallies, draft.cursor = [*self.tallies], None
        if self.cursor:
            draft.select(*self.cursor)
        return draft


def _checked_draft(saved: SavedDraft) -> SavedDraft:
    blank, words = Draft(saved.variant), " ".join(saved.piles.values()).split()
    require("piles", blank.piles.keys() <= saved.piles.keys() and set(words) <= _SPOTS.keys())
    require("tallies", len(saved.tallies) == len(blank.tallies))
    return saved


def draft_slot(game: Game) -> Slot[SavedDraft]:
    return Slot(f"2/drafts/{game.name}", SavedDraft, "entry", check=_checked_draft)


class NamedCard(NamedTuple):
    unknown: int  # which of the board's unknown cards, from 1
    card: str


class SavedEntry(NamedTuple):
    variant: Variant
    board: str
    answers: list[NamedCard]
    moves: str
    played: int

    @classmethod
    def of(cls, line: EnteredLine) -> "SavedEntry":
        answers = [NamedCard(number, NAMES[card]) for number, card in line.answers.items()]
        board = line.variant.notation.write_board(line.board)
        return cls(line.variant, board, answers, *line.attempt)

    @property
    def cards(self) -> dict[int, Card]:
        return {number: NAMES.index(card) for number, card in self.answers}

    def opened(self) -> EnteredLine:
        board = read_board(self.variant, self.board)
        return EnteredLine(self.variant, board, self.cards, Attempt(self.moves, self.played))


def _checked_entry(saved: SavedEntry) -> SavedEntry:
    rules, board = saved.variant.rules, read_board(saved.variant, saved.board)
    require("card", all(card in NAMES for _, card in saved.answers))
    extra = rules.counted(filled(board, saved.cards)) - Counter(rules.deck)
    require("answers", max(extra, default=UNKNOWN) < 0)
    check_attempt(Attempt(saved.moves, saved.played))
    return saved


ENTERED = Slot("2/entered", SavedEntry, "entry", check=_checked_entry)

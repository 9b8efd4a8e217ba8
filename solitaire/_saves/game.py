"""The record that keeps a game. A game is a deal of a variant, and that is its key."""

from collections import Counter
from functools import partial
from itertools import takewhile
from operator import eq
from typing import Final, Literal, NamedTuple, TypeAlias
from zlib import adler32, crc32

from solitaire._core.cards import NAMES, UNKNOWN, UNKNOWN_NAME, Card
from solitaire._core.state import State
from solitaire._games import deal_number, variant_at
from solitaire._notation.board import read_board
from solitaire._parts.game import Band, Variant
from solitaire._play.entered import EnteredLine, filled
from solitaire._play.line import Attempt, Line, new_id
from solitaire._saves.codec import Day, OmittedIfDefault, Score, require
from solitaire._saves.dailies import is_in_time
from solitaire._saves.store import Slot

GAMES_FOLDER = "3/games/"

# A game has one "own" deal, which waits while a position or a practice is "beside" it.
Place: TypeAlias = Literal["own", "beside", "left"]
Manner: TypeAlias = Literal["unaided", "assisted", "left"]
BY_FORMALITY: Final = "left"  # the manner of a win whose game was left with Finish on offer


class Win(NamedTuple):
    """A win is final: nothing played afterwards changes it."""

    manner: Manner
    moves: str | None  # None while they are the game's own
    ms: int
    score: Score | None
    date: Day | None  # the day that it counts for


class Unaided(NamedTuple):
    """The moves that stood when a game was first assisted."""

    shared: int  # how many of them are the game's own first moves
    rest: str = ""


class NamedCard(NamedTuple):
    unknown: int  # which of the board's unknown cards it is, from 1
    card: str


class SavedGame(NamedTuple):
    variant: Variant
    id: str
    revision: int = 0  # goes up with every change to the table
    deal: OmittedIfDefault[int | None] = None
    board: OmittedIfDefault[str | None] = None  # where there is no deal
    moves: str = ""
    played: int = 0
    ms: int = 0  # over all attempts
    band: OmittedIfDefault[Band | None] = None
    daily: OmittedIfDefault[Day | None] = None
    solvable: OmittedIfDefault[bool] = False
    by_number: OmittedIfDefault[bool] = (
        False  # the player named this deal, so the next is one higher
    )
    # The dealer's win, or the steps of an entered game. It is kept while the game is on the table.
    known_win: OmittedIfDefault[str | None] = None
    assisted: OmittedIfDefault[bool] = False
    touched: bool = False  # a move has been made, even if it was undone
    place: OmittedIfDefault[Place] = "left"
    order: int = 0  # games begun later have a greater one
    played_at: int = 0  # milliseconds since 1970; 0 if not known
    counts: OmittedIfDefault[bool] = True  # not if it is in the totals, erased, or put away
    earlier: OmittedIfDefault[Attempt | None] = None  # what Restart put away
    just_restarted: OmittedIfDefault[bool] = False
    win: OmittedIfDefault[Win | None] = None
    begun_on: OmittedIfDefault[Day | None] = None
    hints: OmittedIfDefault[int] = 0
    undos: OmittedIfDefault[int] = 0
    hinted: OmittedIfDefault[
        list[int]
    ] = []  # the moves that Hint had just shown, by how many came before
    unaided: OmittedIfDefault[Unaided | None] = None
    is_unwarned: OmittedIfDefault[bool] = False  # The player has yet to hear that it is assisted.
    is_stuck: OmittedIfDefault[bool] = False  # Its last position is a dead end.
    has_peeked: OmittedIfDefault[bool] = False  # A move that showed a card was taken back.
    entered: OmittedIfDefault[bool] = False  # in Solve my game
    answers: OmittedIfDefault[list[NamedCard]] = []  # in the order given

    @property
    def key(self) -> str:
        if self.board is None:
            return deal_key(self.variant, self.deal)
        text = self.board.encode()
        return f"{GAMES_FOLDER}{self.variant.key}/board-{crc32(text):08x}{adler32(text):08x}"

    @property
    def at(self) -> str:
        """Return a token that identifies this game and changes with each revision."""
        return f"{self.id}/{self.revision}"

    @property
    def origin(self) -> int | State:
        return (
            deal_number(self.deal) if self.board is None else read_board(self.variant, self.board)
        )

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.moves, self.played)

    @property
    def counting_attempt(self) -> Attempt:
        if self.win is None:
            return self.attempt
        moves = self.moves if self.win.moves is None else self.win.moves
        return Attempt(moves, len(moves.split()))

    @property
    def unaided_attempt(self) -> Attempt:
        """Accuracy goes by these moves. There are none if it is not known when help began."""
        if not self.assisted:
            return self.counting_attempt.standing
        shared, rest = self.unaided or Unaided(0)
        words = self.moves.split()[:shared] + rest.split()
        return Attempt(" ".join(words), len(words))

    @property
    def has_unknown(self) -> bool:
        """Whether the board that it starts from has unknown cards."""
        return UNKNOWN_NAME in (self.board or "")

    @property
    def named_cards(self) -> dict[int, Card]:
        return {number: NAMES.index(card) for number, card in self.answers}

    def opened(self) -> Line:
        """Replay the game into a line. Raises `SolitaireError` if the rules refuse a move."""
        origin = self.origin
        if isinstance(origin, int) or not self.entered:
            return Line(self.variant, origin, self.attempt)
        line = EnteredLine(self.variant, origin, self.named_cards, self.attempt)
        require("moves", line.attempt.moves.split() == self.moves.split())
        return line

    def with_assistance(self) -> "SavedGame":
        return self if self.assisted else self._replace(assisted=True, unaided=Unaided(self.played))

    def with_attempt(self, attempt: Attempt) -> "SavedGame":
        win, unaided = self.win, self.unaided
        if unaided:
            words = self.unaided_attempt.moves.split()
            shared = len(list(takewhile(bool, map(eq, words, attempt.moves.split()))))
            unaided = Unaided(shared, " ".join(words[shared:]))
        if win:
            winning = self.counting_attempt.moves
            win = win._replace(moves=None if winning == attempt.moves else winning)
        moves, played = attempt
        return self._replace(
            moves=moves,
            played=played,
            revision=self.revision + 1,
            win=win,
            unaided=unaided,
            is_stuck=False,
        )

    def won(self, line: Line, manner: Manner, date: str | None) -> "SavedGame":
        """Return this game with the win that its line has reached, or that Finish would."""
        if self.win or not self.deal:
            return self
        end = line.state
        for move in line.finishing_line:
            end = line.rules.result(end, move)
        moves = self.attempt.standing.moves
        win = Win(
            "assisted" if self.assisted else manner,
            None if moves == self.moves else moves,
            self.ms,
            line.rules.score(end),
            self.daily if self.daily and is_in_time(self.daily, self.begun_on, date) else date,
        )
        return self._replace(win=win, earlier=None)

    def resumes_its_finish(self, line: Line) -> bool:
        """Whether it was left with Finish on offer, and the line goes on from there."""
        if self.win is None or self.earlier or self.ms < self.win.ms:
            return False
        moves = self.counting_attempt.moves.split()
        is_on_the_way = line.count >= len(moves) and line.words[: len(moves)] == moves
        return is_on_the_way and not line.rules.is_won(line.states[len(moves)])

    def played_on(self, line: Line, now: int, today: str | None) -> "SavedGame":
        """Return this game with the player's change. Practice does not change its date."""
        answers = [NamedCard(number, NAMES[card]) for number, card in line.answers.items()]
        game = self.with_attempt(line.attempt)._replace(touched=True, answers=answers)
        if self.win and line.is_won and game.resumes_its_finish(line):
            game, today = game._replace(win=None), self.win.date
        if game.win is None:
            game = game._replace(played_at=now)
        return game.won(line, "unaided", today) if line.is_won else game

    def restarted(self) -> "SavedGame":
        game = self.with_attempt(Attempt())._replace(ms=0 if self.win else self.ms)
        return game._replace(earlier=self.attempt, just_restarted=True) if self.moves else game

    def with_earlier_attempt(self) -> "SavedGame":
        """Swap this attempt with the one that Restart put away."""
        if self.earlier is None:
            return self
        put_away = self.attempt if self.moves else None
        return self.with_attempt(self.earlier)._replace(earlier=put_away, just_restarted=False)


def new_game(variant: Variant, origin: int | State) -> SavedGame:
    if isinstance(origin, int):
        return SavedGame(variant, new_id(), deal=origin)
    board, has_unknown = variant.notation.write_board(origin), variant.rules.has_unknown(origin)
    return SavedGame(variant, new_id(), board=board, entered=has_unknown)


def deal_key(variant: Variant, deal: int | None) -> str:
    return f"{GAMES_FOLDER}{variant.key}/{deal}"


def variant_key_in(key: str) -> str:
    return key.removeprefix(GAMES_FOLDER).rpartition("/")[0]


def _check_attempt(attempt: Attempt) -> None:
    require("played", attempt.played <= len(attempt.moves.split()))


def checked(game: SavedGame) -> SavedGame:
    """Checks all but its moves, which are replayed only when it is opened."""
    origin, rules = game.origin, game.variant.rules
    if not isinstance(origin, int):
        require("board", game.entered or not rules.has_unknown(origin))
        require("card", all(card in NAMES for _, card in game.answers))
        extra = rules.counted(filled(origin, game.named_cards)) - Counter(rules.deck)
        require("answers", max(extra, default=UNKNOWN) < 0)
    _check_attempt(game.attempt)
    _check_attempt(game.earlier or Attempt())
    tidy = new_game(game.variant, origin)
    return game._replace(
        deal=tidy.deal, board=tidy.board, answers=game.answers if tidy.entered else []
    )


def _checked_at(key: str, game: SavedGame) -> SavedGame:
    game = checked(game)
    require("deal", game.key == key)
    return game


def game_slot(key: str) -> Slot[SavedGame]:
    variant = variant_at(variant_key_in(key))
    return Slot(
        key,
        SavedGame,
        "game",
        variant.game.title,
        check=partial(_checked_at, key),
        implied={"variant": variant.key},
    )

"""A game with all that is saved about it. A game is a deal of a variant, and that is its key."""

from contextlib import suppress
from functools import cached_property, partial, reduce
from os import urandom
from typing import Literal, NamedTuple, TypeAlias, get_args
from zlib import adler32, crc32

from solitaire._core.errors import MoveError
from solitaire._core.game import BANDS, Variant
from solitaire._core.state import State
from solitaire._games import deal_number, variant_at
from solitaire._notation.board import read_board, write_board
from solitaire._saves.document import Document, write
from solitaire._saves.play import Attempt, Play
from solitaire._saves.store import Slot

GAMES_FOLDER = "2/games/"

# Each game has one deal that is its "own". A position or a practice "beside" it lets that one wait.
Place: TypeAlias = Literal["own", "beside", "left"]
# "left" is a win for a game that was left with Finish on offer.
Manner: TypeAlias = Literal["unaided", "left", "assisted"]


class Win(NamedTuple):
    """It is final: nothing played afterwards changes it."""

    manner: Manner
    moves: str
    ms: int
    score: int | None
    date: str | None


def key_of(variant: Variant, origin: int | State) -> str:
    if isinstance(origin, int):
        return f"{GAMES_FOLDER}{variant.key}/{origin}"
    text = write_board(variant.rules, origin).encode()
    return f"{GAMES_FOLDER}{variant.key}/board-{crc32(text):08x}{adler32(text):08x}"


def variant_key_in(key: str) -> str:
    return key.removeprefix(GAMES_FOLDER).rpartition("/")[0]


class SavedGame(Play):
    def __init__(
        self, variant: Variant, origin: int | State, attempt: Attempt | None = None
    ) -> None:
        super().__init__(variant, origin, attempt)
        self.id = urandom(6).hex()
        self.revision = 0  # goes up with every change to the table
        self.place: Place = "left"
        self.order = 0  # games begun later have a greater one
        self.played_at = 0  # milliseconds since 1970; 0 if not known
        self.milliseconds = 0  # over all attempts
        self.earlier: Attempt | None = None  # what Restart put away
        self.just_restarted = False
        self.win: Win | None = None
        self.counts = True  # False if its result is in the totals already, or has been erased
        self.band: str | None = None
        self.daily: str | None = None
        self.by_number = False  # the player named this deal, so the next is one higher
        self.solvable = False
        self.known_win = ""  # the one that the dealer found, kept while the game is on the table
        self.assisted = False
        self.touched = False  # a move has been made, even if it was undone

    @cached_property
    def key(self) -> str:
        return key_of(self.variant, self.origin)

    @property
    def at(self) -> str:
        """Names this game at this change."""
        return f"{self.id}/{self.revision}"

    @property
    def clock_runs(self) -> bool:
        return bool(self.words or (self.touched and not self.win)) and not self.is_won

    @property
    def is_practice(self) -> bool:
        """Whether it has been won, and the table shows something other than that win."""
        win = self.win
        return win is not None and not (
            self.is_won and (self.milliseconds, self.attempt.moves) == (win.ms, win.moves)
        )

    @property
    def counting_attempt(self) -> Attempt:
        return Attempt(self.win.moves, len(self.win.moves.split())) if self.win else self.attempt

    @property
    def stake(self) -> int | None:
        """What an unfinished game adds to a running total."""
        with suppress(MoveError):  # such a game is set aside when it is opened
            return self.rules.score(self.state) if self.rules.keeps_total else None
        return None

    def record_win(self, manner: Manner, date: str | None) -> None:
        if self.deal and not self.win:
            moves = " ".join(self.words[: self.count])
            score = self.rules.score(reduce(self.rules.result, self.finishing_line, self.state))
            self.win = Win(
                "assisted" if self.assisted else manner, moves, self.milliseconds, score, date
            )
            self.earlier = None

    def restart(self) -> None:
        if self.words:
            self.earlier, self.just_restarted = self.attempt, True
        if self.win:
            self.milliseconds = 0
        self.take_up(Attempt())
        self.revision += 1

    def take_back_restart(self) -> None:
        """The attempt that this puts away can be had back in the same way."""
        if earlier := self.earlier:
            Play(self.variant, self.origin, earlier).verify()
            self.earlier, self.just_restarted = self.attempt if self.words else None, False
            self.take_up(earlier)
            self.revision += 1

    def take_marks_from(self, other: "SavedGame") -> None:
        """`other` is this game as another tab has saved it, with the cards as they are here."""
        cards = {name: vars(self)[name] for name in ("words", "_replayed")}
        milliseconds = max(self.milliseconds, other.milliseconds)
        vars(self).update(vars(other), **cards, milliseconds=milliseconds)

    def dump(self) -> str:
        origin, attempt, win = self.origin, self.attempt, self.win
        return write(
            {
                "id": self.id,
                "revision": self.revision,
                "deal": self.deal,
                "board": None if isinstance(origin, int) else write_board(self.rules, origin),
                "moves": attempt.moves,
                "played": attempt.played,
                "ms": self.milliseconds,
                "band": self.band,
                "daily": self.daily,
                "solvable": self.solvable,
                "by_number": self.by_number,
                "known_win": self.known_win or None,
                "assisted": self.assisted,
                "touched": self.touched,
                "place": self.place,
                "order": self.order,
                "played_at": self.played_at,
                "counts": self.counts,
                "earlier": self.earlier
                and {"moves": self.earlier.moves, "played": self.earlier.played},
                "just_restarted": self.just_restarted,
                "win": win
                and {
                    "manner": win.manner,
                    "moves": None if win.moves == attempt.moves else win.moves,
                    "ms": win.ms,
                    "score": win.score,
                    "date": win.date,
                },
            }
        )


def read_attempt(saved: Document) -> Attempt:
    attempt = Attempt(saved.get("moves", str), saved.get("played", int))
    saved.check("played", attempt.played <= len(attempt.moves.split()))
    return attempt


def read_table(variant: Variant, saved: Document) -> SavedGame:
    """The fields that formats 1 and 2 share."""
    board = saved.optional("board", str)
    origin = deal_number(saved.get("deal", int)) if board is None else read_board(variant, board)
    saved.check("board", isinstance(origin, int) or not origin.has_unknown)
    game = SavedGame(variant, origin, read_attempt(saved))
    game.id = saved.get("id", str)
    game.revision = saved.get("revision", int)
    game.milliseconds = saved.get("ms", int)
    game.band = saved.one_of("band", (None, *BANDS))
    game.daily = saved.date("daily")
    game.solvable = saved.get("solvable", bool)
    game.assisted = saved.get("assisted", bool)
    game.touched = saved.get("touched", bool)
    return game


def _load(key: str, variant: Variant, saved: Document) -> SavedGame:
    game = read_table(variant, saved)
    saved.check("deal", game.key == key)
    game.place = saved.one_of("place", get_args(Place))
    game.order = saved.get("order", int)
    game.played_at = saved.get("played_at", int)
    game.by_number = saved.optional("by_number", bool) or False
    game.known_win = saved.optional("known_win", str) or ""
    game.counts = saved.get("counts", bool)
    game.just_restarted = saved.get("just_restarted", bool)
    if earlier := saved.part("earlier"):
        game.earlier = read_attempt(earlier)
    if win := saved.part("win"):
        moves = win.optional("moves", str)
        game.win = Win(
            win.one_of("manner", get_args(Manner)),
            game.attempt.moves if moves is None else moves,
            win.get("ms", int),
            win.score("score"),
            win.date("date"),
        )
    return game


def game_slot(key: str) -> Slot[SavedGame]:
    variant = variant_at(variant_key_in(key))
    return Slot(key, partial(_load, key, variant), "game", variant.game.title)

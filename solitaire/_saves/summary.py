"""A row for each kept game, so that the games themselves are read only when they are opened."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias, get_args

from solitaire._core.errors import SolitaireError
from solitaire._saves.codec import Day, Score, decode
from solitaire._saves.dailies import DayMark
from solitaire._saves.game import GAMES_FOLDER, Manner, Place, SavedGame, variant_key_in
from solitaire._saves.store import Slot

Result: TypeAlias = Literal["won", "assisted", "lost"]
# A deal that is not won is "unfinished". A board is a "position", or "entered" in Solve my game.
Status: TypeAlias = Literal[Manner, "unfinished", "untouched", "position", "entered"]

_MANNERS = get_args(Manner)


class Row(NamedTuple):
    key: str
    place: Place
    status: Status
    counts: bool
    order: int
    played_at: int
    ms: int
    moves: int
    score: Score | None
    daily: Day | None
    day: str | None  # that its win counts for; without a win, on which it was begun
    has_unknown: bool = False  # cards, on the board that it starts from
    is_stuck: bool = False
    is_assisted: bool = False

    @property
    def variant(self) -> str:
        return variant_key_in(self.key)

    @property
    def game(self) -> str:
        return self.variant.partition("/")[0]

    @property
    def is_won(self) -> bool:
        return self.status in _MANNERS

    @property
    def is_played_deal(self) -> bool:
        return self.is_won or self.status == "unfinished"

    @property
    def sets_bests(self) -> bool:
        return self.counts and self.status == "unaided"

    @property
    def result(self) -> Result | None:
        """Return what this game now adds to the statistics."""
        if not self.counts:
            return None
        if self.is_won:
            return "assisted" if self.status == "assisted" else "won"
        return "lost" if (self.status, self.place) == ("unfinished", "left") else None

    @property
    def winnings(self) -> int:
        """Return what this game now adds to a running total."""
        adds = self.status == "unfinished" or (self.counts and self.is_won)
        return (self.score or 0) if adds else 0

    @property
    def day_mark(self) -> DayMark | None:
        if not (self.daily and self.is_won):
            return None
        if self.day != self.daily:
            return "late"
        return "assisted" if self.status == "assisted" else "won"


def row_of(game: SavedGame, stake: int | None) -> Row:
    """`stake` is what the game adds to a running total while it is unfinished."""
    known = game.counts, game.order, game.played_at
    if win := game.win:
        moves = game.counting_attempt.played
        return Row(
            game.key, game.place, win.manner, *known, win.ms, moves, win.score, game.daily, win.date
        )
    status: Status = "unfinished" if game.deal else "position"
    status = "entered" if game.entered else status if game.touched else "untouched"
    figures = game.ms, game.played, stake, game.daily, game.begun_on
    row = Row(game.key, game.place, status, game.counts, game.order, game.played_at, *figures)
    return row._replace(
        has_unknown=game.has_unknown, is_stuck=game.is_stuck, is_assisted=game.assisted
    )


class Summary(NamedTuple):
    rows: list[object] = []  # each is a list of its values, to save room

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Summary":
        return cls([[key.removeprefix(GAMES_FOLDER), *values] for key, *values in rows])

    def opened(self) -> dict[str, Row]:
        """A row that cannot be read is dropped, and is then made again from its game."""
        rows = {}
        for values in self.rows:
            if isinstance(values, list) and len(values) == len(Row._fields):
                with suppress(SolitaireError):
                    row = decode(Row, dict(zip(Row._fields, values, strict=True)))
                    rows[GAMES_FOLDER + row.key] = row._replace(key=GAMES_FOLDER + row.key)
        return rows


SUMMARY: Slot[Summary] = Slot("3/summary", Summary, "history")

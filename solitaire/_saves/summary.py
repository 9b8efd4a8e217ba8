"""A row for each kept game, so that the games themselves are read only when they are opened."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from solitaire._saves.dailies import DayMark
from solitaire._saves.document import LARGEST_NUMBER, Document, is_date, write
from solitaire._saves.game import GAMES_FOLDER, Place, SavedGame, variant_key_in
from solitaire._saves.store import Slot

Result: TypeAlias = Literal["won", "assisted", "lost"]
# Beside a win's manner: a deal with a move made, one with none, and an entered position.
Status: TypeAlias = Literal["unaided", "left", "assisted", "unfinished", "untouched", "position"]


class Row(NamedTuple):
    key: str
    place: Place
    status: Status
    counts: bool
    order: int
    played_at: int
    ms: int
    moves: int
    score: int | None
    daily: str | None
    won_on: str | None

    @property
    def variant(self) -> str:
        return variant_key_in(self.key)

    @property
    def game(self) -> str:
        return self.variant.partition("/")[0]

    @property
    def is_won(self) -> bool:
        return self.status in ("unaided", "left", "assisted")

    @property
    def result(self) -> Result | None:
        """What it adds to the statistics now."""
        if not self.counts:
            return None
        if self.is_won:
            return "assisted" if self.status == "assisted" else "won"
        return "lost" if (self.status, self.place) == ("unfinished", "left") else None

    @property
    def winnings(self) -> int:
        """What it adds to a running total now."""
        return (
            (self.score or 0) if self.counts and (self.is_won or self.status == "unfinished") else 0
        )

    @property
    def day_mark(self) -> DayMark | None:
        if not (self.daily and self.is_won):
            return None
        if self.won_on != self.daily:
            return "late"
        return "assisted" if self.status == "assisted" else "won"


def row_of(game: SavedGame) -> Row:
    known = game.counts, game.order, game.played_at
    if win := game.win:
        moves = game.counting_attempt.played
        return Row(
            game.key, game.place, win.manner, *known, win.ms, moves, win.score, game.daily, win.date
        )
    status: Status = "unfinished" if game.deal else "position"
    status = status if game.touched else "untouched"
    return Row(
        game.key,
        game.place,
        status,
        *known,
        game.milliseconds,
        game.count,
        game.stake,
        game.daily,
        None,
    )


class Summary(dict[str, Row]):
    def dump(self) -> str:
        return write(
            {"rows": [(key.removeprefix(GAMES_FOLDER), *row[1:]) for key, row in self.items()]}
        )


def _is_row(row: object) -> bool:
    match row:
        case [
            str(),
            place,
            status,
            bool(),
            int(order),
            int(played_at),
            int(),
            int(),
            int() | None,
            daily,
            str() | None,
        ]:
            in_range = 0 <= order <= LARGEST_NUMBER and 0 <= played_at <= LARGEST_NUMBER
            return (
                in_range
                and place in _PLACES
                and status in _STATUSES
                and (daily is None or is_date(daily))
            )
    return False


def _load(saved: Document) -> Summary:
    """A row that cannot be read is left out, and is then made again from its game."""
    rows = (Row(GAMES_FOLDER + row[0], *row[1:]) for row in saved.get("rows", list) if _is_row(row))
    return Summary((row.key, row) for row in rows)


_PLACES, _STATUSES = get_args(Place), get_args(Status)
SUMMARY = Slot("2/summary", _load, "history")

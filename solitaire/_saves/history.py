"""Every kept game, which of them are on a table, and the figures that follow from them."""

from collections.abc import Iterable
from contextlib import suppress

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._games import GAMES, variant_at, variants
from solitaire._parts.game import Game, Variant
from solitaire._play.entered import EnteredLine
from solitaire._play.line import Line
from solitaire._saves.dailies import Calendar, SavedDays, calendar_slot, is_in_time
from solitaire._saves.game import (
    BY_FORMALITY,
    GAMES_FOLDER,
    Place,
    SavedGame,
    game_slot,
    variant_key_in,
)
from solitaire._saves.store import Store
from solitaire._saves.summary import SUMMARY, Row, Summary, row_of
from solitaire._saves.totals import TOTALS_FOLDER, Totals, totals_slot

KEPT_GAMES = 200
KEPT_UNFINISHED = 20  # however old
KEPT_ENTERED = 40
_KEPT_OTHERS = 20  # pasted positions, and untouched deals that the coach has been asked about
_ORDER_STEP = 10  # leaves room for results taken in from format 1


class History:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.now = 0  # milliseconds since 1970, by the page's clock
        self.today: str | None = None
        self._rows: dict[str, Row] = {}
        self._lines: dict[str, Line] = {}  # of games opened since one was last put on a table

    def refresh(self) -> None:
        """Match the rows to what storage holds. The games themselves have the last word.

        The stored row of a game on a table is out of date, since a move writes only its game.
        """
        known = {variant.key for variant in variants()}
        keys = [key for key in self.store.keys(GAMES_FOLDER) if variant_key_in(key) in known]
        stored = (self.store.get(SUMMARY) or Summary()).opened()
        rows = {key: stored[key] for key in keys if key in stored}
        unsure = [key for key in keys if key not in rows or rows[key].place != "left"]
        self.store.require(unsure)
        for key in unsure:
            rows.pop(key, None)
            if game := self.store.get(game_slot(key)):
                rows[key] = self._row_of(game)
        self._rows = rows
        if rows.keys() != stored.keys():
            self._write_summary()

    # Finding games

    def rows(self) -> list[Row]:
        """Return a row for each game, the latest played first."""
        return sorted(self._rows.values(), key=lambda row: (row.played_at, row.order), reverse=True)

    def rows_of(self, variant: Variant) -> list[Row]:
        folder = f"{GAMES_FOLDER}{variant.key}/"
        return [
            row
            for key, row in self._rows.items()
            if key.startswith(folder) and "/" not in key[len(folder) :]
        ]

    def find(self, key: str) -> SavedGame | None:
        """Return a game that is ready to play. One whose moves do not replay is set aside."""
        slot = game_slot(key)
        game = self.store.get(slot)
        try:
            if game:
                self.line_of(game)
                return game
        except SolitaireError as error:
            self.store.reject(slot, error)
        self._rows.pop(key, None)
        return None

    def kept(self, key: str) -> SavedGame:
        """Return a game that the page has listed. Another tab may have erased it since."""
        game = self.find(key) if self.has(key) else None
        if game is None:
            raise SolitaireError(say("history.gone"))
        return game

    def line_of(self, game: SavedGame) -> Line:
        """Raises `MoveError` for a move that the rules refuse."""
        line = self._lines.get(game.key)
        wanted = game.attempt, game.named_cards, game.entered
        if not line or (line.attempt, line.answers, isinstance(line, EnteredLine)) != wanted:
            line = self._lines[game.key] = game.opened()
        return line

    def row(self, key: str) -> Row | None:
        return self._rows.get(key)

    def entered(self) -> list[Row]:
        """The games from Solve my game, the latest first."""
        return [row for row in self.rows() if row.status == "entered"]

    def has(self, key: str) -> bool:
        return key in self._rows

    def holds(self, game: SavedGame) -> bool:
        return game.key in self._rows and self.store.get(game_slot(game.key)) == game

    def on_table(self, game: Game, place: Place) -> SavedGame | None:
        rows = [row for row in self._rows.values() if row.place == place and row.game == game.name]
        return self.find(max(rows, key=lambda row: row.played_at).key) if rows else None

    def shown(self, game: Game) -> SavedGame | None:
        return self.on_table(game, "beside") or self.on_table(game, "own")

    def last_left(self, game: Game) -> Row | None:
        """Return the game that was left last, of those with something to go back to."""
        rows = (
            row
            for row in self._rows.values()
            if row.place == "left" and row.status in ("unfinished", BY_FORMALITY)
        )
        return max(
            (row for row in rows if row.game == game.name),
            key=lambda row: (row.played_at, row.order),
            default=None,
        )

    @property
    def is_blank(self) -> bool:
        """Whether no move has ever been made."""
        untouched = all(row.status == "untouched" for row in self._rows.values())
        return untouched and not self.store.keys(TOTALS_FOLDER)

    def has_play_of(self, variant: Variant) -> bool:
        """Say whether a variant has been played. Untouched deals and entered games don't count."""
        statuses = {row.status for row in self.rows_of(variant)} - {"untouched", "entered"}
        return self.folded(variant).played > 0 or bool(statuses)

    def next_order(self) -> int:
        return max([self.now, *(row.order + _ORDER_STEP for row in self._rows.values())])

    # Changing them

    def save(self, game: SavedGame) -> None:
        before, row = self._rows.get(game.key), self._row_of(game)
        self.store.put(game_slot(game.key), game)
        self._rows[game.key] = row
        if not before or before.place != row.place or (row.place == "left" and before != row):
            self._write_summary()

    def note(self, game: SavedGame) -> None:
        """Take in a change that can wait for the game's next save, such as its time."""
        self.store.remember(game_slot(game.key), game)

    def _row_of(self, game: SavedGame) -> Row:
        rules, stake = game.variant.rules, None
        if rules.keeps_total and not game.win:
            with suppress(SolitaireError):  # such a game is set aside when it is opened
                stake = rules.score(self.line_of(game).state)
        return row_of(game, stake)

    def put_on_table(self, game: SavedGame, place: Place | None = None) -> SavedGame:
        """Put a game on the table. Only an unfinished deal replaces the player's own game."""
        if place is None:
            place = "own" if game.place == "own" or (game.deal and not game.win) else "beside"
        self._make_way(game, {place, "beside"})
        game = game._replace(
            place=place,
            order=game.order or self.next_order() or 1,
            played_at=game.played_at if game.win else self.now,
            begun_on=game.begun_on if game.touched else self.today,
            counts=game.counts or not game.win,
        )
        # Each new game evicts only one, so games that a backup brought over the limit open.
        if game.entered and not self.has(game.key) and len(self.entered()) >= KEPT_ENTERED:
            self.remove([row for row in self.entered() if row.place == "left"][-1:])
        self.save(game)
        self._fold_the_oldest()
        on_tables = {row.key for row in self._rows.values() if row.place != "left"}
        self._lines = {key: line for key, line in self._lines.items() if key in on_tables}
        return game

    def adopt(self, game: SavedGame) -> None:
        """Keep a game from elsewhere, in the place that it had there.

        The player has not left an unfinished game that must make way, so it waits, and is no loss.
        """
        own = self.on_table(game.variant.game, "own") if game.place == "own" else None
        if own and own.key != game.key and own.touched and not own.win:
            self.save(own._replace(place="left", counts=False))
        self._make_way(game, {game.place} - {"left"})
        self.save(game)

    def _make_way(self, game: SavedGame, places: set[Place]) -> None:
        for row in list(self._rows.values()):
            if row.place in places and row.key != game.key and row.game == game.variant.game.name:
                self._leave(row.key)

    def _leave(self, key: str) -> None:
        if not (game := self.find(key)):
            return
        game = game._replace(place="left", just_restarted=False, known_win=None)
        if game.touched and (line := self.line_of(game)).finishing_line:
            game = game.won(line, BY_FORMALITY, self.today)
        if game.touched or game.entered or (game.assisted and game.deal):
            self.save(game)
        else:
            self.remove([self._row_of(game)])

    def remove(self, rows: Iterable[Row]) -> None:
        """Remove these games. A daily that was won stays on the calendar."""
        for row in rows:
            if row.daily and row.day_mark:
                self.mark_days(GAMES[row.game], Calendar({row.daily: row.day_mark}))
            self.store.remove(row.key)
            del self._rows[row.key]
        self._write_summary()

    def reset(self, variant: Variant) -> None:
        """Erase a variant's results. What is on a table stays there."""
        rows = self.rows_of(variant)
        self.replace_totals(variant, Totals())
        self.remove(row for row in rows if row.place == "left" and row.is_played_deal)
        for row in rows:
            if row.place != "left" and row.is_won and (game := self.find(row.key)):
                self.save(game._replace(counts=False))

    def reset_running_total(self, variant: Variant) -> None:
        totals, total = self.folded(variant), self.running_total(variant) or 0
        self.replace_totals(variant, totals._replace(banked=totals.banked - total))

    def replace_totals(self, variant: Variant, totals: Totals) -> None:
        if totals == Totals():
            self.store.remove(totals_slot(variant).key)
        else:
            self.store.put(totals_slot(variant), totals)

    def mark_days(self, game: Game, days: Calendar) -> None:
        if days:
            calendar = self._kept_days(game)
            for day, mark in days.items():
                calendar.mark(day, mark)
            self.store.put(calendar_slot(game), calendar.saved())

    def _kept_days(self, game: Game) -> Calendar:
        return (self.store.get(calendar_slot(game)) or SavedDays()).opened()

    def _write_summary(self) -> None:
        self.store.put(SUMMARY, Summary.of(self._rows.values()))

    def _fold_the_oldest(self) -> None:
        left = [row for row in self.rows() if row.place == "left"]
        others = [row for row in left if row.status in ("position", "untouched")]
        games = [row for row in left if row.is_played_deal]
        unfinished = [row for row in games if row.status == "unfinished"][:KEPT_UNFINISHED]
        old = [row for row in games[KEPT_GAMES:] if row not in unfinished] + others[_KEPT_OTHERS:]
        for variant in map(variant_at, sorted({row.variant for row in old if row.result})):
            rows = self.rows_of(variant)
            going = [row for row in rows if row in old]
            totals = self.folded(variant).including(going)
            if variant.rules.keeps_total:
                totals = totals._replace(banked=totals.banked + sum(row.winnings for row in going))
            kept_orders = [row.order for row in rows if row not in old]
            self.store.put(totals_slot(variant), totals.with_stretches_joined(kept_orders))
        if old:
            self.remove(old)

    # Figures

    def folded(self, variant: Variant) -> Totals:
        return self.store.get(totals_slot(variant)) or Totals()

    def totals(self, variant: Variant) -> Totals:
        return self.folded(variant).including(self.rows_of(variant))

    def running_total(self, variant: Variant) -> int | None:
        """Return the running total, with the game on the table from its first move."""
        if not variant.rules.keeps_total:
            return None
        return self.folded(variant).banked + sum(row.winnings for row in self.rows_of(variant))

    def best_time(self, variant: Variant) -> int | None:
        """Return the best time. Every view needs it, so it is worked out by itself."""
        times = [
            self.folded(variant).best_ms,
            *(row.ms for row in self.rows_of(variant) if row.sets_bests),
        ]
        return min((time for time in times if time is not None), default=None)

    def daily_streak(self, game: Game) -> int:
        rows = (row for row in self._rows.values() if row.game == game.name and not row.is_won)
        under_way = {
            row.daily for row in rows if row.daily and is_in_time(row.daily, row.day, self.today)
        }
        return self.calendar(game).streak(str(self.today), under_way)

    def has_loss_after(self, game: SavedGame) -> bool:
        folded = self.folded(game.variant).stretches
        return any(stretch.has_loss and stretch.order > game.order for stretch in folded) or any(
            row.result == "lost" and row.order > game.order for row in self.rows_of(game.variant)
        )

    def calendar(self, game: Game) -> Calendar:
        calendar = self._kept_days(game)
        for row in self._rows.values():
            if row.daily and row.day_mark and row.game == game.name:
                calendar.mark(row.daily, row.day_mark)
        return calendar

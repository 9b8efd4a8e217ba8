"""New games, and the state in which the player waits for one."""

from collections.abc import Iterator
from time import perf_counter

from solitaire._app.app import App
from solitaire._app.deals.dealer import DealHunt
from solitaire._app.jobs import NEWS
from solitaire._app.play.playing import play_game, show_game
from solitaire._app.protocol import Mode, Outcome
from solitaire._app.table import Waiting
from solitaire._coach.dealing import Confirmed, random_deals
from solitaire._core.messages import Message, say
from solitaire._core.state import State
from solitaire._notation.moves import write_moves
from solitaire._parts.game import Band, Game, Variant
from solitaire._saves.game import SavedGame, new_game

_NEWS_EVERY = 0.25  # seconds
_RATING_SECONDS = 10.0


class Dealing(Waiting):
    """The solver is looking for a deal."""

    is_home = True

    def __init__(
        self,
        app: App,
        variant: Variant,
        hunt: DealHunt,
        band: Band | None = None,
        daily: str | None = None,
    ) -> None:
        super().__init__(app, variant)
        self.daily = daily
        self._band = band
        self._hunt = hunt
        self._share_of_wait = 0.0
        self._is_over = False
        self._found: Confirmed | None = None

    def mode(self) -> Mode:
        return {
            "name": "dealing",
            "share": self._share_of_wait,
            "what": "daily" if self.daily else "solvable",
        }

    def give_up(self) -> Outcome:
        if self.daily:
            return switch_to(self.app, self.variant.game)
        return deal_at_random(self.app, self.variant, say("deal.stopped_waiting"))

    def begin(self) -> None:
        self.app.jobs.start("table", self._waiting())

    def after_work(self) -> Outcome | None:
        if not self._is_over:
            return None
        if self._found is None:
            return deal_at_random(self.app, self.variant, say("deal.no_deal_in_time"))
        return _deal_confirmed(self.app, self.variant, self._found, self._band, self.daily)

    def _waiting(self) -> Iterator[int]:
        """Runs the search until it finds a deal, or time is up."""
        started = reported = perf_counter()
        limit = self.variant.deal_search.seconds + (_RATING_SECONDS if self._band else 0)
        # A daily deal must be the same for everyone, so no clock cuts it short.
        while (now := perf_counter()) - started < limit or self.daily:
            if now - reported > _NEWS_EVERY:
                self._share_of_wait, reported = min(1, (now - started) / limit), now
                yield NEWS
            try:
                yield next(self._hunt)
            except StopIteration as found:
                self._found = found.value
                break
        self._is_over = True


def game_at(app: App, variant: Variant, origin: int | State) -> SavedGame:
    """Return the game of this deal or board, which is the same however it is reached."""
    fresh = new_game(variant, origin)
    return app.history.find(fresh.key) or fresh


def come_to(app: App, game: SavedGame) -> Outcome:
    """An unfinished game resumes, and a finished one is dealt again."""
    if not (game.moves and app.history.line_of(game).is_won):
        return play_game(app, game)
    again = game.restarted()._replace(just_restarted=False)
    return play_game(app, again, say("deal.practice") if game.win else None) | {"dealt": True}


def come_to_named(app: App, game: SavedGame) -> Outcome:
    """Go to a deal that the player has asked for by its number."""
    return come_to(app, game if game.touched else game._replace(by_number=True))


def deal_new(app: App, variant: Variant) -> Outcome:
    if not app.wants_solvable(variant.game):
        return deal_at_random(app, variant)
    band = app.chosen_band(variant)
    if found := app.dealer.ready(variant, band):
        return _deal_confirmed(app, variant, found, band)
    app.enter(Dealing(app, variant, app.dealer.hunt(variant, band), band))
    return {}


def deal_at_random(app: App, variant: Variant, notice: Message | None = None) -> Outcome:
    games = (new_game(variant, number) for number in random_deals())
    return play_game(app, next(game for game in games if not app.history.has(game.key)), notice)


def _deal_confirmed(
    app: App, variant: Variant, found: Confirmed, band: Band | None, daily: str | None = None
) -> Outcome:
    game = game_at(app, variant, found.number)
    win = write_moves(variant, variant.rules.deal(found.number), found.win)
    return play_game(app, game._replace(known_win=win, solvable=True, band=band, daily=daily))


def switch_to(app: App, game: Game) -> Outcome:
    saved = app.history.shown(game)
    return show_game(app, saved) if saved else deal_new(app, app.chosen_variant(game))
